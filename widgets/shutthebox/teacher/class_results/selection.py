"""Selecting cells in the preview. One tap starts a range, and the next gives its far corner."""

from ...locale import listed, say
from ...runtime.presenter import Untyped
from ...ui.views import button
from ..sheets.ledger import SELECTION, TIMES, Choices
from ..sheets.ranges import ranges_in
from ..sheets.sheet import letters

# Translators: Above a spreadsheet. "Count" means be included.
HOW_TO_CORRECT = say(
    "Ticked cells will count. To choose others, tap the first cell and then the last. "
    "You can also tap a row's number or a column's letter."
)


def with_a_tap_on(address: str, choices: Choices) -> Choices:
    """The first tap drops the earlier choices, as they were about another reading."""
    if SELECTION not in choices:
        return {SELECTION: address}
    joiner = ":" if _open_corner(choices) else ","
    return {**choices, SELECTION: f"{choices[SELECTION]}{joiner}{address}"}


def selection_help(choices: Choices) -> str:
    if SELECTION not in choices:
        return HOW_TO_CORRECT
    if corner := _open_corner(choices):
        # Translators: {cell} is like B2. The teacher is selecting a block of a spreadsheet's cells.
        return say("You started at {cell}. Now tap the last cell.", cell=corner)
    # Translators: {cells} is like B2:D31, a block of a spreadsheet's cells.
    return say(
        "You selected {cells}. To add more, tap their first cell.",
        cells=listed(choices[SELECTION].split(",")),
    )


def tally_buttons(choices: Choices, source: int) -> list[Untyped]:
    """A selection that is two columns wide, or two rows deep, may be a frequency table."""
    if SELECTION not in choices or TIMES in choices.values():
        return []
    ranges = ranges_in(choices[SELECTION])
    columns = [*dict.fromkeys(letters(column) for one in ranges for column in one.columns)]
    rows = [*dict.fromkeys(str(row) for one in ranges for row in one.rows)]
    if min(len(columns), len(rows)) != 2:
        return []
    if len(columns) == 2:
        # Translators: A button. A tally is a frequency table.
        line, label = (
            columns[1],
            say("It is a tally: column {column} says how many", column=columns[1]),
        )
    else:
        # Translators: A button. A tally is a frequency table.
        line, label = rows[1], say("It is a tally: row {row} says how many", row=rows[1])
    return [button(label, "correct", source=source, line=line, role=TIMES)]


def _open_corner(choices: Choices) -> str:
    """The first corner of the latest range, if that range has no second corner yet."""
    latest = choices[SELECTION].rpartition(",")[2]
    return "" if ":" in latest else latest
