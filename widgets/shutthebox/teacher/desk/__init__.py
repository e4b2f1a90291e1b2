"""The teacher's controls for a live class."""
