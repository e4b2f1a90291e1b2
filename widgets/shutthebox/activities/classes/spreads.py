"""What a class has said about one task, as bars."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...engine.errors import InvalidMoveError
from ...engine.rules import Rules
from ...engine.words import isolated, listed
from ...page.marks import Mark, State, Task
from ...page.plan import PlannedTask
from ...page.presenter import View
from ...questions.probability import read_probability
from ...results.export import read_rules
from .pupils import PupilsWork

MOST_ANSWERS, MOST_SLIPS, MOST_DESIGNS, MOST_NAMES = 10, 5, 8, 6
ANSWERS = {"question": "First answers", "guess": "The class's guesses", "explain": "Reasons given"}
SLIPS = {"question": "The commonest wrong answers", "game": "Kinds of slip"}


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
        slips = Spread(SLIPS.get(self.task.kind, "Slips"), self.slips()[:MOST_SLIPS])
        return [one for one in (self._main_spread(chance_of), slips) if one.bars]

    def spreads_with_no_answer(self) -> list[Spread]:
        """A reason gives the answer away, and so does how many ways someone has found."""
        if self.task.kind == "hunt":
            done = [name for name, mark in self.marks.items() if mark.is_finished]
            looking = [name for name in self.marks if name not in done]
            bars = [Bar("Still looking", looking), Bar("Found them all", done)]
            return [Spread("How the hunt is going", bars)]
        spreads = self.spreads(lambda rules: "")
        if self.task.kind == "question":
            spreads = [one for one in spreads if one.title != SLIPS["question"]]
        return [Spread(one.title, [Bar(bar.label, bar.who) for bar in one.bars]) for one in spreads]

    def slips(self) -> list[Bar]:
        """The commonest first. A pupil counts once for each, however often they made it."""
        made = self._who_gave(lambda mark: [slip.what for slip in mark.slips])
        reasons = Counter(slip for mark in self.marks.values() for slip in mark.slips)
        usual_reason = {slip.what: slip.reason for slip, _ in reversed(reasons.most_common())}
        bars = [Bar(what, who, usual_reason[what]) for what, who in made.items()]
        return sorted(bars, key=lambda bar: -len(bar.who))

    def ways(self) -> list[Bar]:
        found, bars = self._who_gave(lambda mark: mark.found), []
        for way in self.task.choices if self.marks else ():
            missed = len(self.marks) - len(found.get(way, ()))
            note = f"Missed by {missed}." if missed else ""
            bars.append(Bar(way, found.get(way, ()), note if way in found else "Nobody has it."))
        return bars

    def _main_spread(self, chance_of: Callable[[Rules], str]) -> Spread:
        if self.task.kind == "hunt":
            return Spread("Ways found and missed", self.ways())
        if self.task.kind == "design":
            return Spread("The class's designs", self._designs(chance_of))
        return Spread(ANSWERS.get(self.task.kind, ""), self._first_answers())

    def _first_answers(self) -> list[Bar]:
        given = self._who_gave(lambda mark: filter(None, [mark.first_answer]))
        commonest = sorted(given, key=lambda answer: -len(given[answer]))
        shown = self.task.choices or sorted(commonest[:MOST_ANSWERS], key=_by_value)
        bars = [Bar(one, given.get(one, ()), is_right=one == self.task.answer) for one in shown]
        if others := [name for one in given if one not in shown for name in given[one]]:
            bars.append(Bar("Other answers", others))
        return bars if given else []

    def _designs(self, chance_of: Callable[[Rules], str]) -> list[Bar]:
        made, bars = self._who_gave(lambda mark: mark.found), []
        for spelt in sorted(made, key=lambda one: -len(made[one]))[:MOST_DESIGNS]:
            rules = read_rules(spelt)
            assert isinstance(rules, Rules)
            bars.append(Bar(rules.in_words(), made[spelt], chance_of(rules), design=spelt))
        return bars

    def _who_gave(self, things_in: Callable[[Mark], Iterable[str]]) -> dict[str, list[str]]:
        who: dict[str, list[str]] = {}
        for name, mark in self.marks.items():
            for thing in dict.fromkeys(things_in(mark)):
                who.setdefault(thing, []).append(name)
        return who


def spread_view(
    spread: Spread, *, named: bool, button_for: Callable[[str], View | None] = lambda design: None
) -> View:
    longest = max(1, *(len(bar.who) for bar in spread.bars))
    bars = [
        {
            "label": bar.label,
            "count": len(bar.who),
            "share": len(bar.who) / longest,
            "note": bar.note,
            "right": "The right answer" if bar.is_right else "",
            "who": some_names(bar.who) if named and not bar.is_right else "",
            "button": button_for(bar.design) if bar.design else None,
        }
        for bar in spread.bars
    ]
    return {"title": spread.title, "bars": bars}


def some_names(names: Sequence[str]) -> str:
    shown = [isolated(name) for name in names[:MOST_NAMES]]
    if len(names) > MOST_NAMES:
        shown.append(f"{len(names) - MOST_NAMES} more")
    return listed(shown)


def _by_value(answer: str) -> tuple[list[float], str]:
    """So that a bar's place does not say which is right."""
    try:
        return [float(read_probability(answer).value)], answer
    except InvalidMoveError:
        return [float(number) for number in re.findall(r"\d+", answer)], answer
