"""Each seat's chance in Camp Dice, from an absorbing Markov chain.

A position lists everyone's markers, starting from the player to roll. Markers never come back from
the kitty, so positions are solved in levels, by how many markers are still in play. Play can go in
circles within a level, so each level is solved by fixed-point iteration.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import comb

from ..engine.camp_rules import DICE, SIDES, CampRules
from ..locale import say
from .arrays import Array, np
from .camp_simulation import check_camp_rules, neighbours, payments, simulate_camp
from .display import MEAN_ROLLS, WIN_CHANCE, as_a_chance, chart, table_of
from .sampling import mean_interval, share_in_words

MOST_POSITIONS = 25_000
# A bigger chain is simulated, for as many games as take about a second, up to `MOST_GAMES`.
MOST_GAMES, MOST_MARKERS_PLAYED = 100_000, 6_000_000


@dataclass(frozen=True)
class CampOdds:
    """Each seat's chance of winning, and the mean number of rolls in a game.

    Unless `exact`, the figures come from so many simulated `games`, and have 95% margins.
    """

    win_chances: tuple[float, ...]
    mean_rolls: float
    exact: bool = True
    games: int = 0
    margin: float = 0
    rolls_margin: float = 0

    def __repr__(self) -> str:
        chances = ", ".join(map(share_in_words, self.win_chances))
        how = "exact"
        if not self.exact:
            how = f"simulated over {self.games:,} games, each chance within {self.margin:.2%}"
        return f"<Chances by seat: {chances}; {self.mean_rolls:.2f} rolls a game; {how}>"

    def _repr_html_(self) -> str:
        seats, seat = dict(enumerate(self.win_chances, start=1)), say("Seat")
        margin = "" if self.exact else f" ± {self.margin:.2%}"
        rows = [(number, as_a_chance(chance) + margin) for number, chance in seats.items()]
        mean = table_of([MEAN_ROLLS], [[f"{self.mean_rolls:.2f}"]])
        return chart(seat, WIN_CHANCE, seats) + table_of([seat, WIN_CHANCE], rows) + mean


def camp_odds(rules: CampRules) -> CampOdds:
    """Works out each seat's chance of winning Camp Dice, and the mean number of rolls.

    Up to 25,000 positions are solved, such as 5 players with 3 markers. A bigger game is simulated,
    and its `exact` is False.

    >>> from shutthebox import CampRules, camp_odds
    >>> camp_odds(CampRules(players=3))
    <Chances by seat: 24.81%, 31.67%, 43.52%; 9.01 rolls a game; exact>
    """
    check_camp_rules(rules).refuse_own_play("It has no exact chances here: use simulate_camp.")
    return _odds(rules.players, rules.markers)


@lru_cache(maxsize=32)
def _odds(players: int, markers: int) -> CampOdds:
    rules, total = CampRules(players, markers), players * markers
    if comb(total - 1 + players, players) <= MOST_POSITIONS:
        *chances, rolls = _solve(rules).tolist()
        return CampOdds(tuple(chances), rolls)
    games = min(MOST_GAMES, round(MOST_MARKERS_PLAYED // total, -3))
    played = simulate_camp(rules, games, seed=0, progress=False)
    margin = max(
        interval.margin_round(rate)
        for rate, interval in zip(played.win_rates, played.win_rate_intervals, strict=True)
    )
    rolls_margin = mean_interval(played.rolls).high - played.mean_rolls
    return CampOdds(played.win_rates, played.mean_rolls, False, games, margin, rolls_margin)


def _solve(rules: CampRules) -> Array:
    """Returns each seat's chance from the start, followed by the mean number of rolls."""
    players, total = rules.players, rules.players * rules.markers
    # Stars and bars lists every way to share out at most `total`, with at least one for the roller.
    bars = np.array([*combinations(range(total - 1 + players), players)])
    positions = np.diff(bars, prepend=-1) - 1
    positions[:, 0] += 1
    # Reading a position as digits gives it a key. The keys ascend, for a binary search.
    place_value = (total + 1) ** np.arange(players - 1, -1, -1, dtype=np.int64)
    keys, in_play = positions @ place_value, positions.sum(axis=1)
    over = (positions > 0).sum(axis=1) == 1
    # Each position has a row, which holds each seat's chance and then the mean rolls to come.
    values = np.zeros((len(positions), players + 1))
    values[over, 0] = 1

    for level in range(2, total + 1):
        live = np.flatnonzero((in_play == level) & ~over)
        source, chance, after, turned = _transitions(rules, positions[live])
        target = np.searchsorted(keys, after @ place_value)
        # Seats are counted from the roller, so they shift as the dice move on. Rolls do not.
        columns = np.column_stack(
            [(np.arange(players) - turned[:, None]) % players, turned * 0 + players]
        )
        cells = target[:, None] * (players + 1) + columns
        rows = source[:, None] * (players + 1) + np.arange(players + 1)
        weights, loops = np.broadcast_to(chance[:, None], cells.shape), in_play[target] == level
        # A transition to a lower level has a known value, and each transition takes one roll.
        known = _gather(values, cells[~loops], weights[~loops], rows[~loops], len(live))
        known[:, players] += 1
        circling = cells[loops], weights[loops], rows[loops]
        # Markers can go round for ever without reaching the kitty, but ever less probably. The
        # values only rise, so repeating ends when floating point can hold no further change.
        while True:
            better = known + _gather(values, *circling, len(live))
            if (better <= values[live]).all():
                break
            values[live] = better
    return np.asarray(values[np.searchsorted(keys, rules.markers * place_value.sum())])


def _gather(values: Array, cells: Array, weights: Array, rows: Array, count: int) -> Array:
    """Sums the weighted `cells` of `values` into `rows`, as a sparse matrix product does."""
    size = count * values.shape[1]
    added = np.bincount(rows.ravel(), (values.take(cells) * weights).ravel(), size)
    return added.astype(float).reshape(count, -1)


def _transitions(rules: CampRules, positions: Array) -> tuple[Array, Array, Array, Array]:
    """Lists every transition from these positions, as four arrays.

    They hold the row of its position, its chance, the position after it, and how many seats the
    dice moved on.
    """
    (forward, *_), (back, *_) = neighbours(rules)
    parts = []
    for held in range(1, DICE + 1):
        sent, counts = _distinct_payments(held)
        change = np.zeros((len(sent), rules.players), int)
        change[:, 0] -= sent.sum(axis=1)
        change[:, forward] += sent[:, 0]
        change[:, back] += sent[:, 1]
        rows = np.flatnonzero(np.minimum(positions[:, 0], DICE) == held)
        after = (positions[rows, None] + change).reshape(-1, rules.players)
        parts.append((np.repeat(rows, len(sent)), np.tile(counts / SIDES**DICE, len(rows)), after))
    source, chance, after = map(np.concatenate, zip(*parts, strict=True))
    turned = (np.roll(after, -1, axis=1) > 0).argmax(axis=1) + 1
    seats = (np.arange(rules.players) + turned[:, None]) % rules.players
    return source, chance, np.take_along_axis(after, seats, axis=1), turned


@lru_cache(maxsize=DICE)
def _distinct_payments(held: int) -> tuple[Array, Array]:
    """Returns the different payments from so many markers, and how many outcomes give each."""
    return np.unique(payments()[held], axis=0, return_counts=True)
