"""Ways to choose a move. A strategy is a plain function of the cards, the roll and the moves.

>>> from shutthebox import Rules, evaluate, strategies
>>> rules = Rules(variation=3, cards=9, doubles_end_turn=False)
>>> round(evaluate(rules, strategies.biggest_card).mean_score, 2)
11.37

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
from .engine.words import quoted
from .locale import joined, listed, say, say_count, sentences

__all__ = ["biggest_card", "fewest_cards", "most_cards", "random"]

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
# Each of these strategies takes the first move with the least cost, whatever is showing. So the
# solver can cost each move once, and need not call the strategy in every position.
COSTS: Mapping[str, Callable[[Move], int]] = {
    "biggest_card": lambda move: -max(move),
    "fewest_cards": len,
    "most_cards": lambda move: -len(move),
}
MOST_MOVES_SHOWN = 12
# The two figures by which strategies are compared.
MEAN_SCORE, SHUT_CHANCE = say("Mean score"), say("Chance of shutting")


def random(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Chooses any move, each as likely as the others.

    >>> from shutthebox import strategies
    >>> moves = ((5,), (1, 4), (2, 3))
    >>> strategies.random({1, 2, 3, 4, 5}, (2, 3), moves) in moves
    True
    """
    return _random.choice(moves)


def biggest_card(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Chooses the move that has the biggest card in it.

    >>> from shutthebox import strategies
    >>> strategies.biggest_card({1, 2, 3, 4}, (2, 3), ((1, 4), (2, 3)))
    (1, 4)
    """
    return min(moves, key=COSTS["biggest_card"])


def fewest_cards(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Chooses the first move that has the fewest cards.

    >>> from shutthebox import strategies
    >>> strategies.fewest_cards({1, 2, 3, 6}, (2, 4), ((6,), (1, 2, 3)))
    (6,)
    """
    return min(moves, key=COSTS["fewest_cards"])


def most_cards(showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Chooses the first move that has the most cards.

    >>> from shutthebox import strategies
    >>> strategies.most_cards({1, 2, 3, 6}, (2, 4), ((6,), (1, 2, 3)))
    (1, 2, 3)
    """
    return min(moves, key=COSTS["most_cards"])


FUNCTIONS: Mapping[str, Strategy] = {
    strategy.__name__: strategy for strategy in (random, biggest_card, fewest_cards, most_cards)
}


def check_strategy(strategy: object) -> str | Strategy:
    """Validates a strategy. Returns its name if it is built in, or else the function itself."""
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
    """Returns a strategy's name in Python, for an error or a repr."""
    name = strategy if isinstance(strategy, str) else getattr(strategy, "__name__", "<")
    # Translators: Stands for the name of someone's Python function that has none.
    return say("your strategy") if name.startswith("<") else name


def label_of(strategy: str | Strategy) -> str:
    """Returns a strategy's name for a menu or a chart."""
    return LABELS[strategy] if isinstance(strategy, str) else name_of(strategy)


def choose(strategy: Strategy, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
    """Asks a strategy for its move. A fault raises a `StrategyError` that gives the position."""
    try:
        answer = strategy(showing, roll, moves)
    except Exception as error:
        fault = raised(name_of(strategy), error)
        if isinstance(error, TypeError) and "argument" in str(error):
            # Translators: About a Python function. Keep "showing, roll, moves" in English.
            fault = sentences(fault, say("A strategy takes three arguments: showing, roll, moves."))
        elif str(error).endswith("?"):
            fault = raised_with_no_full_stop(name_of(strategy), error)
        raise _move_error(fault, showing, roll, moves) from error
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
        raise _move_error(fault, showing, roll, moves) from None


def choose_dice(strategy: object, rules: Rules, showing: Cards) -> int:
    """Asks a strategy how many dice to roll.

    One that has no `choose_dice` rolls one die when the cards are low, as in `one_die_when_low`.
    """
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
        raise _strategy_error(raised(_name_of_dice_chooser(strategy), error), showing) from error
    count = whole_number(answer)
    if count is None or count not in choices:
        # Translators: {code} is someone's Python function. {choices} is like "1 or 2".
        fault = say(
            "{code} returned {given}, but must return {choices}.",
            code=_name_of_dice_chooser(strategy),
            given=quoted(answer),
            choices=listed(choices, "or"),
        )
        raise _strategy_error(fault, showing)
    return count


def _name_of_dice_chooser(strategy: object) -> str:
    return joined(".", [name_of(strategy), "choose_dice"])


def _move_error(fault: str, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> StrategyError:
    more = len(moves) - MOST_MOVES_SHOWN
    # This is a tuple of tuples, just as the function was given it.
    shown = repr(moves[:MOST_MOVES_SHOWN])
    allowed = say("Moves allowed: {moves}.", moves=shown)
    if more > 0:
        allowed = say_count(
            "Moves allowed: {moves} and {count} more.",
            "Moves allowed: {moves} and {count} more.",
            more,
            moves=shown,
        )
    return _strategy_error(fault, showing, given_the_roll(roll), allowed)


def _strategy_error(fault: str, showing: Cards, *details: str) -> StrategyError:
    cards = say("Cards showing: {cards}.", cards=str(sorted(showing)))
    return StrategyError(joined("\n", [fault, cards, *details]))
