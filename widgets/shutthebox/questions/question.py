"""A question that can check an answer and say why a wrong one is wrong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any

from ..drawing.shapes import Picture
from ..engine.checks import whole_number
from ..engine.errors import SettingError
from ..engine.words import listed, percent, quoted
from ..locale import as_asked, decimal, percentage, say, sentences
from ..page.showing import ShownAsAWidget
from .probability import USUAL_TOLERANCE, Probability, read_probability, why_not_the_probability
from .words import ANOTHER_GO, too_small_or_big

Choice = int | str
Answer = Choice | frozenset[Choice] | Probability


@dataclass(frozen=True)
class Question(ShownAsAWidget):
    """The answer is a whole number to type, one of the `choices`, or a set of them.

    A `Fraction`, or a float between 0 and 1, asks for a probability. A decimal or a percentage is
    right if it is within `tolerance`.

    `wrong` gives the reason for a particular wrong answer. For a set, it gives the reason why a
    choice does not belong. `explain` and `solution` are shown once the answer is known.
    """

    text: str
    answer: Choice | Collection[Choice] | Fraction | float
    _: KW_ONLY
    choices: Sequence[Choice] = ()
    picture: Picture | None = None
    wrong: Mapping[Any, str] = field(default_factory=dict)
    explain: str = ""
    solution: Picture | None = None
    # Whether the choices are drawn as cards, and which of those are already turned over.
    cards: bool = False
    gone: Collection[int] = ()
    tolerance: float = USUAL_TOLERANCE

    def __post_init__(self) -> None:
        if not isinstance(self.text, str) or not self.text.strip():
            raise SettingError(f"A question starts with its words, not {quoted(self.text)}.")
        if isinstance(self.choices, str) or not isinstance(self.choices, Collection):
            raise SettingError(f"Give the choices as a list, not {quoted(self.choices)}.")
        for name in ("picture", "solution"):
            if not isinstance(getattr(self, name), Picture | None):
                raise SettingError(f"{name} must come from shutthebox.pictures.")
        if isinstance(self.answer, Fraction | float) and not self.choices:
            self._check_the_probability(self.answer)
        else:
            self._check_the_choices()

    def __repr__(self) -> str:
        """Leaves the answer out, as a pupil may see a printed question or a list of them."""
        return f"<Question: {as_asked(self.text)}>"

    def _check_the_probability(self, answer: Fraction | float) -> None:
        # A float such as 1.0 is more likely the result of a division than a probability.
        if not (0 < answer < 1 or (isinstance(answer, Fraction) and answer in (0, 1))):
            raise SettingError(
                f"An answer is a whole number, some words, or a probability such as "
                f"Fraction(5, 36), not {quoted(answer)}."
            )
        if not (isinstance(self.tolerance, int | float) and 0 <= self.tolerance <= 0.25):
            raise SettingError(f"tolerance must be from 0 to 0.25, not {quoted(self.tolerance)}.")
        for wrong in self.wrong:
            if not isinstance(wrong, Fraction | float | int):
                raise SettingError(f"Give a wrong probability as a number, not {quoted(wrong)}.")

    def _check_the_choices(self) -> None:
        choices = tuple(map(_plain, self.choices))
        answer: Answer
        if isinstance(self.answer, Collection) and not isinstance(self.answer, str):
            answer = frozenset(map(_plain, self.answer))
        else:
            answer = _plain(self.answer)
        needed = answer if isinstance(answer, frozenset) else {answer}
        if len(set(choices)) < len(choices):
            raise SettingError("Two of the choices are the same.")
        if not needed or (choices and not needed <= set(choices)):
            raise SettingError(f"The answer {quoted(self.answer)} must be among the choices.")
        if not choices and not (isinstance(answer, int) and answer >= 0):
            raise SettingError(f"Pupils can type only whole numbers. Give choices for {answer!r}.")
        object.__setattr__(self, "choices", choices)
        object.__setattr__(self, "answer", answer)

    @property
    def several(self) -> bool:
        """Whether the answer is a set of choices."""
        return isinstance(self.answer, frozenset)

    @property
    def is_a_probability(self) -> bool:
        return isinstance(self.answer, Fraction | float)

    @property
    def how_to_answer(self) -> str:
        """States a probability's tolerance."""
        if not self.is_a_probability:
            return ""
        ways = say("Write a fraction, a decimal or a percentage.")
        if not self.tolerance:
            return sentences(ways, say("Do not round."))
        gap, in_percent = decimal(f"{self.tolerance:g}"), percentage(f"{100 * self.tolerance:g}")
        # Translators: How far from the true answer it may be: "within 0.005 (0.5%)".
        limit = say(
            "If you round, stay within {decimal} ({percentage}).",
            decimal=gap,
            percentage=in_percent,
        )
        return sentences(ways, limit)

    @property
    def answer_text(self) -> str:
        return percent(self.answer) if isinstance(self.answer, float) else self.spell(self.answer)

    def own_choice(self, given: Any) -> Any:
        """A save or a tap has only a choice's English. The question's own can be translated."""
        return next((choice for choice in self.choices if choice == given), given)

    def spell(self, answer: Any) -> str:
        if self.several:
            return listed(one for one in self.choices if one in answer)
        return str(self.own_choice(answer))

    def why_not(self, given: Answer | Fraction | float) -> str | None:
        """None for the right answer."""
        return as_asked(self.reason_against(given))

    def reason_against(self, given: Answer | Fraction | float) -> str | None:
        """The same, for a page or a mark, whatever language a notebook has asked for."""
        if isinstance(self.answer, Fraction | float):
            return self._why_not_the_probability(read_probability(str(given)), self.answer)
        if given == self.answer:
            return None
        if isinstance(given, frozenset) and isinstance(self.answer, frozenset):
            for choice in self.choices:
                if choice in given - self.answer:
                    # Translators: Several answers are to be tapped. A second tap takes one back.
                    usual = say("{choice} does not belong. Tap it again.", choice=choice)
                    return self.wrong.get(choice, usual)
            return say("Right so far, but there is more to find.")
        if not isinstance(given, frozenset) and given in self.wrong:
            return self.wrong[given]
        if isinstance(given, int) and isinstance(self.answer, int) and not self.choices:
            return too_small_or_big(given, given < self.answer)
        # Translators: {choice} is the wrong answer that was tapped: a number, a name or a word.
        return sentences(say("It is not {choice}.", choice=self.own_choice(given)), ANOTHER_GO)

    def _why_not_the_probability(self, given: Probability, wanted: Fraction | float) -> str | None:
        if given.means(wanted, self.tolerance):
            return None
        for wrong, reason in self.wrong.items():
            if given.means(wrong, self.tolerance):
                return reason
        return why_not_the_probability(given, wanted, self.tolerance)


def without_the_answer(answer: object, reasons: Mapping[Any, str]) -> dict[Any, str]:
    """Makes `wrong` from reasons for likely slips, one of which may happen to be right."""
    right = answer if isinstance(answer, set | frozenset) else {answer}
    return {given: reason for given, reason in reasons.items() if given not in right}


def _plain(choice: object) -> Choice:
    number = whole_number(choice)
    if isinstance(choice, str):
        return choice
    if number is None:
        raise SettingError(f"An answer is a whole number or some words, not {quoted(choice)}.")
    return number
