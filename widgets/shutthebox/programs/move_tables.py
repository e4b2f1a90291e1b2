"""A strategy for nine cards as a table of its moves, and the exact figures that follow from one.

A position or a move is its cards' digits, such as "1479". A table has an entry for each position
that its strategy can reach: the move for each of the 36 rolls, with spaces between them.
"""

import dis
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from types import FunctionType
from typing import NamedTuple

from ..engine.dice import Roll
from ..engine.errors import StrategyError
from ..strategies import Strategy, biggest_card, choose, name_of
from .cases import RULES, UNFINISHED

MoveTable = Mapping[str, str]

ROLLS = RULES.rolls()
_A_ROLL_OF = {sum(roll): roll for roll in ROLLS}
NO_MOVE = "-"
# A turn has at most one roll for each card, so every chance is a whole number of these parts.
_CERTAIN = len(ROLLS) ** len(RULES.full_box)


class Loss(NamedTuple):
    """One choice that is worse than best play's."""

    # What it adds to the mean score, allowing for how often it comes up.
    cost: Fraction
    position: str
    total: int
    move: str
    best_move: str


class Figures(NamedTuple):
    mean_score: Fraction
    shut_chance: Fraction
    # None for a strategy that never loses anything.
    biggest_loss: Loss | None


class IllegalTableError(ValueError):
    """The message says where."""


def digits_of(cards: Iterable[int]) -> str:
    return "".join(map(str, sorted(cards)))


def cards_of(digits: str) -> tuple[int, ...]:
    return tuple(map(int, digits))


FULL_BOX = digits_of(RULES.full_box)


def table_of(strategy: Strategy) -> tuple[MoveTable, str]:
    """Asks a strategy for every move that it could have to make. Gives the table, or the fault."""

    @cache
    def answer_for(position: str, roll: Roll) -> str:
        showing = frozenset(cards_of(position))
        moves = RULES.moves(showing, roll)
        move = choose(strategy, showing, roll, moves)
        # Asking twice about every roll would double the wait, so it is once in each position.
        if len(moves) > 1 and position not in asked_twice:
            asked_twice.add(position)
            if choose(strategy, showing, roll, moves) != move:
                raise StrategyError(changes_its_mind)
        return digits_of(move)

    def move_for(position: str, roll: Roll) -> str:
        return answer_for(position, roll if reads_the_roll else _A_ROLL_OF[sum(roll)])

    asked_twice: set[str] = set()
    reads_the_roll = _reads_the_roll(strategy)
    changes_its_mind = (
        f"{name_of(strategy)} changes its mind, as it uses randomness or remembers earlier moves. "
        "The same cards and roll must always give the same move."
    )
    if is_unfinished(strategy):
        return {}, UNFINISHED
    randomness = random.getstate()
    try:
        table = _table_from(move_for)
    except StrategyError as error:
        return {}, str(error)
    return (table, "") if random.getstate() == randomness else ({}, changes_its_mind)


def _reads_the_roll(strategy: Strategy) -> bool:
    """Most strategies never do, and so need be asked about only one roll for each total."""
    if not isinstance(strategy, FunctionType) or strategy.__code__.co_argcount != 3:
        return True
    code = strategy.__code__
    used = {
        name for step in dis.get_instructions(code) for name in re.findall(r"\w+", step.argrepr)
    }
    return bool(used & {code.co_varnames[1], "locals", "vars", "eval"})


def is_unfinished(strategy: Strategy) -> bool:
    try:
        return strategy(RULES.full_box, (1, 2), RULES.moves(RULES.full_box, (1, 2))) is ...
    except Exception:
        # Whatever asks for its moves will meet the same fault, and explain it.
        return False


def _table_from(move_for: Callable[[str, Roll], str]) -> MoveTable:
    table: dict[str, str] = {}
    waiting = [FULL_BOX]
    while waiting:
        position = waiting.pop()
        if position and position not in table:
            options = _options(position)
            moves = [move_for(position, roll) if options[sum(roll)] else NO_MOVE for roll in ROLLS]
            table[position] = " ".join(moves)
            waiting += [left_by(position, move) for move in sorted(set(moves) - {NO_MOVE})]
    return table


