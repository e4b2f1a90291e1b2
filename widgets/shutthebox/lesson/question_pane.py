"""What the lesson activities share: one card on the page, and ways to answer on it."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from ..drawing.picture import Picture
from ..engine.errors import InvalidMoveError, SaveError
from ..engine.picture import cards
from ..engine.words import listed
from ..locale import english, joined, say, sentences
from ..questions.probability import Probability, read_probability
from ..questions.question import Choice, GivenAnswer, Question
from ..runtime.actions import Action
from ..runtime.marks import Kind, Task
from ..runtime.presenter import Presenter, Untyped
from ..ui.dialogs import values_in
from ..ui.stills import StillPart, StillText, pane_still
from ..ui.views import Message
from .answers import read_whole_number

TRIES_BEFORE_HELP = 2
FOR_LATER = say("There is a question here, for later.")
ALREADY_OVER = say("That card is already turned over.")
# Translators: A button: see whether my answer is right. Keep it short.
CHECK = say("Check")
START_AGAIN = say("Start again")
# Translators: Names the box that an answer is typed in.
YOUR_ANSWER = say("Your answer")


def card_view(
    kind: str,
    text: str,
    message: Message,
    *,
    picture: Picture | None = None,
    options: Sequence[Untyped] = (),
    primary: Untyped | None = None,
    extras: Iterable[Untyped] = (),
    news: str = "",
    **more: Any,
) -> Untyped:
    """`kind` heads the card. `news` is for a screen reader, when there is no message."""
    choices = [option["text"] for option in options if not option["card"]]
    # Translators: Read aloud after a question. {choices} is such as "Yes or No".
    which = say("{choices}?", choices=listed(choices, "or")) if choices and not message.text else ""
    return {
        # Translators: Names an activity for a screen reader: "Question: How many dots?"
        "label": say("{heading}: {question}", heading=kind, question=text),
        "heading": kind,
        "progress": "",
        "text": text,
        # Tells one question from another in any language, so that a half-typed answer is kept.
        "asked": zlib.crc32(ascii([english(more.get("progress", "")), english(text)]).encode()),
        "picture": picture.svg() if picture else "",
        "options": list(options),
        "answer": None,
        "keyboard": "numeric",
        "sentence": "",
        "message": message.view(),
        "primary": primary,
        "extras": list(extras),
        "done": False,
        # A guess can be finished with and still not be right, so it gets no tick.
        "marked": True,
        "speech": message.text or news or text,
        "reading": sentences(text, which, message.text),
        # Translators: A button, which has the device speak the question.
        "read_aloud": say("Read aloud"),
    } | more


def option(choice: Choice, *, card: bool, chosen: bool, over: bool = False) -> Untyped:
    label = say("Card {number}", number=choice) if card else str(choice)
    state = {"chosen": chosen, "over": over, "card": card}
    return {"value": choice, "text": str(choice), "label": label, **state}


class AnsweringPresenter(Presenter):
    """Takes an answer to one question at a time: typed, or chosen by tapping."""

    def __init__(self) -> None:
        super().__init__()
        self.picked: tuple[Choice, ...] = ()

    def _pick(self, question: Question, action: Action) -> None:
        value = action.get("value")
        choice = next((one for one in question.choices if one == value), None)
        if choice is None or choice in question.gone:
            raise InvalidMoveError(ALREADY_OVER)
        if not question.several:
            self.picked = (choice,)
        elif choice in self.picked:
            self.picked = tuple(other for other in self.picked if other != choice)
        else:
            self.picked += (choice,)

    def _given(self, question: Question, action: Action) -> GivenAnswer:
        if question.is_a_probability:
            return read_probability(values_in(action).get("answer"))
        if not question.choices:
            return read_whole_number(values_in(action).get("answer"))
        if not self.picked:
            raise InvalidMoveError(say("Tap your answer first."))
        return frozenset(self.picked) if question.several else self.picked[0]

    def _saved_picks(self) -> dict[str, Any]:
        return {"picked": self.picked} if self.picked else {}

    def _options(self, question: Question, answer: Any = None) -> list[Untyped]:
        """The choices as they have been tapped, or else as a finished answer has them."""
        picked = self.picked
        if answer is not None:
            picked = answer if question.several else (answer,)
        return [
            option(
                choice, card=question.cards, chosen=choice in picked, over=choice in question.gone
            )
            for choice in question.choices
        ]

    @property
    def _news(self) -> str:
        if not self.picked:
            return ""
        # Translators: For a screen reader. {choices} is the answer, or answers, that were tapped.
        return say("You have chosen {choices}.", choices=listed(self.picked))


def question_identity(question: Question) -> tuple[object, ...]:
    """Not the words, so that mending a sentence does not lose anyone's place."""
    return question.answer_text, tuple(question.choices)


def keyboard_for(question: Question) -> str:
    return "text" if question.is_a_probability else "numeric"


def task_of(kind: Kind, question: Question) -> Task:
    choices = () if question.several else tuple(map(str, question.choices))
    task = Task(kind, question.text, question.answer_text, choices)
    if question.picture:
        return task._replace(about=question.picture.description, picture=question.picture.svg())
    return task


def spelt_for_the_teacher(question: Question, answer: GivenAnswer) -> str:
    """Every way of writing the right probability counts as one answer."""
    return question.spell(answer) if question.reason_against(answer) else question.answer_text


def saved_answer(answer: GivenAnswer | None) -> Any:
    if isinstance(answer, frozenset):
        return sorted(answer, key=str)
    return answer.text if isinstance(answer, Probability) else answer


def read_saved_answer(question: Question, saved: Any) -> GivenAnswer:
    if question.is_a_probability:
        return read_probability(saved)
    if not question.choices:
        if type(saved) is not int:
            raise SaveError(say("The saved answer is not a whole number."))
        return read_whole_number(str(saved))
    picks = read_saved_picks(question, saved if question.several else [saved])
    return frozenset(picks) if question.several else picks[0]


def read_saved_picks(question: Question, saved: Any) -> tuple[Choice, ...]:
    if not all(type(one) in (int, str) and one in question.choices for one in saved):
        raise SaveError(say("The saved answer is not one of the choices."))
    return tuple(dict.fromkeys(map(question.own_choice, saved)))


def card_still(view: Untyped, *more: StillPart) -> list[StillPart]:
    """Shows the question, its picture and its options, with `more` before the options."""
    body: list[StillPart] = [view["picture"]] if view["picture"] else []
    options = [one for one in view["options"] if not one["over"]]
    if options and all(one["card"] and type(one["value"]) is int for one in options):
        row: list[StillPart] = [cards([one["value"] for one in options]).svg()]
    else:
        row = [StillText(joined(" · ", (one["text"] for one in options)), 16)] if options else []
    return pane_still(view, [*body, *more, *row])
