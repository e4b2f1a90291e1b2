"""Questions about making totals and products."""

from collections.abc import Collection, Sequence
from itertools import combinations
from math import prod

from .. import pictures
from ..engine.arguments import checks_arguments
from ..engine.checks import check_choice
from ..engine.errors import SettingError
from ..engine.rules import Move, Rules
from ..engine.sums import ways_to_make
from ..engine.words import added
from ..locale import listed, say, say_count, sentences
from .answers import NO, NOT_A_NEW_WAY, YES
from .question import Question, without_the_answer


def ways(total: int, cards: int | Collection[int] = 9) -> tuple[Move, ...]:
    """Lists every way to make the total from cards 1 to `cards`, or from the cards given."""
    check_choice("total", total, range(1, 79))
    if not isinstance(cards, Collection):
        cards = range(1, check_choice("cards", cards, range(1, 13)) + 1)
    showing = Rules().check_cards(cards)
    return tuple(way for way in ways_to_make(total, 12) if showing.issuperset(way))


@checks_arguments
def how_many_ways(total: int, cards: int = 9, choices: Sequence[int] = ()) -> Question:
    """Asks how many different sets of the cards from 1 to `cards` add up to the total.

    With `choices`, the pupil taps a number in place of typing one.

    >>> from shutthebox import questions
    >>> questions.how_many_ways(6).answer  # 6, 1 + 5, 2 + 4 and 1 + 2 + 3
    4
    """
    found = ways(total, cards)
    return Question(
        say("How many different ways can these cards make {total}?", total=total),
        len(found),
        choices=choices,
        picture=pictures.cards(range(1, cards + 1)),
        explain=NOT_A_NEW_WAY,
        solution=_in_two_columns([*map(pictures.bar_model, found)]) if found else None,
    )


def _in_two_columns(drawn: list[pictures.Picture]) -> pictures.Picture:
    rows = (pictures.beside(*drawn[first : first + 2], gap=20) for first in range(0, len(drawn), 2))
    return pictures.above(*rows, gap=14)


@checks_arguments
def missing_card(total: int, *parts: int) -> Question:
    """Asks which card makes the `parts` up to the total, with a bar model.

    >>> from shutthebox import questions
    >>> questions.missing_card(9, 1, 3).explain
    '1 + 3 + 5 = 9.'
    """
    so_far = sum(parts)
    missing = total - so_far
    if not parts:
        raise SettingError("Give the total, and then the cards so far: missing_card(9, 4).")
    # Translators: To "count on" is to count upwards, to find how many more are needed.
    advice = say("You need {total}. Count on from {start} to {total}.", start=so_far, total=total)
    return Question(
        _which_is_missing(f"{added(parts)} + ? = {total}"),
        missing,
        picture=pictures.bar_model([*parts, None], total),
        wrong={
            other: sentences(_what_they_make([*parts, other]), advice)
            for other in range(total + so_far + 1)
            if other != missing
        },
        explain=f"{added([*parts, missing])} = {total}.",
        solution=pictures.bar_model([*parts, missing]),
    )


@checks_arguments
def any_cards_that_make(total: int, count: int = 2) -> Question:
    """Asks for so many of the cards 1 to 9 that make a total. Any way is right.

    >>> from shutthebox import questions
    >>> question = questions.any_cards_that_make(10)
    >>> question.why_not({3, 7}), question.why_not({3, 5})
    (None, '3 + 5 makes 8. You need 10.')
    """
    box = range(1, 10)
    check_choice("count", count, range(2, 5))
    found = [cards for cards in combinations(box, count) if sum(cards) == total]
    if not found:
        raise SettingError(f"No {count} of the cards 1 to 9 make {total}.")

    def verdict_on(cards: frozenset[int]) -> bool | str:
        if len(cards) != count:
            return say_count("Tap exactly {count} card.", "Tap exactly {count} cards.", count)
        # Translators: {sum} is such as "3 + 5". {total} is what the child was asked to make.
        wrong = say(
            "{sum} makes {made}. You need {total}.",
            sum=added(sorted(cards)),
            made=sum(cards),
            total=total,
        )
        return sum(cards) == total or wrong

    return Question(
        say_count(
            "Tap {count} card that makes {total}.",
            "Tap {count} cards that make {total}.",
            count,
            total=total,
        ),
        set(found[0]),
        choices=box,
        cards=True,
        accept=verdict_on,
        # Translators: A hint. The child is choosing cards that add up to a total.
        hint=say("Choose your biggest card first. How many more do you need?"),
    )


@checks_arguments
def can_you_make(total: int, showing: Collection[int]) -> Question:
    """Asks whether any of the cards showing add up to the total.

    >>> from shutthebox import questions
    >>> question = questions.can_you_make(8, {2, 4, 7})
    >>> question.answer, question.explain
    ('No', '4 + 4 = 8, but there is only one card 4.')
    """
    found = ways(total, showing)
    half, where_to_start = total // 2, ""
    if found:
        explain = f"{added(found[0])} = {total}."
        # Translators: {card} is the number on a card.
        where_to_start = say("There is a way. Try starting with the {card}.", card=max(found[0]))
    elif total % 2 == 0 and half in showing:
        doubled = f"{half} + {half} = {total}"
        # Translators: Such as "4 + 4 = 8, but there is only one card 4."
        explain = say("{sum}, but there is only one card {card}.", sum=doubled, card=half)
    else:
        explain = say("None of these cards add up to {total}.", total=total)
    return Question(
        say("Can these cards make {total}?", total=total),
        YES if found else NO,
        choices=(YES, NO),
        picture=pictures.cards(showing, max([9, *showing])),
        wrong={NO: where_to_start}
        if found
        else {YES: say("Try them and see. Each card can be used only once.")},
        explain=explain,
        solution=pictures.bar_model(found[0]) if found else None,
    )