def left_by(position: str, move: str) -> str:
    return "".join(card for card in position if card not in move)


@cache
def _options(position: str) -> dict[int, dict[str, str]]:
    """Lists the moves for each total, with the position that each leaves."""
    return {
        total: {move: left_by(position, move) for move in moves if set(move) <= set(position)}
        for total, moves in _moves_from_a_full_box().items()
    }


@cache
def _moves_from_a_full_box() -> dict[int, list[str]]:
    return {
        total: [*map(digits_of, RULES.moves(RULES.full_box, roll))]
        for total, roll in _A_ROLL_OF.items()
    }


_TOTALS = [*map(sum, ROLLS)]
_WAYS_TO_ROLL = Counter(_TOTALS)


@cache
def _best_value(position: str, aims_to_shut: bool = False) -> int:
    """Gives best play's mean score, or else its chance of not shutting, in parts of `_CERTAIN`."""
    when_stuck = _CERTAIN * (bool(position) if aims_to_shut else sum(cards_of(position)))
    values = (
        ways * min((_best_value(left, aims_to_shut) for left in moves.values()), default=when_stuck)
        for total, ways in _WAYS_TO_ROLL.items()
        for moves in [_options(position)[total]]
    )
    return sum(values) // len(ROLLS)


@cache
def _best_move(position: str, total: int, aims_to_shut: bool = False) -> str:
    """The other aim breaks ties, as it does in the solver."""
    moves, aims = _options(position)[total], (aims_to_shut, not aims_to_shut)
    return min(moves, key=lambda move: [_best_value(moves[move], aim) for aim in aims])


@cache
def built_in_table(name: str) -> MoveTable:
    """Gives the table of "biggest_card", "best" or "best_shut"."""

    def move_for(position: str, roll: Roll) -> str:
        if name != "biggest_card":
            return _best_move(position, sum(roll), name == "best_shut")
        moves = tuple(map(cards_of, _options(position)[sum(roll)]))
        return digits_of(biggest_card(frozenset(cards_of(position)), roll, moves))

    return _table_from(move_for)


def figures_of(table: MoveTable) -> Figures:
    """Follows a table from the full box. Raises an `IllegalTableError` at any illegal move."""
    # The chance of reaching each position, by how many cards it has.
    reach: list[Counter[str]] = [Counter() for _ in range(len(FULL_BOX) + 1)]
    reach[-1][FULL_BOX], score, losses = _CERTAIN, 0, []
    for layer in reversed(reach[1:]):
        for position, chance in layer.items():
            for total, move, rolls in _moves_at(table, position):
                share, options = chance * rolls // len(ROLLS), _options(position)[total]
                if not options:
                    score += share * sum(cards_of(position))
                    continue
                best = _best_move(position, total)
                reach[len(options[move])][options[move]] += share
                if gap := _best_value(options[move]) - _best_value(options[best]):
                    losses.append((share * gap, position, total, move, best))
    biggest = None
    if losses:
        cost, *where = max(losses)
        biggest = Loss(Fraction(cost, _CERTAIN**2), *where)  # type: ignore[arg-type]
    return Figures(Fraction(score, _CERTAIN), Fraction(reach[0][""], _CERTAIN), biggest)


def _moves_at(table: MoveTable, position: str) -> Iterator[tuple[int, str, int]]:
    """Yields each total, a move that the table makes for it, and on how many rolls."""
    moves = str(table.get(position, "")).split()
    if len(moves) != len(ROLLS):
        raise IllegalTableError(f"It has no moves for the cards {set(cards_of(position))}.")
    for (total, move), rolls in Counter(zip(_TOTALS, moves, strict=True)).items():
        if move not in (_options(position)[total] or [NO_MOVE]):
            raise IllegalTableError(
                f"It makes an illegal move, {'+'.join(move[:9])}, for a total of {total} "
                f"with the cards {set(cards_of(position))}."
            )
        yield total, move, rolls


def move_in(table: MoveTable, position: str, roll: Roll) -> str:
    return table[position].split()[ROLLS.index(roll)]
