"""Finds a sheet's tables: where the headings are, and which rows are under them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from ...engine.errors import ResultsError
from ...locale import filled, say
from ..kinds import KINDS
from .account import Account
from .numbers import amount, how_many, whole_number
from .sheet import Cell
from .words import HOW_MANY, PERSON, TURN, VOCABULARIES, WINNING, numbered_stem

MOST_TABLES, LONGEST_TITLE = 200, 5
# Translators: Why some cells of a spreadsheet do not count.
ABOVE = say("This is in a title or a note above the table.")
# Translators: Why some cells of a spreadsheet do not count.
HEADING = say("This is a heading.")


@dataclass
class Row:
    number: int
    cells: dict[int, Cell]
    after_a_gap: bool = False

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))


@dataclass
class Table:
    body: list[Row]
    # One row, or two with the upper first, or none.
    heading_rows: list[Row] = field(default_factory=list)
    # Titles and notes.
    above: list[Row] = field(default_factory=list)

    @cached_property
    def columns(self) -> dict[int, list[Cell]]:
        columns = defaultdict(list)
        for row in self.body:
            for column, cell in row.cells.items():
                columns[column].append(cell)
        return dict(sorted(columns.items()))

    def top_of(self, column: int) -> Cell:
        """Its heading, or else its first cell."""
        headed = [row.cells[column] for row in self.heading_rows if column in row.cells]
        return headed[-1] if headed else self.columns[column][0]

    def key(self, column: int) -> str:
        """Names this table's part of a column, in the teacher's choices."""
        return f"{self.top_of(column).column_name} from {self.body[0].first.row_name}"


def tables_in(cells: Sequence[Cell], account: Account) -> list[Table]:
    tables = [one for zone in _zones(cells, account) for one in _headed(_rows(zone), account)]
    if len(tables) > MOST_TABLES:
        # Translators: "This" is a spreadsheet. {limit} is always 200.
        text = say("This has more than {limit} tables. Put their rows together.", limit=MOST_TABLES)
        raise ResultsError(text)
    if tables:
        return tables
    rows = _rows(cells)
    start = next((n for n, row in enumerate(rows[:LONGEST_TITLE]) if len(row.cells) > 2), 0)
    title = [cell for row in rows[:start] for cell in row.cells.values()]
    if turned := _running_across(cells[len(title) :], account):
        account.leave([cell for cell in title if _is_a_number(cell, account)], ABOVE)
        return [turned]
    _refuse_the_other_game(cells, account)
    return [_with_unknown_headings(rows, account)]


def _rows(cells: Iterable[Cell]) -> list[Row]:
    rows = [
        Row(number, {cell.column: cell for cell in group})
        for number, group in groupby(cells, lambda cell: cell.row)
    ]
    after_gaps = [below for above, below in pairwise(rows) if below.number > above.number + 1]
    # Some programs put a blank line after every row.
    if len(after_gaps) <= len(rows) / 2:
        for row in after_gaps:
            row.after_a_gap = True
    return rows


def _zones(cells: Sequence[Cell], account: Account) -> list[list[Cell]]:
    """Tables that stand side by side have a blank column between them, and a heading each."""
    filled = sorted({cell.column for cell in cells})
    last_numbers = {cell.column: cell.row for cell in cells if _is_a_number(cell, account)}
    headed = {
        cell.column
        for cell in cells
        if cell.row < last_numbers.get(cell.column, 0) and _names_results(cell, account)
    }
    blocks: list[list[int]] = []
    for column in filled:
        if not blocks or column > blocks[-1][-1] + 1:
            blocks.append([])
        blocks[-1].append(column)
    zone_of, zone, has_a_heading = {}, 0, False
    for block in blocks:
        if not headed.isdisjoint(block):
            if has_a_heading:
                zone += 1
            has_a_heading = True
        zone_of.update(dict.fromkeys(block, zone))
    zones: list[list[Cell]] = [[] for _ in range(zone + 1)]
    for cell in cells:
        zones[zone_of[cell.column]].append(cell)
    return zones


def _headed(rows: list[Row], account: Account) -> list[Table]:
    """The tables, one under another, of which the first has a heading that is known."""
    last_numbers = {
        column: row.number
        for row in rows
        for column, cell in row.cells.items()
        if _is_a_number(cell, account)
    }
    tables: list[Table] = []
    above: list[Row] = []
    for row in rows:
        named = [
            column
            for column in _headings_in(row, account)
            if last_numbers.get(column, 0) > row.number
            or (len(row.cells) > 1 and not tables and _names_results(row.cells[column], account))
        ]
        if not tables:
            if named:
                tables.append(_start_table(row, above, account))
            else:
                above.append(row)
            continue
        table = tables[-1]
        if _words_of(row, account) == _words_of(table.heading_rows[-1], account):
            account.leave(
                [one for one in row.cells.values() if _is_a_number(one, account)], HEADING
            )
        elif not table.body and _is_a_second_heading(row, table, named, account):
            table.above += table.heading_rows[:-1]
            table.heading_rows = [table.heading_rows[-1], row]
        elif table.body and _starts_another_table(row, table, named, account):
            tables.append(_start_table(row, [], account))
        else:
            table.body.append(row)
    return tables


def _start_table(heading: Row, above: list[Row], account: Account) -> Table:
    if above and above[-1].number == heading.number - 1 and _is_all_words(above[-1], account):
        return Table([], [above[-1], heading], above[:-1])
    return Table([], [heading], above)


def _headings_in(row: Row, account: Account) -> list[int]:
    """The columns that this row says are results, or a tally's."""
    if numbers_the_turns(row):
        label = account.meaning(row.first.text)
        is_a_corner = TURN.fullmatch(label) or PERSON.fullmatch(label)
        return [*row.cells][1:] if is_a_corner else []
    stems, named = {}, []
    # Seat 1, Seat 2 and so on, in one row, are headings themselves.
    cells = row.cells
    seats = _seats_in_order(row, account)
    if any(
        WINNING.search(account.meaning(cell.text)) for cell in cells.values() if cell not in seats
    ):
        cells = {column: cell for column, cell in cells.items() if cell not in seats}
    for column, cell in cells.items():
        # Words after a number are a note on it, and words just before one are its label.
        if _is_a_number(cell, account):
            break
        if column + 1 in cells and _is_a_number(cells[column + 1], account):
            break
        heading = account.meaning(cell.text)
        stems[column] = numbered_stem(heading)
        if account.words.mention.search(heading) or account.words.tally.search(heading):
            named.append(column)
    alike = Counter(stem for stem in stems.values() if stem)
    return named + [one for one, stem in stems.items() if stem == "turn" or alike[stem or ""] > 1]


