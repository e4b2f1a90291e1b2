"""Decides whether a table is a tally: each result once, beside how many times it came up."""

import re

from ...locale import say, sentences
from .account import COUNT, LEAVE, TIMES, WORKED_OUT
from .arithmetic import TOTAL, figure_in_column, follows_from_counts
from .columns import MOST_COMPARED, Columns
from .numbers import amount, how_many, tally_marks
from .tables import is_labelled
from .words import EQUIPMENT, GUESS, WINNING, numbered_stem

# Translators: Why some cells of a spreadsheet do not count.
SAME_AGAIN = say("This says the same as the frequencies.")


def find_counts(columns: Columns) -> None:
    results = columns.having(COUNT)
    if len(results) != 1:
        for column in columns.unexplained:
            if results and columns.says_tally(column):
                _ask(columns, results, [column])
        return
    (result,) = results
    cells = [
        one for one in columns.table.columns[result] if columns.account.result(one) is not None
    ]
    values = [columns.account.result(cell) or 0 for cell in cells]
    each_once = len(set(values)) == len(values)
    # Every seat in order, perhaps for several groups, is a list of seats and not of winners.
    lists_the_seats = bool(columns.account.words.labelled) and _goes_round(values)
    is_a_list = _names_its_rows(columns, result) and not lists_the_seats
    others = _possible_counts(columns, result)
    worded = [one for one in others if columns.says_tally(one)]
    if not is_a_list:
        worded = worded or [one for one in others if columns.says_how_many(one) and one > result]
    if worded:
        worded = _without_repeats(columns, worded, result)
        stems = {numbered_stem(columns.heading(one)) for one in worded}
        are_one_kind = len(worded) == 1 or (len(stems) == 1 and None not in stems)
        if are_one_kind and (lists_the_seats or (each_once and not is_a_list)):
            columns.give([*worded, *_spilt_marks(columns, worded[-1])], TIMES)
        else:
            _ask(columns, results, worded)
    elif each_once and _has_an_empty_tally(columns):
        # Translators: "It" is a column. A tally is a frequency table.
        why = say("It is part of a tally, but nothing beside it says how many times.")
        columns.ask_whether_they_count([result], why)
    elif lists_the_seats or (each_once and len(values) > 1 and not is_a_list):
        others = _without_repeats(columns, others, result)
        unheaded = len(others) == 1 and not columns.heading(others[0])
        if unheaded and lists_the_seats and is_labelled(cells[0], columns.account):
            columns.give(others, TIMES)
        elif others:
            _ask(columns, results, [*others, *_spilt_marks(columns, others[-1])])
        elif values == sorted(values) or lists_the_seats:
            _doubt_a_tally_of_something_else(columns, result, lists_the_seats)


def _spilt_marks(columns: Columns, last: int) -> list[int]:
    """The columns with no heading into which a row of tally marks runs on."""
    spilt = []
    column = last + 1
    while column in columns.table.columns and not columns.heading(column):
        if not all(tally_marks(cell.text) for cell in columns.table.columns[column]):
            break
        spilt.append(column)
        column += 1
    return spilt


def _goes_round(seats: list[int]) -> bool:
    last = max(seats, default=0)
    return 1 < last <= len(seats) and all(seat == n % last + 1 for n, seat in enumerate(seats))


def _has_an_empty_tally(columns: Columns) -> bool:
    """It was never filled in, or has marks that cannot be read."""
    tallies = [column for column in columns.headings if columns.says_tally(column)]
    return any(
        column not in (*columns.roles, *columns.with_numbers) for column in tallies[:MOST_COMPARED]
    )


def _names_its_rows(columns: Columns, result: int) -> bool:
    """Whether a column before the results says whose each is, or which game it was."""
    for column, cells in columns.table.columns.items():
        if column >= result or columns.says_tally(column):
            continue
        if column in columns.with_numbers:
            if columns.numbers_the_rows(column):
                return True
        elif len({cell.text for cell in cells}) > len(columns.table.columns[result]) / 2:
            return True
    return False


