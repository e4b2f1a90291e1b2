"""Reads scores, or winning seats, from a table or from typing. It takes all of them or none."""

import hashlib
import re
from typing import NamedTuple

from ..engine.errors import ResultsError
from ..engine.settings import GameRules
from ..engine.words import listed, quoted
from .export import FORMAT, TOO_LONG_FOR_EXCEL, VERSION
from .kinds import KINDS, possible_results
from .sheets import Row, rows_in, text_of

# A sheet with a row for each pupil, and a column for each of their turns.
_ONE_OF_SEVERAL = re.compile(r"(turn|score|go|round|game) ?\d+( score)?")
_POWER_OF_TEN = re.compile(r"(?i)\d([.,]\d{1,20})?e\+?\d\d?")
_SUMMARY = re.compile(r"(class |grand |sub ?)?(totals?|sum|mean|average|median)( score)?")


class Reading(NamedTuple):
    values: tuple[int, ...]
    # The same for the same table, whatever its encoding and separators.
    fingerprint: str = ""
    # Rows of totals, and rows with no result in them.
    passed_over: tuple[int, ...] = ()


def read_file(data: bytes, rules: GameRules) -> Reading:
    return _read_table(rows_in(text_of(data)), rules)


def read_typing(text: str, rules: GameRules) -> Reading:
    """Numbers with anything between them, or cells pasted from a spreadsheet."""
    text = text_of(text.encode(errors="replace")).strip()
    if not text:
        raise ResultsError(f"Type or paste at least one {rules.RESULT} first.")
    if "\n" in text and re.search(r"[^\W\d]|\t", text):
        return Reading(_read_table(rows_in(text), rules).values)
    if getattr(rules, "scoring", "") == "digital" and re.search(r"\d,\d{3}\b", text):
        raise ResultsError("A comma could mean thousands here. Use spaces between scores instead.")
    values = [
        _result(word, number, rules)
        for number, line in enumerate(text.splitlines(), start=1)
        for word in re.findall(r"[^\s,;]+", line)
    ]
    if not values:
        raise ResultsError("There are no numbers in that.")
    return Reading(tuple(values))


def _read_table(rows: list[Row], rules: GameRules) -> Reading:
    heading, columns, body = _layout(rows, rules.RESULT)
    notes = {_plain(cell): column for column, cell in enumerate(heading)}
    values, passed_over = [], []
    for row in body:
        if row.cells == heading:
            continue
        if heading and any(row.cells[len(heading) :]):
            raise ResultsError(f"Row {row.number} has more cells than there are headings.")
        if "rules" in notes and row.at(notes["rules"]):
            _check_rules(row, row.at(notes["rules"]), rules)
        if "format" in notes:
            _check_format(row, row.at(notes["format"]))
        cells = [row.at(column) for column in columns if row.at(column)]
        if not cells or any(_SUMMARY.fullmatch(_plain(cell)) for cell in row.cells):
            passed_over.append(row.number)
        else:
            values += [_result(cell, row.number, rules) for cell in cells]
    if not values:
        raise ResultsError(f"There is no {rules.RESULT} in this.")
    contents = [[_plain(cell) for cell in row.cells if cell] for row in body]
    fingerprint = hashlib.sha256(ascii(contents).encode()).hexdigest()[:16]
    return Reading(tuple(values), fingerprint, tuple(passed_over))


def _layout(rows: list[Row], wanted: str) -> tuple[list[str], list[int], list[Row]]:
    """The headings, the columns that hold results, and the rows under them."""
    found: tuple[int, list[int]] | None = None
    for place, row in enumerate(rows):
        if found and any(_whole_number(row.at(column)) is not None for column in found[1]):
            break
        # A title such as "Scores" gives way to real headings below it.
        if columns := _result_columns(row, wanted):
            found = place, columns
            if row.filled > 1:
                break
    if found:
        place, columns = found
        named = [
            cell
            for cell in map(rows[place].at, columns)
            if not _ONE_OF_SEVERAL.fullmatch(_plain(cell))
        ]
        if named[1:]:
            raise ResultsError(
                f"Row {rows[place].number} has more than one column that could be the {wanted}: "
                f"{listed(map(quoted, named))}. Delete or rename all but one."
            )
        if rows[place].filled > 1 or all(not any(row.cells[1:]) for row in rows[place:]):
            return rows[place].cells, columns, rows[place + 1 :]
    return [], *_only_column_of_numbers(rows, wanted)


