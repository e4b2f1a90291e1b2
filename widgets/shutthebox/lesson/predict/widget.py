"""The `Predict` and `Reveal` widgets."""

from typing import Any

from ...questions.question import Question
from ...runtime.widget import After, PresenterWidget, check_instance, state
from ..answering import question_identity
from .presenter import PredictPresenter, RevealPresenter


class Predict(PresenterWidget[PredictPresenter]):
    """Takes a guess, and only then shows the answer: here, or in a `Reveal` further down.

    >>> from shutthebox import Predict, Question
    >>> prediction = Predict(Question("Which total of two dice is likeliest?", 7))
    >>> prediction.guess, prediction.finished
    (None, False)

    question  a `Question`, of your own or from `shutthebox.questions`

    The read-only traits are `question`, `guess`, `revealed` and `finished`.
    """

    def __init__(self, question: Question, **kwargs: Any) -> None:
        check_instance(question, Question, self)
        super().__init__(PredictPresenter(question), question_identity(question), **kwargs)

    @state
    def question(self) -> Question:
        """The question that is asked."""
        return self._presenter.question

    @state
    def guess(self) -> object:
        """The pupil's guess, or None before there is one."""
        guess, kind = self._presenter.guess, self._presenter.question.kind
        return kind.to_python(guess) if guess is not None and kind.choices else guess

    @state
    def revealed(self) -> bool:
        """Whether the pupil has seen the answer."""
        return self._presenter.revealed

    @state
    def finished(self) -> bool:
        """Whether the pupil has made a guess."""
        return self._presenter.finished


class Reveal(PresenterWidget[RevealPresenter]):
    """Gives the answer to a `Predict`, further down the lesson.

    >>> from shutthebox import Predict, Question, Reveal, ShutTheBox
    >>> prediction = Predict(Question("Which total of two dice is likeliest?", 7))
    >>> board = ShutTheBox()
    >>> Reveal(prediction, after=board)
    <Reveal>

    prediction  the `Predict` whose answer this gives
    after       the widget, or a list of widgets, to finish before the answer is given
    """

    def __init__(self, prediction: Predict, after: After = None, **kwargs: Any) -> None:
        presenter = RevealPresenter(check_instance(prediction, Predict, self)._presenter)
        super().__init__(presenter, question_identity(prediction.question), after, **kwargs)
        self._depend_on(prediction)
        # The prediction no longer offers the answer itself.
        prediction._activity.redraw()
