"""An author's function that says which answers are right, for a question that has many."""

from collections.abc import Callable
from contextlib import suppress
from types import CellType, FunctionType
from typing import Any

from ..engine.errors import InvalidMoveError, SettingError
from ..locale import say, sentences
from ..locale.messages import authors_words
from .answers import ANOTHER_GO
from .kinds.base import AnswerKind, checked_reason
from .kinds.choices import OneChoice
from .kinds.numbers import TypedNumber

# A class shares one Python, and a function such as a test for primes is slow on a long number.
BIGGEST = 100_000


class Accepting:
    def __init__(self, function: Callable[[Any], object], kind: AnswerKind[Any]) -> None:
        self._function, self._kind = _as_it_is_now(function), kind
        # Marks are worked out again for every frame, so each answer's verdict is cached.
        self._verdicts: dict[object, object] = {}
        right = kind.to_python(kind.answer)
        try:
            verdict = self._function(right)
        except Exception as error:
            raise SettingError(
                f"accept was given the answer, {right}, and raised {error!r}."
            ) from error
        if not verdict or isinstance(verdict, str):
            raise SettingError(f"accept must return True for the answer, {right}, not {verdict!r}.")
        if isinstance(kind, TypedNumber | OneChoice):
            for given, reason in kind.wrong.items():
                checked_reason(given, reason, is_right=self.reason_against(given) is None)

    def reason_against(self, given: Any) -> str | None:
        if given not in self._verdicts:
            self._verdicts[given] = self._verdict_on(given)
        verdict = self._verdicts[given]
        if verdict and not isinstance(verdict, str):
            return None
        # Translators: {answer} is what a child gave, to a question that has many right answers.
        usual = say("That does not work: {answer}.", answer=self._kind.spell(given))
        own = authors_words(verdict) if isinstance(verdict, str) else ""
        return self._kind.authors_reason(given) or own or sentences(usual, ANOTHER_GO)

    def _verdict_on(self, given: Any) -> object:
        kind = self._kind
        if isinstance(kind, TypedNumber) and abs(given) > max(BIGGEST, 10 * abs(int(kind.answer))):
            raise InvalidMoveError(say("Try a number with fewer digits."))
        # The function works on the right answer. One that it fails on, such as 0, is a wrong one.
        with suppress(Exception):
            return self._function(self._kind.to_python(given))
        return False


def _as_it_is_now(function: Callable[[Any], object]) -> Callable[[Any], object]:
    """Copies a function's variables, so that each question from a loop keeps its own numbers."""
    if not isinstance(function, FunctionType):
        return function
    closure = tuple(CellType(cell.cell_contents) for cell in function.__closure__ or ())
    copy = FunctionType(
        function.__code__, dict(function.__globals__), None, function.__defaults__, closure
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy
