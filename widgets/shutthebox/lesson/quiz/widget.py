"""The `Quiz` widget."""

from typing import Any

from ...engine.errors import SettingError
from ...questions.question import Question
from ...runtime.widget import PresenterWidget, StateTrait, needed
from ..answering import question_identity
from .presenter import QuizPresenter


class Quiz(PresenterWidget[QuizPresenter]):
    """Questions, one at a time. A wrong answer gets a reason, and another go."""

    finished = StateTrait()

    def __init__(self, *questions: Question, **kwargs: Any) -> None:
        if questions and isinstance(questions[0], list | tuple):
            raise SettingError("Put a star before a list of questions: Quiz(*my_questions).")
        self.questions = tuple(needed(one, Question, self) for one in questions or [None])
        super().__init__(
            QuizPresenter(self.questions), list(map(question_identity, questions)), **kwargs
        )
