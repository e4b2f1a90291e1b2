"""Spreads: bar charts of how many pupils gave each answer to one task, or made each slip."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypedDict

from ..engine.errors import InvalidMoveError
from ..engine.rules import Rules
from ..games.box.designer.figures import chance_in_words
from ..games.registry import read_rules
from ..locale import Text, english, say, say_count
from ..questions.probability import read_probability
from ..runtime.marks import Mark, State, Task
from ..runtime.plan import PlannedTask
from ..runtime.work import Work
from ..ui.views import ButtonView
from .pupils import PupilsWork
from .states import LabelledShapeView, look_of
from .words import some_names

MOST_ANSWERS, MOST_SLIPS, MOST_DESIGNS = 10, 5, 8
ANSWERS = {
    # Translators: Heads a chart of what each pupil answered at their first try.
    "question": say("First answers"),
    "guess": say("The class's guesses"),
    # Translators: Heads a chart of the explanations that pupils chose.
    "explain": say("Reasons given"),
}
SLIPS = {
    "question": say("The commonest wrong answers"),
    # Translators: Heads a chart. A case is one call of a pupil's Python function.
    "program": say("The first case that each got wrong"),
    # Translators: A slip is a pupil's mistake. This heads a chart.
    "game": say("Kinds of slip"),
}
# Translators: Pupils' mistakes. This heads a chart.
ANY_SLIPS = say("Slips")
# Translators: Heads a chart of the ways to make a total, such as 1 + 7.
WAYS = say("Ways found and missed")


class SpreadBarView(TypedDict):
    label: str
    count: int
    # The bar's length, as a fraction of the longest bar's.
    share: float
    note: str
    # The symbol beside the right answer.
    right: LabelledShapeView | None
    who: str
    button: ButtonView | None


class SpreadView(TypedDict):
    title: str
    bars: list[SpreadBarView]


class Bar(NamedTuple):
    label: str
    # The names of the pupils whom the bar counts.
    who: Sequence[str]
    note: str = ""
    is_right: bool = False
    # A design's rules, as a results file spells them.
    design: str = ""


class Spread(NamedTuple):
    title: str
    bars: list[Bar]


class Responses:
    """The marks of every pupil who has started one task, by name."""

    def __init__(self, planned: PlannedTask, pupils: Iterable[PupilsWork]) -> None:
        self.task: Task = planned.task
        every = {pupil.name_for(planned): pupil.mark_for(planned) for pupil in pupils}
        self.class_size = len(every)
        self.marks: dict[str, Mark] = {
            name: mark for name, mark in every.items() if mark.state != State.NOT_STARTED
        }

    @property
    def tally(self) -> list[tuple[State, int]]:
        """Counts the pupils in each state that has any."""
        counts = Counter(mark.state for mark in self.marks.values())
        counts[State.NOT_STARTED] = self.class_size - len(self.marks)
        return [(state, counts[state]) for state in State if counts[state]]

    def spreads(self, work: Work | None) -> list[Spread]:
        """Charts the answers and the slips. Given `work`, each design's chance is worked out."""
        slips = Spread(SLIPS.get(self.task.kind, ANY_SLIPS), self.slips()[:MOST_SLIPS])
        return [spread for spread in (self._main_spread(work), slips) if spread.bars]

    def spreads_with_no_answer(self) -> list[Spread]:
        """Charts only what keeps the answer secret: no reasons, and no count of ways found."""
        if self.task.kind == "hunt":
            done = [name for name, mark in self.marks.items() if mark.is_finished]
            looking = [name for name in self.marks if name not in done]
            bars = [
                # Translators: Labels the pupils who have not yet found every way to make a total.
                Bar(say("Still looking"), looking),
                # Translators: Labels the pupils who have found every way to make a total.
                Bar(say("Found them all"), done),
            ]
            # Translators: The hunt is the pupils' search for every way to make a total.
            return [Spread(say("How the hunt is going"), bars)]
        spreads = self.spreads(None)
        if self.task.kind == "question":
            spreads = [spread for spread in spreads if spread.title != SLIPS["question"]]
        return [Spread(title, [Bar(bar.label, bar.who) for bar in bars]) for title, bars in spreads]

    def slips(self) -> list[Bar]:
        """Lists the slips, commonest first. A pupil who repeats a slip counts once."""
        made = self._who_gave(lambda mark: [slip.what for slip in mark.slips])
        reasons = Counter(slip for mark in self.marks.values() for slip in mark.slips)
        usual_reason = {
            english(slip.what): english(slip.reason) for slip, _ in reversed(reasons.most_common())
        }
        bars = [
            Bar(self._translatable(what), who, self._translatable(usual_reason[what]))
            for what, who in made.items()
        ]
        return sorted(bars, key=lambda bar: -len(bar.who))

    def ways(self) -> list[Bar]:
        """Gives a bar for each way to make a hunt's total."""
        found, bars = self._who_gave(lambda mark: mark.found), []
        for way in self.task.choices if self.marks else ():
            who = found.get(english(way), ())
            bars.append(Bar(way, who, _how_often_missed(len(who), len(self.marks))))
        return bars

    def _main_spread(self, work: Work | None) -> Spread:
        if self.task.kind == "hunt":
            return Spread(WAYS, self.ways())
        if self.task.kind == "program":
            return Spread("", [])
        if self.task.kind == "design":
            # Translators: A design is a set of rules for the game, which a pupil has made up.
            return Spread(say("The class's designs"), self._designs(work))
        return Spread(ANSWERS.get(self.task.kind, ""), self._first_answers())

    def _first_answers(self) -> list[Bar]:
        # Answers to different questions do not belong in one chart.
        given = self._who_gave(lambda mark: () if mark.asked else filter(None, [mark.first_answer]))
        commonest = sorted(given, key=lambda answer: -len(given[answer]))
        choices = [*map(english, self.task.choices)]
        # A question may have many right answers, and the task names only one.
        at_once = (mark for mark in self.marks.values() if mark.state == State.RIGHT_FIRST_TIME)
        right = {english(self.task.answer), *(english(mark.first_answer) for mark in at_once)}
        shown = choices or sorted(commonest[:MOST_ANSWERS], key=_by_value)
        bars = [
            Bar(self._translatable(answer), given.get(answer, ()), is_right=answer in right)
            for answer in shown
        ]
        if others := [name for answer in given if answer not in shown for name in given[answer]]:
            bars.append(Bar(say("Other answers"), others))
        return bars if given else []

    def _designs(self, work: Work | None) -> list[Bar]:
        made, bars = self._who_gave(lambda mark: mark.found), []
        for spelt in sorted(made, key=lambda design: -len(made[design]))[:MOST_DESIGNS]:
            rules = read_rules(spelt)
            assert isinstance(rules, Rules)
            chance = chance_in_words(rules, work) if work else ""
            bars.append(Bar(rules.in_words(), made[spelt], chance, design=spelt))
        return bars

    def _who_gave(self, answers_in: Callable[[Mark], Iterable[str]]) -> dict[str, list[str]]:
        """Lists the pupils who gave each answer, keyed by the answer's English."""
        who: dict[str, list[str]] = {}
        for name, mark in self.marks.items():
            for answer in dict.fromkeys(map(english, answers_in(mark))):
                who.setdefault(answer, []).append(name)
        return who

    def _translatable(self, in_english: str) -> str:
        """Finds a translatable form of these English words, in the task or in anyone's mark.

        Marks from an older database are plain English, so answers are grouped by their English.
        """
        return self._texts.get(in_english, in_english)

    @cached_property
    def _texts(self) -> dict[str, Text]:
        words: list[str] = []
        for mark in self.marks.values():
            words += [mark.first_answer, *(part for slip in mark.slips for part in slip)]
        words += [self.task.answer, *self.task.choices]
        return {english(text): text for text in words if isinstance(text, Text)}


