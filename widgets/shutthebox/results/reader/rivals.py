"""Asks about a column of results that was chosen by its heading, if another puts it in doubt."""

from ...locale import say, sentences
from .account import COUNT, LEAVE
from .columns import MOST_COMPARED, Columns
from .places import count_only, is_a_row
from .words import DETAIL, EQUIPMENT, GUESS, PERSON, TURN, WINNING


def ask_about_rivals(columns: Columns, results: list[int]) -> None:
    """A heading is only a word, so other numbers that could be the results are asked about."""
    if len(results) > 1 or columns.chosen(results[0]):
        return
    (result,) = results
    rivals = [
        one for one in columns.unexplained[:MOST_COMPARED] if _is_a_rival(columns, one, result)
    ]
    if not rivals:
        return
    named, own = columns.named(rivals), columns.named(results)
    columns.doubt(
        rivals,
        sentences(
            columns.about(result), columns.about(rivals[0]), columns.account.kind.which_are_results
        ),
        columns.answer(count_only(own), (rivals, LEAVE)),
        columns.answer(count_only(named), (results, LEAVE), (rivals, COUNT)),
        # Translators: A button. "Count" means include. They are columns of a spreadsheet.
        columns.answer(say("Count them all"), (rivals, COUNT)),
    )


def _is_a_rival(columns: Columns, column: int, result: int) -> bool:
    account, heading = columns.account, columns.heading(column)
    if not any(map(str.isalpha, heading)):
        return False
    if not columns.could_count(column) or columns.numbers_the_rows(column):
        return False
    if PERSON.fullmatch(heading) or TURN.fullmatch(heading) or GUESS.search(heading):
        return False
    if DETAIL.search(heading) or columns.says_how_many(column):
        return False
    own_heading = columns.heading(result)
    # "Which seat won?" leaves no doubt about "Your seat".
    if account.words.labelled and WINNING.search(own_heading):
        return False
    # A quiz's own "Score" is the same for everyone, and "House points" only mentions the word.
    cells = columns.table.columns[result]
    never_varies = len(cells) > 2 and len({cell.text for cell in cells}) == 1
    is_doubtful = never_varies or not account.words.heading.fullmatch(own_heading)
    if is_doubtful and "cards" in heading.split():
        return True
    return not (EQUIPMENT.search(heading) or columns.says_summary(column))


def doubt_a_list_of_everyones_seats(columns: Columns, results: list[int]) -> None:
    """As in "My seat" beside "Did you win?"."""
    if not columns.account.words.labelled or WINNING.search(columns.heading(results[0])):
        return
    for column, heading in columns.headings.items():
        if column > results[-1] and WINNING.search(heading) and column in columns.table.columns:
            why = _may_have_losers(columns.table.top_of(column).column_name)
            columns.ask_whether_they_count(results, why)
            return


def _may_have_losers(winners: str) -> str:
    if is_a_row(winners):
        # Translators: "It" is another row of the spreadsheet.
        return say("It may have the losers' seats too, as row {row} says who won.", row=winners)
    # Translators: "It" is another column of the spreadsheet.
    return say(
        "It may have the losers' seats too, as column {column} says who won.", column=winners
    )