def _possible_counts(columns: Columns, result: int) -> list[int]:
    found = []
    for column, cells in columns.table.columns.items():
        heading = columns.heading(column)
        if column in columns.roles or GUESS.search(heading) or EQUIPMENT.search(heading):
            continue
        if not heading and column - 1 != result:
            continue
        if column < result and columns.numbers_the_rows(column) and not columns.says_tally(column):
            continue
        counts = [cell for cell in cells if how_many(cell.text) is not None]
        fractions = [one for one in cells if amount(one.text) and how_many(one.text) is None]
        if len(counts) > len(fractions):
            found.append(column)
    return found


def _without_repeats(columns: Columns, found: list[int], result: int) -> list[int]:
    """Leaves out a running total, a total of groups, and tally marks beside their frequency."""
    table = columns.table
    kept: list[int] = []
    for column in found:
        earlier = kept[:MOST_COMPARED]
        stem = numbered_stem(columns.heading(column))
        # Table 3 is one more table, even if its counts happen to be the others' total.
        if stem is not None and stem in [numbered_stem(columns.heading(one)) for one in earlier]:
            kept.append(column)
        elif any(_agree(columns, column, one, result) for one in earlier):
            columns.give([column], LEAVE, SAME_AGAIN)
        elif any(follows_from_counts(table, column, one, result) for one in earlier) or (
            column == found[-1] and figure_in_column(table, column, kept) == TOTAL
        ):
            columns.give([column], LEAVE, WORKED_OUT)
        else:
            kept.append(column)
    return kept


def _agree(columns: Columns, one: int, other: int, result: int) -> bool:
    """Whether one column has tally marks, and the other has the same counts."""
    table = columns.table
    has_marks = [any(tally_marks(cell.text) for cell in table.columns[n]) for n in (one, other)]
    if has_marks[0] == has_marks[1]:
        return False
    for row in table.body:
        if result in row.cells and columns.account.result(row.cells[result]) is not None:
            texts = [row.cells[n].text if n in row.cells else "0" for n in (one, other)]
            if (how_many(texts[0]) or 0) != (how_many(texts[1]) or 0):
                return False
    return True


def _doubt_a_tally_of_something_else(columns: Columns, result: int, lists_the_seats: bool) -> None:
    """Such as percentages, lists of names, or a tick beside the seat that won."""
    may_be_ticked = lists_the_seats and not WINNING.search(columns.heading(result))
    for column, cells in columns.table.columns.items():
        heading = columns.heading(column)
        if column <= result or columns.chosen(column) or EQUIPMENT.search(heading):
            continue
        has_figures = heading and all(one.text[0].isdecimal() for one in cells)
        lists_names = any(
            re.search(r"[,،&]| and ", columns.account.meaning(one.text)) for one in cells
        )
        if may_be_ticked or has_figures or lists_names:
            # Translators: "It" is a column. A tally is a frequency table.
            why = say("It is in order, as in a tally, but nothing beside it says how many times.")
            columns.ask_whether_they_count([result], why)
            return


def _ask(columns: Columns, results: list[int], counts: list[int]) -> None:
    # Translators: A button. {lines} is like "column B", which has the frequencies.
    use_them = say("Yes, use {lines}", lines=columns.named(counts))
    answers = [columns.answer(use_them, (counts, TIMES))]
    if len(counts) > 1:
        for one in counts[:3]:
            # Translators: A button. {lines} is like "column B", which has the frequencies.
            label = say("Use only {lines}", lines=columns.named([one]))
            answers.append(columns.answer(label, (counts, LEAVE), ([one], TIMES)))
    # Translators: A button. Each result is to be included once, as this is no frequency table.
    answers.append(columns.answer(say("No, count each one once"), (counts, LEAVE)))
    if all(columns.could_count(one) and not columns.heading(one) for one in counts):
        answers.append(columns.answer(say("No, these are more results"), (counts, COUNT)))
    text = sentences(columns.about(counts[0]), columns.account.kind.is_it_a_tally)
    columns.doubt(counts, text, *answers)
