"""What a class thinks: a grid of pupils by steps, and the answers at each step."""
