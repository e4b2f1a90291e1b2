"""How the coach and the computer ask the solver. Importing this loads no NumPy.

In a duel, a *lead* is the difference between the two players' totals. An *outlook* gives the chance
of winning from each lead that a later turn could start with. It depends only on the rules and the
number of turns, so a class server works it out once for all of its pupils.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar, TypeVarTuple

from ....engine.game import Game
from ....engine.rules import Cards, Rules
from ....engine.sums import SMALL_BOX
from ....maths.limits import is_long_to_duel, is_long_to_solve, why_no_duel
from ....maths.sizes import duel_leads
from ....runtime.work import Pending, Work

if TYPE_CHECKING:
    from ....maths.duels import Duel, Outlook

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

# This bounds an outlook's size, as the server sends it to a worker with every move.
MOST_LEADS_IN_AN_OUTLOOK = 100_000


class DuelPosition(NamedTuple):
    """The scores in a game of two players, with what is needed to play it to win."""

    turns: int
    scores: tuple[tuple[int, ...], ...]
    outlook: "Outlook"

    def solved(self, rules: Rules) -> "Duel":
        """Makes the duel, and loads the outlook into it so that only this turn needs solving."""
        duel = _duel(rules, self.turns)
        duel.take_on(self.outlook)
        return duel


def can_duel(game: Game) -> bool:
    """Whether playing to win can be worked out."""
    if len(game.players) != 2 or game.over or game.rules.has_own_scoring:
        return False
    if why_no_duel(game.rules, game.turns):
        return False
    return duel_leads(game.rules, game.turns) <= MOST_LEADS_IN_AN_OUTLOOK


def ask(
    work: Work,
    function: Callable[[*Arguments], Answer],
    *arguments: *Arguments,
    long: bool,
    may_wait: bool,
) -> Answer | Pending:
    """Waits for a short job if `may_wait`, and otherwise polls. A long job is always polled."""
    if may_wait and not long:
        return work.wait_for(function, *arguments)
    return work.poll(function, *arguments, long=long)


def duel_position(game: Game, work: Work, may_wait: bool) -> DuelPosition | Pending | None:
    """Gives None if this game cannot be played to win."""
    if not can_duel(game):
        return None
    # The outlook is the slow part, so it is a job of its own, whose answer is cached.
    long = is_long_to_duel(game.rules, game.turns)
    outlook = ask(work, _outlook, game.rules, game.turns, long=long, may_wait=may_wait)
    if isinstance(outlook, Pending):
        return outlook
    return DuelPosition(game.turns, tuple(game.scores.values()), outlook)


def _duel(rules: Rules, turns: int) -> "Duel":
    from ....maths.duels import duel

    return duel(rules, turns)


def _outlook(rules: Rules, turns: int) -> "Outlook":
    return _duel(rules, turns).outlook()


def from_here(rules: Rules, showing: Cards) -> Rules:
    """Gives rules that start with only the cards now showing, and so are quicker to solve.

    Each card less halves the time. An author's subclass is left as it is, as its own methods may
    depend on the full box.
    """
    if len(rules.full_box) <= SMALL_BOX or rules.own_methods or not showing:
        return rules
    return rules.with_settings({"start": showing})


def is_long(rules: Rules, showing: Cards, duel: DuelPosition | None = None) -> bool:
    """Whether solving from these cards is a long job."""
    return is_long_to_solve(rules if duel else from_here(rules, showing))