def _is_a_second_heading(row: Row, table: Table, named: list[int], account: Account) -> bool:
    upper = table.heading_rows[-1]
    # Where headings take two rows, the one over the names is on just one of them.
    shares_the_corner = row.first.column != upper.first.column
    if numbers_the_turns(row):
        # Under a name, or under headings that number the turns already, they may be scores.
        has_no_name = shares_the_corner and _is_a_number(row.first, account)
        return bool(named) or (has_no_name and not row.cells.keys() <= upper.cells.keys())
    if not _is_all_words(row, account):
        return bool(named)
    names_results = any(_names_results(cell, account) for cell in row.cells.values())
    if len(row.cells) == 1:
        return names_results
    is_a_title = len(upper.cells) == 1 and len(named) != len(row.cells)
    return names_results or shares_the_corner or is_a_title or len(named) > 1


def _starts_another_table(row: Row, table: Table, named: list[int], account: Account) -> bool:
    if any(_names_results(row.cells[one], account) for one in named):
        return True
    if len(row.cells) < 2 or not _is_all_words(row, account):
        return False
    same_corner = account.meaning(row.first.text) == account.meaning(
        table.heading_rows[-1].first.text
    )
    return row.after_a_gap or same_corner


def _running_across(cells: Sequence[Cell], account: Account) -> Table | None:
    """A table with its headings down the side, or with a seat over each column."""
    rows = _rows(sorted(cell.turn() for cell in cells))
    for place, row in enumerate(rows[:3]):
        beside = rows[place + 1].cells if rows[place + 1 :] else {}
        for column, cell in row.cells.items():
            is_followed = column in beside and _is_a_number(beside[column], account)
            if is_followed and _names_results(cell, account):
                return Table(rows[place + 1 :], [row], rows[:place])
    if _may_be_a_tally_across(_rows(cells), account):
        return _with_unknown_headings(rows, account)
    for upright in _rows(cells)[:10]:
        seats = _seats_in_order(upright, account)
        if seats and cells[-1].row > upright.number:
            start = next(n for n, row in enumerate(rows) if row.number == seats[0].column)
            return Table(rows[start:], rows[:start][-1:], rows[:start][:-1])
    return None


