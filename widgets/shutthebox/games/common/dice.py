"""Dice, as both games draw them and as someone with real ones enters them."""

from collections.abc import Mapping
from typing import Any

from ...engine.dice import DOTS
from ...engine.errors import InvalidMoveError
from ...locale import say
from ...runtime.actions import Action
from ...runtime.presenter import Untyped
from ...ui.dialogs import dialog, values_in
from ...ui.views import button


def face(number: int, sides: int = 6) -> Untyped:
    """Dice with more than six sides have numerals, as real ones do."""
    return {"number": number, "dots": DOTS[number] if sides <= len(DOTS) else None}


def dice_controls(count: int, sides: int) -> list[Untyped]:
    return [
        {
            "kind": "faces",
            "name": f"die{place}",
            # Translators: "Die" is one of the dice. These head the rows of faces to choose from.
            "label": say("Die {number}", number=place) if count > 1 else say("The die"),
            "faces": [face(number, sides) for number in range(1, sides + 1)],
        }
        for place in range(1, count + 1)
    ]


def dice_dialog(count: int, sides: int) -> Untyped:
    submit = button(say("Use these dice"), "real_dice", count=count)
    title = say("What do the dice show?")
    return dialog("dice", title, "", dice_controls(count, sides), submit=submit)


def all_dice_entered(action: Action, count: int) -> list[Any]:
    dice = dice_entered(values_in(action), count)
    if len(dice) < count:
        raise InvalidMoveError(say("Choose a number for each die."))
    return dice


def dice_entered(values: Mapping[str, Any], count: int) -> list[Any]:
    """The dice that were chosen, leaving out any that were not."""
    entered = (values.get(f"die{place}") for place in range(1, count + 1))
    return [number for number in entered if number is not None]
