"""Answering a `Question`: what is tapped or typed, how it is saved, and what the teacher sees."""

from typing import Any, NamedTuple, Self

from ..engine.errors import InvalidMoveError, SaveError
from ..locale import listed, say
from ..questions.probability import Probability, read_probability
from ..questions.question import Choice, GivenAnswer, Question
from ..runtime.marks import Kind, Task
from ..ui.controls import Values
from .question_pane import ALREADY_OVER, ChoiceView, Keyboard, choice_view
from .typed_text import read_whole_number


class Picks(NamedTuple):
    """The choices that a pupil has tapped for one question, in the order tapped."""

    question: Question
    choices: tuple[Choice, ...] = ()

    @classmethod
    def of_answer(cls, question: Question, answer: GivenAnswer | None) -> Self:
        """Makes the picks that give this answer."""
        given = answer if isinstance(answer, frozenset) else {answer}
        return cls(question, tuple(choice for choice in question.choices if choice in given))

    @classmethod
    def from_saved(cls, question: Question, saved: dict[str, Any]) -> Self:
        return cls(question, _read_saved_choices(question, saved.get("picked", ())))

    def saved(self) -> dict[str, Any]:
        return {"picked": self.choices} if self.choices else {}

    def after_tapping(self, value: Choice) -> Self:
        """Replaces the pick, or toggles it if the question takes several."""
        question = self.question
        if value not in question.choices or value in question.gone:
            raise InvalidMoveError(ALREADY_OVER)
        tapped = question.own_choice(value)
        if not question.several:
            return self._replace(choices=(tapped,))
        others = tuple(choice for choice in self.choices if choice != tapped)
        return self._replace(choices=others if tapped in self.choices else (*others, tapped))

    def answer(self, typed: Values) -> GivenAnswer:
        """Gives the picks as an answer, or reads what was typed if the question has no choices."""
        if self.question.is_a_probability:
            return read_probability(typed.get("answer"))
        if not self.question.choices:
            return read_whole_number(typed.get("answer"))
        if not self.choices:
            raise InvalidMoveError(say("Tap your answer first."))
        return frozenset(self.choices) if self.question.several else self.choices[0]

    def view(self) -> list[ChoiceView]:
        are_cards, gone = self.question.cards, self.question.gone
        return [
            choice_view(choice, card=are_cards, chosen=choice in self.choices, over=choice in gone)
            for choice in self.question.choices
        ]

    @property
    def speech(self) -> str:
        if not self.choices:
            return ""
        # Translators: For a screen reader. {choices} is the answer, or answers, that were tapped.
        return say("You have chosen {choices}.", choices=listed(self.choices))


def question_identity(question: Question) -> tuple[object, ...]:
    """Identifies a question by its answer and choices, so that rewording it keeps saved work."""
    return question.answer_text, tuple(question.choices)


def keyboard_for(question: Question) -> Keyboard:
    return "text" if question.is_a_probability else "numeric"


def task_of(kind: Kind, question: Question) -> Task:
    choices = () if question.several else tuple(map(str, question.choices))
    task = Task(kind, question.text, question.answer_text, choices)
    if question.picture:
        return task._replace(about=question.picture.description, picture=question.picture.svg())
    return task


def spelt_for_the_teacher(question: Question, answer: GivenAnswer) -> str:
    """Writes an answer so that every spelling of the right one (1/2, 0.5, 50%) counts as one."""
    return question.spell(answer) if question.reason_against(answer) else question.answer_text


def saved_answer(answer: GivenAnswer | None) -> Choice | list[Choice] | None:
    if isinstance(answer, frozenset):
        return sorted(answer, key=str)
    return answer.text if isinstance(answer, Probability) else answer


def read_saved_answer(question: Question, saved: Any) -> GivenAnswer:
    if question.is_a_probability:
        return read_probability(saved)
    if not question.choices:
        if type(saved) is not int:
            raise SaveError(say("The saved answer is not a whole number."))
        return read_whole_number(str(saved))
    choices = _read_saved_choices(question, saved if question.several else [saved])
    return frozenset(choices) if question.several else choices[0]


def _read_saved_choices(question: Question, saved: Any) -> tuple[Choice, ...]:
    if not all(type(choice) in (int, str) and choice in question.choices for choice in saved):
        raise SaveError(say("The saved answer is not one of the choices."))
    return tuple(dict.fromkeys(map(question.own_choice, saved)))
