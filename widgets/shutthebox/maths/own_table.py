"""The table for a subclass of `Rules`, which must be asked about every roll in every position."""

import random
from array import array
from collections import Counter
from functools import cached_property
from math import lcm
from numbers import Real
from typing import Any

from ..engine.checks import whole_number
from ..engine.dice import Roll
from ..engine.errors import OwnRulesError, TooBigError
from ..engine.own_rules import allowed_moves, blaming_subclass, possible_rolls
from ..engine.rules import Cards, Rules
from ..engine.words import quoted
from ..locale import grouped, say
from .arrays import Array, np
from .endings import Endings
from .layers import Layer, Throw, joined_ranges
from .tables import MoveTable

# These limits exist because the simulator holds outcomes in 16 bits, and scores in 64.
MOST_OUTCOMES, BIGGEST_SCORE = 2**16, 10**18
# This bounds the memory, as the table stores every option, and a duel stores each again.
MOST_OPTIONS = 20_000_000


class OwnEndings(Endings):
    """Has one ending for each different score that the subclass gives."""

    def __init__(self) -> None:
        # Each score, with the number of its ending.
        self.numbers: dict[Any, int] = {}
        # For each throw, the ending of each position (a row) and kind of roll (a column).
        self.found: dict[Throw, Array] = {}

    def scores(self, kind: Any) -> Array:
        return np.array([*self.numbers] or [0], kind)

    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        return np.asarray(self.found[throw][positions, throw.kind_of_outcome[outcomes]])


class OwnMoveTable(MoveTable):
    """Stores every move of every position. It assumes nothing, so each roll is its own kind."""

    endings: OwnEndings

    def __init__(self, rules: Rules) -> None:
        randomness = random.getstate()
        self.endings = OwnEndings()
        # For each throw: where each choice's options start, how many it has, and where they lead.
        self._options: dict[Throw, tuple[Array, Array, Array]] = {}
        self._most_operations: dict[Throw, int] = {}
        with blaming_subclass(rules):
            self._number_the_cards(rules, rules.start or range(1, rules.cards + 1))
            self._ask_about_dice()
            for throw in self.throws:
                self._ask_about_moves(throw)
            self._ask_about_a_shut_box()
        if random.getstate() != randomness:
            raise OwnRulesError(
                # Translators: {code} is a name from someone's Python.
                say("{code} uses randomness, so it has no exact chances.", code=rules.class_name)
            )

    @cached_property
    def score_type(self) -> Any:
        return np.int64 if self.scores_are_whole else float

    def operations_per_position(self, throw: Throw, kind: int | None = None) -> int:
        return self._most_operations[throw]

    def layer(self, throw: Throw, positions: Array, kind: int | None = None) -> Layer:
        firsts, counts, ends = self._options[throw]
        count = counts[positions]
        if kind is not None:
            count = np.where(np.arange(len(throw.kinds)) == kind, count, 0)
        row, kinds = np.divmod(np.repeat(np.arange(count.size), count.ravel()), len(throw.kinds))
        end = ends[joined_ranges(firsts[positions].ravel(), count.ravel())].astype(np.intp)
        return Layer(throw, positions, row, kinds, end)

    def _ask_about_dice(self) -> None:
        # Nothing is thrown at a shut box.
        choices: list[tuple[int, ...]] = [()]
        for position in range(1, self.positions):
            choices.append(self.rules.dice_choices(frozenset(self.cards_at(position))))
        counts = sorted({count for allowed in choices for count in allowed})
        every = {count: possible_rolls(self.rules, count) for count in counts}
        self.outcomes = lcm(*map(len, every.values()))
        if self.outcomes > MOST_OUTCOMES:
            raise OwnRulesError(
                # Translators: {code} is a name from someone's Python. "Rolls" are the ways that the
                # dice can land.
                say("{code} has too many different rolls.", code=self.rules.class_name)
            )
        self.throws = [
            Throw(
                [[roll] * times for roll, times in Counter(rolls).items()],
                [roll for roll in rolls for _ in range(self.outcomes // len(rolls))],
                np.array([count in allowed for allowed in choices]),
            )
            for count, rolls in every.items()
        ]

    def _ask_about_moves(self, throw: Throw) -> None:
        counts = np.zeros((self.positions, len(throw.kinds)), int)
        endings, numbers = np.zeros_like(counts), self.endings.numbers
        # A position of up to twelve cards fits in 16 bits.
        ends = array("H")
        for position in np.flatnonzero(throw.where).tolist():
            showing = frozenset(self.cards_at(position))
            for kind, (roll, *_) in enumerate(throw.kinds):
                if moves := allowed_moves(self.rules, showing, roll):
                    counts[position, kind] = len(moves)
                    ends.extend(position ^ self.position_of(move) for move in moves)
                else:
                    score = self._score(showing, roll)
                    endings[position, kind] = numbers.setdefault(score, len(numbers))
            self._check_option_count(len(ends), position)
        firsts = np.cumsum(counts).reshape(counts.shape) - counts
        self._options[throw] = firsts, counts, np.array(ends, np.uint16)
        self._most_operations[throw] = max(len(throw.landed), int(counts.sum(axis=1).max()))
        self.endings.found[throw] = endings

    def _check_option_count(self, options_so_far: int, position: int) -> None:
        """Gives up early if the options so far imply that there will be too many in all.

        Later positions tend to have more cards, and so more moves.
        """
        if options_so_far * self.positions > MOST_OPTIONS * (position + 1):
            raise TooBigError(
                # Translators: {code} is a name from someone's Python. Sides are those of the dice.
                say(
                    "{code} allows too many moves: the limit is {limit} in all. "
                    "Use fewer cards, dice or sides.",
                    code=self.rules.class_name,
                    limit=grouped(MOST_OPTIONS),
                )
            )

    def _ask_about_a_shut_box(self) -> None:
        rolls = [roll for throw in self.throws for roll, *_ in throw.kinds]
        when_shut = {self._score(frozenset(), roll) for roll in rolls}
        if len(when_shut) > 1:
            raise OwnRulesError(
                # Translators: {code} is a name from someone's Python.
                say(
                    "{code} must give a shut box the same score, whatever the roll.",
                    code=self.rules.class_name,
                )
            )
        (self.shut_score,) = when_shut
        others = set(self.endings.numbers)
        self.scores_are_whole = all(type(score) is int for score in when_shut | others)
        self.scores_are_usual = (
            self.scores_are_whole and self.shut_score == 0 and min(others, default=1) > 0
        )

    def _score(self, showing: Cards, roll: Roll) -> Any:
        score: Any = self.rules.score(showing, roll)
        if not (isinstance(score, Real) and abs(float(score)) < BIGGEST_SCORE):
            raise OwnRulesError(
                # Translators: {code} is a name from someone's Python. Keep the word after its dot
                # in English.
                say(
                    "{code}.score gave {given} for {cards}. "
                    "A score is a number, of up to 18 digits.",
                    code=self.rules.class_name,
                    given=quoted(score),
                    cards=str(sorted(showing)),
                )
            )
        whole = whole_number(score)
        return float(score) if whole is None else whole
