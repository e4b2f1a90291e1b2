"""Finds rows at the foot of a table that may be figures, such as a total, by their arithmetic."""

from collections.abc import Callable, Sequence
from statistics import fmean, median

# One row's numbers, by column.
Numbers = dict[int, float]
Figures = Sequence[Callable[[list[float]], float]]

LONGEST_FOOT = 8
# One pupil's score is often the median or the highest by chance. Several numbers seldom all are.
ANY_FIGURE: Figures = (sum, fmean, median, max, min, lambda numbers: max(numbers) - min(numbers))


def sums_up(row: Numbers, above: Sequence[Numbers], figures: Figures) -> bool:
    """Whether each of the row's numbers is the same figure of its column, perhaps rounded."""
    columns = {column: [one[column] for one in above if column in one] for column in row}
    return all(len(numbers) > 1 for numbers in columns.values()) and any(
        all(abs(figure(numbers) - row[column]) <= 1 / 2 for column, numbers in columns.items())
        for figure in figures
    )


def length_of_foot(rows: Sequence[Numbers], figures: Figures) -> int:
    """How many of the last rows are all figures of the rows before them."""
    for length in range(min(LONGEST_FOOT, max(len(rows) - 3, 1)), 0, -1):
        body, foot = rows[:-length], rows[-length:]
        suspect = ANY_FIGURE if fmean in figures and sum(map(len, foot)) > 1 else figures
        if all(sums_up(row, body, suspect) for row in foot):
            return length
    return 0
