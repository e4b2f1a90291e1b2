"""The question pane: a question, a picture and ways to answer. question-pane.js draws it."""

import zlib
from collections.abc import Sequence
from typing import Literal, TypedDict

from ..drawing.picture import Picture
from ..engine.picture import cards
from ..locale import english, joined, listed, say, sentences
from ..questions.question import Choice
from ..ui.controls import Values
from ..ui.stills import StillPart, StillText, pane_still
from ..ui.views import ButtonView, Message, PaneView

TRIES_BEFORE_HELP = 2
# Each of the pane's buttons sends what has been typed in the pane, as its `values`.
NOTHING_TYPED: Values = {}

FOR_LATER = say("There is a question here, for later.")
ALREADY_OVER = say("That card is already turned over.")
# Translators: A button: see whether my answer is right. Keep it short.
CHECK = say("Check")
START_AGAIN = say("Start again")
# Translators: Names the box that an answer is typed in.
YOUR_ANSWER = say("Your answer")

Keyboard = Literal["numeric", "text"]


class ChoiceView(TypedDict):
    """An answer that can be tapped. A tap sends the action "pick" with its value."""

    value: Choice
    text: str
    label: str
    chosen: bool
    # Whether it is drawn as a numbered card, and whether that card is turned over.
    card: bool
    over: bool


class QuestionPaneView(PaneView):
    # Identifies the question in any language, so that a half-typed answer stays with it.
    question_id: int
    # SVG, or empty for no picture.
    picture: str
    options: Sequence[ChoiceView]
    # The label of the box that an answer is typed in. None hides the box.
    answer: str | None
    keyboard: Keyboard
    # A line of maths in large type, such as "3 + 5".
    sentence: str
    primary: ButtonView | None
    extras: Sequence[ButtonView]
    done: bool
    # Whether being done shows a tick. A guess can be done and still be wrong, so it has none.
    earns_a_tick: bool


def question_pane(
    heading: str,
    text: str,
    message: Message,
    *,
    progress: str = "",
    picture: Picture | None = None,
    options: Sequence[ChoiceView] = (),
    answer: str | None = None,
    keyboard: Keyboard = "numeric",
    sentence: str = "",
    primary: ButtonView | None = None,
    extras: Sequence[ButtonView] = (),
    done: bool = False,
    earns_a_tick: bool = True,
    news: str = "",
) -> QuestionPaneView:
    """Makes the pane's view. A screen reader says `news` when there is no message."""
    choices = [option["text"] for option in options if not option["card"]]
    # Translators: Read aloud after a question. {choices} is such as "Yes or No".
    which = say("{choices}?", choices=listed(choices, "or")) if choices and not message.text else ""
    return {
        # Translators: Names an activity for a screen reader: "Question: How many dots?"
        "label": say("{heading}: {question}", heading=heading, question=text),
        "heading": heading,
        "progress": progress,
        "text": text,
        "question_id": zlib.crc32(ascii([english(progress), english(text)]).encode()),
        "picture": picture.svg() if picture else "",
        "options": list(options),
        "answer": answer,
        "keyboard": keyboard,
        "sentence": sentence,
        "message": message.view(),
        "primary": primary,
        "extras": list(extras),
        "done": done,
        "earns_a_tick": earns_a_tick,
        "speech": message.text or news or text,
        "reading": sentences(text, which, message.text),
        # Translators: A button, which has the device speak the question.
        "read_aloud": say("Read aloud"),
    }


def choice_view(choice: Choice, *, card: bool, chosen: bool, over: bool = False) -> ChoiceView:
    return {
        "value": choice,
        "text": str(choice),
        "label": say("Card {number}", number=choice) if card else str(choice),
        "chosen": chosen,
        "card": card,
        "over": over,
    }


def question_still(view: QuestionPaneView, *own_parts: StillPart) -> list[StillPart]:
    """Shows the question, its picture, the activity's own parts and then the choices."""
    body: list[StillPart] = [view["picture"], *own_parts] if view["picture"] else [*own_parts]
    choices = [choice for choice in view["options"] if not choice["over"]]
    if choices and all(choice["card"] and type(choice["value"]) is int for choice in choices):
        body.append(cards([int(choice["value"]) for choice in choices]).svg())
    elif choices:
        body.append(StillText(joined(" · ", (choice["text"] for choice in choices)), 16))
    return pane_still(view, body)
