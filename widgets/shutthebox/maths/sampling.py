"""What the simulators share: confidence intervals, seeding, printed progress and DataFrames."""

import time
from collections.abc import Iterator, Mapping
from importlib import import_module
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from ..engine.errors import GameError
from ..engine.words import MOST_DIGITS_IN_A_FLOAT, rounded
from .arrays import Array, np

# A run prints no progress until it has taken this long.
QUIET_SECONDS = 1.0
# Below this many turns, the usual formula for a mean's margin is too hopeful.
FEWEST_FOR_A_MARGIN = 30


class Interval(NamedTuple):
    """A 95% confidence interval."""

    low: float
    high: float

    def margin_round(self, estimate: float) -> float:
        """Returns the distance from the estimate to the further end."""
        return max(estimate - self.low, self.high - estimate)


NO_INTERVAL = Interval(float("-inf"), float("inf"))


def z_for(comparisons: int = 1) -> float:
    """Returns the z-score for 95% confidence, with a Bonferroni correction for the comparisons."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def mean_interval(values: Array, comparisons: int = 1) -> Interval:
    """Returns a 95% interval for the mean.

    It is infinite if the values are few, or all alike, as a rare one may yet differ by any amount.
    """
    values = np.asarray(values, float)
    if len(values) < FEWEST_FOR_A_MARGIN or values.min() == values.max():
        return NO_INTERVAL
    mean = float(values.mean())
    margin = z_for(comparisons) * float(values.std(ddof=1)) / sqrt(len(values))
    return Interval(mean - margin, mean + margin)


def mean_in_words(mean: float) -> str:
    return f"{mean:.2f}" if abs(mean) < MOST_DIGITS_IN_A_FLOAT else rounded(mean, 2)


def share_in_words(share: float, places: int = 2) -> str:
    """Writes a percentage for a repr. Only 0 itself is written as 0%, and only 1 as 100%."""
    least = 10.0 ** -(places + 2)
    if 0 < share < least:
        return f"under {least:.{places}%}"
    if 1 - least < share < 1:
        return f"over {1 - least:.{places}%}"
    return f"{share:.{places}%}"


def share_interval(hits: float, tries: int) -> Interval:
    """Returns Wilson's 95% interval for a proportion, which stays sensible for rare events."""
    z = z_for()
    middle = (hits + z * z / 2) / (tries + z * z)
    margin = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return Interval(middle - margin if hits else 0.0, middle + margin if hits < tries else 1.0)


def generator(seed: int, *stream: int) -> "np.random.Generator":
    """Makes a random generator for a seed. Each `stream` is independent of the others."""
    return np.random.default_rng([abs(seed), int(seed < 0), *stream])


def in_blocks(total: int, size: int, what: str, progress: bool) -> Iterator[range]:
    """Splits a run into blocks, and prints the progress of a long run."""
    started = reported = time.monotonic()
    for start in range(0, total, size):
        if progress and (now := time.monotonic()) > max(started + QUIET_SECONDS, reported + 0.2):
            print(f"\r{start:,} of {total:,} {what}. Interrupt to stop early.", end="", flush=True)
            reported = now
        yield range(start, min(start + size, total))
    if reported > started:
        print(f"\r{f'{total:,} {what} done.':<60}")


def data_frame(columns: Mapping[str, Any]) -> Any:
    try:
        return import_module("pandas").DataFrame(columns)
    except ModuleNotFoundError:
        raise GameError("This needs pandas. Install it with: %pip install pandas") from None
