"""The questions that an author writes. Each hands its answer to one of the classes in kinds/."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any

from ..drawing.picture import Picture
from ..engine.arguments import checks_arguments
from ..engine.errors import InvalidMoveError, SettingError
from ..engine.words import quoted
from ..locale import in_notebook_language
from ..locale.messages import authors_words
from ..runtime.displaying import DisplayedAsAWidget
from .accepting import Accepting
from .kinds.base import AnswerKind
from .kinds.chances import TypedProbability
from .kinds.choices import OneChoice, SeveralChoices, SomeChoices
from .kinds.fractions import TypedFraction
from .kinds.numbers import Amount, Money, TypedNumber
from .kinds.order import Ordering
from .kinds.sort import Sorting
from .probability import USUAL_TOLERANCE

__all__ = ["Order", "Question", "Sort", "without_the_answer"]

_NO_REASONS: Mapping[Any, str] = {}


@dataclass(frozen=True)
class Question(DisplayedAsAWidget):
    """A question that checks an answer, and says why a wrong one is wrong.

    >>> from shutthebox import Question
    >>> question = Question("What is 3 × 4?", 12, wrong={7: "That is 3 + 4."})
    >>> question.why_not(7)
    'That is 3 + 4.'
    >>> question.why_not(12) is None
    True

    text       the question. Words between ** and ** are bold
    answer     a number to type, such as -2, "0.5", "3/4", "£2.50" or "12 cm"; one of the choices;
               or a set of them. A `Fraction`, or a float between 0 and 1, is a probability
    choices    numbers, words or pictures to tap. `cards=True` draws them as cards, with those in
               `gone` turned over
    wrong      the reason for each likely wrong answer. For a set, why one choice does not belong
    accept     for a question with many right answers: a function that is given a pupil's answer,
               and returns True, False or a reason. `answer` is then one that works
    hint       help that a pupil can ask for
    picture    goes with the question. `explain` and the picture `solution` go with the answer
    tolerance  how near a probability must be, as a decimal or a percentage
    """

    text: str
    # These are `Any` so that the kind, and not `checks_arguments`, explains a wrong type.
    answer: Any
    _: KW_ONLY
    choices: Sequence[Any] = ()
    picture: Picture | None = None
    wrong: Mapping[Any, str] = field(default_factory=dict)
    explain: str = ""
    solution: Picture | None = None
    cards: bool = False
    gone: Collection[int] = ()
    tolerance: float = USUAL_TOLERANCE
    accept: Callable[[Any], object] | None = None
    hint: str = ""
    kind: AnswerKind[Any] = field(init=False, compare=False)
    _accepting: Accepting | None = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise SettingError(f"A question starts with its words, not {quoted(self.text)}.")
        kind = self._choose_a_kind()
        if self.tolerance != USUAL_TOLERANCE and not isinstance(kind, TypedProbability):
            raise SettingError("tolerance is only for a probability. Leave it out.")
        # Collections are copied, so that a later cell cannot change what has been checked.
        checked = {
            "text": authors_words(self.text),
            "answer": kind.to_python(kind.answer) if kind.choices else self.answer,
            "choices": tuple(self.choices),
            "wrong": dict(self.wrong),
            "explain": authors_words(self.explain),
            "hint": authors_words(self.hint),
            "gone": frozenset(self.gone),
            "kind": kind,
            "_accepting": self.accept and Accepting(self.accept, kind),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def _choose_a_kind(self) -> AnswerKind[Any]:
        """This is the only place that looks at the answer's type."""
        answer, wrong = self.answer, self.wrong
        if isinstance(answer, Collection) and not isinstance(answer, str | Set):
            raise SettingError(
                f"An answer cannot be a {type(answer).__name__}, such as {quoted(answer)}. For "
                "several right choices, write a set, like {2, 5}. Or use Order, or Sort."
            )
        if self.choices and isinstance(answer, Set):
            several = SomeChoices if self.accept else SeveralChoices
            return several(answer, self.choices, wrong, self.cards, self.gone)
        if self.choices:
            return OneChoice(answer, self.choices, wrong, self.cards, self.gone)
        if self.cards or self.gone:
            raise SettingError("cards and gone are about the choices. Give choices=[...] too.")
        if isinstance(answer, Fraction) or (isinstance(answer, float) and 0 < answer < 1):
            return TypedProbability(answer, wrong, self.tolerance)
        if isinstance(answer, str) and Amount.of(answer).is_money:
            return Money(answer, wrong)
        if isinstance(answer, str) and re.search(r"\d ?/ ?\d", answer):
            return TypedFraction(answer, wrong)
        return TypedNumber(answer, wrong)

    def __repr__(self) -> str:
        """Leaves the answer out, as a pupil may see a printed question or a list of them."""
        return f"<Question: {in_notebook_language(self.text)}>"

    @property
    def answer_text(self) -> str:
        """The right answer, as it is shown to a pupil."""
        return self.kind.answer_text

    def why_not(self, given: Any) -> str | None:
        """Says why an answer is wrong, in the notebook's language. Returns None if it is right."""
        try:
            return in_notebook_language(self.reason_against(self.kind.from_python(given)))
        except InvalidMoveError as error:
            return in_notebook_language(str(error))

    def reason_against(self, given: Any) -> str | None:
        """Like `why_not`, for an answer that the kind has read. A view translates the reason."""
        reason = self.kind.reason_against(given)
        return self._accepting.reason_against(given) if reason and self._accepting else reason


