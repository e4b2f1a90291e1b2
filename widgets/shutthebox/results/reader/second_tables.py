"""Decides whether a sheet's later table holds more results, or the same ones again."""

from collections import Counter

from ...locale import say
from .account import COUNT, LEAVE, TIMES, YOU_LEFT_IT, Answer
from .columns import Columns
from .counting import Result
from .numbers import amount
from .places import LEAVE_OUT_THE_TABLE
from .spelling import plain

# Translators: Why some cells of a spreadsheet do not count. A tally is a frequency table.
SAME_AS_THE_LIST = say("This tally has the same results as the list.")
# With fewer results than this, two lists may well be alike by chance.
FEWEST_IN_A_COPY = 4


def named_results(columns: Columns) -> set[tuple[str, int]]:
    """Each result that has a name just before it, with that name."""
    pairs = set()
    for row in columns.table.body:
        for column, cell in row.cells.items():
            name, value = row.cells.get(column - 1), columns.account.result(cell)
            is_named = name and amount(name.text) is None
            if name and is_named and value is not None and columns.roles.get(column) == COUNT:
                pairs.add((plain(name.text), value))
    return pairs


def repeats(
    columns: Columns, found: list[Result], earlier: list[Result], has_the_same_rows: bool
) -> bool:
    """Whether a second table is left out, as it may hold the first one's results again."""
    account, table = columns.account, columns.table
    if not found:
        return False
    used = [*columns.having(COUNT), *columns.having(TIMES)]
    cells = [cell for column in used for cell in table.columns[column]]
    key = f"table {table.key(used[0])}"
    is_a_tally = bool(columns.having(TIMES))
    if account.choices.get(key) == COUNT:
        return False
    the_same = len(found) == len(earlier) and _tally(found) == _tally(earlier)
    if account.choices.get(key) == LEAVE:
        account.leave(cells, YOU_LEFT_IT)
    elif is_a_tally and the_same and len(found) >= FEWEST_IN_A_COPY:
        account.leave(cells, SAME_AS_THE_LIST)
    elif is_a_tally or has_the_same_rows or (the_same and len(found) >= FEWEST_IN_A_COPY):
        account.ask(
            cells,
            # Translators: {place} is like "Row 5 (cell B5)".
            say(
                "{place} starts a second table. Does it hold more results, or the same ones again?",
                place=account.where(table.top_of(used[0])),
            ),
            # Translators: A button. "Count" means include.
            Answer(say("Count both tables"), {key: COUNT}),
            Answer(LEAVE_OUT_THE_TABLE, {key: LEAVE}),
        )
    else:
        return False
    return True


def _tally(results: list[Result]) -> Counter[int]:
    return Counter(result.value for result in results)
