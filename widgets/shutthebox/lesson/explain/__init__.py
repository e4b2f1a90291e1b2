"""A place to say why."""
