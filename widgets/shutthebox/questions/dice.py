"""Questions about what a roll allows."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations_with_replacement

from .. import pictures
from ..drawing.picture import Picture
from ..engine.arguments import checks_arguments
from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.errors import SettingError
from ..engine.reach import can_shut, stuck_cards, why_never_shut
from ..engine.rules import Rules
from ..engine.words import spans
from ..locale import listed, say, say_as, say_count, sentences
from ..ui.answers import Choice
from .answers import NO, YES
from .question import Question, Sort, without_the_answer

# Translators: An answer to tap: turn over the card for each die. Keep it short.
BOTH = say_as("way to use a roll", "Both")
# Translators: An answer to tap: add the dice. Keep it short.
ADD = say_as("way to use a roll", "Add")
# Translators: An answer to tap: take one die from the other. Keep it short.
SUBTRACT = say_as("way to use a roll", "Subtract")
# Translators: No card can be turned over with this roll.
CANNOT_GO = say("I can't go")


@checks_arguments
def count_the_dots(number: int) -> Question:
    """Shows 1 to 12 dots, and asks for the card with that number.

    >>> from shutthebox import questions
    >>> questions.count_the_dots(5).why_not(4)
    'There are more than 4. Touch each dot as you count it.'
    """
    check_choice("number", number, range(1, 13))
    cards = range(1, 7 if number <= 6 else 13)
    advice = say("Touch each dot as you count it.")

    def why_not(card: int) -> str:
        if card < number:
            # Translators: Of the dots in a picture.
            return sentences(say("There are more than {number}.", number=card), advice)
        # Translators: Of the dots in a picture.
        return sentences(say("There are fewer than {number}.", number=card), advice)

    return Question(
        say("How many dots?"),
        number,
        choices=cards,
        cards=True,
        picture=pictures.dice(number) if number <= 6 else pictures.dots(number),
        wrong={card: why_not(card) for card in cards if card != number},
        explain=say_count("{count} dot.", "{count} dots.", number),
    )


@checks_arguments
def which_cards(roll: Roll, showing: Collection[int] = range(1, 7)) -> Question:
    """Asks for all the cards showing that match the dice, as in variation 1.

    >>> from shutthebox import questions
    >>> sorted(questions.which_cards((2, 5)).answer)
    [2, 5]
    """
    rules = Rules(cards=max([6, *showing]), doubles_end_turn=False)
    usable = {card for move in rules.moves(showing, roll) for card in move}
    if not usable:
        raise SettingError(f"No card that is showing matches {listed(roll)}.")
    explain = _the_dice_show(roll)
    if len(roll) > len(set(roll)):
        explain = say(
            "Both dice show {number}, and there is only one card {number}.", number=roll[0]
        )
    elif gone := set(roll) - usable:
        # Translators: {card} is the number on a card that was turned over earlier.
        explain = sentences(explain, say("The {card} has already gone.", card=listed(gone)))
    return Question(
        say("Which cards can this roll turn over?"),
        usable,
        choices=sorted(rules.full_box),
        cards=True,
        gone=rules.full_box - set(showing),
        picture=pictures.dice(*roll),
        wrong={
            card: say_count(
                "No die has {count} dot. Count again.",
                "No die has {count} dots. Count again.",
                card,
            )
            for card in showing
            if card not in usable
        },
        explain=explain,
    )


def _the_dice_show(roll: Roll) -> str:
    # Translators: {numbers} is such as "3 and 5".
    return say("The dice show {numbers}.", numbers=listed(roll))


@checks_arguments
def can_it_be_shut(rules: Rules) -> Question:
    """Asks whether the box can ever be shut under these rules.

    >>> from shutthebox import Rules, questions
    >>> questions.can_it_be_shut(Rules(cards=9)).explain
    'It can never be done: no die shows 7 to 9.'
    """
    if can_shut(rules):
        # Translators: A card "goes" when it is turned over.
        explain = say("With lucky dice, every card can go.")
    else:
        # Translators: {reason} is a clause, such as "no roll lets you turn over 7 to 12".
        explain = say("It can never be done: {reason}.", reason=why_never_shut(rules))
    return Question(
        say_count(
            "This box has {count} card. Can you turn them all over?",
            "This box has {count} cards. Can you turn them all over?",
            len(rules.full_box),
        ),
        YES if can_shut(rules) else NO,
        choices=(YES, NO),
        picture=pictures.cards(rules.full_box),
        explain=explain,
        solution=pictures.beside(
            *(pictures.dice(face, sides=rules.sides) for face in range(1, rules.sides + 1)), gap=4
        ),
    )


@checks_arguments
def which_never_go(rules: Rules) -> Question:
    """Asks for all the cards that these rules never let a player turn over.

    >>> from shutthebox import Rules, questions
    >>> sorted(questions.which_never_go(Rules(cards=8)).answer)
    [7, 8]
    """
    stuck = stuck_cards(rules)
    if not stuck:
        raise SettingError("Every card can go under these rules.")
    return Question(
        say("Which cards can never be turned over?"),
        set(stuck),
        choices=sorted(rules.full_box),
        cards=True,
        wrong={
            card: rules.move_rule.how_card_goes(card, rolls[0])
            for card in rules.full_box
            if (rolls := _rolls_that_use(rules, card))
        },
        # Translators: {cards} is such as "7 to 12", and the count is how many cards that is.
        # {reason} is a clause, such as "no roll lets you turn over 7 to 12".
        explain=say_count(
            "{cards} will always be left: {reason}.",
            "{cards} will always be left: {reason}.",
            len(stuck),
            cards=spans(stuck),
            reason=why_never_shut(rules),
        ),
    )


@checks_arguments
def the_sum(first: int, second: int) -> Question:
    """Asks for the sum of two dice, with a number line to count on.

    >>> from shutthebox import questions
    >>> questions.the_sum(5, 3).explain
    '5 + 3 = 8.'
    """
    low, high = sorted((first, second))
    total = check_choice("The sum", high + low, range(2, 13))
    # Translators: On a number line: start at 5, and make 3 hops forwards.
    advice = say("Start at {start} and count on {hops}.", start=high, hops=low)
    return Question(
        say("What is the sum of {first} and {second}?", first=first, second=second),
        total,
        picture=pictures.above(pictures.dice(first, second), pictures.number_line(high)),
        wrong={
            total - 1: _first_hop(high, high + 1),
            high - low: sentences(say("That is the difference. For the sum, add."), advice),
        },
        explain=f"{high} + {low} = {total}.",
        solution=pictures.above(pictures.dice(first, second), pictures.number_line(high, low)),
    )


@checks_arguments
def the_difference(first: int, second: int) -> Question:
    """Asks for the difference between two dice, with a number line to count back on.

    >>> from shutthebox import questions
    >>> questions.the_difference(3, 5).explain
    '5 − 3 = 2.'
    """
    low, high = sorted((first, second))
    gap = check_choice("The bigger number", high, range(1, 13)) - low
    # Translators: On a number line: start at 5, and make 3 hops back.
    advice = say("Start at {start} and count back {hops}.", start=high, hops=low)
    return Question(
        say("What is the difference between {first} and {second}?", first=first, second=second),
        gap,
        picture=pictures.above(pictures.dice(first, second), pictures.number_line(high)),
        wrong={
            gap + 1: _first_hop(high, high - 1),
            high + low: sentences(say("That is the sum. For the difference, subtract."), advice),
        },
        explain=f"{high} − {low} = {gap}.",
        solution=pictures.above(pictures.dice(first, second), pictures.number_line(high, -low)),
    )


def _first_hop(start: int, landing: int) -> str:
    # Translators: A hop is a step of 1 along a number line.
    return say(
        "Nearly. Don't count {start} itself: your first hop lands on {landing}.",
        start=start,
        landing=landing,
    )


@checks_arguments
def both_add_or_subtract(roll: tuple[int, int], showing: Collection[int]) -> Question:
    """Asks which use of a roll works in variation 2. The cards must allow one move, or none.

    >>> from shutthebox import questions
    >>> questions.both_add_or_subtract((6, 2), {4, 7}).answer
    'Subtract'
    """
    low, high = sorted(roll)
    moves = Rules(variation=2, doubles_end_turn=False).moves(showing, roll)
    ways: dict[str, tuple[int, ...]] = {
        BOTH: tuple(sorted({low, high})),
        ADD: (high + low,),
        SUBTRACT: (high - low,),
    }
    sums: dict[str, str] = {
        ADD: f"{high} + {low} = {high + low}",
        SUBTRACT: f"{high} − {low} = {high - low}",
    }
    working = [name for name, move in ways.items() if move in moves]
    if len(working) > 1:
        raise SettingError(f"{listed(working)} would each work. Leave fewer cards showing.")

    def why_not(way: str) -> str:
        card = listed(sorted(set(ways[way]) - set(showing)), "or")
        if way in sums:
            # Translators: Such as "5 + 3 = 8, but there is no card 8."
            return say("{sum}, but there is no card {card}.", sum=sums[way], card=card)
        # Translators: {numbers} is such as "3 and 5". {card} is such as "3", or "3 or 5".
        return say(
            "The dice show {numbers}, but there is no card {card}.",
            numbers=listed((low, high)),
            card=card,
        )

    wrong: dict[Choice, str] = {way: why_not(way) for way in ways}
    wrong[CANNOT_GO] = say("One way does work. Try each in turn.")
    answer = working[0] if working else CANNOT_GO
    explain: str
    if not working and low == high:
        # Translators: Each value is the number on a card.
        explain = say("You would need {number} or {sum}.", number=low, sum=high + low)
    elif not working:
        # Translators: Each value is the number on a card.
        explain = say(
            "You would need both {low} and {high}, or {sum}, or {difference}.",
            low=low,
            high=high,
            sum=high + low,
            difference=high - low,
        )
    else:
        explain = f"{sums[working[0]]}." if working[0] in sums else _the_dice_show((low, high))
    top = pictures.cards(showing, max([9, *showing]))
    return Question(
        # Translators: With two dice, turn over both numbers, their sum, or their difference.
        say("Both, add or subtract? Which way works?"),
        answer,
        choices=(*ways, CANNOT_GO),
        picture=pictures.above(top, pictures.dice(*roll)),
        wrong=without_the_answer(answer, wrong),
        explain=explain,
        solution=pictures.above(top, pictures.three_choices(*roll)),
    )


@checks_arguments
def sort_the_rolls(card: int, *rolls: tuple[int, int]) -> Sort:
    """Asks which rolls make a card by adding, and which by subtracting.

    >>> from shutthebox import questions
    >>> questions.sort_the_rolls(4, (1, 3), (6, 2)).answer_text
    'Add: 1 and 3; Subtract: 6 and 2'
    """
    groups: dict[str, list[Picture]] = {ADD: [], SUBTRACT: []}
    wrong = {}
    for roll in rolls:
        # The description names the roll in the teacher's charts.
        shown = replace(pictures.dice(*roll), description=listed(roll))
        low, high = sorted(roll)
        if card not in (high + low, high - low):
            raise SettingError(f"The roll {roll} does not make {card}, by adding or subtracting.")
        is_a_sum = high + low == card
        groups[ADD if is_a_sum else SUBTRACT].append(shown)
        tried = f"{high} − {low} = {high - low}" if is_a_sum else f"{high} + {low} = {high + low}"
        # Translators: {sum} is such as "6 + 2 = 8". The child has put a roll in the wrong group.
        wrong[shown] = say(
            "{sum}, and you need {card}. Tap that roll, and try the other way.",
            sum=tried,
            card=card,
        )
    text = say("Each roll can make {card}. Do you add, or subtract?", card=card)
    return Sort(text, groups, wrong=wrong)


@checks_arguments
def hardest_card(rules: Rules, *cards: int) -> Question:
    """Asks which of these cards the fewest different rolls can turn over, from a full box.

    >>> from shutthebox import Rules, questions
    >>> questions.hardest_card(Rules(variation=2), 1, 5, 9).answer
    9
    """
    if len(rules.check_cards(cards)) < 2:
        raise SettingError("Give two or more cards to compare: hardest_card(rules, 1, 5, 9).")
    rolls = {card: _rolls_that_use(rules, card) for card in cards}
    hardest, *others = sorted(cards, key=lambda card: len(rolls[card]))
    if not 0 < len(rolls[hardest]) < len(rolls[others[0]]):
        raise SettingError("Choose cards that can all go, where one is harder than the rest.")
    # Later in a turn, some rules roll just one die.
    singles = rules.rolls(1) if rules.dice > 1 and 1 in rules.dice_choices({hardest}) else ()
    usable = [*rolls[hardest], *(single for single in singles if rules.moves({hardest}, single))]
    return Question(
        say("Which card is the hardest to turn over?"),
        hardest,
        choices=cards,
        cards=True,
        explain=say(
            "Only the rolls in the picture can turn over card {card}. "
            "More rolls work for the other cards, so it is a good one to take early.",
            card=hardest,
        ),
        solution=pictures.beside(
            *(pictures.dice(*roll, sides=rules.sides) for roll in usable), gap=36
        ),
    )


def _rolls_that_use(rules: Rules, card: int) -> list[Roll]:
    """Lists the rolls that can turn the card over from a full box, ignoring the dice's order."""
    return [
        roll
        for roll in combinations_with_replacement(range(1, rules.sides + 1), rules.dice)
        if any(card in move for move in rules.moves(rules.full_box, roll))
    ]
