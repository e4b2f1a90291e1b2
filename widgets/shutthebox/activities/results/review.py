"""Sheets that are waiting to be added: what each would add, and what must be asked first."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.settings import GameRules
from ...engine.words import isolated
from ...locale import say, say_as
from ...page.presenter import View, button
from ...results.entries import PASTED, TYPED, Entry
from ...results.identities import with_new_ids
from ...results.overlap import sift
from ...results.reader.account import COUNT, LEAVE, TIMES, Answer, Question
from ...results.reader.counting import Result
from ...results.reader.places import LEAVE_IT_OUT, is_a_row
from ..shared.dialogs import CANCEL
from .preview import reasons_view, table_view
from .sources import Source
from .words import ADD, add_these, number_of_results

# The choice of whether a whole sheet is wanted.
SHEET = "sheet"
# More than this, pasted at once, are removed together rather than one by one.
MOST_KEPT_APART = 200
# Translators: Above a spreadsheet. "Count" means be included.
HOW_TO_CORRECT = say(
    "Ticked cells will count. Tap a row's number or a column's letter to change that."
)


class Plan(NamedTuple):
    """What is to be done with one source."""

    source: Source
    new: Sequence[Result] = ()
    origin: str = ""
    questions: Sequence[Question] = ()

    @property
    def is_left_out(self) -> bool:
        return self.source.choices.get(SHEET) == LEAVE

    @property
    def here_already(self) -> list[str]:
        """The cells that would have counted."""
        new = {result.address for result in self.new}
        old = [result.address for result in self.source.results if result.address not in new]
        return [] if self.is_left_out or self.questions else [*dict.fromkeys(old)]

    def entries(self) -> list[Entry]:
        values = tuple(result.value for result in self.new)
        ids = with_new_ids(result.id for result in self.new)
        if self.source.name == PASTED and len(values) <= MOST_KEPT_APART:
            return [Entry(TYPED, (value,), (one,)) for value, one in zip(values, ids, strict=True)]
        return [Entry(self.source.name, values, ids, self.origin)] if values else []


def plans_for(sources: Sequence[Source], here: Sequence[Entry], rules: GameRules) -> list[Plan]:
    plans, so_far = [], [*here]
    for source in sources:
        if source.choices.get(SHEET) == LEAVE:
            plan = Plan(source)
        elif questions := _questions_about(source):
            plan = Plan(source, source.results, source.origin, questions)
        else:
            # Typing has no origin, or each 12 would be taken for the last one.
            origin = "" if source.is_typed else source.origin
            new, origin, question = sift(source.results, origin, so_far, rules, source.choices)
            plan = Plan(source, new, origin, [question] if question else [])
            so_far += plan.entries()
        plans.append(plan)
    return plans


def review_view(plans: Sequence[Plan], shown: int, rules: GameRules) -> View:
    plan = plans[shown]
    source, questions = plan.source, [question for one in plans for question in one.questions]
    count = sum(len(one.new) for one in plans)
    label = ADD if questions or not count else add_these(count, rules)
    excerpt = None if plan.is_left_out else source.excerpt
    is_cut_short = excerpt and not excerpt.is_whole
    return {
        "title": _title(source),
        "files": [
            _file_button(one, place, rules) | {"shown": place == shown}
            for place, one in enumerate(plans)
        ]
        if len(plans) > 1
        else [],
        "question": plan.questions[0].text if plan.questions else "",
        "answers": _answer_buttons(plan, shown),
        "help": HOW_TO_CORRECT if excerpt else "",
        "table": table_view(excerpt, set(plan.here_already)) if excerpt else None,
        "more": say("Only part of this sheet is shown.") if is_cut_short else "",
        # Translators: A heading, over the cells that do not count and the reasons.
        "left_out": say("Left out"),
        "reasons": reasons_view(excerpt, plan.here_already) if excerpt else [],
        "tools": _tools(plan, shown, several=len(plans) > 1),
        "accept": button(label, "accept", ready=bool(count) and not questions),
        "cancel": button(CANCEL, "cancel"),
        "source": shown,
    }


def _title(source: Source) -> str:
    if source.name == PASTED:
        return say("Check this before it is added")
    return say("Check {file} before it is added", file=isolated(source.name))


def _questions_about(source: Source) -> Sequence[Question]:
    leave = Answer(LEAVE_IT_OUT, {SHEET: LEAVE})
    if source.refusal:
        return [Question(source.refusal, (leave,))]
    if source.is_one_of_several and SHEET not in source.choices:
        # Translators: "Count" means be included.
        text = say("This workbook has numbers on more than one sheet. Should this sheet count?")
        # Translators: A button. "Count" means include.
        return [Question(text, (Answer(say("Count this sheet"), {SHEET: COUNT}), leave))]
    return source.questions


def _answer_buttons(plan: Plan, shown: int) -> list[View]:
    answers = plan.questions[0].answers if plan.questions else ()
    return [button(one.label, "answer", source=shown, answer=n) for n, one in enumerate(answers)]


def _file_button(plan: Plan, place: int, rules: GameRules) -> View:
    if plan.questions:
        note: str = say_as("about a file", "needs your answer")
    elif plan.is_left_out:
        note = say_as("about a file", "left out")
    elif plan.source.results and not plan.new:
        note = say_as("about a file", "here already")
    else:
        note = number_of_results(len(plan.new), rules)
    return button(isolated(plan.source.name), "look", source=place) | {"note": note}


def _tools(plan: Plan, shown: int, several: bool) -> list[View]:
    source, tools = plan.source, []
    columns = source.counted_columns
    if len(columns) == 2 and not source.choices.keys().isdisjoint(columns):
        label = _it_is_a_tally(columns[1])
        tools.append(button(label, "correct", source=shown, line=columns[1], role=TIMES))
    if several and not (plan.is_left_out or plan.questions):
        # Translators: A button. This is one of several files.
        tools.append(button(say("Leave out this one"), "leave_out", source=shown))
    if source.choices:
        tools.append(button(say("Undo my changes"), "reset", icon="undo", source=shown))
    return tools


def _it_is_a_tally(counts: str) -> str:
    if is_a_row(counts):
        # Translators: A button. A tally is a frequency table.
        return say("It is a tally: row {row} says how many", row=counts)
    # Translators: A button. A tally is a frequency table.
    return say("It is a tally: column {column} says how many", column=counts)
