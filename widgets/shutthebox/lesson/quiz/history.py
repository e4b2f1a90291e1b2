"""The answers that a pupil has given to one question, and the mark that they earn."""

from typing import Any, NamedTuple, Self

from ...locale.emphasis import without_bold
from ...questions.question import Question
from ...runtime.marks import WRONG_TRIES_WHEN_STUCK, Mark, Slip, State
from ..answering import spelt_for_the_teacher

# Once a history is this long, each new answer replaces the last. The earliest answers stay.
MOST_KEPT = 8


class AnswerHistory(NamedTuple):
    question: Question
    given: tuple[Any, ...] = ()
    # Whether the pupil asked to be shown the right answer.
    was_shown: bool = False

    @classmethod
    def from_saved(cls, question: Question, saved: dict[str, Any]) -> Self:
        history = cls(question, was_shown=saved.get("shown") is True)
        for answer in saved["given"][:MOST_KEPT]:
            history = history.with_another(question.kind.from_saved(answer))
        return history

    def saved(self) -> dict[str, Any]:
        shown = {"shown": True} if self.was_shown else {}
        return {"given": [*map(self.question.kind.saved, self.given)], **shown}

    @property
    def is_solved(self) -> bool:
        return bool(self.given) and not self.question.reason_against(self.given[-1])

    def with_another(self, answer: Any) -> Self:
        """Adds an answer, unless the question is solved: doing a quiz again changes no mark."""
        if self.is_solved:
            return self
        return self._replace(given=(*self.given[: MOST_KEPT - 1], answer))

    def mark(self) -> Mark:
        if not self.given:
            return Mark()
        question, first = self.question, spelt_for_the_teacher(self.question, self.given[0])
        slips = tuple(
            Slip(without_bold(question.kind.spell(answer)), without_bold(reason))
            for answer in self.given
            if (reason := question.reason_against(answer))
        )
        if self.is_solved:
            return Mark(State.RIGHT_IN_THE_END if slips else State.RIGHT_FIRST_TIME, first, slips)
        if self.was_shown:
            return Mark(State.SHOWN, first, slips)
        state = State.STUCK if len(slips) >= WRONG_TRIES_WHEN_STUCK else State.WORKING
        return Mark(state, first, slips, len(slips))
