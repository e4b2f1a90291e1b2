"""Two players who both play to win. One who is behind takes risks, and one who is ahead does not.

All that matters of the scores so far is the *lead*: the second player's total less the first's. So
this is backward induction twice over. The turns are solved from the last to the first, and each
turn is solved over its positions, once for every lead that it could start with. A value is always
the first player's chance of winning, which the first maximises and the second minimises.
"""

import operator
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.errors import OwnRulesError, SettingError, TooBigError
from ..engine.game import TURNS
from ..engine.rules import Move, Rules
from ..engine.words import counted, quoted
from ..locale import say
from . import progress
from .arrays import Array, np
from .backward_induction import Goal, solve_backwards, value_of_rolling
from .display import Ranking
from .layers import Layer
from .limits import MOST_BYTES, MOST_DUEL_OPERATIONS, expect_room_for, why_no_duel
from .sampling import share_in_words
from .sizes import duel_bytes, leads_bytes
from .solver import solve
from .table_cache import table_for
from .tables import BIGGEST_IN_64_BITS, MoveTable

# Each player's score for each turn that they have finished.
Scores = Sequence[Sequence[int]]
NO_SCORES: Scores = ((), ())
# For each number of turns played: the possible leads, and the first player's chance with each.
Outlook = tuple[tuple[int, tuple[int, ...], tuple[float, ...]], ...]
# Leads are solved in batches, sized so that an array has about this many numbers.
NUMBERS_AT_ONCE = 2**19


class MoveToWin(NamedTuple):
    move: Move
    win_chance: float


class DiceToWin(NamedTuple):
    dice: int
    win_chance: float


def duel(rules: Rules, turns: int = 1) -> "Duel":
    """Solves a game of two players who both play to win, with so many `turns` each.

    A tie counts as half a win.

    >>> from shutthebox import Rules, duel
    >>> first, second = duel(Rules.preset("traditional")).win_chances
    >>> round(first, 6)
    0.49805
    """
    turns = check_choice("turns", turns, TURNS)
    if isinstance(rules, Rules) and (why := why_no_duel(rules, turns)):
        raise TooBigError(why)
    table = table_for(rules)
    expect_room_for(duel_bytes(rules, turns, after_asking=True))
    return _duel(table, turns)


