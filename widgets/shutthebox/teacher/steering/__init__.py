"""The teacher's bar: the lesson, Pause, and the pace."""
