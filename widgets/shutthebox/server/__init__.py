"""Holds the name by which Jupyter's settings know our server extension."""
