"""Answers that are typed as a number: whole, negative, decimal, a measure or money."""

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
from ..typed_numbers import FloatFriendlyDecimal, exactly, read_decimal, read_integer
from .base import AnswerKind, Picks, cannot_be_given, checked_reason
from .on_paper import Pen, box_to_write_in

Number = int | Decimal

_CURRENCY = r"[£$€¥₹]|zł|gr|[pc¢]"
# Each small coin, and the units that it is a hundredth of.
_HUNDREDTHS = {"p": "£", "c": "$€", "¢": "$", "gr": "zł"}
_AMOUNT = re.compile(r"(?s)([-−]?)\s*([£$€¥₹]?)(.*?)\s*([^\d\s.,]*)")


class Amount(NamedTuple):
    """Some text, split into its number and any unit on either side."""

    before: str
    number: str
    after: str

    @classmethod
    def of(cls, text: str) -> "Amount":
        found = _AMOUNT.fullmatch(in_plain_figures(text).strip()[: 2 * LONGEST])
        assert found
        sign, before, number, after = found.groups("")
        return cls(before, sign + number.strip(), after)

    @property
    def unit(self) -> str:
        return (self.before + self.after).lower()

    @property
    def is_money(self) -> bool:
        return bool(re.fullmatch(_CURRENCY, self.before + self.after))


class TypedNumber(AnswerKind[Number]):
    """A number, which in quotes may have a unit after it, as in "−3°C"."""

    def __init__(self, answer: object, wrong: Mapping[Any, str]) -> None:
        self._written = Amount.of(answer if isinstance(answer, str) else "")
        self._is_whole = False
        if (right := self._authors_number(answer)) is None:
            raise SettingError(
                f'Pupils can type a number, or such as "£2.50", "12 cm" or "3/4", of up to '
                f"{LONGEST} characters. Give choices for {quoted(answer)}."
            )
        self.answer, self.wrong = right, {}
        for given, reason in wrong.items():
            if (number := self._authors_number(given)) is None:
                raise cannot_be_given(given, "a number")
            self.wrong[number] = checked_reason(given, reason, number == right)
        # A decimal among the wrong answers shows that pupils are expected to type decimals.
        self._is_whole = all(isinstance(number, int) for number in (right, *self.wrong))

    def _authors_number(self, given: object) -> Number | None:
        if isinstance(given, str):
            try:
                number = self._read(given, ".")
            except InvalidMoveError:
                return None
            has_a_point = re.search(r"\d[.,]\d", given) or number != int(number)
            return number if has_a_point or self._written.is_money else int(number)
        exact = exactly(given) if isinstance(given, float | Decimal) else whole_number(given)
        return exact if exact is not None and len(figures(exact)) <= LONGEST else None

    def _read(self, text: str, point: str) -> Number:
        amount = Amount.of(text)
        # The question's own words may be about pounds, but 50p is not 50.
        is_harmless = amount.is_money and amount.unit not in _HUNDREDTHS
        number = amount.number if is_harmless or amount.unit in self._written.unit else text
        return read_integer(number) if self._is_whole else read_decimal(number, point)

    def reason_against(self, given: Number) -> str | None:
        if given == self.answer:
            return None
        usual = too_small_or_big(self.spell(given), given < self.answer)
        return self.authors_reason(given) or usual

    def spell(self, given: Number) -> str:
        return joined("", [figures(given), self._after]) if self._after else figures(given)

    @property
    def _after(self) -> str:
        unit = self._written.after
        is_joined_on = unit in ("", "p", "c", "¢", "%") or unit.startswith("°")
        return unit if is_joined_on else f"\N{NO-BREAK SPACE}{unit}"

    def from_python(self, given: Any) -> Number:
        if isinstance(given, float):
            return Decimal(f"{given:.15g}")
        return given if isinstance(given, Decimal) else self._read(str(given), ".")

    def to_python(self, given: Number) -> object:
        return int(given) if self._is_whole else FloatFriendlyDecimal(given)

    def from_page(self, picks: Picks, typed: Values) -> Number:
        text = typed.get("answer")
        point = "," if typed.get("point") == "," else "."
        number = self._read(text if isinstance(text, str) else "", point)
        # This refuses an answer whose save would be too long to open.
        return self.from_saved(self.saved(number))

    def saved(self, given: Number) -> int | str:
        return given if isinstance(given, int) else f"{given:f}"

    def from_saved(self, saved: Any) -> Number:
        if type(saved) is int:
            return read_integer(str(saved))
        if type(saved) is not str:
            raise SaveError(say("The saved answer is not a whole number."))
        return read_decimal(saved, ".")

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        has_negatives = any(number < 0 for number in (self.answer, *self.wrong))
        signs = [MINUS] * has_negatives + [POINT] * (not self._is_whole)
        return {"typing": typing_view(signs, self._written.before, self._written.after)}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        return box_to_write_in(pen, self.answer_text, key)


class Money(TypedNumber):
    """An amount such as "£2.50" or "75p". A bare number is in the same unit as the answer."""

    def _read(self, text: str, point: str) -> Number:
        amount, unit = Amount.of(text), self._written.unit
        number = read_decimal(amount.number, point)
        is_in_small_coins = (amount.unit or unit) in _HUNDREDTHS
        # 2.50p and £2.50p are slips of writing, and not wrong amounts.
        if not is_in_small_coins or number == int(number):
            if amount.unit in ("", unit):
                return number
            if amount.unit in _HUNDREDTHS and unit in _HUNDREDTHS[amount.unit]:
                return number.scaleb(-2)
            if unit in _HUNDREDTHS and amount.unit in _HUNDREDTHS[unit]:
                return number.scaleb(2)
        # Translators: {unit} is a sign for money, such as £, € or p.
        raise InvalidMoveError(say("Give your answer in {unit}, with no other sign.", unit=unit))

    def spell(self, given: Number) -> str:
        size = -given if given < 0 else given
        has_two_places = self._written.after not in _HUNDREDTHS and given != int(given)
        padded = Decimal(f"{size:.2f}") if has_two_places else int(size)
        number = figures(padded if padded == size else size)
        return joined("", [MINUS * (given < 0), self._written.before, number, self._after])

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        ways = super().view(picks)
        if self._written.after in _HUNDREDTHS:
            ways["typing"]["signs"] = [MINUS] * (self.answer < 0)
        return ways
