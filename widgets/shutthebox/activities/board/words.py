"""The number sentences and explanations of Shut the Box."""

from ...engine.dice import DOTS, Roll
from ...engine.game import Game, Turn
from ...engine.rules import Move, Rules
from ...engine.words import added, isolated, listed


def dice_sum(rules: Rules, roll: Roll) -> str:
    """4 + 5, 4 × 5 or 4 and 5, as the variation reads the dice."""
    return {3: " + ", 4: " × "}.get(rules.variation, " and ").join(map(str, roll))


def roll_sentence(rules: Rules, roll: Roll, totals: bool) -> str:
    target = rules.target(roll)
    if rules.variation == 1 and not totals and rules.sides <= len(DOTS):
        return "Count each die"
    if target is None or len(roll) == 1:
        return dice_sum(rules, roll)
    return f"{dice_sum(rules, roll)} = {target if totals else '?'}"


def task(rules: Rules, roll: Roll, totals: bool) -> str:
    if (target := rules.target(roll)) is not None:
        return f"Choose cards that add up to {target if totals else dice_sum(rules, roll)}."
    if len(roll) == 1:
        return "Choose the card that matches the die."
    if rules.variation == 1:
        return "Choose a card that matches a die, or one for each."
    return "Choose both numbers, or add them, or subtract them."


def choice_sentence(rules: Rules, roll: Roll, chosen: Move, totals: bool) -> str:
    """The chosen cards, in the order tapped."""
    if rules.target(roll) is not None:
        return added(chosen) + (f" = {sum(chosen)}" if totals and chosen[1:] else "")
    if rules.variation == 2 and totals and len(roll) == 2:
        low, high = sorted(roll)
        if chosen == (high + low,):
            return f"{added(roll)} = {high + low}"
        if chosen == (high - low,):
            return f"{high} − {low} = {high - low}"
    return listed(chosen)


def why_it_ended(rules: Rules, turn: Turn) -> str:
    roll, left = turn.roll, sorted(turn.left)
    if turn.ending == "shut":
        return "You shut the box!"
    if turn.ending == "double":
        return f"{listed(roll)} is a double, and a double ends the turn."
    if (target := rules.target(roll)) is not None:
        if len(left) == 1:
            return f"Only card {left[0]} is left, so you cannot make {target}."
        if sum(left) < target:
            return f"The cards left only add up to {sum(left)}, so you cannot make {target}."
        return f"The cards left cannot make {target}."
    low, high = min(roll), max(roll)
    if rules.variation == 1 or len(roll) == 1:
        return f"There is no {listed(sorted(set(roll)), 'or')} left to turn over."
    if low == high:
        return f"There is no {low} left, and no {low + high} for the sum."
    return (
        f"You do not have both {listed(roll)}, their sum {high + low} "
        f"or their difference {high - low}."
    )


def result(game: Game, in_contest: bool) -> str:
    totals, winners = game.totals, game.winners
    best = totals[winners[0]]
    if in_contest:
        return f"Your total is {best}. Only your first try counts."
    if len(game.players) == 1:
        challenge = "Can you get less?" if best else "Nobody can beat that!"
        return f"Your total is {best}. {challenge}"
    names = listed(map(isolated, winners))
    if len(winners) > 1:
        return f"{names} share the win with {best}!"
    return f"{names} wins with the lowest total, {best}!"


def hint(moves: tuple[Move, ...], move: Move, level: int) -> tuple[str, Move]:
    """A hint and the cards that it points to. Each one gives away a little more."""
    if level == 1:
        ways = "is 1 way" if len(moves) == 1 else f"are {len(moves)} ways"
        if len(move) == 1:
            return f"There {ways} to go. You can do it with just one card.", ()
        return f"There {ways} to go. Try the {move[-1]} with something else.", move[-1:]
    return f"You could turn over {listed(move)}.", move
