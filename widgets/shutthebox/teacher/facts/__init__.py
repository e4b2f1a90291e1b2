"""What a teacher sees of practice: the grid of facts, the groups, and the printed sheets."""
