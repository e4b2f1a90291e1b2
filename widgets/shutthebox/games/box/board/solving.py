"""What the coach and the computer need to know before they ask the solver. It loads no NumPy."""

from typing import TYPE_CHECKING, NamedTuple

from ....engine.game import Game
from ....engine.rules import Cards, Rules
from ....engine.sums import SMALL_BOX
from ....maths.limits import is_long_to_duel, is_long_to_solve, why_no_duel
from ....maths.sizes import duel_leads
from ....runtime.work import Work

if TYPE_CHECKING:
    from ....maths.duels import Duel, Outlook

# A class server holds each game's outlook, and sends it to a worker with every move.
MOST_LEADS_IN_AN_OUTLOOK = 100_000


class Contest(NamedTuple):
    """Where a game of two players stands."""

    turns: int
    scores: tuple[tuple[int, ...], ...]
    outlook: "Outlook"

    def solved(self, rules: Rules) -> "Duel":
        found = _duel(rules, self.turns)
        found.take_on(self.outlook)
        return found


def is_a_contest(game: Game) -> bool:
    """Whether playing to win can be worked out."""
    if len(game.players) != 2 or game.over or game.rules.has_own_scoring:
        return False
    if why_no_duel(game.rules, game.turns):
        return False
    return duel_leads(game.rules, game.turns) <= MOST_LEADS_IN_AN_OUTLOOK


def contest_in(game: Game, work: Work) -> Contest | None:
    """The outlook is the slow part, and one will do for every move of a whole class."""
    if not is_a_contest(game):
        return None
    outlook = work(_outlook, game.rules, game.turns, long=is_long_to_duel(game.rules, game.turns))
    return Contest(game.turns, tuple(game.scores.values()), outlook)


def _duel(rules: Rules, turns: int) -> "Duel":
    from ....maths.duels import duel

    return duel(rules, turns)


def _outlook(rules: Rules, turns: int) -> "Outlook":
    return _duel(rules, turns).outlook()


def from_here(rules: Rules, showing: Cards) -> Rules:
    """Rules that have the same answers from these cards on. Each card less halves the work."""
    if len(rules.full_box) <= SMALL_BOX or rules.own_methods or not showing:
        return rules
    return rules.with_settings({"start": showing})


def is_long(rules: Rules, showing: Cards, contest: Contest | None = None) -> bool:
    return is_long_to_solve(rules if contest else from_here(rules, showing))
