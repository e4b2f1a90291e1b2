"""Each lesson's worksheet. Its numbers differ from the lesson's, and the engine answers them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .. import pictures
from .. import questions as ask
from ..drawing.picture import Picture
from ..engine.camp_rules import CampRules
from ..engine.rules import Rules
from ..engine.words import added
from ..locale import joined, listed, say, say_count, sentences
from ..questions.answers import SEMICOLON
from ..questions.kinds.base import AnswerKind
from ..questions.question import Question
from ..questions.totals import ways


@dataclass(frozen=True)
class Talk:
    """A question to discuss, what a good answer would say, and how many lines to leave for one."""

    text: str
    answer: str
    lines: int = 2


@dataclass(frozen=True)
class Worksheet:
    """One lesson's questions for paper."""

    title: str
    questions: list[Question]
    talk: Talk
    # The rules that the questions assume, which are printed at the top.
    rules: str = ""


@dataclass(frozen=True)
class OwnQuestion:
    """One question from an author's lesson."""

    text: str
    picture: Picture | None
    # With none, there are lines to write on.
    kind: AnswerKind[Any] | None
    has_an_answer: bool = True
    # For the answer key.
    note: str = ""


def _list_the_ways(total: int, cards: int | set[int], start: str) -> Talk:
    found = ways(total, cards)
    # Translators: The ways to make a total from cards. {sums} is such as "4 + 12; 7 + 9".
    answer = say_count(
        "{count} way: {sums}.",
        "{count} ways: {sums}.",
        len(found),
        sums=joined(SEMICOLON, map(added, found)),
    )
    return Talk(sentences(start, say("Write down every way.")), answer, 3)


def _match_the_dice() -> Worksheet:
    questions = [
        ask.count_the_dots(3),
        ask.count_the_dots(5),
        ask.which_cards((1, 4)),
        ask.which_cards((6, 5)),
        ask.which_cards((2, 2)),
        ask.which_cards((3, 6), showing={1, 2, 3, 5}),
    ]
    # Translators: For the teacher: what a good answer would be.
    dice = say("Any picture of 8 dots. Ask why an ordinary die will not do.")
    talk = Talk(
        # Translators: A "box" is one set of cards. "The 8" is a card.
        say("A box has 8 cards. Draw the dots that a new die would need, to turn over the 8."),
        dice,
        0,
    )
    # Translators: A lesson's title.
    return Worksheet(say("Match the dice"), questions, talk)


def _sum_and_difference() -> Worksheet:
    questions = [
        ask.the_sum(4, 3),
        ask.the_difference(6, 4),
        ask.both_add_or_subtract((5, 3), {1, 3, 8, 9}),
        ask.both_add_or_subtract((1, 6), {2, 5, 6, 9}),
        ask.both_add_or_subtract((4, 3), {3, 4, 8}),
        ask.both_add_or_subtract((5, 4), {2, 4, 6, 8}),
    ]
    pairs = joined(SEMICOLON, (listed((a, b)) for a, b in Rules().rolls() if a - b == 2))
    talk = Talk(
        say("Two dice have a difference of 2. Find all the pairs that they could be."),
        joined("", [pairs, "."]),
    )
    # Translators: A lesson's title.
    return Worksheet(say("Sum and difference"), questions, talk)


def _make_the_total() -> Worksheet:
    questions = [
        ask.missing_card(7, 2),
        ask.missing_card(10, 4),
        ask.missing_card(9, 1, 3),
        ask.missing_card(12, 5, 4),
        ask.can_you_make(6, {3, 5, 7}),
        ask.can_you_make(11, {1, 4, 6, 9}),
    ]
    talk = _list_the_ways(9, 9, say("You have cards 1 to 9, and you need to make 9."))
    # Translators: A lesson's title.
    return Worksheet(say("Make the total"), questions, talk)


def _products() -> Worksheet:
    questions = [
        ask.the_product(3, 5),
        ask.the_product(4, 4),
        ask.split_the_product((3, 6), 11),
        ask.split_the_product((4, 5), 12),
        ask.split_the_product((5, 5), 10, 8),
        ask.split_the_product((5, 6), 12, 8),
    ]
    start = say("You roll 4 and 4. The cards showing are 1, 3, 4, 5, 7, 9 and 12.")
    # Translators: A lesson's title.
    return Worksheet(say("Products"), questions, _list_the_ways(16, {1, 3, 4, 5, 7, 9, 12}, start))


def _ways_to_score() -> Worksheet:
    left, roll = {2, 3, 5}, (6, 3)
    # Translators: To "join" 3 and 4 is to write them side by side, as 34.
    join = say("Join the dice. What is the number?")
    questions = [
        replace(ask.join_the_dice(3, 4), text=join),
        replace(ask.join_the_dice(4, 3), text=join),
        ask.which_is_less(61, 16),
        *(ask.the_score(scoring, left, roll) for scoring in ("sum", "concatenate", "digital")),
    ]
    talk = Talk(
        say("Would you rather be left with cards 1 and 2, or with just the 6? Why?"),
        # Translators: To "join" 1 and 2 is to write 12. The lower score beats the higher.
        say(
            "It depends on the scoring. "
            "Adding the cards, 1 + 2 = 3 beats 6. Joining them, 6 beats 12."
        ),
    )
    # Translators: A lesson's title.
    return Worksheet(say("Ways to score"), questions, talk)


