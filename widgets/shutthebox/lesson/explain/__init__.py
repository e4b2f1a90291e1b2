"""Asks a pupil to say why."""
