"""What a quiz, a prediction, the teacher's grid and a worksheet need from any kind of answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from ...drawing.picture import Picture
from ...engine.errors import SettingError
from ...engine.words import quoted
from ...locale.messages import authors_words
from ...ui.answers import Choice, WaysToAnswer
from ...ui.controls import Values
from .on_paper import Pen

# A pupil's whole answer. It is hashable, and equal to any other way of giving the same answer.
Answer = TypeVar("Answer")
# What a pupil has tapped so far. JSON can hold it, and only its own kind looks inside.
Picks = tuple[Any, ...]


class AnswerKind(ABC, Generic[Answer]):
    answer: Answer
    # The author's reasons, by the wrong answer or the item that each is about.
    wrong: Mapping[Any, str]
    # The things to tap. Saves are found by these and by `answer_text`, so neither may change.
    choices: tuple[Choice, ...] = ()
    # What the teacher's pages show under the question, where its words alone are not enough.
    picture: Picture | None = None
    # What a worksheet tells the pupil to do.
    paper_advice = ""

    @abstractmethod
    def reason_against(self, given: Answer) -> str | None:
        """Says why an answer is wrong, in English that can be translated. None if it is right."""

    def authors_reason(self, given: Answer) -> str:
        return self.wrong.get(given, "")

    @abstractmethod
    def spell(self, given: Answer) -> str:
        """Writes an answer as it is shown to a pupil."""

    @property
    def answer_text(self) -> str:
        return self.spell(self.answer)

    @property
    def every_answer(self) -> tuple[str, ...]:
        """Lists the answers that can be given, if there are few enough to chart them all."""
        return ()

    @abstractmethod
    def from_python(self, given: Any) -> Answer:
        """Reads an answer that is written as the author writes one."""

    def to_python(self, given: Answer) -> object:
        """Writes an answer as the author writes one."""
        return given

    @abstractmethod
    def from_page(self, picks: Picks, typed: Values) -> Answer:
        """Reads a pupil's answer, or raises an `InvalidMoveError` that says what it lacks."""

    @abstractmethod
    def saved(self, given: Answer) -> object:
        """Gives an answer as JSON."""

    @abstractmethod
    def from_saved(self, saved: Any) -> Answer:
        """Undoes `saved`, and raises if no pupil could have given that answer."""

    @abstractmethod
    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        """Says what to draw. With `is_wrong`, the picks have just been refused."""

    @abstractmethod
    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        """Draws the space for an answer, which an answer `key` has filled in."""

    def advice(self, picks: Picks) -> str:
        """Tells a pupil how to answer, where that is not plain."""
        return ""

    # A kind that is typed has no picks, and so needs none of the rest.

    def after_tapping(self, picks: Picks, value: Choice) -> Picks:
        return picks

    def picks_of(self, given: Answer) -> Picks:
        return ()

    def saved_picks(self, saved: Any) -> Picks:
        """Reads the picks in a save, and raises if no taps could have made them."""
        return ()

    def news(self, picks: Picks) -> str:
        """Tells a screen reader what the taps have done."""
        return ""


def checked_reason(given: object, reason: str, is_right: bool = False) -> str:
    """Returns an entry of `wrong`, unless it is blank or is for a right answer."""
    if is_right:
        raise SettingError(
            f"wrong has a reason for {quoted(given)}, but that is a right answer. "
            "Take it out, or put its words in explain."
        )
    if not reason.strip():
        raise SettingError(f"wrong has no words for {quoted(given)}. Say why it is wrong.")
    return authors_words(reason)


def cannot_be_given(given: object, allowed: str) -> SettingError:
    return SettingError(f"No pupil can give {quoted(given)}. Each key of wrong must be {allowed}.")
