"""A question that can check an answer and say why a wrong one is wrong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any

from ..drawing.shapes import Picture
from ..engine.checks import whole_number
from ..engine.errors import SettingError
from ..engine.words import listed, percent, quoted
from .probability import USUAL_TOLERANCE, Probability, read_probability, why_not_the_probability

Choice = int | str
Answer = Choice | frozenset[Choice] | Probability


@dataclass(frozen=True)
class Question:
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
        if not self.tolerance:
            return "Write a fraction, a decimal or a percentage. Do not round."
        return (
            "Write a fraction, a decimal or a percentage. "
            f"If you round, stay within {self.tolerance:g} ({100 * self.tolerance:g}%)."
        )

    @property
    def answer_text(self) -> str:
        return percent(self.answer) if isinstance(self.answer, float) else self.spell(self.answer)

    def spell(self, answer: Any) -> str:
        return listed(one for one in self.choices if one in answer) if self.several else str(answer)

    def why_not(self, given: Answer | Fraction | float) -> str | None:
        """None for the right answer."""
        if isinstance(self.answer, Fraction | float):
            return self._why_not_the_probability(read_probability(str(given)), self.answer)
        if given == self.answer:
            return None
        if isinstance(given, frozenset) and isinstance(self.answer, frozenset):
            for choice in self.choices:
                if choice in given - self.answer:
                    return self.wrong.get(choice, f"{choice} does not belong. Tap it again.")
            return "Right so far, but there is more to find."
        if not isinstance(given, frozenset) and given in self.wrong:
            return self.wrong[given]
        if isinstance(given, int) and isinstance(self.answer, int) and not self.choices:
            if given < self.answer:
                return f"{given} is too small. Have another go."
            return f"{given} is too big. Have another go."
        return f"It is not {given}. Have another go."

    def _why_not_the_probability(self, given: Probability, wanted: Fraction | float) -> str | None:
        if given.means(wanted, self.tolerance):
            return None
        for wrong, reason in self.wrong.items():
            if given.means(wrong, self.tolerance):
                return reason
        return why_not_the_probability(given, wanted, self.tolerance)


def _plain(choice: object) -> Choice:
    number = whole_number(choice)
    if isinstance(choice, str):
        return choice
    if number is None:
        raise SettingError(f"An answer is a whole number or some words, not {quoted(choice)}.")
    return number
