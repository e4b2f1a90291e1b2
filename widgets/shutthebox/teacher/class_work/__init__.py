"""A pile of handed-in files, marked."""
