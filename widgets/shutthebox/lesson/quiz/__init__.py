"""Questions, one at a time."""
