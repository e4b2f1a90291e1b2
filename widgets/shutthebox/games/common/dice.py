"""Dice, as a game draws them and as someone with real ones enters them."""

from typing import Any

from ...engine.dice import DOTS
from ...engine.errors import InvalidMoveError
from ...engine.recorded import RecordedGame
from ...locale import say
from ...ui.controls import FacesControl, FaceView, Values
from ...ui.dialogs import DialogView, dialog
from ...ui.views import button


def face(number: int, sides: int = 6) -> FaceView:
    """Draws a die. One with more than six sides has a numeral, as a real one does."""
    return {"number": number, "dots": DOTS[number] if sides <= len(DOTS) else None}


def dice_controls(count: int, sides: int) -> list[FacesControl]:
    return [
        {
            "kind": "faces",
            "name": f"die{die}",
            # Translators: "Die" is one of the dice. These head the rows of faces to choose from.
            "label": say("Die {number}", number=die) if count > 1 else say("The die"),
            "faces": [face(number, sides) for number in range(1, sides + 1)],
        }
        for die in range(1, count + 1)
    ]


def dice_dialog(count: int, sides: int) -> DialogView:
    submit = button(say("Use these dice"), "real_dice", count=count)
    title = say("What do the dice show?")
    return dialog("dice", title, "", dice_controls(count, sides), submit=submit)


def dice_entered(values: Values, count: int) -> list[Any]:
    """Lists the dice that were chosen in `dice_controls`. The engine validates them."""
    entered = (values.get(f"die{die}") for die in range(1, count + 1))
    return [number for number in entered if number is not None]


def all_dice_entered(values: Values, count: int) -> list[Any]:
    dice = dice_entered(values, count)
    if len(dice) < count:
        raise InvalidMoveError(say("Choose a number for each die."))
    return dice


def has_typed_dice(game: RecordedGame) -> bool:
    return any(event.kind == "typed" for event in game.events)
