"""A pupil's work on a lesson, as one file."""
