"""For a page, when rules are too big to solve: simulated figures, with their margins."""

from dataclasses import dataclass

from ..engine.rules import Rules
from ..engine.words import percent, rounded
from ..locale import grouped, joined, percentage, say, say_count, sentences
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
    return joined(" ± ", [percent(played.shut_rate), percent(margin)])


def mean_with_margin(played: Simulation) -> str:
    mean, margin = (
        rounded(played.mean_score, 1),
        played.mean_score_interval.high - played.mean_score,
    )
    return joined(" ± ", [mean, rounded(margin, 1)]) if np.isfinite(margin) else mean