Question.__init__ = checks_arguments(Question.__init__)  # type: ignore[method-assign]


class Order(Question):
    """Asks for 2 to 12 numbers, words or pictures to be put in order.

    >>> from shutthebox import Order
    >>> Order("Put the smallest first.", [2, 5, 7, 9]).why_not([2, 9, 5, 7])
    'Look again at 9. It comes later than that.'

    items  in the right order. Pupils see them shuffled
    wrong  the reason to give when one item is out of place

    The other arguments are as for `Question`.
    """

    @checks_arguments
    def __init__(
        self,
        text: str,
        items: Sequence[Any],
        *,
        picture: Picture | None = None,
        wrong: Mapping[Any, str] = _NO_REASONS,
        explain: str = "",
        solution: Picture | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(
            text, items, picture=picture, wrong=wrong, explain=explain, solution=solution, hint=hint
        )

    def _choose_a_kind(self) -> Ordering:
        return Ordering(self.answer, self.wrong)


class Sort(Question):
    """Asks for 2 to 12 numbers, words or pictures to be sorted into 2 to 4 groups.

    >>> from shutthebox import Sort
    >>> odd_or_even = Sort("Odd or even?", {"Odd": [1, 7], "Even": [4, 10]})
    >>> odd_or_even.why_not({"Odd": [1], "Even": [4, 7, 10]})
    '7 does not belong in “Even”. Tap it, and try another group.'

    groups  each group's name, with its items. Pupils see the items shuffled
    wrong   the reason to give when one item is in the wrong group

    The other arguments are as for `Question`.
    """

    @checks_arguments
    def __init__(
        self,
        text: str,
        groups: Mapping[Any, Collection[Any]],
        *,
        picture: Picture | None = None,
        wrong: Mapping[Any, str] = _NO_REASONS,
        explain: str = "",
        solution: Picture | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(
            text,
            groups,
            picture=picture,
            wrong=wrong,
            explain=explain,
            solution=solution,
            hint=hint,
        )

    def _choose_a_kind(self) -> Sorting:
        return Sorting(self.answer, self.wrong)


def without_the_answer(answer: object, reasons: Mapping[Any, str]) -> dict[Any, str]:
    """Drops the right answer from a table of reasons, so that the table can be used as `wrong`.

    A likely slip may happen to be right: 2 + 2 is also 2 × 2.
    """
    right = answer if isinstance(answer, set | frozenset) else {answer}
    return {given: reason for given, reason in reasons.items() if given not in right}
