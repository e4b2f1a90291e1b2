"""What the coach and the computer need to know before they ask the solver. It loads no NumPy."""

from typing import NamedTuple

from ...engine.game import Game
from ...engine.rules import Cards, Rules
from ...engine.sums import SMALL_BOX
from ...maths.limits import is_long_to_duel, is_long_to_solve, why_no_duel


class Contest(NamedTuple):
    """Where a game of two players stands."""

    turns: int
    scores: tuple[tuple[int, ...], ...]


def contest_in(game: Game) -> Contest | None:
    """None unless playing to win can be worked out."""
    if len(game.players) != 2 or game.over or game.rules.has_own_scoring:
        return None
    if why_no_duel(game.rules, game.turns):
        return None
    return Contest(game.turns, tuple(game.scores.values()))


def from_here(rules: Rules, showing: Cards) -> Rules:
    """Rules that have the same answers from these cards on. Each card less halves the work."""
    if len(rules.full_box) <= SMALL_BOX or rules.own_methods or not showing:
        return rules
    return rules.with_settings({"start": showing})


def is_long(rules: Rules, showing: Cards, contest: Contest | None = None) -> bool:
    if contest:
        return is_long_to_duel(rules, contest.turns)
    return is_long_to_solve(from_here(rules, showing))
