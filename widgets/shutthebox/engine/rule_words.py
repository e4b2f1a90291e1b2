"""A set of rules, as a few plain sentences that someone could play from."""

from .rules import Rules
from .words import spans

# For whatever is printed.
CREDIT = "shutthebox. The game comes from NRICH (nrich.maths.org/6074); these words are our own."
# Underlined, or a loose card could be either.
TURN_INTO_EACH_OTHER = (6, 9)

ROLL = {1: "Roll one die.", 2: "Roll two dice.", 3: "Roll three dice."}
ROLL_WITH_SIDES = {
    1: "Roll one die with {} sides.",
    2: "Roll two dice with {} sides each.",
    3: "Roll three dice with {} sides each.",
}
DOUBLES = {2: "A double ends your turn.", 3: "Three dice all alike end your turn."}
SCORE = {
    "sum": "When you cannot go, add up the cards left. That is your score.",
    "concatenate": "When you cannot go, join the dice into one number. That is your score.",
    "digital": "When you cannot go, join the cards left into one number. That is your score.",
    "count": "When you cannot go, count the cards left. That is your score.",
}


def sentences(rules: Rules) -> list[str]:
    """
    >>> sentences(Rules(variation=3, cards=9, dice=3))[:2]
    ['Start with cards 1 to 9.', 'Roll three dice.']
    """
    box = rules.full_box
    said = [f"Start with cards {spans(box)}." if len(box) > 1 else f"Start with card {min(box)}."]
    if rules.sides == Rules.sides:
        said.append(ROLL[rules.dice])
    else:
        said.append(ROLL_WITH_SIDES[rules.dice].format(rules.sides))
    said.append(rules.way.rule_for(rules.dice))
    if rules.cards_per_move == 1:
        said.append("You may turn over only one card for each roll.")
    elif rules.cards_per_move:
        said.append(f"You may turn over {rules.cards_per_move} cards at most for each roll.")
    said.append("Keep rolling for as long as you can go.")
    if rules.dice > 1:
        said += _about_several_dice(rules)
    if rules.has_own_scoring:
        said.append("This game has its own way of scoring.")
    else:
        said.append(SCORE[rules.scoring])
    if rules.shut_wins:
        said.append("Shut the box, and you win at once. If nobody does, the lowest total wins.")
    else:
        said.append("The lowest total wins.")
    return said


def _about_several_dice(rules: Rules) -> list[str]:
    said = [DOUBLES[rules.dice]] if rules.doubles_end_turn else []
    if rules.one_die_when_low:
        said.append(f"When the cards showing add up to {rules.sides} or less, roll just one die.")
    if rules.one_die_choice:
        said.append(f"When no card above {rules.sides} is showing, you may choose to roll one die.")
    return said
