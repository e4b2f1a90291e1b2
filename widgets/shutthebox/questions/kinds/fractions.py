"""Answers that are typed as a fraction, such as "3/4" or "1 1/2". Any equal fraction is right."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...drawing.picture import Picture
from ...engine.errors import InvalidMoveError, SettingError
from ...locale import say
from ...ui.answers import WaysToAnswer, typing_view
from ...ui.controls import Values
from ..answers import in_plain_figures, too_small_or_big
from .base import AnswerKind, Picks, checked_reason
from .on_paper import Pen, box_to_write_in

_FRACTION = re.compile(r"(?:(\d{1,9}) +)?(\d{1,9})(?: ?/ ?(\d{1,9}))?")


class TypedFraction(AnswerKind[str]):
    """An answer is kept as it was written, so that the teacher can tell 2/4 from 1/2."""

    def __init__(self, answer: str, wrong: Mapping[Any, str]) -> None:
        try:
            self.answer = self.from_python(answer)
            values = {given: self.to_python(self.from_python(given)) for given in wrong}
        except InvalidMoveError:
            raise SettingError('Write each fraction like "3/4" or "1 1/2".') from None
        self._value = self.to_python(self.answer)
        self.wrong = {
            value: checked_reason(given, wrong[given], value == self._value)
            for given, value in values.items()
        }

    def reason_against(self, given: str) -> str | None:
        if (value := self.to_python(given)) == self._value:
            return None
        return self.authors_reason(given) or too_small_or_big(given, value < self._value)

    def authors_reason(self, given: str) -> str:
        return self.wrong.get(self.to_python(given), "")

    def spell(self, given: str) -> str:
        return given

    def from_python(self, given: Any) -> str:
        found = _FRACTION.fullmatch(" ".join(in_plain_figures(str(given)).split()))
        if not found or (found[1] and not found[3]):
            raise InvalidMoveError(say("Type a fraction, with / between its top and its bottom."))
        if found[3] and not int(found[3]):
            raise InvalidMoveError(say("The bottom of a fraction cannot be 0."))
        return re.sub(" ?/ ?", "/", found[0])

    def to_python(self, given: str) -> Fraction:
        return sum(map(Fraction, given.split()), Fraction(0))

    def from_page(self, picks: Picks, typed: Values) -> str:
        return self.from_python(typed.get("answer"))

    def saved(self, given: str) -> str:
        return given

    def from_saved(self, saved: Any) -> str:
        return self.from_python(saved)

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        # A mixed number has a space in it, which only the device's own keyboard has.
        return {"typing": typing_view(None if " " in self.answer else ["/"])}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        return box_to_write_in(pen, self.answer, key)
