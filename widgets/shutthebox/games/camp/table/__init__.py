"""The Camp Dice table."""
