"""Bar charts of results, with the true chances over them, for the lab and a class's results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from ...drawing import charts
from ...engine.rules import Rules
from ...engine.words import percent
from ...locale import grouped, say, say_as
from ...maths.arrays import Array, np, whole_numbers
from ...maths.estimates import Estimate
from ...maths.evaluation import evaluate
from ...maths.odds import Odds
from ...maths.table_cache import expect_usual_scores
from .bench import ChartTableView, ChartView, chart

MOST_BARS = 80
# Translators: Names a chart's axis, and heads a column. "Score" is a noun.
SCORE = say("score (0 is a shut box)")
# Translators: Names a chart's axis, and heads a column: how many digits a score has.
DIGITS = say("digits in the score (0 is a shut box)")
# Translators: Names a chart's axis: what percentage of all the turns had each score.
SHARE_OF_TURNS = say("share of turns")
# Translators: Names a chart's axis: what percentage of all the games each seat won.
SHARE_OF_GAMES = say("share of games won")
# Translators: A player's place in the order of play. Seat 1 rolls first.
SEAT = say_as("heading of a column", "seat")
# Translators: How many turns had each score.
TURNS = say_as("heading of a column", "turns")
# Translators: How many games each seat won.
WINS = say_as("heading of a column", "wins")
# Translators: What percentage of the whole a row is.
SHARE = say_as("heading of a column", "share")


class Bins(NamedTuple):
    """How scores are grouped into a chart's bars."""

    axis_label: str
    # The lowest score in each bar.
    starts: list[int]
    labels: list[str]

    def totals(self, scores: Any, weights: Any = None) -> Array:
        """Counts the scores in each bar, or adds up their weights."""
        bars = np.searchsorted(whole_numbers(self.starts), whole_numbers(scores), "right") - 1
        return np.bincount(bars, weights, len(self.starts))

    def chances(self, odds: Odds) -> list[float]:
        weights = [*map(float, odds.distribution.values())]
        return [*map(float, self.totals([*odds.distribution], weights))]


def score_charts(
    rules: Rules, by_title: Mapping[str, tuple[Array, Odds | None]], same_colour: bool = False
) -> list[ChartView]:
    """Charts each set of scores, with its odds if it has any, all on one scale."""
    bins = _bins(rules)
    all_counts = [bins.totals(scores) for scores, _ in by_title.values()]
    all_chances = [bins.chances(odds) if odds else [] for _, odds in by_title.values()]
    top = max(
        *(counts.max() / counts.sum() for counts in all_counts),
        *(max(chances, default=0) for chances in all_chances),
    )
    drawn = []
    for index, (title, (_, odds)) in enumerate(by_title.items()):
        counts, chances = all_counts[index], all_chances[index] or None
        shares, colour = (counts / counts.sum()).tolist(), 0 if same_colour else index
        truth = "estimated" if isinstance(odds, Estimate) else "exact"
        picture = charts.bars(
            bins.axis_label, SHARE_OF_TURNS, bins.labels, shares, chances, top, colour, truth
        )
        table = _table([bins.axis_label, TURNS], bins.labels, counts, chances, truth)
        drawn.append(chart(title, picture, table))
    return drawn


def for_a_chart(rules: Rules, odds: Odds) -> Odds:
    """Shrinks odds to one chance for each bar, so that a page need not hold a million scores."""
    bins = _bins(rules)
    return replace(odds, distribution=dict(zip(bins.starts, bins.chances(odds), strict=True)))


class SeatOdds(Protocol):
    """Each seat's chance of winning a game."""

    @property
    def win_chances(self) -> Sequence[float]: ...

    @property
    def exact(self) -> bool: ...

    @property
    def games(self) -> int:
        """How many games were simulated, if the chances are not exact."""


def seat_chart(wins: Array, odds: SeatOdds | None) -> ChartView:
    shares, seats = (wins / wins.sum()).tolist(), [str(seat + 1) for seat in range(len(wins))]
    chances, truth = odds.win_chances if odds else None, truth_of(odds)
    top = max(*shares, *(chances or ()))
    picture = charts.bars(SEAT, SHARE_OF_GAMES, seats, shares, chances, top, truth=truth)
    # Translators: A chart's title: how many games were won from each place in the order of play.
    title = say("Wins by seat")
    return chart(title, picture, _table([SEAT, WINS], seats, wins, chances, truth))


def truth_of(odds: SeatOdds | None) -> str:
    """Whether a chart should call these chances "exact" or "estimated"."""
    return "estimated" if odds and not odds.exact else "exact"


def _table(
    headings: list[str],
    labels: list[str],
    counts: Array,
    chances: Sequence[float] | None,
    truth: str,
) -> ChartTableView:
    """Makes a row for each bar that has a count or a chance."""
    rows = [
        [
            label,
            grouped(count),
            percent(count / counts.sum()),
            *([_chance_in_words(chances[bar], truth)] if chances else []),
        ]
        for bar, (label, count) in enumerate(zip(labels, counts, strict=True))
        if count or (chances and chances[bar])
    ]
    chance_heading = [charts.CHANCE[truth]] if chances else []
    return {"columns": [*headings, SHARE, *chance_heading], "rows": rows}


def _chance_in_words(chance: float, truth: str) -> str:
    if truth == "estimated" and chance == 0:
        # Translators: In a table, in place of a chance: it never came up in a simulation.
        return say("too rare to see")
    return percent(chance)


def _bins(rules: Rules) -> Bins:
    """Gives each score a bar if they fit, and otherwise each range or number of digits."""
    scores = _scores_to_cover(rules)
    lists_every_score = rules.scores_the_dice or rules.own_play
    is_crowded = not lists_every_score or len(scores) > MOST_BARS
    if not rules.scores_the_dice and scores[-1] < MOST_BARS:
        scores = [*range(scores[-1] + 1)]
    elif is_crowded and scores[-1] < 1000 and rules.scoring != "digital":
        width = 10 if scores[-1] < 300 else 50
        starts = [0, *range(1, scores[-1] + 1, width)]
        labels = ["0", *(f"{start}–{start + width - 1}" for start in starts[1:])]
        return Bins(SCORE, starts, labels)
    elif is_crowded:
        digits = range(len(str(scores[-1])) + 1)
        starts = [10**count // 10 for count in digits]
        return Bins(DIGITS, starts, [*map(str, digits)])
    return Bins(SCORE, scores, [*map(str, scores)])


def _scores_to_cover(rules: Rules) -> list[int]:
    """Lists the possible scores in order, or only 0 and the highest if the cards decide them."""
    if rules.own_play:
        expect_usual_scores(rules)
        # Random play makes every move sometimes, so it meets every score that anyone can.
        return sorted({0, *evaluate(rules, "random").distribution})
    rolls = [roll for count in rules.dice_counts for roll in rules.rolls(count)]
    return sorted({0, *(rules.score_unchecked(rules.full_box, roll) for roll in rolls)})
