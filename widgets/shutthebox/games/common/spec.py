"""What a game tells the rest of the package about itself. See games/registry.py."""

from collections.abc import Callable, Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.settings import GameRules, Setting
from ...maths.arrays import Array
from ...strategies import Strategy
from ...ui.controls import ControlView
from .bench import ChartView, PanelView
from .rule_controls import rule_control

if TYPE_CHECKING:
    from .lab.presenter import LabPresenter

PanelsAndCharts = tuple[list[PanelView], list[ChartView]]


class ResultWords(NamedTuple):
    """What the teacher reads about one kind of result."""

    # The label of the box in which results are typed, and the advice under it.
    box_label: str
    advice: str
    # What the sheet reader says of a fault. `impossible` has a {number} still to be filled in.
    impossible: str
    not_a_number: str
    none_found: str
    nothing_typed: str
    # Each of these is given a number of results.
    how_many: Callable[[int], str]
    add: Callable[[int], str]
    added: Callable[[int], str]
    removed: Callable[[int], str]
    # This is also given the rules, in words.
    how_many_under: Callable[[int, str], str]


class SheetPatterns(NamedTuple):
    """Regular expressions for one kind of result in a sheet, which is read as lowercase English."""

    # A heading that names the results and nothing else.
    heading: str
    # The words that any heading over the results has one of.
    mention: str
    # The words that leave no doubt that a column holds frequencies.
    tally: str
    # One result with words around it, as in "seat 3". The number is in group 1 or 2.
    labelled: str = ""


@dataclass(frozen=True)
class ResultKind:
    """One kind of result, such as a score. Its functions take the game's own class of rules."""

    words: ResultWords
    patterns: SheetPatterns
    # Lists every result that the rules allow.
    possible: Callable[[Any], Container[int]]
    # Describes a class's results. It takes the rules, the results, and either None or the answer
    # from `GameSpec.exact`.
    findings: Callable[[Any, Array, Any], PanelsAndCharts]
    # Whether a result names a seat, so that adding results up means nothing.
    is_a_seat: bool = False
    # Whether a typed "1,234" could be one result.
    runs_to_thousands: Callable[[Any], bool] = lambda rules: False


@dataclass(frozen=True)
class GameSpec:
    """All that the lab, results and the teacher's page need to know about one game."""

    # The `KIND` of the presenter that plays the game.
    kind: str
    rules: type[GameRules]
    result: ResultKind
    # Works out the exact answers to show beside a class's results. It runs as a job.
    exact: Callable[[Any], object] | None = None
    # Makes the presenter of a `SimulationLab` from the rules, the strategies and the seed.
    lab: Callable[[Any, Sequence[str | Strategy], int | None], "LabPresenter"] | None = None
    # Makes the control with which the teacher chooses one rule, given the rules and its name.
    rule_control: Callable[[Any, str], ControlView] = rule_control
    # What the teacher chooses for a round, besides the rules.
    round_settings: tuple[Setting, ...] = ()
    # The settings that make a contest fair, if the game has contests. The lowest total wins one.
    contest: Mapping[str, object] | None = None
    # Gives a sentence of warning for a teacher who has chosen these rules, or "".
    warning: Callable[[Any], str] = lambda rules: ""

    def owns(self, names: Collection[str]) -> bool:
        """Whether results that were stored with settings of these names are from this game."""
        settings = self.rules.settings()
        always = {name for name in self.rules.FIRST_SETTINGS if settings[name].affects_results}
        return always <= set(names) <= settings.keys()
