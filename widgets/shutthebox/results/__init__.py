"""A class's results: as CSV in and out, and live in SQLite."""
