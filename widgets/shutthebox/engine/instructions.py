"""Writes a set of rules as a few plain sentences that someone could play from."""

from ..locale import say, say_count
from .rules import Rules
from .words import spans

# Translators: At the foot of whatever is printed. Keep the names and the address.
CREDIT = say(
    "shutthebox. The game comes from NRICH (nrich.maths.org/6074); these words are our own."
)
# These numerals are underlined in print, as each looks like the other upside down.
UNDERLINED_CARDS = (6, 9)

ROLL = {1: say("Roll one die."), 2: say("Roll two dice."), 3: say("Roll three dice.")}
DOUBLES = {2: say("A double ends your turn."), 3: say("Three dice all alike end your turn.")}
SCORE = {
    # Translators: "Cannot go" is "have no move".
    "sum": say("When you cannot go, add up the cards left. That is your score."),
    # Translators: Side by side, as digits: 4 and 5 make 45.
    "concatenate": say("When you cannot go, join the dice into one number. That is your score."),
    "digital": say("When you cannot go, join the cards left into one number. That is your score."),
    "count": say("When you cannot go, count the cards left. That is your score."),
}


def how_to_play(rules: Rules) -> list[str]:
    """Lists the sentences that explain these rules.

    >>> how_to_play(Rules(variation=3, cards=9, dice=3))[:2]
    ['Start with cards 1 to 9.', 'Roll three dice.']
    """
    box = rules.full_box
    lines: list[str] = []
    if len(box) > 1:
        # Translators: {cards} are the numbers on them, such as "1 to 9" or "1, 3 and 5".
        lines.append(say("Start with cards {cards}.", cards=spans(box)))
    else:
        # Translators: {card} is the number on it.
        lines.append(say("Start with card {card}.", card=min(box)))
    lines.append(ROLL[rules.dice] if rules.sides == Rules.sides else _roll_unusual_dice(rules))
    lines.append(rules.move_rule.rule_for(rules.dice))
    if rules.cards_per_move == 1:
        lines.append(say("You may turn over only one card for each roll."))
    elif rules.cards_per_move:
        lines.append(
            say_count(
                "You may turn over {count} card at most for each roll.",
                "You may turn over {count} cards at most for each roll.",
                rules.cards_per_move,
            )
        )
    lines.append(say("Keep rolling for as long as you can go."))
    if rules.dice > 1:
        lines += _about_several_dice(rules)
    if rules.has_own_scoring:
        lines.append(say("This game has its own way of scoring."))
    else:
        lines.append(SCORE[rules.scoring])
    if rules.shut_wins:
        lines.append(
            say("Shut the box, and you win at once. If nobody does, the lowest total wins.")
        )
    else:
        lines.append(say("The lowest total wins."))
    return lines


def _roll_unusual_dice(rules: Rules) -> str:
    if rules.dice == 1:
        return say_count(
            "Roll one die with {count} side.", "Roll one die with {count} sides.", rules.sides
        )
    if rules.dice == 2:
        return say_count(
            "Roll two dice with {count} side each.",
            "Roll two dice with {count} sides each.",
            rules.sides,
        )
    return say_count(
        "Roll three dice with {count} side each.",
        "Roll three dice with {count} sides each.",
        rules.sides,
    )


def _about_several_dice(rules: Rules) -> list[str]:
    lines: list[str] = [DOUBLES[rules.dice]] if rules.doubles_end_turn else []
    if rules.one_die_when_low:
        lines.append(
            say(
                "When the cards showing add up to {total} or less, roll just one die.",
                total=rules.sides,
            )
        )
    if rules.one_die_choice:
        lines.append(
            say(
                "When no card above {card} is showing, you may choose to roll one die.",
                card=rules.sides,
            )
        )
    return lines
