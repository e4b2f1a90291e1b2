"""Each lesson's worksheet. The numbers differ from the lesson's, and the engine gives the key."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .. import pictures
from .. import questions as ask
from ..engine.camp_rules import CampRules
from ..engine.rules import Rules
from ..engine.words import added
from ..questions.question import Question
from ..questions.totals import ways


@dataclass(frozen=True)
class Talk:
    """A question with no one right answer, and what a good answer would say."""

    text: str
    answer: str
    lines: int = 2


@dataclass(frozen=True)
class Worksheet:
    title: str
    questions: list[Question]
    talk: Talk
    # Whatever the questions take for granted.
    rules: str = ""


def _list_the_ways(total: int, cards: int | set[int], start: str) -> Talk:
    found = ways(total, cards)
    return Talk(
        f"{start} Write down every way.", f"{len(found)} ways: {'; '.join(map(added, found))}.", 3
    )


def _match_the_dice() -> Worksheet:
    questions = [
        ask.count_the_dots(3),
        ask.count_the_dots(5),
        ask.which_cards((1, 4)),
        ask.which_cards((6, 5)),
        ask.which_cards((2, 2)),
        ask.which_cards((3, 6), showing={1, 2, 3, 5}),
    ]
    dice = "Any picture of 8 dots. Ask why an ordinary die will not do."
    talk = Talk(
        "A box has 8 cards. Draw the dots that a new die would need, to turn over the 8.", dice, 0
    )
    return Worksheet("Match the dice", questions, talk)


def _sum_and_difference() -> Worksheet:
    questions = [
        ask.the_sum(4, 3),
        ask.the_difference(6, 4),
        ask.both_add_or_subtract((5, 3), {1, 3, 8, 9}),
        ask.both_add_or_subtract((1, 6), {2, 5, 6, 9}),
        ask.both_add_or_subtract((4, 3), {3, 4, 8}),
        ask.both_add_or_subtract((5, 4), {2, 4, 6, 8}),
    ]
    pairs = "; ".join(f"{a} and {b}" for a, b in Rules().rolls() if a - b == 2)
    talk = Talk(
        "Two dice have a difference of 2. Find all the pairs that they could be.", f"{pairs}."
    )
    return Worksheet("Sum and difference", questions, talk)


def _make_the_total() -> Worksheet:
    questions = [
        ask.missing_card(7, 2),
        ask.missing_card(10, 4),
        ask.missing_card(9, 1, 3),
        ask.missing_card(12, 5, 4),
        ask.can_you_make(6, {3, 5, 7}),
        ask.can_you_make(11, {1, 4, 6, 9}),
    ]
    talk = _list_the_ways(9, 9, "You have cards 1 to 9, and you need to make 9.")
    return Worksheet("Make the total", questions, talk)


def _products() -> Worksheet:
    questions = [
        ask.the_product(3, 5),
        ask.the_product(4, 4),
        ask.split_the_product((3, 6), 11),
        ask.split_the_product((4, 5), 12),
        ask.split_the_product((5, 5), 10, 8),
        ask.split_the_product((5, 6), 12, 8),
    ]
    start = "You roll 4 and 4. The cards showing are 1, 3, 4, 5, 7, 9 and 12."
    return Worksheet("Products", questions, _list_the_ways(16, {1, 3, 4, 5, 7, 9, 12}, start))


def _ways_to_score() -> Worksheet:
    left, roll = {2, 3, 5}, (6, 3)
    questions = [
        replace(ask.join_the_dice(3, 4), text="Join the dice. What is the number?"),
        replace(ask.join_the_dice(4, 3), text="Join the dice. What is the number?"),
        ask.which_is_less(61, 16),
        *(ask.the_score(scoring, left, roll) for scoring in ("sum", "concatenate", "digital")),
    ]
    talk = Talk(
        "Would you rather be left with cards 1 and 2, or with just the 6? Why?",
        "It depends on the scoring. Adding the cards, 1 + 2 = 3 beats 6. Joining them, 6 beats 12.",
    )
    return Worksheet("Ways to score", questions, talk)


def _fix_the_game() -> Worksheet:
    def never_go(words: str, rules: Rules) -> Question:
        faces = pictures.dice(*range(1, rules.sides + 1))
        shown = pictures.above(pictures.caption("Each die can show", 20), faces)
        text = f"{words} Which cards can never go?"
        return replace(ask.which_never_go(rules), text=text, picture=shown)

    beginners = Rules.preset("beginners")
    questions = [
        never_go("Match the dice, with 8 cards.", Rules(cards=8)),
        never_go("Match the dice, with 7 cards and four-sided dice.", Rules(cards=7, sides=4)),
        never_go(
            "Make the total, with four-sided dice. A double ends the turn.",
            Rules(3, cards=9, sides=4),
        ),
        replace(
            ask.how_many_rolls(beginners, {6}),
            text="Match the dice. Doubles play on. How many of the 36 rolls let you go?",
        ),
    ]
    talk = Talk(
        "Write down the rules of your best game, and its chance of being shut. Why is it fun?",
        "Check the chance in the rule designer. Look for a reason that uses it.",
        3,
    )
    rules = (
        "In Match the dice, you turn over the number on one die, or on both. "
        "In Make the total, you add two dice, and turn over any cards that make that total."
    )
    return Worksheet("Fix the game", questions, talk, rules)


def _invent_a_game() -> Worksheet:
    usual = Rules(3, cards=9, doubles_end_turn=False)

    def rolls_that_work(words: str, showing: set[int], **changes: Any) -> Question:
        question = ask.how_many_rolls(usual.with_settings(changes), showing)
        return replace(question, text=f"{words} {question.text}")

    questions = [
        rolls_that_work("Use the usual rules.", {1, 2, 4}),
        rolls_that_work("Now a move is only one card.", {1, 2, 4}, cards_per_move=1),
        rolls_that_work("Roll just one die.", {1, 3}, dice=1),
        rolls_that_work("You may +, −, × or ÷ the dice.", {5}, variation="any_operation"),
    ]
    talk = Talk(
        "For each rule that you change, write down the change, your prediction and the exact "
        "answer. Ring the change that made the most difference.",
        "Check them in the rule designer. Look for one change at a time.",
        3,
    )
    how = (
        "The usual rules: add two dice, and turn over any cards that make that total. "
        "Doubles play on. Each question changes just one rule."
    )
    return Worksheet("Invent a game", questions, talk, how)


def _what_are_the_chances() -> Worksheet:
    rules = Rules(variation=3, cards=9, doubles_end_turn=False)
    questions = [
        *(ask.how_many_rolls(rules, cards) for cards in ({7}, {2}, {3, 8}, {1, 4, 6})),
        ask.how_many_expected(12, 36, 180),
        ask.how_many_expected(27, 36, 100),
    ]
    talk = Talk(
        "A pair shuts the box once in 5 turns, and says that the chance is 1/5. Do you agree?",
        "No. So few turns give a poor estimate. Pool the class's results, or simulate many turns.",
    )
    how = (
        "Add two dice. You can go if any of the cards showing make that total. "
        "It may help to draw a 6 by 6 grid of the totals."
    )
    return Worksheet("What are the chances?", questions, talk, how)


def _is_camp_dice_fair() -> Worksheet:
    questions = [
        ask.markers_left(3, (1, 4, 5, 3, 6)),
        ask.markers_left(2, (2, 2, 1, 6, 3)),
        ask.markers_left(5, (4, 4, 6, 5, 2)),
        ask.fair_share(4, 120),
        ask.fair_share(3, 75),
        ask.best_seat(CampRules(players=2)),
    ]
    talk = Talk(
        "How could three friends play Camp Dice so that nobody has an advantage?",
        "Take turns to roll first, over three games. Or roll a die to choose who starts.",
    )
    rules = (
        "Roll five dice. While you have markers, each 1 passes one to the next player, each 2 "
        "passes one to the player before you, and each 3 puts one in the kitty."
    )
    return Worksheet("Is Camp Dice fair?", questions, talk, rules)


WORKSHEETS: dict[str, Callable[[], Worksheet]] = {
    "match-the-dice": _match_the_dice,
    "sum-and-difference": _sum_and_difference,
    "make-the-total": _make_the_total,
    "products": _products,
    "ways-to-score": _ways_to_score,
    "fix-the-game": _fix_the_game,
    "invent-a-game": _invent_a_game,
    "what-are-the-chances": _what_are_the_chances,
    "is-camp-dice-fair": _is_camp_dice_fair,
}
# Here, so that the gallery can know them without loading the PDF library.
NOTEBOOKS_WITH_PRINTABLES = ("play", "camp-dice", *WORKSHEETS)
