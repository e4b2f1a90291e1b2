"""The `Predict` and `Reveal` widgets."""

from typing import Any

from ...questions.question import Question
from ...runtime.widget import PresenterWidget, StateTrait, needed
from ..answering import question_identity
from .presenter import PredictPresenter, RevealPresenter


class Predict(PresenterWidget[PredictPresenter]):
    """Takes a guess, and only then shows the answer: here, or in a `Reveal` further down."""

    guess = StateTrait()
    revealed = StateTrait()
    finished = StateTrait()

    def __init__(self, question: Question, **kwargs: Any) -> None:
        self.question = needed(question, Question, self)
        super().__init__(PredictPresenter(question), question_identity(question), **kwargs)


class Reveal(PresenterWidget[RevealPresenter]):
    """Gives the answer to a `Predict`. With `after=`, not until that activity is finished."""

    def __init__(self, prediction: Predict, after: Any = None, **kwargs: Any) -> None:
        presenter = RevealPresenter(needed(prediction, Predict, self)._presenter)
        super().__init__(presenter, question_identity(prediction.question), after, **kwargs)
        self._follow(prediction)
        self._also_wait_for(prediction)
        prediction._redraw()
