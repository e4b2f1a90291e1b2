"""The class's SQLite database."""
