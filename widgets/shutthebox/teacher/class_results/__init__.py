"""A class's results in one chart."""
