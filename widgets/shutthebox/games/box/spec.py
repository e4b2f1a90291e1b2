"""Registers Shut the Box."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine.reach import can_shut
from ...engine.rules import Rules
from ...locale import say
from ...strategies import Strategy
from ..common.spec import GameSpec
from .board.settings import SETTINGS
from .rule_controls import box_rule_control
from .scores import SCORES, exact_scores

if TYPE_CHECKING:
    from .lab import BoxLabPresenter


def _lab(rules: Rules, strategies: Sequence[str | Strategy], seed: int | None) -> "BoxLabPresenter":
    # A page that only charts results never loads the lab.
    from .lab import BoxLabPresenter

    return BoxLabPresenter(rules, strategies, seed)


SPEC = GameSpec(
    kind="board",
    rules=Rules,
    result=SCORES,
    exact=exact_scores,
    lab=_lab,
    rule_control=box_rule_control,
    round_settings=(SETTINGS["turns"],),
    # Each pupil must play the same turns, unaided.
    contest={"players": 1, "computer": "none", "coach": False, "real_dice": False},
    warning=lambda rules: "" if can_shut(rules) else say("This box cannot be shut."),
)
