"""A class's results in one chart, whether they were played live, typed, or read from sheets."""
