"""The grid: a table of pupils by steps, with a tab for each step's answers, and what to reteach.

`grid.py` is the part that both the live class (`presenter.py`) and Class work hold.
"""
