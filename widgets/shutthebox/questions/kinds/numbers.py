"""Answers that are typed as a number: whole, negative, decimal, or an amount of money."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from ...drawing.picture import Picture
from ...engine.checks import whole_number
from ...engine.errors import InvalidMoveError, SaveError, SettingError
from ...engine.words import quoted
from ...locale import joined, say
from ...locale.phrases import figures
from ...ui.answers import MINUS, POINT, WaysToAnswer, typing_view
from ...ui.controls import Values
from ..answers import in_plain_figures, too_small_or_big
from ..probability import LONGEST
from ..typed_numbers import exactly, read_decimal, read_integer
from .base import AnswerKind, Picks, cannot_be_given, checked_reason
from .on_paper import Pen, box_to_write_in

Number = int | Decimal

_UNIT = r"[£$€¥₹]|zł|gr|[pc¢]"
_AMOUNT = re.compile(rf"(?is)([-−]?)\s*({_UNIT})?(.*?)({_UNIT})?")
# Each small coin, and the units that it is a hundredth of.
_HUNDREDTHS = {"p": "£", "c": "$€", "¢": "$", "gr": "zł"}


class Amount(NamedTuple):
    """Some typed text, split into its number and any unit of money on either side."""

    before: str
    number: str
    after: str

    @classmethod
    def of(cls, text: str) -> "Amount":
        found = _AMOUNT.fullmatch(in_plain_figures(text).strip()[: 2 * LONGEST])
        assert found
        sign, before, number, after = found.groups("")
        return cls(before.lower(), sign + number.strip(), after.lower())

    @property
    def unit(self) -> str:
        return self.before + self.after


class TypedNumber(AnswerKind[Number]):
    def __init__(self, answer: object, wrong: Mapping[Any, str]) -> None:
        # A decimal among the wrong answers shows that pupils are expected to type decimals.
        self._is_whole = all(whole_number(number) is not None for number in (answer, *wrong))
        self._is_float = isinstance(answer, float)
        if (right := self._authors_number(answer)) is None:
            raise SettingError(
                f'Pupils can type a number, or an amount such as "£2.50", of up to {LONGEST} '
                f"characters. Give choices for {quoted(answer)}."
            )
        self.answer, self.wrong = right, {}
        for given, reason in wrong.items():
            if (number := self._authors_number(given)) is None:
                raise cannot_be_given(given, "a number")
            self.wrong[number] = checked_reason(given, reason, number == right)

    def _authors_number(self, given: object) -> Number | None:
        number = exactly(given) if isinstance(given, float | Decimal) else whole_number(given)
        return (
            number if number is not None and -(10 ** (LONGEST - 1)) < number < 10**LONGEST else None
        )

    def _read(self, text: str, point: str) -> Number:
        amount = Amount.of(text)
        # The question's own words may be about money. 50p is left to be refused, as it is not 50.
        number = text if amount.unit in _HUNDREDTHS else amount.number
        return read_integer(number) if self._is_whole else read_decimal(number, point)

    def reason_against(self, given: Number) -> str | None:
        if given == self.answer:
            return None
        return self.authors_reason(given) or too_small_or_big(
            self.spell(given), given < self.answer
        )

    def spell(self, given: Number) -> str:
        return figures(given)

    def from_python(self, given: Any) -> Number:
        if isinstance(given, float):
            return Decimal(f"{given:.15g}")
        return given if isinstance(given, Decimal) else self._read(str(given), ".")

    def to_python(self, given: Number) -> object:
        return float(given) if self._is_float else given

    def from_page(self, picks: Picks, typed: Values) -> Number:
        text = typed.get("answer")
        point = "," if typed.get("point") == "," else "."
        return self._read(text if isinstance(text, str) else "", point)

    def saved(self, given: Number) -> int | str:
        return given if isinstance(given, int) else f"{given:f}"

    def from_saved(self, saved: Any) -> Number:
        if type(saved) is int:
            return read_integer(str(saved))
        if type(saved) is not str or self._is_whole:
            raise SaveError(say("The saved answer is not a whole number."))
        return read_decimal(saved, ".")

    @property
    def _signs(self) -> list[str]:
        has_negatives = any(number < 0 for number in (self.answer, *self.wrong))
        return [MINUS] * has_negatives + [POINT] * (not self._is_whole)

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        return {"typing": typing_view(self._signs)}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        return box_to_write_in(pen, self.answer_text, key)


class Money(TypedNumber):
    """An amount such as "£2.50" or "75p". A bare number is in the same unit as the answer."""

    def __init__(self, answer: str, wrong: Mapping[Any, str]) -> None:
        self._written = Amount.of(answer)
        super().__init__(answer, wrong)

    def _authors_number(self, given: object) -> Number | None:
        if not isinstance(given, str):
            return super()._authors_number(given)
        try:
            return super()._authors_number(self._read(given, "."))
        except InvalidMoveError:
            return None

    def _read(self, text: str, point: str) -> Number:
        amount, unit = Amount.of(text), self._written.unit
        number = read_decimal(amount.number, point)
        if amount.unit in ("", unit):
            return number
        if unit in _HUNDREDTHS.get(amount.unit, ""):
            return number.scaleb(-2)
        if amount.unit in _HUNDREDTHS.get(unit, ""):
            return number.scaleb(2)
        raise InvalidMoveError(say("Type just one number, using digits."))

    def spell(self, given: Number) -> str:
        before, _, after = self._written
        has_two_places = after not in _HUNDREDTHS and given != int(given)
        size = -given if given < 0 else given
        padded = Decimal(f"{size:.2f}") if has_two_places else int(size)
        number = figures(padded if padded == size else size)
        gap = "\N{NO-BREAK SPACE}" if after not in ("", "p", "c", "¢") else ""
        return joined("", [MINUS * (given < 0), before, number, gap, after])

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        return {"typing": typing_view(self._signs, self._written.before, self._written.after)}
