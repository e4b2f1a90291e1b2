"""Solutions to "Program a strategy". There are many others."""

from shutthebox import Rules

rules = Rules(variation=3, cards=9, doubles_end_turn=False)


def can_go(showing, roll):
    return len(rules.moves(showing, roll)) > 0


def chance_to_go(showing):
    return sum(can_go(showing, roll) for roll in rules.rolls()) / 36


def my_strategy(showing, roll, moves):
    """Leaves the box in which the next roll is likeliest to work."""
    return max(moves, key=lambda move: chance_to_go(showing - set(move)))


def allows(roll, cards):
    return sum(cards) in (roll[0] + roll[1], abs(roll[0] - roll[1]))