def _result_columns(row: Row, wanted: str) -> list[int]:
    for pattern in (_ONE_OF_SEVERAL, KINDS[wanted].heading):
        columns = [place for place, cell in enumerate(row.cells) if pattern.fullmatch(_plain(cell))]
        # "Turn 1" beside a number is a row's label, not a heading.
        if columns and all(_whole_number(cell) is None for cell in row.cells):
            return columns
    return []


def _only_column_of_numbers(rows: list[Row], wanted: str) -> tuple[list[int], list[Row]]:
    other = next(name for name in KINDS if name != wanted)
    for row in rows[:10]:
        if other in map(_plain, row.cells):
            raise ResultsError(
                f"Row {row.number} has a column for the {other}: it is from the other game."
            )
    numbered = [
        (row, [n for n, cell in enumerate(row.cells) if _whole_number(cell) is not None])
        for row in rows
    ]
    columns = sorted({column for _, found in numbered for column in found})
    if not columns:
        raise ResultsError(f"There is no {wanted} in this.")
    start = next(place for place, (_, found) in enumerate(numbered) if found)
    if columns[1:]:
        raise ResultsError(
            f"From row {rows[start].number} there are numbers in {len(columns)} columns. "
            f"Put the heading “{wanted}” over the right one."
        )
    # The row above is a heading that we do not know, so its numbers could be ages or totals.
    if start and rows[start - 1].filled > 1:
        raise ResultsError(
            f"Row {rows[start - 1].number} has {quoted(rows[start - 1].at(columns[0]))} over the "
            f"numbers. If they are what you want, change that to “{wanted}”."
        )
    return columns, rows[start:]


def _result(cell: str, row: int, rules: GameRules) -> int:
    kind = KINDS[rules.RESULT]
    number = _whole_number(cell.lower().removeprefix(kind.prefix).strip())
    if number is None and _POWER_OF_TEN.fullmatch(cell):
        raise ResultsError(
            f"Row {row}: a spreadsheet has rounded this to {cell}. Type it again as text."
        )
    if number is None:
        raise ResultsError(f"Row {row}: {quoted(cell)} is not a whole number. {kind.not_a_number}")
    if number not in possible_results(rules):
        raise ResultsError(kind.impossible.format(row=row, number=number))
    return number


def _whole_number(cell: str) -> int | None:
    """Takes 12, 12.0, 12,00, 11,012 and 11 012, and the marks that make a spreadsheet keep text."""
    # 1.2E+01 is 12, but 1.23457E+14 has lost digits.
    if _POWER_OF_TEN.fullmatch(cell):
        number = float(cell.replace(",", "."))
        return int(number) if number.is_integer() and number < TOO_LONG_FOR_EXCEL else None
    text = re.sub(r"[.,]0+$", "", cell.strip("'=\" ").removeprefix("+"))
    if len(text) > 30 or not re.fullmatch(r"-?(\d+|\d{1,3}([,. ']\d{3})+)", text):
        return None
    return int(re.sub(r"[,. ']", "", text))


def _check_rules(row: Row, spelt: str, rules: GameRules) -> None:
    theirs = dict(re.findall(r"(\w+) ?= ?(\w+)", spelt.lower()))
    for name, setting in rules.settings().items():
        ours = str(getattr(rules, name)).lower()
        # A file leaves out a later setting that was at its default.
        unsaid = ours if name in rules.FIRST_SETTINGS else str(setting.default).lower()
        played = theirs.get(name, unsaid)
        if setting.affects_results and played != ours:
            raise ResultsError(
                f"Row {row.number} was played under other rules: {name} is {quoted(played)} "
                f"there, and {quoted(ours)} here."
            )


def _check_format(row: Row, spelt: str) -> None:
    version = re.fullmatch(rf"{FORMAT} (\d{{1,6}})", spelt.lower())
    if version and int(version[1]) > VERSION:
        raise ResultsError(
            f"Row {row.number} is from a newer shutthebox. Update this one to read it."
        )


def _plain(cell: str) -> str:
    return " ".join(cell.lower().replace("_", " ").split()).strip("#*.: ")
