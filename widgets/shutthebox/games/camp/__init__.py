"""Camp Dice: its table and its lab."""
