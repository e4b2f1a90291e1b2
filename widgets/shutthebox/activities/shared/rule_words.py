"""Either game's rules in a line."""

from ...engine.camp_rules import CampRules
from ...engine.rules import Rules
from ...engine.words import counted
from ...questions.scoring import SCORINGS
from ..board.settings import summary


def rules_in_words(rules: Rules | CampRules) -> str:
    """Two sets of rules that cannot be pooled never have the same words."""
    if isinstance(rules, CampRules):
        return f"Camp Dice: {rules.players} players, {counted(rules.markers, 'marker')} each"
    sides = [f"{rules.sides}-sided dice"] * (rules.sides != Rules().sides)
    scoring = [f"scored by “{SCORINGS[rules.scoring]}”"] * (rules.scoring != Rules().scoring)
    return ", ".join([summary(rules), *sides, *scoring])
