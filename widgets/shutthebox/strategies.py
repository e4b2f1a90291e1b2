"""Ways to choose a move. A strategy is a plain function of the cards, the roll and the moves.

>>> biggest_card(frozenset({1, 2, 3, 4}), (2, 3), ((1, 4), (2, 3)))
(1, 4)

Best play depends on the rules, so it is `solve(rules).best` and `solve(rules).best_shut`.

Where the rules let a player choose one die, a strategy's `choose_dice(showing)` says how many.
"""

import random as _random
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .engine.checks import check_known, whole_number
from .engine.dice import Roll
from .engine.errors import (
    SettingError,
    StrategyError,
    given_the_roll,
    raised,
    raised_with_no_full_stop,
    returned_nothing,
)
from .engine.rules import Cards, Move, Rules
from .engine.words import listed, quoted
from .locale import joined, say, say_count, sentences

Strategy = Callable[[Cards, Roll, tuple[Move, ...]], Any]

# The names that simulate, evaluate and the board accept in place of a function.
LABELS: Mapping[str, str] = {
    # Translators: A strategy's name, shown in menus and in such places as "Scores with random
    # play".
    "random": say("random play"),
    # Translators: A strategy's name: always make the move that has the biggest card.
    "biggest_card": say("biggest card"),
    # Translators: A strategy's name: always turn over as few cards as possible.
    "fewest_cards": say("fewest cards"),
    # Translators: A strategy's name: always turn over as many cards as possible.
    "most_cards": say("most cards"),
    # Translators: A strategy's name.
    "best": say("best play for a low score"),
    # Translators: A strategy's name: the one that shuts the box most often.
    "best_shut": say("best play for shutting"),
}
# A strategy that prefers the same moves whatever is showing takes the first with the least cost.
COSTS: Mapping[str, Callable[[Move], int]] = {
    "biggest_card": lambda move: -max(move),
    "fewest_cards": len,
    "most_cards": lambda move: -len(move),
}
MOST_MOVES_SHOWN = 12


def random(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Any move, each as likely as the others."""
    return _random.choice(moves)


def biggest_card(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """The move with the biggest card in it."""
    return min(moves, key=COSTS["biggest_card"])


def fewest_cards(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    return min(moves, key=COSTS["fewest_cards"])


def most_cards(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    return min(moves, key=COSTS["most_cards"])


FUNCTIONS: Mapping[str, Strategy] = {
    strategy.__name__: strategy for strategy in (random, biggest_card, fewest_cards, most_cards)
}


def check_strategy(strategy: object) -> str | Strategy:
    """A built-in strategy's name, or else someone's own function."""
    if isinstance(strategy, str):
        name = strategy.strip().lower().replace(" ", "_")
        check_known([name], LABELS, "strategy")
        return name
    if not callable(strategy):
        raise SettingError(
            f"A strategy is a function or a name like 'best', not {quoted(strategy)}. "
            "Give the function's name without brackets after it."
        )
    own: Strategy = strategy
    return next((name for name, built_in in FUNCTIONS.items() if built_in is own), own)


def name_of(strategy: object) -> str:
    name = strategy if isinstance(strategy, str) else getattr(strategy, "__name__", "<")
    # Translators: Stands for the name of someone's Python function that has none.
    return say("your strategy") if name.startswith("<") else name


def label_of(strategy: str | Strategy) -> str:
    return LABELS[strategy] if isinstance(strategy, str) else name_of(strategy)


def choose(strategy: Strategy, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Asks a strategy for its move. If it goes wrong, says all that is needed to mend it."""
    try:
        answer = strategy(showing, roll, moves)
    except Exception as error:
        fault = raised(name_of(strategy), error)
        if isinstance(error, TypeError) and "argument" in str(error):
            # Translators: About a Python function. Keep "showing, roll, moves" in English.
            fault = sentences(fault, say("A strategy takes three arguments: showing, roll, moves."))
        elif str(error).endswith("?"):
            fault = raised_with_no_full_stop(name_of(strategy), error)
        raise _explained(fault, showing, roll, moves) from error
    try:
        move = tuple(sorted(answer)) if isinstance(answer, Iterable) else (answer,)
        return moves[moves.index(move)]
    except (TypeError, ValueError):
        # Translators: {code} is someone's Python function.
        fault = say(
            "{code} returned {given}, which is not one of the moves.",
            code=name_of(strategy),
            given=quoted(answer),
        )
        if answer is None:
            fault = returned_nothing(name_of(strategy))
        raise _explained(fault, showing, roll, moves) from None


def choose_dice(strategy: object, rules: Rules, showing: Cards) -> int:
    """How many dice a strategy rolls. One that does not say plays as if by `one_die_when_low`."""
    choices = rules.dice_choices(showing)
    if len(choices) == 1:
        return choices[0]
    if strategy is random:
        return _random.choice(choices)
    if not hasattr(strategy, "choose_dice"):
        return choices[0] if sum(showing) <= rules.sides else choices[-1]
    try:
        answer = strategy.choose_dice(showing)
    except Exception as error:
        raise _with_the_cards(raised(_dice_chooser(strategy), error), showing) from error
    count = whole_number(answer)
    if count is None or count not in choices:
        # Translators: {code} is someone's Python function. {choices} is like "1 or 2".
        fault = say(
            "{code} returned {given}, but must return {choices}.",
            code=_dice_chooser(strategy),
            given=quoted(answer),
            choices=listed(choices, "or"),
        )
        raise _with_the_cards(fault, showing)
    return count


def _dice_chooser(strategy: object) -> str:
    return joined(".", [name_of(strategy), "choose_dice"])


def _explained(fault: str, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> StrategyError:
    more = len(moves) - MOST_MOVES_SHOWN
    shown = ", ".join(map(str, moves[:MOST_MOVES_SHOWN]))
    allowed = say("Moves allowed: {moves}.", moves=shown)
    if more > 0:
        allowed = say_count(
            "Moves allowed: {moves} and {count} more.",
            "Moves allowed: {moves} and {count} more.",
            more,
            moves=shown,
        )
    return _with_the_cards(fault, showing, given_the_roll(roll), allowed)


def _with_the_cards(fault: str, showing: Cards, *details: str) -> StrategyError:
    cards = say("Cards showing: {cards}.", cards=str(sorted(showing)))
    return StrategyError(joined("\n", [fault, cards, *details]))
