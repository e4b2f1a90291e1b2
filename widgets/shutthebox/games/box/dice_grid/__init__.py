"""The dice grid, which asks which rolls allow a move."""