@checks_arguments
def the_product(rows: int, columns: int) -> Question:
    """Asks for the product of two dice, with an array of counters.

    >>> from shutthebox import questions
    >>> questions.the_product(3, 4).why_not(7)
    'That is 3 + 4. A product means multiply.'
    """
    product, roll = rows * columns, (rows, columns)
    explain = f"{rows} × {columns} = {product}."
    if rows != columns:
        turned = f"{columns} × {rows}"
        # Translators: Follows "3 × 4 = 12." It says that {multiplication}, 4 × 3, is the same.
        explain = sentences(explain, say("So is {multiplication}.", multiplication=turned))
    # Translators: To "count in 4s" is to say 4, 8, 12.
    skip_count = say("Not quite. Count in {step}s, once for each row.", step=columns)
    # Translators: Of counters in a picture. Each row has {columns} of them.
    advice = say_count(
        "Count {count} row of {columns}.", "Count {count} rows of {columns}.", rows, columns=columns
    )
    return Question(
        say("You roll {first} and {second}. What is the product?", first=rows, second=columns),
        product,
        picture=pictures.array(rows, columns),
        wrong=without_the_answer(
            product,
            {
                **dict.fromkeys(range(145), skip_count),
                product - columns: sentences(say("That is one row too few."), advice),
                product + columns: sentences(say("That is one row too many."), advice),
                # Translators: "That" is the child's answer. {sum} is such as "3 + 4".
                rows + columns: say("That is {sum}. A product means multiply.", sum=added(roll)),
            },
        ),
        explain=explain,
    )


@checks_arguments
def split_the_product(roll: tuple[int, int], *parts: int) -> Question:
    """Asks which card makes the `parts` up to the product of the roll.

    >>> from shutthebox import questions
    >>> questions.split_the_product((3, 6), 10).explain
    '3 × 6 = 18, and 10 + 8 = 18.'
    """
    product, (rows, columns) = prod(roll), roll
    missing = product - sum(parts)
    if not parts:
        raise SettingError("Give the roll, and then a card: split_the_product((3, 6), 10).")
    if not 1 <= missing <= 12 or missing in parts:
        raise SettingError(f"No other card makes {added(parts)} up to {product}.")
    times = f"{rows} × {columns}"
    # Translators: {multiplication} is such as "3 × 4".
    advice = say("Work out {multiplication} first, then see what is missing.", multiplication=times)
    multiplied, added_up = f"{times} = {product}", f"{added([*parts, missing])} = {product}"
    return Question(
        _which_is_missing(f"{times} = {added(parts)} + ?"),
        missing,
        picture=pictures.array(rows, columns, parts),
        wrong={
            other: sentences(_what_they_make([*parts, other]), advice)
            for other in range(product + 1)
            if other != missing
        },
        # Translators: Such as "3 × 4 = 12, and 5 + 7 = 12."
        explain=say("{multiplication}, and {sum}.", multiplication=multiplied, sum=added_up),
        solution=pictures.array(rows, columns, [*parts, missing]),
    )


@checks_arguments
def which_never_go_alone() -> Question:
    """Asks which cards can never be a move on their own in variation 4: no product equals them.

    >>> from shutthebox import questions
    >>> sorted(questions.which_never_go_alone().answer)
    [7, 11]
    """
    alone = {card: f"{a} × {b} = {card}" for card, (a, b) in _rolls_for_one_card().items()}
    return Question(
        say("Which cards can never be turned over on their own?"),
        set(range(1, 13)) - set(alone),
        choices=range(1, 13),
        cards=True,
        wrong={
            # Translators: A card "goes" when it is turned over: "6 can go on its own: 2 × 3 = 6."
            card: say("{card} can go on its own: {multiplication}.", card=card, multiplication=how)
            for card, how in alone.items()
        },
        explain=say("No two dice multiply to make them, so they always need another card's help."),
    )


@checks_arguments
def how_many_never_go_alone() -> Question:
    """Asks how many of the 12 cards can never be a move on their own in variation 4.

    >>> from shutthebox import questions
    >>> questions.how_many_never_go_alone().answer
    2
    """
    never_alone = sorted(set(range(1, 13)) - set(_rolls_for_one_card()))
    return Question(
        say(
            "A roll of 2 and 3 can turn over the 6 on its own. "
            "How many of the 12 cards can never go on their own?"
        ),
        len(never_alone),
        choices=(0, 1, 2, 3, 4),
        # Translators: The squares are in a multiplication grid. {cards} is "7 and 11".
        explain=say(
            "The gold squares are the cards that a roll can make. Look for {cards}: "
            "they are not there! They are prime, and too big to be on a die.",
            cards=listed(never_alone),
        ),
        solution=pictures.times_grid(up_to=12),
    )


def _which_is_missing(sentence: str) -> str:
    return sentences(say("Which card is missing?"), sentence.replace(" ", "\N{NO-BREAK SPACE}"))


def _what_they_make(cards: Sequence[int]) -> str:
    # Translators: Such as "3 + 4 makes 7."
    return say("{sum} makes {total}.", sum=added(cards), total=sum(cards))


def _rolls_for_one_card() -> dict[int, tuple[int, ...]]:
    """Maps each card that is a product of two dice to a roll that makes it."""
    rules = Rules(variation=4, doubles_end_turn=False)
    return {
        move[0]: roll
        for roll in rules.rolls()
        for move in rules.moves(rules.full_box, roll)
        if len(move) == 1
    }
