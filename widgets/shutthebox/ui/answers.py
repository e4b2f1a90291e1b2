"""The views of the ways to answer a question: things to tap, trays to put them in, and typing."""

from collections.abc import Sequence
from typing import TypedDict

from ..locale import decimal, say

# What a tap sends, and what a save holds.
Choice = int | str
MINUS, POINT = "−", decimal(".")


class ChoiceView(TypedDict):
    """An answer that can be tapped. A tap sends the action "pick" with its value."""

    value: Choice
    text: str
    # SVG that is shown in place of the text, or empty.
    picture: str
    # SVG that is shown beside the text, for a child who cannot read it, or empty.
    sign: str
    label: str
    chosen: bool
    # Whether it is drawn as a numbered card, and whether it has gone from this spot.
    card: bool
    over: bool
    # Whether the reason for a wrong answer is about this one.
    pointed_at: bool


class AnswerTrayView(TypedDict):
    """Somewhere that tapped things go: one group of a sort, or the places of an order."""

    label: str
    # The button that puts the chosen thing here. An order has none.
    button: ChoiceView | None
    # The words at the two ends of an order.
    ends: Sequence[str]
    things: Sequence[ChoiceView]


class TypingView(TypedDict):
    # The number pad's keys, besides the digits. None asks for the device's own keyboard.
    signs: Sequence[str] | None
    # The language's decimal separator, which the browser sends back with what was typed.
    point: str
    # A unit, such as £, on either side of the box.
    before: str
    after: str
    # Names the pad's key that deletes.
    rub_out: str


class WaysToAnswer(TypedDict, total=False):
    options: Sequence[ChoiceView]
    trays: Sequence[AnswerTrayView]
    typing: TypingView


def typing_view(signs: Sequence[str] | None = (), before: str = "", after: str = "") -> TypingView:
    # Translators: For a screen reader: the key of a number pad that deletes the last digit.
    rub_out = say("Rub out")
    return {"signs": signs, "point": POINT, "before": before, "after": after, "rub_out": rub_out}


def choice_view(
    choice: Choice, *, card: bool = False, chosen: bool = False, over: bool = False
) -> ChoiceView:
    text = choice if isinstance(choice, str) else str(choice).replace("-", MINUS)
    return {
        "value": choice,
        "text": text,
        "picture": "",
        "sign": "",
        "label": say("Card {number}", number=text) if card else text,
        "chosen": chosen,
        "card": card,
        "over": over,
        "pointed_at": False,
    }
