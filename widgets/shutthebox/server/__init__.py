"""Holds only `extension`. Users' Jupyter settings name that module, so it cannot move."""
