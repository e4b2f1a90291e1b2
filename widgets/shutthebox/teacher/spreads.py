"""What a class has said about one task, as bars."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..engine.errors import InvalidMoveError
from ..engine.rules import Rules
from ..games.registry import read_rules
from ..locale import Text, english, say, say_count
from ..questions.probability import read_probability
from ..runtime.marks import Mark, State, Task
from ..runtime.plan import PlannedTask
from ..runtime.presenter import Untyped
from .pupils import PupilsWork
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
    # Translators: A slip is a pupil's mistake. This heads a chart.
    "game": say("Kinds of slip"),
}
# Translators: Pupils' mistakes. This heads a chart.
ANY_SLIPS = say("Slips")


class Bar(NamedTuple):
    label: str
    who: Sequence[str]
    note: str = ""
    is_right: bool = False
    # For a design: its rules, as a results file spells them.
    design: str = ""


class Spread(NamedTuple):
    title: str
    bars: list[Bar]


class Responses:
    """The marks of all who have started one task."""

    def __init__(self, planned: PlannedTask, pupils: Iterable[PupilsWork]) -> None:
        self.task: Task = planned.task
        every = {pupil.name: pupil.mark_for(planned) for pupil in pupils}
        self.class_size = len(every)
        self.marks: dict[str, Mark] = {
            name: mark for name, mark in every.items() if mark.state != State.NOT_STARTED
        }

    @property
    def tally(self) -> list[tuple[State, int]]:
        counts = Counter(mark.state for mark in self.marks.values())
        counts[State.NOT_STARTED] = self.class_size - len(self.marks)
        return [(state, counts[state]) for state in State if counts[state]]

    def spreads(self, chance_of: Callable[[Rules], str]) -> list[Spread]:
        slips = Spread(SLIPS.get(self.task.kind, ANY_SLIPS), self.slips()[:MOST_SLIPS])
        return [one for one in (self._main_spread(chance_of), slips) if one.bars]

    def spreads_with_no_answer(self) -> list[Spread]:
        """A reason gives the answer away, and so does how many ways someone has found."""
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
        spreads = self.spreads(lambda rules: "")
        if self.task.kind == "question":
            spreads = [one for one in spreads if one.title != SLIPS["question"]]
        return [Spread(one.title, [Bar(bar.label, bar.who) for bar in one.bars]) for one in spreads]

    def slips(self) -> list[Bar]:
        """The commonest first. A pupil counts once for each, however often they made it."""
        made = self._who_gave(lambda mark: [slip.what for slip in mark.slips])
        reasons = Counter(slip for mark in self.marks.values() for slip in mark.slips)
        usual_reason = {
            english(slip.what): english(slip.reason) for slip, _ in reversed(reasons.most_common())
        }
        bars = [
            Bar(self._shown(what), who, self._shown(usual_reason[what]))
            for what, who in made.items()
        ]
        return sorted(bars, key=lambda bar: -len(bar.who))

    def ways(self) -> list[Bar]:
        found, bars = self._who_gave(lambda mark: mark.found), []
        for way in self.task.choices if self.marks else ():
            who = found.get(english(way), ())
            bars.append(Bar(way, who, _how_often_missed(len(who), len(self.marks))))
        return bars

    def _main_spread(self, chance_of: Callable[[Rules], str]) -> Spread:
        if self.task.kind == "hunt":
            # Translators: Heads a chart of the ways to make a total, such as 1 + 7.
            return Spread(say("Ways found and missed"), self.ways())
        if self.task.kind == "design":
            # Translators: A design is a set of rules for the game, which a pupil has made up.
            return Spread(say("The class's designs"), self._designs(chance_of))
        return Spread(ANSWERS.get(self.task.kind, ""), self._first_answers())

    def _first_answers(self) -> list[Bar]:
        given = self._who_gave(lambda mark: filter(None, [mark.first_answer]))
        commonest = sorted(given, key=lambda answer: -len(given[answer]))
        choices, right = [*map(english, self.task.choices)], english(self.task.answer)
        shown = choices or sorted(commonest[:MOST_ANSWERS], key=_by_value)
        bars = [Bar(self._shown(one), given.get(one, ()), is_right=one == right) for one in shown]
        if others := [name for one in given if one not in shown for name in given[one]]:
            bars.append(Bar(say("Other answers"), others))
        return bars if given else []

    def _designs(self, chance_of: Callable[[Rules], str]) -> list[Bar]:
        made, bars = self._who_gave(lambda mark: mark.found), []
        for spelt in sorted(made, key=lambda one: -len(made[one]))[:MOST_DESIGNS]:
            rules = read_rules(spelt)
            assert isinstance(rules, Rules)
            bars.append(Bar(rules.in_words(), made[spelt], chance_of(rules), design=spelt))
        return bars

    def _who_gave(self, things_in: Callable[[Mark], Iterable[str]]) -> dict[str, list[str]]:
        """By each thing's English."""
        who: dict[str, list[str]] = {}
        for name, mark in self.marks.items():
            for thing in dict.fromkeys(map(english, things_in(mark))):
                who.setdefault(thing, []).append(name)
        return who

    def _shown(self, in_english: str) -> str:
        """Marks from an older database are plain English, but may be the same as a `Text` here."""
        return self._texts.get(in_english, in_english)

    @cached_property
    def _texts(self) -> dict[str, Text]:
        words: list[str] = []
        for mark in self.marks.values():
            words += [mark.first_answer, *(part for slip in mark.slips for part in slip)]
        words += [self.task.answer, *self.task.choices]
        return {english(one): one for one in words if isinstance(one, Text)}


def spread_view(
    spread: Spread,
    *,
    named: bool,
    button_for: Callable[[str], Untyped | None] = lambda design: None,
) -> Untyped:
    longest = max(1, *(len(bar.who) for bar in spread.bars))
    bars = [
        {
            "label": bar.label,
            "count": len(bar.who),
            "share": len(bar.who) / longest,
            "note": bar.note,
            "right": say("The right answer") if bar.is_right else "",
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
    """So that a bar's place does not say which is right."""
    try:
        return [float(read_probability(answer).value)], answer
    except InvalidMoveError:
        return [float(number) for number in re.findall(r"\d+", answer)], answer
