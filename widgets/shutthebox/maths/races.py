"""Strategies raced on the same dice, so that luck mostly cancels out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from math import comb, isfinite
from typing import Any

from ..engine.checks import check_choice
from ..engine.errors import SettingError
from ..engine.rules import Rules
from ..locale import in_notebook_language, listed, say, sentences
from ..strategies import MEAN_SCORE, Strategy
from .arrays import Array, np
from .display import SCORE, chart, in_bands, shares_of, table_of
from .sampling import (
    FEWEST_FOR_A_MARGIN,
    NO_INTERVAL,
    Interval,
    data_frame,
    mean_in_words,
    mean_interval,
    share_in_words,
)
from .simulation import MOST_TURNS, Simulation, simulate_all
from .solver import AIMS, Aim


@dataclass(frozen=True, eq=False)
class Race:
    """The outcome of `race`. `results` has each strategy's `Simulation`, by name."""

    results: dict[str, Simulation]
    aim: Aim = "score"

    @property
    def too_close(self) -> list[str]:
        """The leader, then any strategies that it is not ahead of with 95% confidence."""
        leader, *others = sorted(self.results, key=lambda name: self._costs(name).mean())
        return [leader, *(name for name in others if self.lead(leader, name).low <= 0)]

    @property
    def winner(self) -> str | None:
        """The strategy that is clearly ahead of all the others, or None."""
        leader, *rivals = self.too_close
        return None if rivals else leader

    @property
    def verdict(self) -> str:
        """A sentence that names the winner, or says that the race is too close to call."""
        if self.winner is None:
            # Translators: No winner can be told. {strategies} is like "random play and biggest
            # card".
            verdict = say(
                "Too close to call between {strategies}.", strategies=listed(self.too_close)
            )
        elif self.aim == "score":
            # Translators: {strategy} is the winner's name, such as "biggest card".
            verdict = say("The lowest mean score: {strategy}.", strategy=self.winner)
        else:
            # Translators: {strategy} is the winner's name, such as "biggest card".
            verdict = say("The most shut boxes: {strategy}.", strategy=self.winner)
        return in_notebook_language(verdict)

    def lead(self, first: str, second: str) -> Interval:
        """Returns a 95% interval for how much better `first` does in a turn. Negative is worse.

        The turns are paired, and the interval allows for comparing every pair of strategies.
        """
        leads = self._costs(second) - self._costs(first)
        if len(leads) < FEWEST_FOR_A_MARGIN:
            return NO_INTERVAL
        # Where few turns differ, or none, the usual margin is too small. So each strategy is given
        # one more win, of the biggest size seen.
        win = abs(leads).max() or 1
        return mean_interval(np.append(leads, [win, -win]), comb(len(self.results), 2))

    def to_pandas(self) -> Any:
        """Returns a DataFrame of scores, with a column for each strategy and a row per turn."""
        return data_frame({name: result.scores for name, result in self.results.items()})

    def __repr__(self) -> str:
        lines = (f"{name}; mean score {mean}; shut {shut}" for name, mean, shut in self._rows())
        return "\n".join([*lines, self.verdict])

    def _repr_html_(self) -> str:
        shares = {name: shares_of(result.scores.tolist()) for name, result in self.results.items()}
        every_score = [score for scores in shares.values() for score in scores]
        bands = {name: in_bands(scores, every_score) for name, scores in shares.items()}
        # The charts share their axes, so that they can be compared by eye.
        top = max(share for band in bands.values() for share in band.values())
        charts = (chart(SCORE, name, band, top, width=340) for name, band in bands.items())
        verdict = sentences(self.verdict, say("Brackets are 95% intervals."))
        figures = table_of([say("Strategy"), MEAN_SCORE, say("Boxes shut")], self._rows())
        return f"<p>{' '.join(charts)}</p>{figures}<p>{escape(in_notebook_language(verdict))}</p>"

    def _costs(self, name: str) -> Array:
        """Returns a number for each turn, where lower is better for the race's aim."""
        result = self.results[name]
        return result.scores.astype(float) if self.aim == "score" else -result.shut.astype(float)

    def _rows(self) -> list[list[str]]:
        return [
            [
                name,
                mean_in_words(result.mean_score)
                + _between(result.mean_score_interval, mean_in_words),
                share_in_words(result.shut_rate)
                + _between(result.shut_rate_interval, share_in_words),
            ]
            for name, result in self.results.items()
        ]


def race(
    rules: Rules,
    *strategies: str | Strategy | Sequence[str | Strategy],
    turns: int = 10_000,
    seed: int | None = None,
    aim: Aim = "score",
    progress: bool = True,
) -> Race:
    """Plays the same dice with each strategy, and says which did best, if the turns can tell.

    `aim` is "score" for the lowest mean score, or "shut" for the most shut boxes.

    >>> from shutthebox import Rules, race
    >>> rules = Rules(variation=3, cards=9, doubles_end_turn=False)
    >>> race(rules, "biggest_card", "random", turns=1000, seed=1).winner
    'biggest_card'
    """
    runners: list[Any] = [
        strategy
        for given in strategies
        for strategy in (given if isinstance(given, list | tuple) else [given])
    ]
    if len(runners) < 2:
        raise SettingError("A race needs two or more strategies: race(rules, mine, 'best').")
    check_choice("aim", aim, AIMS)
    check_choice("turns", turns, range(1, MOST_TURNS // len(runners) + 1))
    results: dict[str, Simulation] = {}
    for number, result in enumerate(simulate_all(rules, runners, turns, seed, progress), start=1):
        name = f"{result.strategy} ({number})" if result.strategy in results else result.strategy
        results[name] = result
    return Race(results, aim)


def _between(interval: Interval, spell: Callable[[float], str]) -> str:
    if not isfinite(interval.low):
        return ""
    return f" ({spell(interval.low)} to {spell(interval.high)})"
