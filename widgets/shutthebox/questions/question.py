"""A question that can check an answer and say why a wrong one is wrong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any

from ..drawing.picture import Picture
from ..engine.arguments import checks_arguments
from ..engine.errors import SettingError
from ..engine.words import percent, quoted
from ..locale import decimal, in_notebook_language, listed, percentage, say, sentences
from ..locale.messages import authors_words
from ..runtime.displaying import DisplayedAsAWidget
from .answers import ANOTHER_GO, too_small_or_big
from .probability import USUAL_TOLERANCE, Probability, read_probability, why_not_the_probability
from .validation import (
    Choice,
    check_cards,
    check_reasons,
    check_tolerance,
    checked_answer,
    checked_choices,
)

__all__ = ["Choice", "GivenAnswer", "Question", "without_the_answer"]

GivenAnswer = Choice | frozenset[Choice] | Probability


@dataclass(frozen=True)
class Question(DisplayedAsAWidget):
    """A question that checks an answer, and says why a wrong one is wrong.

    The answer is a whole number to type, one of the `choices`, or a set of them. A `Fraction`, or a
    float between 0 and 1, asks for a probability. A decimal or a percentage is then right if it is
    within `tolerance`.

    `wrong` gives the reason for a particular wrong answer. For a set, it gives the reason why a
    choice does not belong. `picture` goes with the question, and `explain` and the picture
    `solution` are shown once the answer is known.

    `cards=True` draws the choices as cards, with those in `gone` already turned over.

    >>> from shutthebox import Question
    >>> question = Question("What is 3 × 4?", 12, wrong={7: "That is 3 + 4."})
    >>> question.why_not(7)
    'That is 3 + 4.'
    >>> question.why_not(12) is None
    True
    """

    text: str
    # This is `Any` so that `checked_answer`, and not `checks_arguments`, explains a wrong type.
    answer: Any
    _: KW_ONLY
    choices: Sequence[Choice] = ()
    picture: Picture | None = None
    wrong: Mapping[Any, str] = field(default_factory=dict)
    explain: str = ""
    solution: Picture | None = None
    cards: bool = False
    gone: Collection[int] = ()
    tolerance: float = USUAL_TOLERANCE

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise SettingError(f"A question starts with its words, not {quoted(self.text)}.")
        choices = checked_choices(self.choices)
        answer = checked_answer(self.answer, choices)
        check_tolerance(self.tolerance, answer)
        check_cards(self.cards, self.gone, choices, answer)
        check_reasons(self.wrong, choices, answer, self.tolerance)
        # Collections are copied, so that a later cell cannot change what has been checked.
        checked = {
            "text": authors_words(self.text),
            "answer": answer,
            "choices": choices,
            "wrong": {given: authors_words(reason) for given, reason in self.wrong.items()},
            "explain": authors_words(self.explain),
            "gone": frozenset(self.gone),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        """Leaves the answer out, as a pupil may see a printed question or a list of them."""
        return f"<Question: {in_notebook_language(self.text)}>"

    @property
    def several(self) -> bool:
        """Whether the answer is a set of choices."""
        return isinstance(self.answer, frozenset)

    @property
    def is_a_probability(self) -> bool:
        return isinstance(self.answer, Fraction | float)

    @property
    def how_to_answer(self) -> str:
        """Advice on writing a probability, with its tolerance. Empty for any other question."""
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
        """The right answer, as it is shown to a pupil."""
        return percent(self.answer) if isinstance(self.answer, float) else self.spell(self.answer)

    def own_choice(self, given: Any) -> Any:
        """Returns the choice that equals `given`, or else `given` itself.

        A save or an action holds a plain English string, but the choice may be a translatable
        `Text`.
        """
        return next((choice for choice in self.choices if choice == given), given)

    def spell(self, answer: Any) -> str:
        """Writes any answer to this question as it is shown to a pupil."""
        if self.several:
            return listed(choice for choice in self.choices if choice in answer)
        return str(self.own_choice(answer))

    def why_not(self, given: GivenAnswer | set[Choice] | Fraction | float) -> str | None:
        """Says why an answer is wrong, in the notebook's language. Returns None if it is right."""
        return in_notebook_language(
            self.reason_against(frozenset(given) if isinstance(given, set) else given)
        )

    def reason_against(self, given: GivenAnswer | Fraction | float) -> str | None:
        """Like `why_not`, but always gives English, which a view or a mark translates later."""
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


Question.__init__ = checks_arguments(Question.__init__)  # type: ignore[method-assign]


def without_the_answer(answer: object, reasons: Mapping[Any, str]) -> dict[Any, str]:
    """Drops the right answer from a table of reasons, so that the table can be used as `wrong`.

    A likely slip may happen to be right: 2 + 2 is also 2 × 2.
    """
    right = answer if isinstance(answer, set | frozenset) else {answer}
    return {given: reason for given, reason in reasons.items() if given not in right}
