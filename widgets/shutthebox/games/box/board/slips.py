"""The kinds of slip on a board. Each is worked out afresh from what the pupil tried."""

from collections.abc import Iterable
from typing import Any

from ....engine.dice import Roll
from ....engine.own_rules import first_move
from ....engine.rules import Cards, Rules
from ....engine.scoring import why_not_the_score
from ....locale import listed, say, sentences
from ....questions.typed_numbers import read_whole_number
from ....runtime.marks import Slip
from ...common.export import read_settings, write_rules

# Translators: A kind of mistake, listed for the teacher. It is about any pupil or several, so a
# noun phrase may suit best. The pupil said "I can't go", but could have.
GAVE_UP = say("Gave up with a move to make")
# Translators: A kind of mistake, by any pupil. A double (two dice alike) had ended the turn.
PLAYED_ON = say("Played on after a double")
# Translators: A kind of mistake, by any pupil.
TOO_MANY_CARDS = say("Used more cards than a move may have")
# Translators: A kind of mistake, by any pupil.
WRONG_SCORE = say("Worked out the score wrongly")
# Translators: A kind of mistake, by any pupil: counting the cards, and not adding their numbers.
COUNTED = say("Counted the cards for the score")
# Translators: A kind of mistake, by any pupil.
CARD_LEFT_OUT = say("Left a card out of the score")
# Translators: A kind of mistake, by any pupil.
WRONG_SUM = say("Added up the score wrongly")
# Translators: A kind of mistake, by any pupil: adding the cards' numbers, and not counting them.
ADDED_FOR_A_COUNT = say("Added where the score counts")
# Translators: A kind of mistake, by any pupil.
WRONG_COUNT = say("Counted the cards wrongly")
# Translators: A kind of mistake, by any pupil: making 7 from 5 and 2, and not 52.
ADDED_FOR_A_JOIN = say("Added where the score joins")
# Translators: A kind of mistake, by any pupil: making 25 from 5 and 2, and not 52.
BACK_TO_FRONT = say("Joined the score back to front")


def saved_try(
    kind: str, rules: Rules, showing: Cards, roll: Roll, given: Iterable[int]
) -> list[Any]:
    """Gives a try in the form that is saved. `kind` is "move", "cannot_go" or "score"."""
    return [kind, write_rules(rules), sorted(showing), [*roll], [*given]]


def slip_in(lessons_own: Rules, attempt: list[Any]) -> Slip | None:
    """Judges a `saved_try`. `lessons_own` supplies any code of the author's in the rules."""
    kind, spelt, showing, roll, given = attempt
    rules = lessons_own.with_saved(read_settings(spelt, Rules))
    showing, roll = rules.check_cards(showing), rules.check_roll(roll)
    if kind == "score":
        return _in_the_score(rules, showing, roll, read_whole_number(str(given[0])))
    if kind == "cannot_go" and (move := first_move(rules, showing, roll)):
        # Translators: {dice} is what the dice showed, such as "3 and 5". {cards} is the numbers on
        # one or more cards, such as "1 and 7".
        reason: str = say(
            "With {dice}, you could turn over {cards}.", dice=listed(roll), cards=listed(move)
        )
        return Slip(GAVE_UP, reason)
    if kind != "move" or not given or not showing.issuperset(given):
        return None
    reason = rules.why_not(showing, roll, given) or ""
    if not reason:
        return None
    if rules.stops_on(roll):
        return Slip(PLAYED_ON, reason)
    if len(given) > rules.most_cards:
        return Slip(TOO_MANY_CARDS, reason)
    # Translators: {dice} is what the dice showed, such as "3 and 5".
    rolled = say("The roll was {dice}.", dice=listed(roll))
    return Slip(rules.move_rule.slip(roll, tuple(given)), sentences(rolled, reason))


def _in_the_score(rules: Rules, left: Cards, roll: Roll, answer: int) -> Slip | None:
    score = rules.score(left, roll)
    if answer == score:
        return None
    if rules.has_own_scoring:
        return Slip(
            WRONG_SCORE, say("The score was {score}, not {answer}.", score=score, answer=answer)
        )
    reason = why_not_the_score(rules.scoring, left, roll, answer)
    numbers = roll if rules.scores_the_dice else sorted(left)
    if rules.scoring == "sum" and answer == len(left) > 1:
        return Slip(COUNTED, reason)
    if rules.scoring == "sum" and score - answer in left:
        return Slip(CARD_LEFT_OUT, reason)
    if rules.scoring == "sum":
        return Slip(WRONG_SUM, reason)
    if rules.scoring == "count" and answer == sum(left):
        return Slip(ADDED_FOR_A_COUNT, reason)
    if rules.scoring == "count":
        return Slip(WRONG_COUNT, reason)
    if answer == sum(numbers):
        return Slip(ADDED_FOR_A_JOIN, reason)
    if str(answer) == "".join(map(str, reversed(numbers))):
        return Slip(BACK_TO_FRONT, reason)
    return Slip(WRONG_SCORE, reason)
