"""A pupil says why: by tapping the end of a sentence, or in a few typed lines."""

from collections.abc import Sequence
from typing import Any

from ...drawing.shapes import Picture
from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import InvalidMoveError
from ...page.marks import Mark, Task, unmarked
from ...page.presenter import Action, Message, Presenter, View, button
from ..shared.answers import read_own_words
from ..shared.card import card_view, option
from ..shared.dialogs import values_in

MOST_LETTERS = 500


class ExplainPresenter(Presenter):
    KIND = "explain"
    TO_FINISH = "say what you think"

    def __init__(
        self, text: str, start: str, endings: Sequence[str], picture: Picture | None
    ) -> None:
        super().__init__()
        self._text, self._start, self._endings, self._picture = text, start, endings, picture
        # The ending that was tapped, or all that was typed.
        self.answer = ""
        self.finished = False

    @property
    def begun(self) -> bool:
        return bool(self.answer)

    def progress(self) -> str:
        return "A reason had been given." if self.begun else ""

    def tasks(self) -> list[Task]:
        return [Task("explain", self._text, choices=tuple(self._endings), about=self._start)]

    def marks(self) -> list[Mark]:
        state = unmarked(self.begun, self.finished)
        return [Mark(state, self.answer) if self._endings else Mark(state, words=self.answer)]

    def on_pick(self, action: Action) -> None:
        self.expect_unlocked()
        if action.get("value") in self._endings:
            self.answer, self.finished = action["value"], True

    def on_write(self, action: Action) -> None:
        """The browser sends the words as they are typed, so that none is lost."""
        if self._endings:
            return
        self.answer = read_own_words(values_in(action).get("words"), MOST_LETTERS)
        self.finished = self.finished and self.begun

    def on_finish(self, action: Action) -> None:
        self.expect_unlocked()
        self.on_write(action)
        if not self.begun:
            raise InvalidMoveError("Write what you think first.")
        self.finished = True

    def _view(self) -> View:
        if not self.unlocked():
            later = "There is a question here, for later."
            return card_view("Explain", later, Message(self.not_yet), start="", writing=None)
        message = self.feedback or self._message()
        writing = {
            "label": self._start or "Your answer",
            "words": self.answer,
            "most": MOST_LETTERS,
        }
        is_to_send = not (self._endings or self.finished)
        view = card_view(
            "Explain",
            self._text,
            message,
            picture=self._picture,
            options=[option(one, card=False, chosen=one == self.answer) for one in self._endings],
            primary=button("That's my answer", "finish") if is_to_send else None,
            done=self.finished,
            marked=False,
            start=self._start if self._endings else "",
            writing=None if self._endings else writing,
        )
        aloud = [self._text, self._start, *self._endings, message.text]
        return view | {"reading": " ".join(filter(None, aloud))}

    def _message(self) -> Message:
        if not self.finished:
            return Message("")
        if self._endings:
            return Message("Thank you! Now tell someone why you think so.", "end")
        return Message("Thank you! You can still change your words.", "end")

    def _saved(self) -> dict[str, Any]:
        return {"answer": self.answer, "finished": self.finished}

    def _restore(self, saved: dict[str, Any]) -> None:
        finished = check_choice("finished", saved["finished"], YES_OR_NO)
        if self._endings:
            answer = check_choice("The ending", saved["answer"], ("", *self._endings))
        else:
            answer = read_own_words(saved["answer"], MOST_LETTERS)
        self.answer, self.finished = answer, finished and bool(answer)
