"""Holds only `extension`, the name by which Jupyter Server knows us."""