def spread_view(
    spread: Spread,
    *,
    named: bool,
    button_for: Callable[[str], ButtonView | None] = lambda design: None,
) -> SpreadView:
    """If `named`, each bar but the right answer's lists its pupils."""
    tick = look_of(State.RIGHT_FIRST_TIME).shape
    longest = max(1, *(len(bar.who) for bar in spread.bars))
    bars: list[SpreadBarView] = [
        {
            "label": bar.label,
            "count": len(bar.who),
            "share": len(bar.who) / longest,
            "note": bar.note,
            "right": {"label": say("The right answer"), "shape": tick} if bar.is_right else None,
            "who": some_names(bar.who) if named and not bar.is_right else "",
            "button": button_for(bar.design) if bar.design else None,
        }
        for bar in spread.bars
    ]
    return {"title": spread.title, "bars": bars}


def _how_often_missed(found_by: int, pupils: int) -> str:
    if not found_by:
        # Translators: No pupil has found this way to make a total.
        return say("Nobody has it.")
    missed = pupils - found_by
    # Translators: How many pupils have not found this way to make a total.
    return say_count("Missed by {count}.", "Missed by {count}.", missed) if missed else ""


def _by_value(answer: str) -> tuple[list[float], str]:
    """Sorts answers by their numbers, so that the bars' order does not hint at the right one."""
    try:
        return [float(read_probability(answer).value)], answer
    except InvalidMoveError:
        return [*map(float, re.findall(r"-?\d+(?:\.\d+)?", answer.replace("−", "-")))], answer
