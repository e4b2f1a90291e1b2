"""What several activities use."""
