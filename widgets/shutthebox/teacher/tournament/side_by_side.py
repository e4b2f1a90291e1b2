"""Plays two tables of moves on the same dice, a roll at a time."""

from collections.abc import Sequence
from typing import TypedDict

from ...engine import picture
from ...engine.dice import Roll, throw
from ...locale import say
from ...programs.cases import RULES
from ...programs.move_tables import FULL_BOX, NO_MOVE, MoveTable, cards_of, left_by, move_in


class SideView(TypedDict):
    """What one strategy did with one roll. Both parts are empty once its turn is over."""

    text: str
    # The cards that are left, as SVG.
    picture: str


class SharedRollView(TypedDict):
    dice: str
    sides: list[SideView]


def play(tables: Sequence[MoveTable], seed: int) -> list[SharedRollView]:
    """Lists the rolls of one turn, until every table has stopped."""
    positions: list[str | None] = [FULL_BOX] * len(tables)
    rolls: list[SharedRollView] = []
    while any(positions):
        roll, sides = throw(seed, 0, len(rolls), RULES.dice, RULES.sides), []
        for index, table in enumerate(tables):
            side, positions[index] = _after(table, positions[index], roll)
            sides.append(side)
        rolls.append({"dice": picture.dice(*roll).svg(), "sides": sides})
    return rolls


def _after(table: MoveTable, position: str | None, roll: Roll) -> tuple[SideView, str | None]:
    if not position:
        return {"text": "", "picture": ""}, None
    move = move_in(table, position, roll)
    left = left_by(position, move)
    if move == NO_MOVE:
        # Translators: A strategy cannot go, so its turn ends with this score.
        text = say("Stuck. It scores {score}.", score=sum(cards_of(left)))
    elif left:
        # Translators: {cards} is a sum of the cards that a strategy turns over, such as "1 + 7".
        text = say("Takes {cards}.", cards=as_a_sum(move))
    else:
        # Translators: {cards} is a sum of the cards that a strategy turns over, such as "1 + 7".
        text = say("Takes {cards}, and shuts the box!", cards=as_a_sum(move))
    cards = picture.cards(cards_of(left), RULES.cards).svg()
    return {"text": text, "picture": cards}, None if move == NO_MOVE else left


def as_a_sum(move: str) -> str:
    return " + ".join(move)
