"""One game, scored each way."""
