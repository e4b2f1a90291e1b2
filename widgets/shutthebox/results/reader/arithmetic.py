"""Recognises figures that were worked out from others, whatever they are called."""

import statistics
from collections.abc import Sequence
from itertools import accumulate

from .numbers import amount
from .sheet import Cell
from .tables import Table

TOTAL, MEAN = "total", "mean"
MOST_SUMMED_UP = 200


def figures_of(values: Sequence[float]) -> dict[str, list[float]]:
    """What a teacher might write under these, by name."""
    if not values:
        return {}
    return {
        TOTAL: [sum(values)],
        MEAN: [statistics.fmean(values)],
        "median": [statistics.median(values)],
        "range": [max(values) - min(values)],
        "highest": [max(values)],
        "lowest": [min(values)],
        "mode": statistics.multimode(values)[:1],
        "count": [len(values), values.count(0)],
    }


def names_for(cell: Cell, figures: dict[str, list[float]]) -> list[str]:
    """The figures that this cell could be, allowing for its having been rounded."""
    value = amount(cell.text)
    if value is None:
        return []
    decimals = len(cell.text.replace(",", ".").partition(".")[2])
    rounding = 0.5 * 10**-decimals + 1e-9
    return [
        name
        for name, candidates in figures.items()
        if any(abs(value - one) <= rounding for one in candidates)
    ]


def amounts(cells: Sequence[Cell]) -> list[float]:
    return [value for cell in cells if (value := amount(cell.text)) is not None]


def figure_in_column(table: Table, column: int, sources: Sequence[int]) -> str | None:
    """The one figure, such as the total, that this column gives for the sources in every row."""
    common, rows = None, 0
    for row in table.body if len(sources) <= MOST_SUMMED_UP else ():
        if column not in row.cells or amount(row.cells[column].text) is None:
            continue
        if not (values := amounts([row.cells[one] for one in sources if one in row.cells])):
            continue
        names = names_for(row.cells[column], figures_of(values))
        common = names if common is None else [name for name in common if name in names]
        if not common:
            return None
        if len(values) > 1:
            rows += 1
    return common[0] if common and rows else None


def follows_from_counts(table: Table, column: int, counts: int, results: int) -> bool:
    """Whether it is a tally's running total, or each result times its frequency."""
    rows = [
        amounts([row.cells[one] for one in (column, counts, results) if one in row.cells])
        for row in table.body
    ]
    whole = [row for row in rows if len(row) == 3]
    if len(whole) < 2:
        return False
    own, times = [row[0] for row in whole], [row[1] for row in whole]
    return own != times and own in ([*accumulate(times)], [row[1] * row[2] for row in whole])


def counts_up(values: Sequence[float], start: float = 1) -> bool:
    """Whether they go 1, 2, 3, perhaps several times over."""
    steps = zip([start - 1, *values], values, strict=False)
    in_step = all(value in (before + 1, start) for before, value in steps)
    return in_step and start + 1 in values
