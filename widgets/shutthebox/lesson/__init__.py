"""The activities that need no game, and the gallery of lessons."""
