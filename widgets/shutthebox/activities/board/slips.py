"""The kinds of slip on a board. Each is worked out afresh from what the pupil tried."""

from collections.abc import Iterable
from typing import Any

from ...engine.dice import Roll
from ...engine.rules import Cards, Rules
from ...engine.score_words import why_not_the_score
from ...engine.words import listed
from ...page.marks import Slip
from ...results.export import read_settings, write_rules
from ..shared.answers import read_whole_number


def a_try(kind: str, rules: Rules, showing: Cards, roll: Roll, given: Iterable[int]) -> list[Any]:
    """As it is saved. `kind` is "move", "cannot_go" or "score"."""
    return [kind, write_rules(rules), sorted(showing), [*roll], [*given]]


def slip_in(lessons_own: Rules, attempt: list[Any]) -> Slip | None:
    kind, spelt, showing, roll, given = attempt
    rules = lessons_own.with_saved(read_settings(spelt, Rules))
    showing, roll = rules.check_cards(showing), rules.check_roll(roll)
    if kind == "score":
        return _in_the_score(rules, showing, roll, read_whole_number(str(given[0])))
    moves = rules.moves(showing, roll)
    if kind == "cannot_go" and moves:
        reason = f"With {listed(roll)}, you could turn over {listed(moves[0])}."
        return Slip("Gave up with a move to make", reason)
    if kind != "move" or not given or not showing.issuperset(given):
        return None
    reason = rules.why_not(showing, roll, given) or ""
    if not reason:
        return None
    if rules.stops_on(roll):
        return Slip("Played on after a double", reason)
    if len(given) > rules.most_cards:
        return Slip("Used more cards than a move may have", reason)
    return Slip(rules.way.slip(roll, tuple(given)), f"The roll was {listed(roll)}. {reason}")


def _in_the_score(rules: Rules, left: Cards, roll: Roll, answer: int) -> Slip | None:
    score = rules.score(left, roll)
    if answer == score:
        return None
    if rules.has_own_scoring:
        return Slip("Worked out the score wrongly", f"The score was {score}, not {answer}.")
    reason = why_not_the_score(rules.scoring, left, roll, answer)
    numbers = roll if rules.scores_the_dice else sorted(left)
    if rules.scoring == "sum" and answer == len(left) > 1:
        return Slip("Counted the cards for the score", reason)
    if rules.scoring == "sum" and score - answer in left:
        return Slip("Left a card out of the score", reason)
    if rules.scoring == "sum":
        return Slip("Added up the score wrongly", reason)
    if rules.scoring == "count" and answer == sum(left):
        return Slip("Added where the score counts", reason)
    if rules.scoring == "count":
        return Slip("Counted the cards wrongly", reason)
    if answer == sum(numbers):
        return Slip("Added where the score joins", reason)
    if str(answer) == "".join(map(str, reversed(numbers))):
        return Slip("Joined the score back to front", reason)
    return Slip("Worked out the score wrongly", reason)
