"""Everything that a teacher uses.

In a live class, pupils' pages report to `live_class.py`, and `store/` keeps their work, marks
and results. The teacher's page shows them in five activities: `steering/`, `who_needs_me/`,
`grid/`, `desk/` and `class_results/`. A sixth, `projector/`, has a window of its own. `past/` shows
earlier periods.

With no live class, `class_work/` fills the same grid from hand-ins, and `class_results/` fills the
same chart from typing and from the spreadsheets that `sheets/` reads.
"""
