"""Daily practice of number facts, as short puzzles on the box."""
