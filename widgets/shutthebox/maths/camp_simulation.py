"""Plays many games of Camp Dice at once."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from ..engine.camp_game import CampGame
from ..engine.camp_rules import DICE, SIDES, CampRules
from ..engine.checks import check_choice
from ..engine.dice import check_seed
from ..engine.errors import OwnRulesError, SettingError
from ..engine.words import quoted
from .arrays import Array, np
from .sampling import Interval, data_frame, generator, in_blocks, share_interval

MOST_GAMES = 10_000_000
BLOCK = 2**13
# A subclass's games are played one by one, so its blocks are small. They are cut off after so many
# rolls, as they might never end.
SMALL_BLOCK, LONGEST_GAME = 2**6, 10_000


@dataclass(frozen=True, eq=False)
class CampSimulation:
    """The outcome of `simulate_camp`: each game's winning seat, from 0, and its number of rolls."""

    rules: CampRules
    seed: int
    winners: Array
    rolls: Array
    stopped: bool = False

    @property
    def games(self) -> int:
        return len(self.winners)

    @property
    def wins(self) -> tuple[int, ...]:
        """How many games each seat won."""
        return tuple(np.bincount(self.winners, minlength=self.rules.players).tolist())

    @property
    def win_rates(self) -> tuple[float, ...]:
        """The share of the games that each seat won."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    def win_rate_intervals(self) -> tuple[Interval, ...]:
        """A 95% confidence interval for each seat's chance."""
        return tuple(share_interval(wins, self.games) for wins in self.wins)

    @property
    def mean_rolls(self) -> float:
        return float(self.rolls.mean())

    def to_pandas(self) -> Any:
        """Returns a DataFrame with a row for each game."""
        return data_frame({"winner": self.winners, "rolls": self.rolls})

    def __repr__(self) -> str:
        early = ", stopped early" if self.stopped else ""
        return f"<{self.games:,} games{early}: wins by seat {self.wins}>"


def check_camp_rules(rules: object) -> CampRules:
    if not isinstance(rules, CampRules):
        raise SettingError(f"Give the rules first, like CampRules(players=3), not {quoted(rules)}.")
    return rules


@cache
def payments() -> Array:
    """Tabulates the markers sent forward, back and to the kitty.

    The array is indexed by the markers held, up to five, and then by the outcome of the dice.
    """
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, SIDES + 1), repeat=DICE))
    paid = [[CampRules().pay(held, roll)[:3] for roll in rolls] for held in range(DICE + 1)]
    return np.repeat(np.array(paid, np.int16), list(rolls.values()), axis=1)


def neighbours(rules: CampRules) -> tuple[Array, Array]:
    """Returns the seat forward of each seat, and the seat behind it."""
    seats = range(rules.players)
    forward, back = (
        [rules.destination(seat, way) for seat in seats] for way in ("forward", "back")
    )
    return np.array(forward), np.array(back)


def simulate_camp(
    rules: CampRules, games: int = 10_000, seed: int | None = None, progress: bool = True
) -> CampSimulation:
    """Plays up to ten million games of Camp Dice.

    A `seed` makes the dice repeatable. A long run prints its progress, unless `progress` is False.
    Interrupting it returns the games played so far.

    >>> from shutthebox import CampRules, simulate_camp
    >>> played = simulate_camp(CampRules(players=2), games=10_000, seed=1, progress=False)
    >>> [round(rate, 1) for rate in played.win_rates]
    [0.2, 0.8]
    """
    rules, seed = check_camp_rules(rules), check_seed(seed)
    games = check_choice("games", games, range(1, MOST_GAMES + 1))
    winners, rolls, done = np.zeros(games, np.uint8), np.zeros(games, np.int32), 0
    play, size = (_play_one_by_one, SMALL_BLOCK) if rules.own_play else (_play, BLOCK)
    try:
        for block in in_blocks(games, size, "games", progress):
            play(rules, generator(seed, done), winners[done : block.stop], rolls[done : block.stop])
            done = block.stop
    except KeyboardInterrupt:
        if not done:
            raise
        print(f"\nStopped after {done:,} games.")
    return CampSimulation(rules, seed, winners[:done], rolls[:done], done < games)


def _play_one_by_one(
    rules: CampRules, source: "np.random.Generator", winners: Array, rolls: Array
) -> None:
    """Fills `winners` and `rolls` by playing each game in the engine, which follows a subclass."""
    for index in range(len(winners)):
        game = CampGame(rules, seed=int(source.integers(2**62)))
        while not game.over:
            if len(game.finished) == LONGEST_GAME:
                raise OwnRulesError(
                    f"A game of {rules.class_name} had no winner after {LONGEST_GAME:,} rolls."
                )
            game.roll()
        winners[index], rolls[index] = game.seat, len(game.finished)


def _play(rules: CampRules, source: "np.random.Generator", winners: Array, rolls: Array) -> None:
    """Fills `winners` and `rolls` by playing all the games at once, a roll at a time."""
    paid, (forward, back) = payments().reshape(-1, 3), neighbours(rules)
    held = np.full(len(winners) * rules.players, rules.markers, np.int16)
    # Where each unfinished game's seats start in `held`, and whose turn it is.
    base, seat = np.arange(len(winners)) * rules.players, np.zeros(len(winners), np.intp)
    roll = 0
    while len(base):
        roll += 1
        outcome = source.integers(SIDES**DICE, size=len(base))
        sent = paid.take(
            np.minimum(held[base + seat], DICE).astype(np.intp) * SIDES**DICE + outcome, 0
        )
        held[base + seat] -= sent[:, 0] + sent[:, 1] + sent[:, 2]
        held[base + forward[seat]] += sent[:, 0]
        held[base + back[seat]] += sent[:, 1]
        seat = _next_holder(held, base, seat, forward)
        over = _next_holder(held, base, seat, forward) == seat
        winners[base[over] // rules.players], rolls[base[over] // rules.players] = seat[over], roll
        base, seat = base[~over], seat[~over]


def _next_holder(held: Array, base: Array, seat: Array, forward: Array) -> Array:
    """Returns, for each game, the next seat after `seat` that has markers."""
    following: Array = forward[seat]
    empty = np.flatnonzero(held[base + following] == 0)
    while len(empty):
        following[empty] = forward[following[empty]]
        empty = empty[held[base[empty] + following[empty]] == 0]
    return following