class Duel:
    """The solution of a game of two players, as `duel` returns it.

    The methods take each player's `scores` so far, like ([12, 0], [7]), which also say whose turn
    it is.
    """

    def __init__(self, table: MoveTable, turns: int) -> None:
        if not table.scores_are_whole:
            raise OwnRulesError(
                # Translators: A duel is two players who both play to win. {code} is a name from
                # someone's Python.
                say("A duel needs whole scores, and {code} has others.", code=table.rules.own_code)
            )
        self.rules, self.turns, self._table = table.rules, turns, table
        # The shut box's score comes after those of the endings.
        every = np.append(table.endings.scores(object), table.shut_score)
        # One turn can change the lead by at most this much.
        self._biggest_swing = max(every.max(), 0) - min(every.min(), 0)
        fits = (2 * turns + 2) * self._biggest_swing < BIGGEST_IN_64_BITS
        self._scores, self._score_of = np.unique(
            every.astype(np.int64) if fits else every, return_inverse=True
        )
        # The memo: by turns played, the sorted leads solved so far, and the chance with each.
        self._memo: dict[int, tuple[Array, Array]] = {}
        # The values of all the positions are kept only for the latest turn and lead asked about.
        self._latest: dict[tuple[int, int], tuple[Goal, Array]] = {}

    @property
    def win_chances(self) -> tuple[float, float]:
        """The first player's chance of winning, and the second's."""
        return self.win_chances_from()

    def win_chances_from(
        self, showing: Iterable[int] | None = None, scores: Scores = NO_SCORES
    ) -> tuple[float, float]:
        """Returns both players' chances, with these cards showing just before a roll."""
        played, lead = self._parse(scores)
        if played == 2 * self.turns:
            first = float(np.sign(lead) + 1) / 2
        else:
            first = float(self._turn_at(played, lead)[1][self._position(showing), 0])
        return first, 1 - first

    def rank(
        self, showing: Iterable[int], roll: Roll, scores: Scores = NO_SCORES
    ) -> list[MoveToWin]:
        """Lists every move with its player's chance, best first. A low mean score breaks ties."""
        cards, (played, lead) = self.rules.check_cards(showing), self._parse_unfinished(scores)
        values = self._turn_at(played, lead)[1]
        ranked = []
        for move, *_ in solve(self.rules).rank(cards, roll):
            first = values[self._position(cards.difference(move)), 0]
            ranked.append(MoveToWin(move, _for_the_player(played, first)))
        return Ranking(sorted(ranked, key=_best_first))

    def rank_dice(self, showing: Iterable[int], scores: Scores = NO_SCORES) -> list[DiceToWin]:
        """Lists each number of dice that may be rolled with its player's chance, best first."""
        cards, (played, lead) = self.rules.check_cards(showing), self._parse_unfinished(scores)
        table, (goal, values) = self._table, self._turn_at(played, lead)
        throws, ranked = {throw.dice: throw for throw in table.throws}, []
        for dice, *_ in solve(self.rules).rank_dice(cards):
            layer = table.layer(throws[dice], np.array([self._position(cards)]))
            first = value_of_rolling(table, layer, goal, values)[0, 0]
            ranked.append(DiceToWin(dice, _for_the_player(played, first)))
        return Ranking(sorted(ranked, key=_best_first))

    def outlook(self) -> Outlook:
        """Solves the later turns, which is nearly all the work, and exports the memo.

        The result is small enough to pass from a worker to `take_on` in another process.
        """
        self._turn_at(0, 0)
        known = self._memo.items()
        return tuple(
            (turn, tuple(leads.tolist()), tuple(won.tolist())) for turn, (leads, won) in known
        )

    def take_on(self, outlook: Outlook) -> None:
        """Loads a memo that `outlook` exported, so that those turns need not be solved again."""
        for turn, leads, chances in outlook:
            if turn not in self._memo:
                self._memo[turn] = np.array(leads, self._scores.dtype), np.array(chances)

    def __repr__(self) -> str:
        first, second = (share_in_words(chance, 4) for chance in self.win_chances)
        turns = counted(self.turns, "turn")
        return f"<Playing to win, {turns} each: first {first}, second {second}>"

    @cached_property
    def _layers(self) -> list[Layer]:
        """Every layer, stored because each turn uses them all.

        They are made on first use, by which time the previous duel has left the cache.
        """
        with progress.reporting_to(None):
            return list(self._table.layers())

    def _turn_at(self, played: int, lead: int) -> tuple[Goal, Array]:
        """Returns the goal of one turn, and the value of each of its positions."""
        # This is read once, as another thread may replace it meanwhile.
        latest = self._latest
        if (played, lead) not in latest:
            self._latest = latest = {(played, lead): self._solve_one_turn(played, lead)}
        return latest[played, lead]

    def _solve_one_turn(self, played: int, lead: int) -> tuple[Goal, Array]:
        bound = self._bound(played)
        leads = np.array([max(-bound, min(lead, bound))], self._scores.dtype)
        self._solve_later_turns(played, leads)
        goal = self._goal(played, leads)
        return goal, solve_backwards(self._table, [goal], self._layers)[0]

    def _solve_later_turns(self, played: int, leads: Array) -> None:
        """Finds the unsolved leads that each later turn could have, and solves them, last first."""
        new: dict[int, Array] = {}
        for later in range(played + 1, 2 * self.turns):
            earlier, leads = leads, leads[:0]
            for batch in _in_batches(earlier, len(self._scores)):
                leads = np.union1d(leads, self._leads_after(later - 1, batch))
                self._check_lead_count(sum(map(len, new.values())) + len(leads))
            if later in self._memo:
                leads = np.setdiff1d(leads, self._memo[later][0])
            new[later] = leads
        for done, later in enumerate(reversed(new)):
            progress.report(done / len(new))
            if len(new[later]):
                self._solve_leads(later, new[later])

    def _check_lead_count(self, leads: int) -> None:
        """Refuses too many leads. `limits.py` foresees this for all but a subclass's scores."""
        operations = leads * (self._table.positions + 8 * len(self._scores))
        is_too_big = operations > MOST_DUEL_OPERATIONS or leads_bytes(leads) > MOST_BYTES
        if self.rules.own_methods and is_too_big:
            raise TooBigError(
                # Translators: A duel is two players who both play to win. {code} is a name from
                # someone's Python.
                say("{code} has too many different scores for a duel.", code=self.rules.own_code)
            )

    def _solve_leads(self, played: int, leads: Array) -> None:
        """Solves one turn for these leads, and adds the chances from a full box to the memo."""
        table = self._table
        longest = max(
            table.positions,
            len(self._score_of),
            *(max(len(layer.end), table.endings.rows_used(layer)) for layer in self._layers),
        )
        chances = [
            solve_backwards(table, [self._goal(played, batch)], self._layers)[0][table.full].copy()
            for batch in _in_batches(leads, longest)
        ]
        if played in self._memo:
            leads = np.append(leads, self._memo[played][0])
            chances.append(self._memo[played][1])
        order = np.argsort(leads)
        self._memo[played] = leads[order], np.concatenate(chances)[order]

    def _goal(self, played: int, leads: Array) -> Goal:
        """Returns the first player's chance after each way that this turn can end, by lead."""
        after = self._leads_after(played, leads)
        if played + 1 == 2 * self.turns:
            chances = (np.sign(after).astype(float) + 1) / 2
        else:
            known, their_chances = self._memo[played + 1]
            chances = their_chances[np.searchsorted(known, after)]
        values, is_first = chances[self._score_of], played % 2 == 0
        if self.rules.shut_wins:
            values[-1] = 1 if is_first else 0
        return Goal(values[:-1], values[-1:], np.maximum if is_first else np.minimum, True)

    def _leads_after(self, played: int, leads: Array) -> Array:
        """Returns the lead after this turn, for each score (a row) and earlier lead (a column)."""
        change = -self._scores if played % 2 == 0 else self._scores
        bound = self._bound(played + 1)
        return np.asarray(np.clip(change[:, None] + leads, -bound, bound))

    def _bound(self, played: int) -> Any:
        """Returns a lead that can no longer be caught. Bigger leads are clipped to this."""
        turns_left = self.turns - played // 2
        return turns_left * self._biggest_swing + 1

    def _position(self, showing: Iterable[int] | None) -> int:
        if showing is None:
            return self._table.full
        return self._table.position_of(self.rules.check_cards(showing))

    def _parse_unfinished(self, scores: Scores) -> tuple[int, int]:
        played, lead = self._parse(scores)
        if played == 2 * self.turns:
            raise SettingError("With those scores, the game is over.")
        return played, lead

    def _parse(self, scores: Any) -> tuple[int, int]:
        """Validates the scores, and returns the number of turns played and the lead."""
        try:
            first, second = ([operator.index(score) for score in own] for own in scores)
        except (TypeError, ValueError):
            raise SettingError(
                f"Give each player's scores so far, like ([12, 0], [7]), not {quoted(scores)}."
            ) from None
        if len(first) - len(second) not in (0, 1) or len(first) > self.turns:
            raise SettingError(
                f"Players take turns, and have {self.turns} each, so the first cannot have "
                f"{counted(len(first), 'score')} while the second has {len(second)}."
            )
        if self.rules.shut_wins and self._table.scores_are_usual and 0 in first + second:
            raise SettingError("A score of 0 is a shut box, which has already won this game.")
        return len(first) + len(second), sum(second) - sum(first)


def _in_batches(leads: Array, rows: int) -> list[Array]:
    """Splits leads into batches, for arrays with so many rows and a column for each lead."""
    at_once = max(NUMBERS_AT_ONCE // rows, 1)
    return np.split(leads, range(at_once, len(leads), at_once))


def _for_the_player(played: int, first_players_chance: float) -> float:
    return float(first_players_chance if played % 2 == 0 else 1 - first_players_chance)


def _best_first(option: MoveToWin | DiceToWin) -> float:
    return -round(option.win_chance, 12)


# Just one duel is cached, as its layers may take most of the memory that a job is allowed.
_duel = lru_cache(maxsize=1)(Duel)
