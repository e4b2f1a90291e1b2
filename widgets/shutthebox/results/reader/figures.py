"""Finds rows at the foot of a table that may be figures, such as a total, by their arithmetic."""

import statistics
from collections.abc import Callable, Sequence

Numbers = Sequence[float]
# One row's numbers, by column.
RowOfNumbers = dict[int, float]
Figure = Callable[[Numbers], float]

LONGEST_FOOT = 8


def _range(numbers: Numbers) -> float:
    return max(numbers) - min(numbers)


TOTAL: tuple[Figure, ...] = (sum,)
# A pupil's score is often the lowest or the commonest, so those are only for a row set apart.
USUAL_FIGURES: tuple[Figure, ...] = (*TOTAL, statistics.fmean, statistics.median, max)
ALL_FIGURES: tuple[Figure, ...] = (*USUAL_FIGURES, _range, min, statistics.mode, len)


def sums_up(row: RowOfNumbers, above: Sequence[RowOfNumbers], figures: Sequence[Figure]) -> bool:
    """Whether each of the row's numbers is the same figure of its column, perhaps rounded."""
    columns = {column: [one[column] for one in above if column in one] for column in row}
    fewest = min(map(len, columns.values()))
    if fewest < 3:
        # Two numbers have no figure worth writing down but their total and their mean.
        figures = figures[:2] if fewest == 2 else ()
    return any(
        all(abs(figure(numbers) - row[column]) <= 1 / 2 for column, numbers in columns.items())
        for figure in figures
    )


def length_of_foot(rows: Sequence[RowOfNumbers], figures: Sequence[Figure]) -> int:
    """How many of the last rows are all figures of the rows before them."""
    for length in range(min(LONGEST_FOOT, max(len(rows) - 3, 1)), 0, -1):
        body, foot = rows[:-length], rows[-length:]
        # Two coincidences in a row are rare, so then any figure is suspect.
        suspect = ALL_FIGURES if length > 1 and figures == USUAL_FIGURES else figures
        if all(sums_up(row, body, suspect) for row in foot):
            return length
    return 0
