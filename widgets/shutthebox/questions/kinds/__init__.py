"""The kinds of answer. Each is one class, which checks, saves, shows and prints its own answers."""
