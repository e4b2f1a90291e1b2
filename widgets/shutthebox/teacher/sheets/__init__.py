"""The sheet reader: finds a sheet's results, explains every other cell, and asks when unsure.

1. `files.py` and `typed.py` make a `Sheet` from a file or from typing.
2. `reading.py` reads the sheet. `tables.py` finds its headings, `columns.py` its results, and
   `rows.py` any rows that look like totals or absences. Selecting cells skips all three.
3. `counting.py` turns the cells into results, and `ledger.py` records the fate of each.
4. `overlap.py` finds which of the results a chart has already.

The reader never guesses. Each answer or correction from the teacher is a *choice*, and the sheet is
read again with it.
"""
