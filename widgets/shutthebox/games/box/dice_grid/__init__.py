"""Which rolls allow a move."""
