"""The games, each with the activities that are built on its rules."""
