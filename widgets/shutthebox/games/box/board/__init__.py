"""The Shut the Box board."""
