"""Builds the lessons as static files, which run under Pyodide in the pupil's own browser."""
