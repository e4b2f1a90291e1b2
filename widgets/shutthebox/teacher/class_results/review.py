"""Sheets that are waiting to be added: what each would add, and what must be asked first."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.settings import GameRules
from ...engine.words import isolated
from ...locale import say, say_as, sentences
from ...runtime.identities import with_new_ids
from ...runtime.presenter import Untyped
from ...ui.dialogs import CANCEL
from ...ui.views import button
from ..entries import PASTED, TYPED, Entry
from ..sheets.counting import LEAVE_IT_OUT
from ..sheets.ledger import COUNT, LEAVE, Answer, Question, Result
from ..sheets.overlap import sift
from .preview import reasons_view, table_view
from .selection import selection_help, tally_buttons
from .waiting import Source
from .words import ADD, add_these, number_of_results

# The choice of whether a whole sheet is wanted.
SHEET = "sheet"
# More than this, pasted at once, are removed together rather than one by one.
MOST_KEPT_APART = 200


class Plan(NamedTuple):
    """What is to be done with one source."""

    source: Source
    new: Sequence[Result] = ()
    questions: Sequence[Question] = ()
    entries: Sequence[Entry] = ()
    replaces: Sequence[Entry] = ()

    @property
    def is_left_out(self) -> bool:
        return self.source.choices.get(SHEET) == LEAVE

    @property
    def here_already(self) -> list[str]:
        """The cells that would have counted."""
        new = {result.address for result in self.new}
        old = [result.address for result in self.source.results if result.address not in new]
        return [] if self.is_left_out or self.questions else [*dict.fromkeys(old)]


def plans_for(sources: Sequence[Source], here: Sequence[Entry]) -> list[Plan]:
    plans, so_far = [], [*here]
    for source in sources:
        if source.choices.get(SHEET) == LEAVE:
            plan = Plan(source)
        elif questions := _questions_about(source):
            plan = Plan(source, source.results, questions)
        else:
            new, replaces, question = sift(source.results, source.origin, so_far, source.choices)
            plan = Plan(
                source, new, [question] if question else [], _entries(source, new), replaces
            )
            so_far = [entry for entry in (*so_far, *plan.entries) if entry not in replaces]
        plans.append(plan)
    return plans


def changes_in(plans: Sequence[Plan]) -> tuple[list[Entry], list[Entry]]:
    """The entries to add, and those to take off the chart. One new file may replace another."""
    added = [entry for plan in plans for entry in plan.entries]
    replaced = [entry for plan in plans for entry in plan.replaces]
    return (
        [entry for entry in added if entry not in replaced],
        [entry for entry in replaced if entry not in added],
    )


def _entries(source: Source, results: Sequence[Result]) -> list[Entry]:
    values = tuple(result.value for result in results)
    ids = with_new_ids(result.id for result in results)
    if source.name != PASTED or len(values) > MOST_KEPT_APART:
        return [Entry(source.name, values, ids, source.origin)] if values else []
    # The first of them keeps the origin for them all.
    return [
        Entry(TYPED, (value,), (ids[place],), "" if place else source.origin)
        for place, value in enumerate(values)
    ]


def review_view(plans: Sequence[Plan], shown: int, rules: GameRules) -> Untyped:
    plan = plans[shown]
    source, questions = plan.source, [question for one in plans for question in one.questions]
    count = sum(len(entry.values) for entry in changes_in(plans)[0])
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
        "question": _question_text(plan.questions[0]) if plan.questions else "",
        "answers": _answer_buttons(plan, shown),
        "help": selection_help(source.choices) if excerpt else "",
        "table": table_view(excerpt, plan.here_already) if excerpt else None,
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
    if SHEET in source.choices or not (source.is_hidden or source.is_one_of_several):
        return source.questions
    if source.is_hidden:
        # Translators: "Count" means be included.
        text = say("This sheet is hidden in its workbook. Should it count?")
    else:
        # Translators: "Count" means be included.
        text = say("This workbook has numbers on more than one sheet. Should this sheet count?")
    # Translators: A button. "Count" means include.
    return [Question(text, (Answer(say("Count this sheet"), {SHEET: COUNT}), leave))]


def _question_text(question: Question) -> str:
    if question.answers:
        return question.text
    # Translators: Follows a request to select cells. A tally is a frequency table.
    return sentences(question.text, say("For a tally, select its frequencies too."))


def _answer_buttons(plan: Plan, shown: int) -> list[Untyped]:
    answers = plan.questions[0].answers if plan.questions else ()
    return [button(one.label, "answer", source=shown, answer=n) for n, one in enumerate(answers)]


def _file_button(plan: Plan, place: int, rules: GameRules) -> Untyped:
    if plan.questions:
        note: str = say_as("about a file", "needs your answer")
    elif plan.is_left_out:
        note = say_as("about a file", "left out")
    elif plan.source.results and not plan.new:
        note = say_as("about a file", "here already")
    else:
        note = number_of_results(len(plan.new), rules)
    return button(isolated(plan.source.name), "look", source=place) | {"note": note}


def _tools(plan: Plan, shown: int, several: bool) -> list[Untyped]:
    source, tools = plan.source, tally_buttons(plan.source.choices, shown)
    if several and not plan.is_left_out:
        # Translators: A button. This is one of several files.
        tools.append(button(say("Leave out this one"), "leave_out", source=shown))
    if source.choices:
        tools.append(button(say("Undo my changes"), "reset", icon="undo", source=shown))
    return tools