def _fix_the_game() -> Worksheet:
    def never_go(words: str, rules: Rules) -> Question:
        faces = pictures.dice(*range(1, rules.sides + 1))
        # Translators: Above a picture of each face of a die.
        shown = pictures.above(pictures.caption(say("Each die can show"), 20), faces)
        # Translators: A card "goes" when it is turned over.
        text = sentences(words, say("Which cards can never go?"))
        return replace(ask.which_never_go(rules), text=text, picture=shown)

    beginners = Rules.preset("beginners")
    questions = [
        # Translators: "Match the dice" is the name of a way to play, as in the lesson's title.
        never_go(say("Match the dice, with 8 cards."), Rules(cards=8)),
        never_go(say("Match the dice, with 7 cards and four-sided dice."), Rules(cards=7, sides=4)),
        never_go(
            # Translators: "Make the total" is the name of a way to play, as in the lesson's title.
            say("Make the total, with four-sided dice. A double ends the turn."),
            Rules(3, cards=9, sides=4),
        ),
        replace(
            ask.how_many_rolls(beginners, {6}),
            # Translators: "Doubles play on": a double does not end the turn. To "go" is to move.
            text=say("Match the dice. Doubles play on. How many of the 36 rolls let you go?"),
        ),
    ]
    talk = Talk(
        # Translators: A game is "shut" when every card has been turned over.
        say("Write down the rules of your best game, and its chance of being shut. Why is it fun?"),
        # Translators: For the teacher, who is marking the pupil's answer.
        say("Check the chance in the rule designer. Look for a reason that uses it."),
        3,
    )
    # Translators: "Match the dice" and "Make the total" are the names of ways to play.
    rules = say(
        "In Match the dice, you turn over the number on one die, or on both. "
        "In Make the total, you add two dice, and turn over any cards that make that total."
    )
    # Translators: A lesson's title.
    return Worksheet(say("Fix the game"), questions, talk, rules)


def _invent_a_game() -> Worksheet:
    usual = Rules(3, cards=9, doubles_end_turn=False)

    def rolls_that_work(words: str, showing: set[int], **changes: Any) -> Question:
        question = ask.how_many_rolls(usual.with_settings(changes), showing)
        return replace(question, text=sentences(words, question.text))

    questions = [
        rolls_that_work(say("Use the usual rules."), {1, 2, 4}),
        rolls_that_work(say("Now a move is only one card."), {1, 2, 4}, cards_per_move=1),
        rolls_that_work(say("Roll just one die."), {1, 3}, dice=1),
        # Translators: The signs stand for add, subtract, multiply and divide.
        rolls_that_work(say("You may +, −, × or ÷ the dice."), {5}, variation="any_operation"),
    ]
    talk = Talk(
        # Translators: To "ring" is to draw a circle round.
        say(
            "For each rule that you change, write down the change, your prediction and the exact "
            "answer. Ring the change that made the most difference."
        ),
        # Translators: For the teacher, who is marking the pupil's answers.
        say("Check them in the rule designer. Look for one change at a time."),
        3,
    )
    # Translators: "Doubles play on": a double does not end the turn.
    how = say(
        "The usual rules: add two dice, and turn over any cards that make that total. "
        "Doubles play on. Each question changes just one rule."
    )
    # Translators: A lesson's title.
    return Worksheet(say("Invent a game"), questions, talk, how)


def _what_are_the_chances() -> Worksheet:
    rules = Rules(variation=3, cards=9, doubles_end_turn=False)
    questions = [
        *(ask.how_many_rolls(rules, cards) for cards in ({7}, {2}, {3, 8}, {1, 4, 6})),
        ask.how_many_expected(12, 36, 180),
        ask.how_many_expected(27, 36, 100),
    ]
    talk = Talk(
        # Translators: A "pair" is two pupils who play together.
        say("A pair shuts the box once in 5 turns, and says that the chance is 1/5. Do you agree?"),
        say(
            "No. So few turns give a poor estimate. "
            "Pool the class's results, or simulate many turns."
        ),
    )
    # Translators: To "go" is to make a move.
    how = say(
        "Add two dice. You can go if any of the cards showing make that total. "
        "It may help to draw a 6 by 6 grid of the totals."
    )
    # Translators: A lesson's title.
    return Worksheet(say("What are the chances?"), questions, talk, how)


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
        say("How could three friends play Camp Dice so that nobody has an advantage?"),
        say("Take turns to roll first, over three games. Or roll a die to choose who starts."),
    )
    # Translators: "Each 1" is each die that shows 1. "One" is one marker.
    rules = say(
        "Roll five dice. While you have markers, each 1 passes one to the next player, each 2 "
        "passes one to the player before you, and each 3 puts one in the kitty."
    )
    # Translators: A lesson's title.
    return Worksheet(say("Is Camp Dice fair?"), questions, talk, rules)


SHUT_THE_BOX_WORKSHEETS: dict[str, Callable[[], Worksheet]] = {
    "match-the-dice": _match_the_dice,
    "sum-and-difference": _sum_and_difference,
    "make-the-total": _make_the_total,
    "products": _products,
    "ways-to-score": _ways_to_score,
    "fix-the-game": _fix_the_game,
    "invent-a-game": _invent_a_game,
    "what-are-the-chances": _what_are_the_chances,
}
WORKSHEETS = {**SHUT_THE_BOX_WORKSHEETS, "is-camp-dice-fair": _is_camp_dice_fair}
# This is here so that the gallery can read it without importing the PDF library.
NOTEBOOKS_WITH_PRINTABLES = ("play", "camp-dice", *WORKSHEETS)
