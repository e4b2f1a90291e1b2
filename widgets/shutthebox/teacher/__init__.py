"""Everything that a teacher uses: the live class, class work, and a class's results."""
