"""The `Quiz` widget."""

from typing import Any

from ...engine.errors import SettingError
from ...questions.question import Question
from ...runtime.widget import After, PresenterWidget, check_instance, state
from ..answering import question_identity
from .presenter import QuizPresenter


class Quiz(PresenterWidget[QuizPresenter]):
    """Questions, one at a time. A wrong answer gets a reason, and another go.

    >>> from shutthebox import Question, Quiz
    >>> quiz = Quiz(Question("What is 3 + 5?", 8), Question("What is double 6?", 12))
    >>> len(quiz.questions), quiz.finished
    (2, False)

    questions  each a `Question`, of your own or from `shutthebox.questions`
    after      the widget, or a list of widgets, to finish before the questions are shown

    The read-only traits are `questions` and `finished`.
    """

    def __init__(self, *questions: Question, after: After = None, **kwargs: Any) -> None:
        if questions and isinstance(questions[0], list | tuple):
            raise SettingError("Put a star before a list of questions: Quiz(*my_questions).")
        for question in questions or [None]:
            check_instance(question, Question, self)
        asked_for = [question_identity(question) for question in questions]
        super().__init__(QuizPresenter(questions), asked_for, after, **kwargs)

    @state
    def questions(self) -> tuple[Question, ...]:
        """The questions, in the order asked."""
        return tuple(self._presenter.questions)

    @state
    def finished(self) -> bool:
        """Whether the last question has been answered."""
        return self._presenter.finished
