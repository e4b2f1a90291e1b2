"""What a teacher sees of earlier periods: each by itself, and a class's progress over them all."""
