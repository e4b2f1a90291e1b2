"""The review: the view in which the teacher checks the waiting sheets before they are added."""

from collections.abc import Sequence
from typing import TypedDict

from ...engine.settings import GameRules
from ...engine.words import isolated
from ...games.common.spec import ResultWords
from ...games.registry import spec_for
from ...locale import say, say_as, sentences
from ...ui.dialogs import CANCEL
from ...ui.views import ButtonView, button
from ..entries import PASTED, values_of
from .additions import Addition, changes_in
from .preview import SheetTableView, reasons_view, selection_help, table_view, tally_buttons

# Translators: A button that adds results to the chart. It is not arithmetic.
ADD = say_as("results to a chart", "Add")


class SheetButtonView(ButtonView):
    shown: bool


class ReviewView(TypedDict):
    title: str
    # The index of the sheet on the screen.
    sheet: int
    # A button for each waiting sheet, if there are several.
    files: list[SheetButtonView]
    question: str
    answers: list[ButtonView]
    help: str
    table: SheetTableView | None
    # Says so if the table is only part of the sheet.
    more: str
    refusal: str
    # The heading over `reasons`, each of which is some cells and why they do not count.
    left_out: str
    reasons: list[tuple[str, str]]
    tools: list[ButtonView]
    accept: ButtonView
    cancel: ButtonView


def review_view(
    additions: Sequence[Addition], shown: int, rules: GameRules, refusal: str
) -> ReviewView:
    addition, words = additions[shown], spec_for(rules).result.words
    sheet, several = addition.sheet, len(additions) > 1
    count = len(values_of(changes_in(additions)[0]))
    is_ready = count > 0 and not any(each.questions for each in additions)
    excerpt = None if addition.is_left_out else sheet.excerpt
    is_cut_short = excerpt and not excerpt.is_whole
    files: list[SheetButtonView] = [
        {**_file_button(each, index, words), "shown": index == shown}
        for index, each in enumerate(additions)
    ]
    return {
        "title": _title(sheet.name),
        "sheet": shown,
        "files": files if several else [],
        "question": _question_text(addition),
        "answers": [
            button(answer.label, "answer", sheet=shown, answer=index)
            for index, answer in enumerate(addition.answers)
        ],
        "help": selection_help(sheet.choices) if excerpt else "",
        "table": table_view(excerpt, addition.here_already, shown) if excerpt else None,
        "more": say("Only part of this sheet is shown.") if is_cut_short else "",
        "refusal": refusal,
        # Translators: A heading, over the cells that do not count and the reasons.
        "left_out": say("Left out"),
        "reasons": reasons_view(excerpt, addition.here_already) if excerpt else [],
        "tools": _tools(addition, shown, several),
        "accept": button(words.add(count) if is_ready else ADD, "accept", ready=is_ready),
        "cancel": button(CANCEL, "cancel"),
    }


def _title(name: str) -> str:
    if name == PASTED:
        return say("Check this before it is added")
    return say("Check {file} before it is added", file=isolated(name))


def _question_text(addition: Addition) -> str:
    if not addition.questions:
        return ""
    text = addition.questions[0].text
    if addition.answers:
        return text
    # Translators: Follows a request to select cells. A tally is a frequency table.
    return sentences(text, say("For a tally, select its frequencies too."))


def _file_button(addition: Addition, index: int, words: ResultWords) -> ButtonView:
    if addition.questions:
        note: str = say_as("about a file", "needs your answer")
    elif addition.is_left_out:
        note = say_as("about a file", "left out")
    elif addition.sheet.results and not addition.new:
        note = say_as("about a file", "here already")
    else:
        note = words.how_many(len(addition.new))
    return {**button(isolated(addition.sheet.name), "look", sheet=index), "note": note}


def _tools(addition: Addition, index: int, several: bool) -> list[ButtonView]:
    tools = tally_buttons(addition.sheet.choices, index)
    if several and not addition.is_left_out:
        # Translators: A button. This is one of several files.
        tools.append(button(say("Leave out this one"), "leave_out", sheet=index))
    if addition.sheet.choices:
        tools.append(button(say("Undo my changes"), "reset", icon="undo", sheet=index))
    return tools
