"""What a dice grid asks, and why a square that a pupil has marked or missed is wrong."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ....engine.checks import check_choice
from ....engine.dice import Roll, why_a_double_ends
from ....engine.errors import OwnRulesError, SaveError
from ....engine.own_rules import allowed_moves, has_a_move, possible_rolls
from ....engine.rules import Cards, Rules
from ....locale import joined, listed, say, sentences
from ....runtime.marks import Slip

# Translators: A kind of mistake, for the teacher: ticking 2 and 5, but not 5 and 2.
ONE_ORDER = say("Marked a roll in only one order")
# Translators: A kind of mistake that a pupil made, for the teacher.
MISSED_SEVERAL_CARDS = say("Missed a roll that needs several cards")
# Translators: A kind of mistake, for the teacher. A roll "works" if it allows a move.
MISSED = say("Missed a roll that works")
# Translators: A kind of mistake, for the teacher. A roll "works" if it allows a move.
DOES_NOT_WORK = say("Marked a roll that does not work")


class WrongSquare(NamedTuple):
    roll: Roll
    slip: Slip
    # How many squares are wrong in all.
    wrong_in_all: int


class GridPuzzle:
    """Asks which rolls allow a move, with these cards showing."""

    def __init__(self, rules: Rules, showing: Cards, dice: int | None = None) -> None:
        """`dice` is how many are rolled, if the player has a choice."""
        dice = dice or rules.dice_count(showing)
        if dice > rules.dice or possible_rolls(rules, dice) != Rules.rolls(rules, dice):
            raise OwnRulesError(
                # Translators: {name} is the name of some rules that were written in Python.
                say(
                    "{name} has dice of its own, and a grid shows only plain dice.",
                    name=rules.class_name,
                )
            )
        self.rules, self.showing, self.dice = rules, showing, dice
        self.rolls = rules.rolls(dice)
        self.working = frozenset(roll for roll in self.rolls if has_a_move(rules, showing, roll))

    @property
    def other_dice(self) -> list[int]:
        """Any other numbers of dice that a player could choose to roll here."""
        return [dice for dice in self.rules.dice_choices(self.showing) if dice != self.dice]

    def first_wrong_square(self, marked: frozenset[Roll]) -> WrongSquare | None:
        """Finds a roll that should not be marked, or else one that was missed."""
        if not (wrong := sorted(marked ^ self.working)):
            return None
        roll = next((roll for roll in wrong if roll in marked), wrong[0])
        return WrongSquare(roll, _slip_at(roll, self.rules, self.showing, marked), len(wrong))


def read_saved_grid(saved: dict[str, Any], rules: Rules) -> tuple[GridPuzzle, frozenset[Roll]]:
    """Validates a saved puzzle and its marked rolls. `rules` supplies any code of the author's."""
    if saved["rules"] != rules.to_saved():
        rules = rules.with_saved(saved["rules"])
    showing = rules.check_cards(saved["showing"])
    choices = rules.dice_choices(showing)
    dice = check_choice("dice", saved.get("dice", choices[-1]), choices)
    marked = frozenset(rules.rolls(dice)).intersection(map(tuple, saved["marked"]))
    if len(marked) != len(saved["marked"]):
        raise SaveError(say("The saved marks are not rolls of these dice."))
    return GridPuzzle(rules, showing, dice), marked


def _slip_at(roll: Roll, rules: Rules, showing: Cards, marked: Collection[Roll]) -> Slip:
    # Reasons about totals, doubles and the order of the dice could be untrue of a notebook's rules.
    is_usual = not rules.own_code
    dice = rules.move_rule.read_dice(roll) if is_usual else listed(roll)
    reason: str
    if moves := allowed_moves(rules, showing, roll):
        if is_usual and roll[::-1] in marked:
            # Translators: The pupil has ticked one roll, such as "2 and 5", but not "5 and 2".
            reason = say(
                "You have {marked_roll}. What about {other_roll}?",
                marked_roll=listed(roll[::-1]),
                other_roll=listed(roll),
            )
            return Slip(ONE_ORDER, reason)
        reason = say("With {dice}, you could turn over {cards}.", dice=dice, cards=listed(moves[0]))
        return Slip(MISSED_SEVERAL_CARDS if len(moves[0]) > 1 else MISSED, reason)
    # Translators: {dice} is like "4 and 5" or "4 + 5".
    reason = say("These cards have no move for {dice}.", dice=dice)
    if is_usual and rules.stops_on(roll):
        reason = why_a_double_ends(roll)
    elif is_usual and rules.cards_per_move and rules.move_rule.moves(roll, showing):
        # Translators: {dice} is like "4 and 5" or "4 + 5".
        reason = sentences(say("The roll is {dice}.", dice=dice), rules.why_stuck(showing, roll))
    elif is_usual and len(roll) > 1 and (target := rules.target(roll)):
        equation = joined(" = ", [dice, target])
        # Translators: "4 + 5 = 9, and these cards can't make 9."
        reason = say("{sum}, and these cards can't make {total}.", sum=equation, total=target)
    return Slip(DOES_NOT_WORK, reason)
