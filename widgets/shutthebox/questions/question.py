"""A question that can check an answer and say why a wrong one is wrong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ..drawing.shapes import Picture
from ..engine.checks import whole_number
from ..engine.errors import SettingError
from ..engine.words import listed, quoted

Choice = int | str
Answer = Choice | frozenset[Choice]


@dataclass(frozen=True)
class Question:
    """The answer is a whole number to type, one of the `choices`, or a set of them.

    `wrong` gives the reason for a particular wrong answer. For a set, it gives the reason why a
    choice does not belong. `explain` and `solution` are shown once the answer is known.
    """

    text: str
    answer: Choice | Collection[Choice]
    _: KW_ONLY
    choices: Sequence[Choice] = ()
    picture: Picture | None = None
    wrong: Mapping[Choice, str] = field(default_factory=dict)
    explain: str = ""
    solution: Picture | None = None
    # Whether the choices are drawn as cards, and which of those are already turned over.
    cards: bool = False
    gone: Collection[int] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.text, str) or not self.text.strip():
            raise SettingError(f"A question starts with its words, not {quoted(self.text)}.")
        if isinstance(self.choices, str) or not isinstance(self.choices, Collection):
            raise SettingError(f"Give the choices as a list, not {quoted(self.choices)}.")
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
        for name in ("picture", "solution"):
            if not isinstance(getattr(self, name), Picture | None):
                raise SettingError(f"{name} must come from shutthebox.pictures.")
        object.__setattr__(self, "choices", choices)
        object.__setattr__(self, "answer", answer)

    @property
    def several(self) -> bool:
        """Whether the answer is a set of choices."""
        return isinstance(self.answer, frozenset)

    @property
    def answer_text(self) -> str:
        return self.spell(self.answer)

    def spell(self, answer: Any) -> str:
        return listed(one for one in self.choices if one in answer) if self.several else str(answer)

    def why_not(self, given: Answer) -> str | None:
        """None for the right answer."""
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


def _plain(choice: object) -> Choice:
    number = whole_number(choice)
    if isinstance(choice, str):
        return choice
    if number is None:
        raise SettingError(f"An answer is a whole number or some words, not {quoted(choice)}.")
    return number
