"""Answers that are tapped: one of the choices, or several of them."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ...drawing.picture import Picture, picture
from ...drawing.shapes import GREY, INK, NONE, PALE, Box, Dot, Label
from ...engine.errors import InvalidMoveError, SettingError
from ...engine.words import quoted
from ...locale import listed, say, sentences
from ...ui.answers import Choice, WaysToAnswer
from ...ui.controls import Values
from ..answers import ALREADY_OVER, ANOTHER_GO
from .base import Answer, AnswerKind, Picks
from .items import Item, Items, name_of
from .on_paper import ANSWER_HEIGHT, Pen, in_rows


class _Choices(AnswerKind[Answer]):
    # Translators: On paper: draw a ring round it.
    paper_advice = say("Circle your answer.")

    def __init__(
        self,
        answer: Any,
        choices: Sequence[Item],
        wrong: Mapping[Any, str],
        cards: bool,
        gone: Collection[int],
    ) -> None:
        self.items, self._cards, self._gone = Items(choices), cards, frozenset(gone)
        self.choices, self.answer = self.items.names, self.from_python(answer)
        right = set(self._names_in(self.answer))
        if not right:
            raise SettingError('The answer is an empty set. Add a choice such as "None of these".')
        if not right <= set(self.choices):
            raise SettingError(
                f"The answer {quoted(answer)} must be among the choices, {quoted([*choices])}."
            )
        if cards and any(isinstance(choice, Picture) for choice in choices):
            raise SettingError("cards=True is for numbers. Leave it out, to show the pictures.")
        if self._gone and not (cards and self._gone <= set(self.choices) - right):
            raise SettingError(
                "gone needs cards=True, and lists choices that are not in the answer, "
                f"not {quoted(gone)}."
            )
        self.wrong = self.items.reasons(wrong, right)

    @abstractmethod
    def _names_in(self, given: Answer) -> Collection[Choice]: ...

    def _tapped(self, value: Choice) -> Choice:
        if value not in self.choices or value in self._gone:
            raise InvalidMoveError(ALREADY_OVER)
        return self.items.own(value)

    def _expect_some(self, picks: Picks) -> Picks:
        if not picks:
            raise InvalidMoveError(say("Tap your answer first."))
        return picks

    def picks_of(self, given: Answer) -> Picks:
        return tuple(choice for choice in self.choices if choice in self._names_in(given))

    def saved_picks(self, saved: Any) -> Picks:
        return tuple(dict.fromkeys(map(self.items.from_saved, saved)))

    def news(self, picks: Picks) -> str:
        # Translators: For a screen reader. {choices} is the answer, or answers, that were tapped.
        return say("You have chosen {choices}.", choices=listed(picks)) if picks else ""

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        options = [
            self.items.view(name, card=self._cards, chosen=name in picks, over=name in self._gone)
            for name in self.choices
        ]
        return {"options": options}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        circled = self.picks_of(self.answer) if key else ()
        parts = [
            self._card(name, name in circled)
            if self._cards
            else self.items.on_paper(pen, name, name in circled)
            for name in self.choices
        ]
        return in_rows(pen, parts, width, self.items.are_words and not self._cards)

    def _card(self, card: Choice, is_circled: bool) -> Picture:
        if card in self._gone:
            return picture(34, ANSWER_HEIGHT, [Box(6, 2, 22, 30, NONE, GREY, dashed=True)], "")
        circle = [Dot(17, 17, 20, PALE, INK)] if is_circled else []
        face = Label(17, 17, str(card), 18)
        return picture(34, ANSWER_HEIGHT, [*circle, Box(6, 2, 22, 30), face], "")


class OneChoice(_Choices[Choice]):
    def _names_in(self, given: Choice) -> Collection[Choice]:
        return [given]

    def reason_against(self, given: Choice) -> str | None:
        if given == self.answer:
            return None
        # Translators: {choice} is the wrong answer that was tapped: a number, a name or a word.
        usual = sentences(say("It is not {choice}.", choice=self.items.own(given)), ANOTHER_GO)
        return self.authors_reason(given) or usual

    def spell(self, given: Choice) -> str:
        return str(self.items.own(given))

    @property
    def every_answer(self) -> tuple[str, ...]:
        return tuple(map(str, self.choices))

    def from_python(self, given: Any) -> Choice:
        return name_of(given)

    def to_python(self, given: Choice) -> Item:
        return self.items[given]

    def after_tapping(self, picks: Picks, value: Choice) -> Picks:
        return (self._tapped(value),)

    def from_page(self, picks: Picks, typed: Values) -> Choice:
        return self.items.own(self._expect_some(picks)[0])

    def saved(self, given: Choice) -> Choice:
        return given

    def from_saved(self, saved: Any) -> Choice:
        return self.items.from_saved(saved)


class SeveralChoices(_Choices[frozenset[Choice]]):
    """Its `wrong` gives the reason why one choice does not belong."""

    def _names_in(self, given: frozenset[Choice]) -> Collection[Choice]:
        return given

    def reason_against(self, given: frozenset[Choice]) -> str | None:
        for choice in (*self.picks_of(given), *given):
            if choice not in self.answer:
                # Translators: Several answers are to be tapped. A second tap takes one back.
                usual = say("{choice} does not belong. Tap it again.", choice=choice)
                return self.wrong.get(choice, usual)
        return None if given == self.answer else say("Right so far, but there is more to find.")

    def authors_reason(self, given: frozenset[Choice]) -> str:
        return next((self.wrong[name] for name in self.picks_of(given) if name in self.wrong), "")

    def spell(self, given: frozenset[Choice]) -> str:
        return listed(self.picks_of(given))

    def advice(self, picks: Picks) -> str:
        return "" if picks else say("Tap every right answer, then press Check.")

    def from_python(self, given: Any) -> frozenset[Choice]:
        is_several = isinstance(given, Collection) and not isinstance(given, str)
        return frozenset(map(name_of, given if is_several else [given]))

    def to_python(self, given: frozenset[Choice]) -> frozenset[Item]:
        return frozenset(self.items[name] for name in given)

    def after_tapping(self, picks: Picks, value: Choice) -> Picks:
        tapped = self._tapped(value)
        others = tuple(pick for pick in picks if pick != tapped)
        return others if tapped in picks else (*others, tapped)

    def from_page(self, picks: Picks, typed: Values) -> frozenset[Choice]:
        return frozenset(self._expect_some(picks))

    def saved(self, given: frozenset[Choice]) -> list[Choice]:
        return sorted(given, key=str)

    def from_saved(self, saved: Any) -> frozenset[Choice]:
        return frozenset(self.saved_picks(saved))


class SomeChoices(SeveralChoices):
    """Several choices where other sets are right too, so the question says what to tap."""

    def advice(self, picks: Picks) -> str:
        return ""
