"""What a design does to the game, exactly."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.reach import stuck_cards
from ...engine.rules import Rules
from ...engine.words import exact_chance, rounded, spans
from ...maths.solver import solve
from ...page.work import Work

FACTS = (
    "Best chance of shutting",
    "Best mean score",
    "Mean rolls in a turn",
    "Cards that can never go",
)


class Figures(NamedTuple):
    shut_chance: float
    # In the order of FACTS.
    values: tuple[str, ...]

    @property
    def facts(self) -> dict[str, str]:
        return dict(zip(FACTS, self.values, strict=True))

    @property
    def one_in(self) -> int | None:
        return round(1 / self.shut_chance) if self.shut_chance else None


@lru_cache(maxsize=32)
def figures(rules: Rules) -> Figures:
    solution = solve(rules)
    chance, odds = float(solution.shut_chance), solution.odds()
    shut = exact_chance(chance) if chance else "Impossible"
    if 0 < chance <= 0.5:
        shut = f"{exact_chance(chance)}, about 1 in {round(1 / chance):,}"
    means = rounded(float(odds.mean_score), 1), rounded(float(odds.mean_rolls), 1)
    return Figures(chance, (shut, *means, spans(stuck_cards(rules)) or "None"))


def chance_in_words(rules: Rules, work: Work) -> str:
    return f"{FACTS[0]}: {work(figures, rules).values[0]}."
