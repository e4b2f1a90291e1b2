"""Chooses the kind of table that a set of rules needs, and caches the latest tables."""

from ..engine.errors import OwnRulesError, SettingError
from ..engine.own_rules import RulesCache
from ..engine.rules import Rules
from ..engine.words import quoted
from ..locale import say
from .limits import expect_solvable
from .own_table import OwnMoveTable
from .tables import MoveTable

# A subclass that replaces only these can use the quick `MoveTable`, as they never see the cards.
ABOUT_THE_ROLL = {"stops_on"}


def table_to_play(rules: object) -> MoveTable:
    """Returns the table for the simulator, which can play rules that are too big to solve."""
    if not isinstance(rules, Rules):
        raise SettingError(f"Give the rules first, like Rules(variation=3), not {quoted(rules)}.")
    if rules.own_methods:
        expect_solvable(rules)
    return cached_table(rules)


def table_for(rules: Rules, exact: bool = False) -> MoveTable:
    """Returns the table for the solver, or raises a `TooBigError`."""
    if isinstance(rules, Rules):
        expect_solvable(rules, exact)
    table = table_to_play(rules)
    if exact and not table.scores_are_whole:
        raise OwnRulesError(f"exact needs whole scores, and {rules.class_name} gives others.")
    return table


def expect_usual_scores(rules: Rules) -> None:
    """Refuses scoring that cannot be charted. The charts take a score of 0 to mean a shut box."""
    if set(rules.own_play) & set(Rules.SCORING) and not table_for(rules).scores_are_usual:
        raise OwnRulesError(
            # Translators: {code} is a name from someone's Python.
            say(
                "To be charted, {code} must score 0 for a shut box, and a whole number "
                "above 0 for any other.",
                code=rules.class_name,
            )
        )


def _new_table(rules: Rules) -> MoveTable:
    return MoveTable(rules) if ABOUT_THE_ROLL.issuperset(rules.own_methods) else OwnMoveTable(rules)


# The cache is small because tables are big, and every pupil's kernel has its own.
cached_table = RulesCache(_new_table, maxsize=2)
