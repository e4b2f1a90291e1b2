"""What the board and the Camp Dice table share."""
