"""Answers that are a probability, typed as a fraction, a decimal or a percentage."""

from collections.abc import Mapping
from fractions import Fraction
from math import inf
from typing import Any

from ...drawing.picture import Picture
from ...engine.errors import SettingError
from ...engine.words import percent, quoted
from ...locale import decimal, percentage, say, sentences
from ...ui.answers import WaysToAnswer, typing_view
from ...ui.controls import Values
from ..probability import LONGEST, Probability, read_probability, why_not_the_probability
from .base import AnswerKind, Picks, checked_reason
from .on_paper import Pen, box_to_write_in


class TypedProbability(AnswerKind[Probability]):
    def __init__(
        self, wanted: Fraction | float, wrong: Mapping[Any, str], tolerance: float
    ) -> None:
        if not 0 <= wanted <= 1:
            raise SettingError(
                f"A Fraction asks for a probability, which {quoted(wanted)} cannot be. "
                f'For an ordinary fraction, put it in quotes: "{wanted}".'
            )
        if not 0 <= tolerance <= 0.25:
            raise SettingError(f"tolerance must be from 0 to 0.25, not {quoted(tolerance)}.")
        self._wanted, self._tolerance = wanted, tolerance
        self.answer = _nearest_fraction(wanted)
        if not self.answer.is_near(wanted, tolerance):
            raise SettingError(
                f"No pupil could give {quoted(wanted)} so exactly. "
                "Give a bigger tolerance, or an answer such as Fraction(1, 3)."
            )
        self.wrong = {
            given: checked_reason(given, reason, _as_if_typed(given).means(wanted, tolerance))
            for given, reason in wrong.items()
        }

    def reason_against(self, given: Probability) -> str | None:
        if given.means(self._wanted, self._tolerance):
            return None
        usual = why_not_the_probability(given, self._wanted, self._tolerance)
        return self.authors_reason(given) or usual

    def authors_reason(self, given: Probability) -> str:
        meant = (wrong for wrong in self.wrong if given.means(wrong, self._tolerance))
        return next((self.wrong[wrong] for wrong in meant), "")

    def spell(self, given: Probability) -> str:
        return str(given)

    @property
    def answer_text(self) -> str:
        return percent(self._wanted) if isinstance(self._wanted, float) else str(self._wanted)

    def advice(self, picks: Picks) -> str:
        ways = say("Write a fraction, a decimal or a percentage.")
        if not self._tolerance:
            return sentences(ways, say("Do not round."))
        # Translators: How far from the true answer it may be: "within 0.005 (0.5%)".
        limit = say(
            "If you round, stay within {decimal} ({percentage}).",
            decimal=decimal(f"{self._tolerance:g}"),
            percentage=percentage(f"{100 * self._tolerance:g}"),
        )
        return sentences(ways, limit)

    def from_python(self, given: Any) -> Probability:
        return read_probability(str(given))

    def to_python(self, given: Probability) -> Fraction | float:
        return float(given.value) if isinstance(self._wanted, float) else given.value

    def from_page(self, picks: Picks, typed: Values) -> Probability:
        return read_probability(typed.get("answer"))

    def saved(self, given: Probability) -> str:
        return given.text

    def from_saved(self, saved: Any) -> Probability:
        return read_probability(saved)

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        return {"typing": typing_view(signs=None)}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        return box_to_write_in(pen, self.answer_text, key)


def _nearest_fraction(answer: Fraction | float) -> Probability:
    """Returns the fraction that a pupil would type: 1/3 for the float 0.3333333333333333."""
    digits = 12 if isinstance(answer, float) else (LONGEST - 2) // 2
    nearest = Fraction(answer).limit_denominator(10**digits)
    return Probability(nearest, str(nearest), may_be_rounded=False)


def _as_if_typed(given: object) -> Probability:
    if isinstance(given, bool) or not (
        isinstance(given, Fraction | float | int) and 0 <= given < inf
    ):
        raise SettingError(f"Give a wrong probability as a number, not {quoted(given)}.")
    return Probability(Fraction(str(given)), str(given), may_be_rounded=isinstance(given, float))
