"""How a question names a cell, a row or a column, and the answers that many questions share."""

from collections.abc import Sequence

from ...locale import listed, say, say_as

MOST_LISTED = 3
# Translators: A button. "It" is one cell of a spreadsheet, or one whole file.
LEAVE_IT_OUT = say("Leave it out")


def is_a_row(name: str) -> bool:
    """A row's name is a number, and a column's is letters."""
    return name.isdecimal()


def place_of(name: str, address: str) -> str:
    if is_a_row(name):
        # Translators: A place in a spreadsheet, as in "Row 5 (cell B5)". It starts a sentence.
        return say("Row {row} (cell {cell})", row=name, cell=address)
    # Translators: A place in a spreadsheet, as in "Column B (cell B5)". It starts a sentence.
    return say("Column {column} (cell {cell})", column=name, cell=address)


def typed_place(name: str) -> str:
    # Translators: A place in what was typed into a box, as in "Line 2". It starts a sentence.
    return say("Line {line}", line=name)


def remark_on(place: str, remark: str) -> str:
    # Translators: {place} is like "Row 5 (cell B5)". {remark} is a sentence about what is there.
    return say("{place}: {remark}", place=place, remark=remark)


def lines_in_words(names: Sequence[str]) -> str:
    """Some rows, or some columns, as a button has them after its verb."""
    if len(names) <= MOST_LISTED:
        return listed(map(_line_in_words, names))
    first, last = names[0], names[-1]
    if is_a_row(first):
        # Translators: The object of "Count", "Leave out" or "Use", on a button.
        return say_as("after a verb", "row {first} to row {last}", first=first, last=last)
    # Translators: The object of "Count", "Leave out" or "Use", on a button. Each is a letter.
    return say_as("after a verb", "column {first} to column {last}", first=first, last=last)


def _line_in_words(name: str) -> str:
    if is_a_row(name):
        # Translators: The object of "Count", "Leave out" or "Use", on a button.
        return say_as("after a verb", "row {row}", row=name)
    # Translators: The object of "Count", "Leave out" or "Use", on a button. {column} is a letter.
    return say_as("after a verb", "column {column}", column=name)


def count(lines: str) -> str:
    # Translators: A button. "Count" means include. {lines} is like "column B and column C".
    return say("Count {lines}", lines=lines)


def count_only(lines: str) -> str:
    # Translators: A button. "Count" means include. {lines} is like "column B" or "row 5".
    return say("Count only {lines}", lines=lines)


def count_or_leave_out(name: str, is_typed: bool) -> tuple[str, str]:
    """The two buttons under a question about a row."""
    # Translators: The object of "Count" or "Leave out", on a button. It is a line of typing.
    line = say_as("after a verb", "line {line}", line=name) if is_typed else _line_in_words(name)
    return count(line), leave_out(line)


def leave_out(lines: str) -> str:
    # Translators: A button. {lines} is like "column B" or "row 5".
    return say("Leave out {lines}", lines=lines)


def it_is_a_tally(counts: str) -> str:
    if is_a_row(counts):
        # Translators: A button. A tally is a frequency table.
        return say("It is a tally: row {row} says how many", row=counts)
    # Translators: A button. A tally is a frequency table.
    return say("It is a tally: column {column} says how many", column=counts)
