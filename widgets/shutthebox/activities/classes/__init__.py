"""A class's work on a lesson, and how it is being steered. The teacher's activities read it."""
