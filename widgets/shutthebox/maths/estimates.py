"""Simulated odds with margins of error, which a page shows when rules are too big to solve."""

from dataclasses import dataclass
from math import ceil, isfinite

from ..engine.reach import can_shut
from ..engine.rules import Rules
from ..engine.words import percent, rounded
from ..locale import grouped, joined, percentage, say, say_as, say_count, sentences
from ..strategies import COSTS, LABELS
from . import progress
from .arrays import np
from .odds import Odds
from .sampling import mean_interval
from .simulation import Simulation, simulate

# The seed is fixed, so that a page shows the same figures each time.
TURNS, SEED = 2000, 1
# Translators: Stands where the chance of shutting the box would.
IMPOSSIBLE = say_as("chance of shutting", "Impossible")


@dataclass(frozen=True)
class Estimate(Odds):
    """`Odds` that come from simulating a strategy, with their 95% margins."""

    strategy: str
    shut_in_words: str
    mean_in_words: str
    shut_margin: float
    rolls_margin: float

    @property
    def source(self) -> str:
        """The sentences that tell a user how these figures were found."""
        # Translators: {strategy} is a name, such as "biggest card".
        simulated = say_count(
            "These rules are too big to work out exactly, "
            "so this is from {count} simulated turn, played by “{strategy}”.",
            "These rules are too big to work out exactly, "
            "so this is from {count} simulated turns, played by “{strategy}”.",
            TURNS,
            count=grouped(TURNS),
            strategy=LABELS[self.strategy],
        )
        # Translators: A margin of error. {confidence} is 95%.
        margins = say("Each ± is a {confidence} margin.", confidence=percentage("95"))
        return sentences(simulated, margins)


def estimate(rules: Rules, strategy: str) -> Estimate:
    """Simulates one built-in strategy."""
    played = simulate(rules, strategy, TURNS, SEED, progress=False)
    scores, counts = np.unique(played.scores, return_counts=True)
    distribution = dict(zip(scores.tolist(), (counts / TURNS).tolist(), strict=True))
    mean_rolls = float(played.rolls.mean())
    return Estimate(
        played.shut_rate,
        played.mean_score,
        mean_rolls,
        distribution,
        strategy,
        shut_in_words=shut_with_margin(played),
        mean_in_words=mean_with_margin(played),
        shut_margin=played.shut_rate_interval.margin_round(played.shut_rate),
        rolls_margin=mean_interval(played.rolls).margin_round(mean_rolls),
    )


def best_estimate(rules: Rules) -> Estimate:
    """Returns the estimate of the best simple strategy, as best play would need solving."""
    found = []
    for index, strategy in enumerate(COSTS):
        progress.report(index / len(COSTS))
        found.append(estimate(rules, strategy))
    return min(found, key=lambda candidate: candidate.mean_score)


def shut_with_margin(played: Simulation) -> str:
    """Writes the chance of shutting, with its margin.

    A simulation never proves that a box cannot be shut, so "Impossible" comes from `can_shut`.
    """
    rate, interval = played.shut_rate, played.shut_rate_interval
    if rate == 0 and not can_shut(played.rules):
        return IMPOSSIBLE
    if rate == 0:
        # Translators: Stands where the chance of shutting the box would. It can be shut, but no
        # simulated turn shut it.
        return say("Too rare to see (under {percentage})", percentage=percent(interval.high))
    if rate == 1:
        # Translators: Stands where the chance of shutting the box would. Every simulated turn shut
        # it. {margin} is a percentage.
        return say(
            "Too likely to measure (within {margin} of certain)", margin=percent(1 - interval.low)
        )
    return share_with_margin(rate, interval.margin_round(rate))


def share_with_margin(share: float, margin: float) -> str:
    return joined(" ± ", [percent(share), percent(margin)])


def mean_with_margin(played: Simulation) -> str:
    mean = played.mean_score
    return with_margin(mean, played.mean_score_interval.margin_round(mean))


def with_margin(mean: float, margin: float) -> str:
    """Writes "mean ± margin". The margin rounds up, as 0.0 would claim that the mean is exact."""
    if not isfinite(margin):
        return rounded(mean, 1)
    return joined(" ± ", [rounded(mean, 1), rounded(ceil(margin * 10) / 10, 1)])
