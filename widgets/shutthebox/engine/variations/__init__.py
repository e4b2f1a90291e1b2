"""The variations. Each is a class that says which moves a roll allows, and explains them.

To add one, write its class in this folder, and put it at the end of `VARIATIONS`.
"""

from collections.abc import Mapping

from .adding_up import MakeTheTotal, Multiply, why_not_the_total
from .any_operation import AnyOperation
from .base import Variation
from .match import Match
from .one_card import OneCard
from .sum_or_difference import SumOrDifference

__all__ = ["USUAL_VARIATIONS", "VARIATIONS", "AnyOperation", "Variation", "why_not_the_total"]

# Saves, links and results files know each by its key.
VARIATIONS: Mapping[int | str, Variation] = {
    1: Match(),
    2: SumOrDifference(),
    3: MakeTheTotal(),
    4: Multiply(),
    "one_card": OneCard(),
    "any_operation": AnyOperation(),
}
USUAL_VARIATIONS = {key: way for key, way in VARIATIONS.items() if not way.is_a_house_rule}
