"""For a page, when rules are too big to solve: simulated figures, with their margins."""

from dataclasses import dataclass

from ..engine.rules import Rules
from ..engine.words import percent, rounded
from ..strategies import COSTS, LABELS
from . import progress
from .arrays import np
from .odds import Odds
from .simulation import Simulation, simulate

# With one seed, so that a page shows the same figures each time.
TURNS, SEED = 2000, 1


@dataclass(frozen=True)
class Estimate(Odds):
    strategy: str
    shut_in_words: str
    mean_in_words: str

    @property
    def source(self) -> str:
        return (
            f"These rules are too big to work out exactly, so this is from {TURNS:,} simulated "
            f"turns, played by “{LABELS[self.strategy]}”. Each ± is a 95% margin."
        )


def estimate(rules: Rules, strategy: str) -> Estimate:
    played = simulate(rules, strategy, TURNS, SEED, progress=False)
    scores, counts = np.unique(played.scores, return_counts=True)
    distribution = dict(zip(scores.tolist(), (counts / TURNS).tolist(), strict=True))
    odds = played.shut_rate, played.mean_score, float(played.rolls.mean()), distribution
    return Estimate(*odds, strategy, shut_with_margin(played), mean_with_margin(played))


def best_estimate(rules: Rules) -> Estimate:
    """Best play cannot be simulated either, so it is the best of the simple strategies."""
    found = []
    for place, strategy in enumerate(COSTS):
        progress.report(place / len(COSTS))
        found.append(estimate(rules, strategy))
    return min(found, key=lambda one: one.mean_score)


def shut_with_margin(played: Simulation) -> str:
    low, high = played.shut_rate_interval
    margin = max(played.shut_rate - low, high - played.shut_rate)
    return f"{percent(played.shut_rate)} ± {percent(margin)}"


def mean_with_margin(played: Simulation) -> str:
    mean, margin = (
        rounded(played.mean_score, 1),
        played.mean_score_interval.high - played.mean_score,
    )
    return f"{mean} ± {rounded(margin, 1)}" if np.isfinite(margin) else mean
