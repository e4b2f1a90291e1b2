"""`shutthebox class`: one laptop serves a whole class, with every Page in one process."""

MOST_PUPILS = 300
