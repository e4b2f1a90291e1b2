"""A guess, and its answer."""
