"""Ranks a class's strategies in Class work, and plays any two on the same dice."""
