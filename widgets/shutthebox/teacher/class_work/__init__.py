"""Class work: the page where a teacher adds a pile of hand-ins, and sees them marked."""
