"""The coach's sentences on how many dice to roll. Each number of dice has its own sentence."""

from ....engine.rules import Cards
from ....engine.words import percent
from ....locale import filled, listed, say, say_count

FOR_A_LOW_SCORE = {
    1: say("So for a low score, roll one die."),
    2: say("So for a low score, roll two dice."),
    3: say("So for a low score, roll three dice."),
}
_TO_WIN = {
    # Translators: {chance} is that of winning with one die, and {other} with more. Both are
    # percentages.
    1: say("But to win with these scores, roll one die: the chance is {chance} against {other}."),
    # Translators: {chance} is that of winning with two dice, and {other} with one.
    2: say("But to win with these scores, roll two dice: the chance is {chance} against {other}."),
    # Translators: {chance} is that of winning with three dice, and {other} with one.
    3: say(
        "But to win with these scores, roll three dice: the chance is {chance} against {other}."
    ),
}
_WAS_BETTER = {
    # Translators: {cards} is the numbers on the cards that were left, such as "1 and 4".
    1: say("With {cards} showing, it was better to roll one die."),
    # Translators: {cards} is the numbers on the cards that were left, such as "1 and 4".
    2: say("With {cards} showing, it was better to roll two dice."),
    # Translators: {cards} is the numbers on the cards that were left, such as "1 and 4".
    3: say("With {cards} showing, it was better to roll three dice."),
}


def rolls_that_work(dice: int, good: int, every: int) -> str:
    if dice == 1:
        # Translators: Of the {count} ways that the die can land, {good} give a move. No word can
        # agree with {good}.
        return say_count(
            "With one die, {good} of the {count} roll lets you go.",
            "With one die, {good} of the {count} rolls let you go.",
            every,
            good=good,
        )
    if dice == 2:
        # Translators: Of the {count} ways that the dice can land, {good} give a move. No word can
        # agree with {good}.
        return say_count(
            "With two dice, {good} of the {count} roll lets you go.",
            "With two dice, {good} of the {count} rolls let you go.",
            every,
            good=good,
        )
    # Translators: Of the {count} ways that the dice can land, {good} give a move. No word can
    # agree with {good}.
    return say_count(
        "With three dice, {good} of the {count} roll lets you go.",
        "With three dice, {good} of the {count} rolls let you go.",
        every,
        good=good,
    )


def to_win(dice: int, chance: float, other: float) -> str:
    return filled(_TO_WIN[dice], chance=percent(chance), other=percent(other))


def was_better(dice: int, showing: Cards) -> str:
    return filled(_WAS_BETTER[dice], cards=listed(sorted(showing)))
