"""Explains the columns of numbers that are not known to be results, or asks about them."""

from ...locale import say
from .account import COUNT, LEAVE, TIMES, WORKED_OUT
from .arithmetic import amounts, figure_in_column, figures_of, names_for
from .columns import MOST_COMPARED, Columns, doubt_a_last_column_of_totals
from .labels import Labels, could_be_a_name
from .numbers import amount
from .rivals import ask_about_rivals, doubt_a_list_of_everyones_seats
from .words import (
    EQUIPMENT,
    GUESS,
    PLURAL,
    SUMMARY,
    SUMMARY_OR_NAME,
    numbered_stem,
)

# Translators: Why some cells of a spreadsheet do not count.
NUMBERING = say("This only numbers the rows.")
# Translators: Why some cells of a spreadsheet do not count.
OTHER_HEADING = say("Its heading says that this is something else.")
# Translators: Why some cells of a spreadsheet do not count.
BESIDE = say("This is a figure or a note beside the table.")
# Translators: Why some cells of a spreadsheet do not count.
NOT_CHOSEN = say("This is not in a column of results.")


def explain_the_rest(columns: Columns) -> None:
    results = columns.having(COUNT)
    if not results:
        columns.give(columns.unexplained, LEAVE, NOT_CHOSEN)
        return
    is_a_tally = bool(columns.having(TIMES))
    if not is_a_tally:
        _spread_a_merged_heading(columns, results)
    results = columns.having(COUNT)
    cells = [cell for column in results for cell in columns.table.columns[column]]
    figures = figures_of(amounts(cells))
    before = columns.table.columns.get(results[0] - 1, [])
    meaning = columns.account.meaning
    names = Labels([cell.text for cell in before if not SUMMARY.search(meaning(cell.text))])
    if not is_a_tally:
        ask_about_rivals(columns, results)
        doubt_a_list_of_everyones_seats(columns, results)
    for place, column in enumerate(columns.unexplained):
        if column < results[0] and columns.numbers_the_rows(column):
            columns.give([column], LEAVE, NUMBERING)
        elif columns.says_summary(column):
            columns.give([column], LEAVE, WORKED_OUT)
        elif columns.heading(column):
            _explain_by_heading(columns, column, results if place < MOST_COMPARED else [])
        elif is_a_tally or _holds_only_notes(columns, column, figures, names):
            columns.give([column], LEAVE, BESIDE)
        else:
            columns.ask_whether_they_count([column])


def _spread_a_merged_heading(columns: Columns, results: list[int]) -> None:
    """A heading such as "Scores" may have been over the next few columns too."""
    unheaded = {one for one in columns.unexplained if not columns.heading(one)}
    for start in results:
        more: list[int] = []
        while start + len(more) + 1 in unheaded:
            more.append(start + len(more) + 1)
        if not more or not columns.heading(start):
            continue
        if PLURAL.search(columns.heading(start)) or len(more) > 1:
            columns.give(more, COUNT)
            doubt_a_last_column_of_totals(columns, [start, *more])
        elif figure_in_column(columns.table, more[0], results):
            columns.give(more, LEAVE, WORKED_OUT)
        else:
            columns.ask_whether_they_count(more)


def _explain_by_heading(columns: Columns, column: int, results: list[int]) -> None:
    heading = columns.heading(column)
    among_the_turns = len(results) > 1 and results[0] < column <= results[-1] + 1
    says_what_it_is = EQUIPMENT.search(heading) or GUESS.search(heading)
    if len(results) > 1 and figure_in_column(columns.table, column, results):
        columns.give([column], LEAVE, WORKED_OUT)
    elif among_the_turns and columns.could_count(column) and not says_what_it_is:
        # Translators: "It" is a column, next to those headed Turn 1, Turn 2 and so on.
        columns.ask_whether_they_count([column], say("It comes among the turns."))
    elif "turn" in (numbered_stem(heading) or "").split() and not says_what_it_is:
        columns.ask_whether_they_count([column])
    else:
        columns.give([column], LEAVE, OTHER_HEADING)


def _holds_only_notes(
    columns: Columns, column: int, figures: dict[str, list[float]], names: Labels
) -> bool:
    """False if any of its numbers could be one more pupil's result."""
    table, meaning = columns.table, columns.account.meaning
    on_the_left = {cell.row: cell for cell in table.columns.get(column - 1, [])}
    on_the_right = {cell.row: cell for cell in table.columns.get(column + 1, [])}
    above = ""
    for cell in table.columns[column]:
        before, after = on_the_left.get(cell.row), on_the_right.get(cell.row)
        label = before.text if before and amount(before.text) is None else above
        if after and not label and SUMMARY.search(meaning(after.text)):
            continue
        above = cell.text if amount(cell.text) is None else ""
        if not columns.account.could_count(cell) or cell.sums_up or SUMMARY.search(meaning(label)):
            continue
        is_a_figure = label and names_for(cell, figures)
        if SUMMARY_OR_NAME.search(meaning(label)) and is_a_figure:
            continue
        if not label or (could_be_a_name(label) and not names.stands_out(label)):
            return False
    return True
