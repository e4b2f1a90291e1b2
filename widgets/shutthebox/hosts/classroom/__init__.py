"""`shutthebox class`: one laptop serves a whole class."""
