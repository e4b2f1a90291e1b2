"""The question pane: a question, a picture and ways to answer. question-pane.js draws it."""

import zlib
from collections.abc import Sequence

from ..drawing.picture import Picture
from ..engine.picture import cards
from ..locale import english, joined, say, sentences
from ..locale.emphasis import without_bold
from ..ui.answers import AnswerTrayView, ChoiceView, TypingView
from ..ui.controls import Values
from ..ui.listening import READ_ALOUD, SILENCE
from ..ui.stills import StillPart, StillText, pane_still
from ..ui.views import ButtonView, Message, PaneView

TRIES_BEFORE_HELP = 2
# Each of the pane's buttons sends what has been typed in the pane, as its `values`.
NOTHING_TYPED: Values = {}

FOR_LATER = say("There is a question here, for later.")
# Translators: A button: see whether my answer is right. Keep it short.
CHECK = say("Check")
START_AGAIN = say("Start again")
# Translators: Names the box that an answer is typed in.
YOUR_ANSWER = say("Your answer")


class QuestionPaneView(PaneView):
    # Identifies the question in any language, so that a half-typed answer stays with it.
    question_id: int
    # SVG, or empty for no picture.
    picture: str
    options: Sequence[ChoiceView]
    trays: Sequence[AnswerTrayView]
    # The label of the box that an answer is typed in. None hides the box.
    answer: str | None
    typing: TypingView | None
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
    trays: Sequence[AnswerTrayView] = (),
    answer: str | None = None,
    typing: TypingView | None = None,
    sentence: str = "",
    primary: ButtonView | None = None,
    extras: Sequence[ButtonView] = (),
    done: bool = False,
    earns_a_tick: bool = True,
    news: str = "",
) -> QuestionPaneView:
    """Makes the pane's view. A screen reader says `news` when there is no message."""
    return {
        # Translators: Names an activity for a screen reader: "Question: How many dots?"
        "label": say("{heading}: {question}", heading=heading, question=text),
        "heading": heading,
        "progress": progress,
        "text": text,
        "question_id": zlib.crc32(ascii([english(progress), english(text)]).encode()),
        "picture": picture.svg() if picture else "",
        "options": list(options),
        "trays": list(trays),
        "answer": answer if typing else None,
        "typing": typing,
        "sentence": sentence,
        "message": message.view(),
        "primary": primary,
        "extras": list(extras),
        "done": done,
        "earns_a_tick": earns_a_tick,
        "speech": message.text or news or text,
        "reading": sentences(text, message.text),
        "read_aloud": READ_ALOUD,
        "silence": SILENCE,
    }


def question_still(view: QuestionPaneView, *own_parts: StillPart) -> list[StillPart]:
    """Shows the question, its picture, the activity's own parts and then the choices."""
    body: list[StillPart] = [view["picture"], *own_parts] if view["picture"] else [*own_parts]
    choices = [choice for choice in view["options"] if not choice["over"]]
    if choices and all(choice["card"] and type(choice["value"]) is int for choice in choices):
        body.append(cards([int(choice["value"]) for choice in choices]).svg())
    elif choices:
        body += _still_of_choices(choices)
    for tray in view["trays"]:
        things = [thing for thing in tray["things"] if not thing["over"]]
        body += [StillText(without_bold(tray["label"])), *_still_of_choices(things)]
    return pane_still(view, body)


def _still_of_choices(choices: Sequence[ChoiceView]) -> list[StillPart]:
    words = joined(" · ", (choice["text"] for choice in choices if not choice["picture"]))
    drawn: list[StillPart] = [choice["picture"] for choice in choices if choice["picture"]]
    return [*drawn, StillText(without_bold(words), 16)] if words else drawn
