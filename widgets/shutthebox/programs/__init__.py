"""Pupils' functions as data: what each answers, recorded once, and judged without running it."""
