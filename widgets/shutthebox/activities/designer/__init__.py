"""The rule designer."""
