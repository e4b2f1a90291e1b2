"""Questions about what a roll allows."""

from collections.abc import Collection
from itertools import combinations_with_replacement

from .. import pictures
from ..engine.dice import Roll
from ..engine.errors import SettingError
from ..engine.reach import can_shut, stuck_cards, why_never_shut
from ..engine.rules import Rules
from ..engine.words import counted, listed, spans
from .question import Choice, Question


def count_the_dots(number: int) -> Question:
    cards = range(1, 7 if number <= 6 else 13)
    advice = "Touch each dot as you count it."

    def why_not(card: int) -> str:
        if card < number:
            return f"There are more than {card}. {advice}"
        return f"There are fewer than {card}. {advice}"

    return Question(
        "How many dots?",
        number,
        choices=cards,
        cards=True,
        picture=pictures.dice(number) if number <= 6 else pictures.dots(number),
        wrong={card: why_not(card) for card in cards},
        explain=f"{counted(number, 'dot')}.",
    )


def which_cards(roll: Roll, showing: Collection[int] = range(1, 7)) -> Question:
    """Variation 1: the cards that match the dice."""
    rules = Rules(cards=max(6, *showing), doubles_end_turn=False)
    usable = {card for move in rules.moves(showing, roll) for card in move}
    if not usable:
        raise SettingError(f"No card that is showing matches {listed(roll)}.")
    explain = f"The dice show {listed(roll)}."
    if len(roll) > len(set(roll)):
        explain = f"Both dice show {roll[0]}, and there is only one card {roll[0]}."
    elif gone := set(roll) - usable:
        explain += f" The {listed(gone)} has already gone."
    return Question(
        "Which cards can this roll turn over?",
        usable,
        choices=sorted(rules.full_box),
        cards=True,
        gone=rules.full_box - set(showing),
        picture=pictures.dice(*roll),
        wrong={card: f"No die has {counted(card, 'dot')}. Count again." for card in showing},
        explain=explain,
    )


def can_it_be_shut(rules: Rules) -> Question:
    return Question(
        f"This box has {len(rules.full_box)} cards. Can you turn them all over?",
        "Yes" if can_shut(rules) else "No",
        choices=("Yes", "No"),
        picture=pictures.cards(rules.full_box),
        explain="With lucky dice, every card can go."
        if can_shut(rules)
        else f"It can never be done: {why_never_shut(rules)}.",
        solution=pictures.beside(
            *(pictures.dice(face, sides=rules.sides) for face in range(1, rules.sides + 1)), gap=4
        ),
    )


def which_never_go(rules: Rules) -> Question:
    stuck = stuck_cards(rules)
    if not stuck:
        raise SettingError("Every card can go under these rules.")
    return Question(
        "Which cards can never be turned over?",
        set(stuck),
        choices=sorted(rules.full_box),
        cards=True,
        wrong={
            card: rules.way.how_card_goes(card, rolls[0])
            for card in rules.full_box
            if (rolls := _rolls_that_use(rules, card))
        },
        explain=f"{spans(stuck)} will always be left: {why_never_shut(rules)}.",
    )


def the_sum(first: int, second: int) -> Question:
    low, high = sorted((first, second))
    total, advice = high + low, f"Start at {high} and count on {low}."
    return Question(
        f"What is the sum of {first} and {second}?",
        total,
        picture=pictures.above(pictures.dice(first, second), pictures.number_line(high)),
        wrong={
            total - 1: f"Nearly. Don't count {high} itself: your first hop lands on {high + 1}.",
            high - low: f"That is the difference. For the sum, add. {advice}",
        },
        explain=f"{high} + {low} = {total}.",
        solution=pictures.above(pictures.dice(first, second), pictures.number_line(high, low)),
    )


def the_difference(first: int, second: int) -> Question:
    low, high = sorted((first, second))
    gap, advice = high - low, f"Start at {high} and count back {low}."
    return Question(
        f"What is the difference between {first} and {second}?",
        gap,
        picture=pictures.above(pictures.dice(first, second), pictures.number_line(high)),
        wrong={
            gap + 1: f"Nearly. Don't count {high} itself: your first hop lands on {high - 1}.",
            high + low: f"That is the sum. For the difference, subtract. {advice}",
        },
        explain=f"{high} − {low} = {gap}.",
        solution=pictures.above(pictures.dice(first, second), pictures.number_line(high, -low)),
    )


def both_add_or_subtract(roll: tuple[int, int], showing: Collection[int]) -> Question:
    """Variation 2, with cards that leave one choice or none."""
    low, high = sorted(roll)
    moves = Rules(variation=2, doubles_end_turn=False).moves(showing, roll)
    ways = {
        "Both": (tuple(sorted({low, high})), f"The dice show {low} and {high}"),
        "Add": ((high + low,), f"{high} + {low} = {high + low}"),
        "Subtract": ((high - low,), f"{high} − {low} = {high - low}"),
    }
    working = [name for name, (move, _) in ways.items() if move in moves]
    if len(working) > 1:
        raise SettingError(f"{listed(working)} would each work. Leave fewer cards showing.")
    wrong: dict[Choice, str] = {
        name: f"{sentence}, but there is no card {listed(sorted(set(move) - set(showing)), 'or')}."
        for name, (move, sentence) in ways.items()
    }
    wrong["I can't go"] = "One way does work. Try each in turn."
    top = pictures.cards(showing, max(9, *showing))
    return Question(
        "Both, add or subtract? Which way works?",
        working[0] if working else "I can't go",
        choices=(*ways, "I can't go"),
        picture=pictures.above(top, pictures.dice(*roll)),
        wrong=wrong,
        explain=f"{ways[working[0]][1]}."
        if working
        else f"You would need both {low} and {high}, or {high + low}, or {high - low}.",
        solution=pictures.above(top, pictures.three_choices(*roll)),
    )


def hardest_card(rules: Rules, *cards: int) -> Question:
    """Which of these cards the fewest different rolls can turn over, from a full box."""
    rolls = {card: _rolls_that_use(rules, card) for card in cards}
    hardest, *others = sorted(cards, key=lambda card: len(rolls[card]))
    if not others or not 0 < len(rolls[hardest]) < len(rolls[others[0]]):
        raise SettingError("Choose cards that can all go, where one is harder than the rest.")
    return Question(
        "Which card is the hardest to turn over?",
        hardest,
        choices=cards,
        cards=True,
        explain=f"Only the rolls in the picture can turn over card {hardest}. "
        "More rolls work for the other cards, so it is a good one to take early.",
        solution=pictures.beside(
            *(pictures.dice(*roll, sides=rules.sides) for roll in rolls[hardest]), gap=36
        ),
    )


def _rolls_that_use(rules: Rules, card: int) -> list[Roll]:
    """Pairs of numbers, counting 3 and 6 as the same as 6 and 3."""
    return [
        roll
        for roll in combinations_with_replacement(range(1, rules.sides + 1), rules.dice)
        if any(card in move for move in rules.moves(rules.full_box, roll))
    ]
