"""A pupil says why: by tapping the end of a sentence, or in a few typed lines."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ...drawing.picture import Picture
from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import InvalidMoveError
from ...locale import english, say, sentences
from ...locale.emphasis import without_bold
from ...locale.messages import QUESTION, lesson_words
from ...questions.kinds.items import Items
from ...questions.signs import SIGNS
from ...runtime.marks import Mark, Task, unmarked
from ...runtime.presenter import Presenter
from ...ui.answers import Choice
from ...ui.controls import Values
from ...ui.views import Message, button
from ..question_pane import (
    FOR_LATER,
    YOUR_ANSWER,
    QuestionPaneView,
    question_pane,
    question_still,
)
from ..typed_text import read_own_words

# As a mapping, each ending is some words with a picture beside them.
Endings = Sequence[str | Picture] | Mapping[str, Picture]

MOST_LETTERS = 500
# Translators: Heads a box that asks a child to say why.
HEADING = say("Explain")


class WritingView(TypedDict):
    """The box that a pupil writes in."""

    label: str
    words: str
    # How many characters it takes.
    most: int


class ExplainView(QuestionPaneView):
    # The start of the sentence that the choices finish.
    start: str
    writing: WritingView | None


class ExplainPresenter(Presenter[ExplainView]):
    KIND = "explain"
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("say what you think")

    def __init__(self, text: str, start: str, endings: Endings, picture: Picture | None) -> None:
        super().__init__()
        self.text, self.picture = lesson_words(QUESTION, text), picture
        self.start = lesson_words(english(text), start) if start else ""
        self.items = Items(
            (lesson_words(english(text), end) if isinstance(end, str) else end for end in endings),
            "endings",
            endings if isinstance(endings, Mapping) else SIGNS,
        )
        self._endings = [str(name) for name in self.items.names]
        # The ending that was tapped, or all that was typed.
        self.answer = ""
        self.finished = False

    @property
    def begun(self) -> bool:
        return bool(self.answer)

    def progress(self) -> str:
        return say("A reason had been given.") if self.begun else ""

    def tasks(self) -> list[Task]:
        return [Task("explain", self.text, choices=tuple(self._endings), about=self.start)]

    def marks(self) -> list[Mark]:
        state = unmarked(self.begun, self.finished)
        return [
            Mark(state, without_bold(self.answer))
            if self._endings
            else Mark(state, words=self.answer)
        ]

    @property
    def typed_keys(self) -> tuple[str, ...]:
        return () if self._endings else ("answer",)

    def on_pick(self, value: Choice) -> None:
        self.gate.expect_open()
        if value in self._endings:
            self.answer, self.finished = self._translatable(value), True

    def _translatable(self, ending: Choice) -> str:
        """Finds the `Text` of an ending, as an action or a save has only its English."""
        return next((known for known in self._endings if known == ending), "")

    def on_write(self, values: Values) -> None:
        """Stores the words so far. The browser sends them during typing, so that none is lost."""
        if self._endings:
            return
        self.answer = read_own_words(values.get("words"), MOST_LETTERS)
        self.finished = self.finished and self.begun

    def on_finish(self, values: Values) -> None:
        self.gate.expect_open()
        self.on_write(values)
        if not self.begun:
            raise InvalidMoveError(say("Write what you think first."))
        self.finished = True

    still = staticmethod(question_still)

    def _view(self) -> ExplainView:
        if not self.gate.is_open:
            pane = question_pane(HEADING, FOR_LATER, Message(self.gate.not_yet))
            return {**pane, "start": "", "writing": None}
        message = self.feedback or self._message()
        needs_a_button = not (self._endings or self.finished)
        pane = question_pane(
            HEADING,
            self.text,
            message,
            picture=self.picture,
            options=[
                self.items.view(ending, chosen=ending == self.answer) for ending in self._endings
            ],
            primary=button(say("That's my answer"), "finish") if needs_a_button else None,
            done=self.finished,
            earns_a_tick=False,
        )
        pane["reading"] = sentences(self.text, self.start, message.text)
        if self._endings:
            return {**pane, "start": self.start, "writing": None}
        label = self.start or YOUR_ANSWER
        writing = WritingView(label=label, words=self.answer, most=MOST_LETTERS)
        return {**pane, "start": "", "writing": writing}

    def _message(self) -> Message:
        if not self.finished:
            return Message("")
        if self._endings:
            return Message(say("Thank you! Now tell someone why you think so."), "end")
        return Message(say("Thank you! You can still change your words."), "end")

    def _saved(self) -> dict[str, Any]:
        return {"answer": self.answer, "finished": self.finished}

    def _restore(self, saved: dict[str, Any]) -> None:
        finished = check_choice("finished", saved["finished"], YES_OR_NO)
        if self._endings:
            ending = check_choice("answer", saved["answer"], ("", *self._endings))
            answer = self._translatable(ending)
        else:
            answer = read_own_words(saved["answer"], MOST_LETTERS)
        self.answer, self.finished = answer, finished and bool(answer)
