"""Finds the rows that sum up a list of results, and those that might."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.words import quoted
from ...locale import filled, say
from .account import WORKED_OUT, Account
from .arithmetic import MEAN, TOTAL, amounts, figures_of, names_for
from .figure_words import OF_THOSE_ABOVE
from .labels import Labels, unlike_the_names
from .numbers import amount
from .sheet import Cell
from .tables import Row, Table, numbers_the_turns
from .words import AWAY, SUMMARY, SUMMARY_OR_NAME, is_only_a_summary

# More rows than this, at the foot of a table, are taken for another group of pupils.
LONGEST_FOOT = 8
# A row is compared with no more than this many above it, as part of their group.
LONGEST_GROUP = 200
# Translators: Why some cells of a spreadsheet do not count.
BELOW = say("This is a figure or a note below the table.")


class Verdict(NamedTuple):
    """A reason to leave a row out, or else a doubt to put to the teacher."""

    reason: str = ""
    doubt: str = ""


class Line(NamedTuple):
    """A row that has a number in a column of results."""

    number: int
    label: str
    cells: list[Cell]
    # Several cells say whose it is, such as a name and a class.
    described: bool
    after_a_gap: bool


def judge_rows(
    table: Table, results: Sequence[int], account: Account, has_names: bool
) -> dict[int, Verdict]:
    """By row number. A row with no verdict counts."""
    verdicts: dict[int, Verdict] = {}
    ordinary: list[Line] = []
    group: list[Line] = []
    last_summary = 0
    lines = [*_lines(table, results, account)]
    blank_labels = len([line for line in lines if not line.label])
    labels_are_usual = blank_labels < len(lines) / 4
    for line in lines:
        label = account.meaning(line.label)
        if is_only_a_summary(label) or all(cell.sums_up for cell in line.cells):
            verdicts[line.number] = Verdict(WORKED_OUT)
        elif SUMMARY.search(label):
            verdicts[line.number] = _judge_a_label(line, group, account)
        elif not label and labels_are_usual and TOTAL in _figures(line, group[-LONGEST_GROUP:]):
            verdicts[line.number] = _judge_a_figure(line, [TOTAL], account)
        else:
            if group and group[-1].number < last_summary:
                group = []
            ordinary.append(line)
            group.append(line)
            continue
        if verdicts[line.number].reason:
            last_summary = line.number
    # Each of these overrules the ones before it.
    return (
        _doubt_the_absent(table, results, account)
        | (_doubt_odd_labels(ordinary, account) if has_names else {})
        | _judge_the_top(table, account)
        | verdicts
        | _judge_the_foot(ordinary, last_summary, account)
    )


def _doubt_the_absent(table: Table, results: Sequence[int], account: Account) -> dict[int, Verdict]:
    """A 0 beside "absent" would pass for a shut box."""
    verdicts = {}
    for row in table.body:
        scores = {account.result(row.cells[one]) for one in results if one in row.cells}
        for cell in row.cells.values() if scores == {0} else ():
            if AWAY.search(account.meaning(cell.text)):
                # Translators: Follows "Row 5 (cell B5):". {word} is like 'absent'.
                doubt = say(
                    "a 0 means a shut box, but this row also says {word}.", word=quoted(cell.text)
                )
                verdicts[row.number] = Verdict(doubt=doubt)
    return verdicts


def _doubt_odd_labels(lines: list[Line], account: Account) -> dict[int, Verdict]:
    odd = unlike_the_names([line.label for line in lines], account.meaning)
    # Translators: Follows "Row 5 (cell B5):". "It" is the row. {label} comes in quotation marks.
    doubt = say("it is labelled {label}, unlike the other rows.")
    return {
        line.number: Verdict(doubt=filled(doubt, label=quoted(line.label)))
        for line in lines
        if line.label in odd and not line.described
    }


def _judge_the_top(table: Table, account: Account) -> dict[int, Verdict]:
    """The first row may be a title or a second heading, in words that we do not know."""
    if len(table.body) < 2:
        return {}
    first, second = table.body[:2]
    headed = {column for row in table.heading_rows for column in row.cells}
    if headed and numbers_the_turns(first) and len(first.cells.keys() - headed) > 1:
        if first.first.column not in headed:
            # Translators: Follows "Row 5 (cell B5):". The row goes 1, 2, 3.
            return {first.number: Verdict(doubt=say("its numbers may only number the turns."))}
    elif account.typed and not headed and amount(first.first.text) is None:
        is_over_headings = len(second.cells) == 1 and account.meaning(second.first.text).startswith(
            "name "
        )
        is_headings = account.meaning(first.first.text).startswith("name ")
        if second.after_a_gap or is_over_headings or is_headings:
            # Translators: Follows "Line 1:". "It" is that line of typing.
            return {first.number: Verdict(doubt=say("it may be a title or a heading."))}
    return {}


def _lines(table: Table, results: Sequence[int], account: Account) -> Iterator[Line]:
    wanted, naming = set(results), _naming_columns(table, results[0])
    heading_above, gap = "", False
    for row in table.body:
        gap = gap or row.after_a_gap
        own = [cell for column, cell in row.cells.items() if column in wanted]
        cells = [
            one for one in own if amount(one.text) is not None or account.result(one) or one.sums_up
        ]
        names = [cell.text for column, cell in row.cells.items() if column in naming]
        if cells:
            label = _label_among(names, account) or _label_after(row, results[-1], account)
            yield Line(row.number, label or heading_above, cells, len(names) > 1, gap)
            gap = False
        # "Total" may be written over its figure.
        heading_above = own[0].text if own and SUMMARY.search(account.meaning(own[0].text)) else ""


def _naming_columns(table: Table, first_result: int) -> set[int]:
    """Those before the results, back as far as a blank one."""
    naming: set[int] = set()
    for column in sorted((one for one in table.columns if one < first_result), reverse=True):
        if naming and column + 1 not in naming:
            break
        naming.add(column)
    return naming


def _label_among(names: list[str], account: Account) -> str:
    # As in "Group 1, Total". A later cell that says "Lowest" may be a pupil's answer.
    for name in names:
        meaning = account.meaning(name)
        if is_only_a_summary(meaning) and meaning not in ("lowest", "highest"):
            return name
    return names[0] if names else ""


def _label_after(row: Row, last_result: int, account: Account) -> str:
    after = row.cells.get(last_result + 1)
    if after and last_result + 2 not in row.cells and SUMMARY.search(account.meaning(after.text)):
        return after.text
    return ""


def _figures(line: Line, above: Sequence[Line]) -> list[str]:
    """The names of the figures that this row could be, for the rows above it."""
    if len(above) < 2:
        return []
    columns: dict[int, list[Cell]] = {}
    for one in above:
        for cell in one.cells:
            columns.setdefault(cell.column, []).append(cell)
    each = [
        names_for(cell, figures_of(amounts(columns.get(cell.column, [])))) for cell in line.cells
    ]
    common = [name for name in each[0] if all(name in names for names in each)]
    if not common and len(line.cells) == 1:
        everything = [cell for one in above for cell in one.cells]
        return names_for(line.cells[0], figures_of(amounts(everything)))
    return common


def _judge_a_label(line: Line, group: Sequence[Line], account: Account) -> Verdict:
    """For one such as "Mean for 7B", or "Sum Yi"."""
    if _figures(line, group[-LONGEST_GROUP:]) or not _could_count(line, account):
        return Verdict(WORKED_OUT)
    # Translators: Follows "Row 5 (cell B5):". "It" is the row. {label} is like 'Mean for 7B'.
    doubt = say("it is labelled {label}, so it may sum up the others.", label=quoted(line.label))
    return Verdict(doubt=doubt)


def _judge_a_figure(line: Line, figures: Sequence[str], account: Account) -> Verdict:
    if not _could_count(line, account):
        return Verdict(WORKED_OUT)
    return Verdict(doubt=filled(OF_THOSE_ABOVE[figures[0]], number=line.cells[0].text))


def _could_count(line: Line, account: Account) -> bool:
    return all(map(account.could_count, line.cells))


def _judge_the_foot(lines: list[Line], last_summary: int, account: Account) -> dict[int, Verdict]:
    """The last few rows may be figures or notes, in words that we do not know."""
    for start in range(max(1, len(lines) - LONGEST_FOOT), len(lines)):
        above, foot = lines[:start], lines[start:]
        labels = Labels([line.label for line in above[-LONGEST_GROUP:]])
        if any(_is_plainly_a_pupil(line, labels, account) for line in foot):
            continue
        follows_a_summary = above[-1].number < last_summary < foot[0].number
        is_short = foot[0].label and len(foot) < len(above) / 2
        stands_apart = follows_a_summary or bool(foot[0].after_a_gap and is_short)
        figures = [_figures(line, above) for line in foot]
        is_worked_out = _looks_worked_out(foot[0], above, labels, account)
        if not (stands_apart or is_worked_out or _are_averages(figures, above, account)):
            continue
        pairs = [*zip(foot, figures, strict=True)]
        if stands_apart or all(names or labels.stands_out(line.label) for line, names in pairs):
            summed_up = last_summary > above[-1].number
            return {
                line.number: _judge_a_foot_row(line, names, labels, summed_up, account)
                for line, names in pairs
            }
    return {}


def _are_averages(figures: list[list[str]], above: Sequence[Line], account: Account) -> bool:
    """One score is often the median by chance, but the next is seldom the range too."""
    telling = [set(names) & {MEAN, "median", "range"} for names in figures]
    are_different = len(figures) > 1 and all(telling) and telling[0] != telling[1]
    return are_different and len(above) > 3 and not account.words.labelled


def _is_plainly_a_pupil(line: Line, labels: Labels, account: Account) -> bool:
    if SUMMARY_OR_NAME.search(account.meaning(line.label)) and not line.described:
        return False
    return line.described or labels.fits(line.label)


def _looks_worked_out(line: Line, above: Sequence[Line], labels: Labels, account: Account) -> bool:
    if labels.stands_out(line.label):
        return True
    figures = _figures(line, above)
    if not figures:
        return False
    if line.after_a_gap:
        return True
    # Seats are few and small, so one often equals a figure by chance, and so does a slip.
    if account.words.labelled:
        return TOTAL in figures and not _could_count(line, account)
    if not _could_count(line, account):
        return True
    # One score is often the median by chance, but seldom each of several.
    if len(line.cells) > 1 and len(above) > 2:
        return True
    if SUMMARY_OR_NAME.search(account.meaning(line.label)):
        return "highest" in figures or "lowest" in figures
    values = amounts(
        [cell for one in above for cell in one.cells if cell.column == line.cells[0].column]
    )
    not_zero = len([value for value in values if value])
    if TOTAL in figures:
        return not_zero >= (2 if line.label else 3)
    is_exact = values and sum(values) / len(values) == amount(line.cells[0].text)
    return bool(MEAN in figures and is_exact and line.label and len(set(values)) > 1)


def _judge_a_foot_row(
    line: Line, figures: Sequence[str], labels: Labels, summed_up: bool, account: Account
) -> Verdict:
    stands_out = labels.stands_out(line.label)
    if figures and summed_up and (stands_out or _is_only_min_or_max(line.label, account)):
        return Verdict(WORKED_OUT)
    if figures:
        return _judge_a_figure(line, figures, account)
    if stands_out and not _could_count(line, account):
        return Verdict(BELOW)
    if not line.label:
        # Translators: Follows "Row 5 (cell B5):". "It" is the number in that cell.
        return Verdict(doubt=say("it has no name beside it, unlike the rows above."))
    # Translators: Follows "Row 5 (cell B5):". "It" is the row. {label} comes in quotation marks.
    doubt = say("it is labelled {label}, and may be a note below the table.")
    return Verdict(doubt=filled(doubt, label=quoted(line.label)))


def _is_only_min_or_max(label: str, account: Account) -> bool:
    return bool(SUMMARY_OR_NAME.match(account.meaning(label)))
