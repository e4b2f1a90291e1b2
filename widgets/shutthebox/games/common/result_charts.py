"""Charts of results, with exact chances over them. The lab and the class's results share them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...drawing import charts
from ...engine.rules import Rules
from ...engine.words import percent
from ...locale import grouped, say, say_as
from ...maths.arrays import Array, np, whole_numbers
from ...maths.camp_chain import CampOdds
from ...maths.estimates import Estimate
from ...maths.evaluation import evaluate
from ...maths.odds import Odds
from ...maths.table_cache import expect_usual_scores
from ...runtime.presenter import Untyped
from .bench import chart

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
CHANCE = {"exact": say("exact chance"), "estimated": say("estimated chance")}


def score_charts(
    rules: Rules, titled: Mapping[str, tuple[Array, Odds | None]], same_colour: bool = False
) -> list[Untyped]:
    across, starts, labels = _bins(rules)

    counts = [_binned(starts, scores) for scores, _ in titled.values()]
    chances = [_binned_chances(starts, odds) if odds else None for _, odds in titled.values()]
    # One scale for all, so that the charts can be compared by eye.
    top = max(*(one.max() / one.sum() for one in counts), *(max(one or [0]) for one in chances))
    drawn = []
    for place, (title, count, chance) in enumerate(zip(titled, counts, chances, strict=True)):
        shares, colour = (count / count.sum()).tolist(), 0 if same_colour else place
        truth = "estimated" if isinstance(titled[title][1], Estimate) else "exact"
        picture = charts.bars(across, SHARE_OF_TURNS, labels, shares, chance, top, colour, truth)
        table = _table([across, TURNS], labels, count, chance, truth)
        drawn.append(chart(title, picture, *table))
    return drawn


def for_a_chart(rules: Rules, odds: Odds) -> Odds:
    """With one chance for each bar, as a page should not hold those of a million scores."""
    _, starts, _ = _bins(rules)
    return replace(odds, distribution=dict(zip(starts, _binned_chances(starts, odds), strict=True)))


def _binned(starts: list[int], scores: Any, weights: Any = None) -> Array:
    places = np.searchsorted(whole_numbers(starts), whole_numbers(scores), "right") - 1
    return np.bincount(places, weights, len(starts))


def _binned_chances(starts: list[int], odds: Odds) -> list[float]:
    chances = _binned(starts, [*odds.distribution], [*map(float, odds.distribution.values())])
    return [*map(float, chances)]


def seat_chart(wins: Array, odds: CampOdds | None) -> Untyped:
    shares, seats = (wins / wins.sum()).tolist(), [str(seat + 1) for seat in range(len(wins))]
    chances, truth = odds.win_chances if odds else None, truth_of(odds)
    top = max(*shares, *(chances or ()))
    picture = charts.bars(SEAT, SHARE_OF_GAMES, seats, shares, chances, top, truth=truth)
    # Translators: A chart's title: how many games were won from each place in the order of play.
    title = say("Wins by seat")
    return chart(title, picture, *_table([SEAT, WINS], seats, wins, chances, truth))


def truth_of(odds: CampOdds | None) -> str:
    return "estimated" if odds and not odds.exact else "exact"


def _table(
    headings: list[str], labels: list[str], counts: Array, chances: Any, truth: str = "exact"
) -> tuple[list[str], list[list[str]]]:
    rows = [
        [
            label,
            grouped(count),
            percent(count / counts.sum()),
            *([_chance_in_words(chances[n], truth)] if chances else []),
        ]
        for n, (label, count) in enumerate(zip(labels, counts, strict=True))
        if count or (chances and chances[n])
    ]
    return [*headings, SHARE, *([CHANCE[truth]] if chances else [])], rows


def _chance_in_words(chance: float, truth: str) -> str:
    if truth == "estimated" and chance == 0:
        # Translators: In a table, in place of a chance: it never came up in a simulation.
        return say("too rare to see")
    return percent(chance)


def _bins(rules: Rules) -> tuple[str, list[int], list[str]]:
    """A bar for each score where they fit. Otherwise, for each range or number of digits."""
    scores = _scores_to_reach(rules)
    lists_every_score = rules.scores_the_dice or rules.own_play
    is_crowded = not lists_every_score or len(scores) > MOST_BARS
    if not rules.scores_the_dice and scores[-1] < MOST_BARS:
        scores = [*range(scores[-1] + 1)]
    elif is_crowded and scores[-1] < 1000 and rules.scoring != "digital":
        width = 10 if scores[-1] < 300 else 50
        starts = [0, *range(1, scores[-1] + 1, width)]
        labels = ["0", *(f"{start}–{start + width - 1}" for start in starts[1:])]
        return SCORE, starts, labels
    elif is_crowded:
        digits = range(len(str(scores[-1])) + 1)
        starts = [10**count // 10 for count in digits]
        return DIGITS, starts, [*map(str, digits)]
    return SCORE, scores, [*map(str, scores)]


def _scores_to_reach(rules: Rules) -> list[int]:
    """In order. Where the cards decide the score, the highest is enough."""
    if rules.own_play:
        expect_usual_scores(rules)
        # Random play makes every move sometimes, so it meets every score that anyone can.
        return sorted({0, *evaluate(rules, "random").distribution})
    rolls = [roll for count in rules.dice_counts for roll in rules.rolls(count)]
    return sorted({0, *(rules.score_unchecked(rules.full_box, roll) for roll in rolls)})
