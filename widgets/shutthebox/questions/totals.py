"""Questions about making totals and products."""

from collections.abc import Collection, Sequence
from math import prod

from .. import pictures
from ..engine.checks import check_choice
from ..engine.errors import SettingError
from ..engine.rules import Move, Rules
from ..engine.sums import ways_to_make
from ..engine.words import added, listed
from .question import Question


def ways(total: int, cards: int | Collection[int] = 9) -> tuple[Move, ...]:
    """Every way to make the total from cards 1 to `cards`, or from the cards given."""
    check_choice("total", total, range(1, 79))
    if not isinstance(cards, Collection):
        cards = range(1, check_choice("cards", cards, range(1, 13)) + 1)
    showing = Rules().check_cards(cards)
    return tuple(way for way in ways_to_make(total, 12) if showing.issuperset(way))


def how_many_ways(total: int, cards: int = 9, choices: Sequence[int] = ()) -> Question:
    found = ways(total, cards)
    return Question(
        f"How many different ways can these cards make {total}?",
        len(found),
        choices=choices,
        picture=pictures.cards(range(1, cards + 1)),
        explain="The same cards in a new order are not a new way.",
        solution=_in_two_columns([*map(pictures.bar_model, found)]) if found else None,
    )


def _in_two_columns(drawn: list[pictures.Picture]) -> pictures.Picture:
    rows = (pictures.beside(*drawn[first : first + 2], gap=20) for first in range(0, len(drawn), 2))
    return pictures.above(*rows, gap=14)


def missing_card(total: int, *parts: int) -> Question:
    so_far = sum(parts)
    missing = total - so_far
    count_on = f"Count on from {so_far} to {total}."
    return Question(
        _which_is_missing(f"{added(parts)} + ? = {total}"),
        missing,
        picture=pictures.bar_model([*parts, None], total),
        wrong={
            other: f"{added([*parts, other])} makes {so_far + other}. You need {total}. {count_on}"
            for other in range(total + so_far + 1)
        },
        explain=f"{added([*parts, missing])} = {total}.",
        solution=pictures.bar_model([*parts, missing]),
    )


def can_you_make(total: int, showing: Collection[int]) -> Question:
    found = ways(total, showing)
    twice = total % 2 == 0 and total // 2 in showing
    why_no = (
        f"{total // 2} + {total // 2} = {total}, but there is only one card {total // 2}."
        if twice
        else f"None of these cards add up to {total}."
    )
    return Question(
        f"Can these cards make {total}?",
        "Yes" if found else "No",
        choices=("Yes", "No"),
        picture=pictures.cards(showing, max(9, *showing)),
        wrong={
            "Yes": "Try them and see. Each card can be used only once.",
            "No": f"There is a way. Try starting with the {max(found[0])}." if found else "",
        },
        explain=f"{added(found[0])} = {total}." if found else why_no,
        solution=pictures.bar_model(found[0]) if found else None,
    )


def the_product(rows: int, columns: int) -> Question:
    product = rows * columns
    explain = f"{rows} × {columns} = {product}."
    if rows != columns:
        explain += f" So is {columns} × {rows}."
    return Question(
        f"You roll {rows} and {columns}. What is the product?",
        product,
        picture=pictures.array(rows, columns),
        wrong={
            **dict.fromkeys(range(145), f"Not quite. Count in {columns}s, once for each row."),
            product - columns: f"That is one row too few. Count {rows} rows of {columns}.",
            product + columns: f"That is one row too many. Count {rows} rows of {columns}.",
            rows + columns: f"That is {rows} + {columns}. A product means multiply.",
        },
        explain=explain,
    )


def split_the_product(roll: tuple[int, int], *parts: int) -> Question:
    product, (rows, columns) = prod(roll), roll
    missing = product - sum(parts)
    if not 1 <= missing <= 12 or missing in parts:
        raise SettingError(f"No other card makes {added(parts)} up to {product}.")
    return Question(
        _which_is_missing(f"{rows} × {columns} = {added(parts)} + ?"),
        missing,
        picture=pictures.array(rows, columns, parts),
        wrong={
            other: f"{added([*parts, other])} makes {sum(parts) + other}. "
            f"Work out {rows} × {columns} first, then see what is missing."
            for other in range(product + 1)
        },
        explain=f"{rows} × {columns} = {product}, and {added([*parts, missing])} = {product}.",
        solution=pictures.array(rows, columns, [*parts, missing]),
    )


def which_never_go_alone() -> Question:
    """Variation 4: the cards that no product of two dice equals."""
    alone = _rolls_for_one_card()
    return Question(
        "Which cards can never be turned over on their own?",
        set(range(1, 13)) - set(alone),
        choices=range(1, 13),
        cards=True,
        wrong={
            card: f"{card} can go on its own: {a} × {b} = {card}." for card, (a, b) in alone.items()
        },
        explain="No two dice multiply to make them, so they always need another card's help.",
    )


def how_many_never_go_alone() -> Question:
    needy = sorted(set(range(1, 13)) - set(_rolls_for_one_card()))
    return Question(
        "A roll of 2 and 3 can turn over the 6 on its own. "
        "How many of the 12 cards can never go on their own?",
        len(needy),
        choices=(0, 1, 2, 3, 4),
        explain=f"The gold squares are the cards that a roll can make. Look for {listed(needy)}: "
        "they are not there! They are prime, and too big to be on a die.",
        solution=pictures.times_grid(up_to=12),
    )


def _which_is_missing(sentence: str) -> str:
    return "Which card is missing? " + sentence.replace(" ", "\N{NO-BREAK SPACE}")


def _rolls_for_one_card() -> dict[int, tuple[int, ...]]:
    rules = Rules(variation=4, doubles_end_turn=False)
    return {
        move[0]: roll
        for roll in rules.rolls()
        for move in rules.moves(rules.full_box, roll)
        if len(move) == 1
    }