def _may_be_a_tally_across(rows: list[Row], account: Account) -> bool:
    """Two rows of numbers, which are otherwise taken for two pupils' turns."""
    numbers = [
        [number for cell in row.cells.values() if (number := how_many(cell.text)) is not None]
        for row in rows
    ]
    long = [place for place, some in enumerate(numbers) if len(some) > 1]
    if len(long) != 2:
        return False
    upper, lower = (numbers[place] for place in long)
    label = account.meaning(rows[long[1]].first.text)
    if account.words.tally.search(label) or HOW_MANY.match(label):
        return True
    is_headed = long[0] > 0 and len(rows[long[0] - 1].cells) >= len(upper)
    in_order = len(upper) > 2 and upper == sorted(set(upper)) and not is_headed
    return in_order and (bool(account.words.labelled) or max(lower[: len(upper)]) <= max(upper))


def _refuse_the_other_game(cells: Sequence[Cell], account: Account) -> None:
    for other, words in VOCABULARIES.items():
        for cell in cells[:50]:
            heading = account.meaning(cell.text)
            if words.heading.fullmatch(heading) and not account.words.mention.search(heading):
                raise ResultsError(filled(KINDS[other].is_its_heading, place=account.where(cell)))


def _with_unknown_headings(rows: list[Row], account: Account) -> Table:
    start = next((n for n, row in enumerate(rows) if _begins_the_results(row, account)), 0)
    # A title may have had a number in it.
    for place, row in enumerate(rows[: min(LONGEST_TITLE, len(rows) - 1)]):
        stands_out = row.after_a_gap or PERSON.fullmatch(account.meaning(row.first.text))
        if place > start and stands_out and len(row.cells) > 1 and _is_all_words(row, account):
            return Table(rows[place + 1 :], [row], rows[:place])
    if rows[start + 1 :] and numbers_the_turns(rows[start]):
        corner_is_blank = rows[start].first.column > rows[start + 1].first.column
        if corner_is_blank:
            return Table(rows[start + 1 :], [rows[start]], rows[:start])
    # The first of several rows of words is the heading. The others are pupils who were away.
    for place, row in enumerate(rows[:start]):
        over_the_numbers = len(rows[start].cells) == 1 and place == start - 1
        if len(row.cells) >= max(2, len(rows[start].cells)) or over_the_numbers:
            return Table(rows[place + 1 :], [row], rows[:place])
    if start and len(rows[start - 1].cells) > 1:
        return Table(rows[start:], [rows[start - 1]], rows[: start - 1])
    return Table(rows[start:], [], rows[:start])


def _seats_in_order(row: Row, account: Account) -> list[Cell]:
    seats = [cell for cell in row.cells.values() if is_labelled(cell, account)]
    in_order = [account.result(cell) for cell in seats] == [*range(1, len(seats) + 1)]
    return seats if in_order and len(seats) > 1 else []


def is_labelled(cell: Cell, account: Account) -> bool:
    """Whether it says what it is, as "Seat 3" does."""
    return account.result(cell) is not None and whole_number(cell.text) is None


def numbers_the_turns(row: Row) -> bool:
    """Whether its numbers are 1, 2, 3 and so on."""
    numbers = [amount(cell.text) for cell in row.cells.values() if amount(cell.text) is not None]
    return len(numbers) > 1 and numbers == [*range(1, len(numbers) + 1)]


def _names_results(cell: Cell, account: Account) -> bool:
    return bool(account.words.heading.fullmatch(account.meaning(cell.text)))


def _begins_the_results(row: Row, account: Account) -> bool:
    """A first result that is mistyped must not pass for a heading."""
    *_, last = row.cells.values()
    is_one_word = " " not in last.text or last.text[0].isdecimal()
    return not _is_all_words(row, account) or (is_one_word and account.is_meant_as_a_result(last))


def _is_a_number(cell: Cell, account: Account) -> bool:
    return amount(cell.text) is not None or account.result(cell) is not None


def _is_all_words(row: Row, account: Account) -> bool:
    return not any(_is_a_number(cell, account) for cell in row.cells.values())


def _words_of(row: Row, account: Account) -> list[str]:
    return [account.meaning(cell.text) for cell in row.cells.values()]
