"""A pupil says why: by tapping the end of a sentence, or in a few typed lines."""

from collections.abc import Sequence
from typing import Any

from ...drawing.picture import Picture
from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import InvalidMoveError
from ...locale import english, say, sentences
from ...locale.messages import QUESTION, lesson_words
from ...runtime.actions import Action
from ...runtime.marks import Mark, Task, unmarked
from ...runtime.presenter import Presenter, Untyped
from ...ui.dialogs import values_in
from ...ui.stills import StillPart
from ...ui.views import Message, button
from ..answers import read_own_words
from ..question_pane import FOR_LATER, YOUR_ANSWER, card_view, option

MOST_LETTERS = 500
# Translators: Heads a card that asks a child to say why.
HEADING = say("Explain")


class ExplainPresenter(Presenter):
    KIND = "explain"
    # Translators: An order, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("say what you think")

    def __init__(
        self, text: str, start: str, endings: Sequence[str], picture: Picture | None
    ) -> None:
        super().__init__()
        self._text, self._picture = lesson_words(QUESTION, text), picture
        self._start = lesson_words(english(text), start) if start else ""
        self._endings = [lesson_words(english(text), ending) for ending in endings]
        # The ending that was tapped, or all that was typed.
        self.answer = ""
        self.finished = False

    @property
    def begun(self) -> bool:
        return bool(self.answer)

    def progress(self) -> str:
        return say("A reason had been given.") if self.begun else ""

    def tasks(self) -> list[Task]:
        return [Task("explain", self._text, choices=tuple(self._endings), about=self._start)]

    def marks(self) -> list[Mark]:
        state = unmarked(self.begun, self.finished)
        return [Mark(state, self.answer) if self._endings else Mark(state, words=self.answer)]

    def on_pick(self, action: Action) -> None:
        self.gate.expect_open()
        if action.get("value") in self._endings:
            self.answer, self.finished = self._own_ending(action["value"]), True

    def _own_ending(self, in_english: str) -> str:
        """A tap or a save has only the English. The card's own ending can be translated."""
        return self._endings[self._endings.index(in_english)] if in_english else ""

    def on_write(self, action: Action) -> None:
        """The browser sends the words as they are typed, so that none is lost."""
        if self._endings:
            return
        self.answer = read_own_words(values_in(action).get("words"), MOST_LETTERS)
        self.finished = self.finished and self.begun

    def on_finish(self, action: Action) -> None:
        self.gate.expect_open()
        self.on_write(action)
        if not self.begun:
            raise InvalidMoveError(say("Write what you think first."))
        self.finished = True

    def still(self, view: Untyped) -> list[StillPart]:
        return card_still(view)

    def _view(self) -> Untyped:
        if not self.gate.is_open:
            return card_view(HEADING, FOR_LATER, Message(self.gate.not_yet), start="", writing=None)
        message = self.feedback or self._message()
        writing = {
            "label": self._start or YOUR_ANSWER,
            "words": self.answer,
            "most": MOST_LETTERS,
        }
        is_to_send = not (self._endings or self.finished)
        view = card_view(
            HEADING,
            self._text,
            message,
            picture=self._picture,
            options=[option(one, card=False, chosen=one == self.answer) for one in self._endings],
            primary=button(say("That's my answer"), "finish") if is_to_send else None,
            done=self.finished,
            marked=False,
            start=self._start if self._endings else "",
            writing=None if self._endings else writing,
        )
        return view | {"reading": sentences(self._text, self._start, *self._endings, message.text)}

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
            answer = self._own_ending(check_choice("answer", saved["answer"], ("", *self._endings)))
        else:
            answer = read_own_words(saved["answer"], MOST_LETTERS)
        self.answer, self.finished = answer, finished and bool(answer)
