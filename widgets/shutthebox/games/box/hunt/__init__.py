"""A hunt for every way to make a total."""
