"""Registers Camp Dice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine.camp_rules import CampRules
from ...maths.camp_chain import camp_odds
from ..common.spec import GameSpec
from ..common.winning_seats import WINNING_SEATS

if TYPE_CHECKING:
    from .lab import CampLabPresenter


def _lab(rules: CampRules, strategies: Sequence[object], seed: int | None) -> "CampLabPresenter":
    # A page that only charts results never loads the lab.
    from .lab import CampLabPresenter

    return CampLabPresenter(rules, strategies, seed)


SPEC = GameSpec(kind="camp-table", rules=CampRules, result=WINNING_SEATS, exact=camp_odds, lab=_lab)
