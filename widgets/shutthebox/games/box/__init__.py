"""Shut the Box: its board, designer, hunt, dice grid, score table and lab."""
