"""Finds what a lesson's activities ask, for a worksheet."""

from typing import Any

from ..locale import joined, sentences
from ..printing.worksheets import OwnQuestion
from ..questions.kinds.choices import OneChoice
from ..questions.question import Question
from ..runtime.presenter import Presenter
from .answering import the_answer_is
from .explain.presenter import ExplainPresenter
from .predict.presenter import PredictPresenter
from .quiz.presenter import QuizPresenter


def own_questions(presenter: Presenter[Any]) -> list[OwnQuestion]:
    match presenter:
        case QuizPresenter():
            return [*map(_with_its_answer, presenter.questions)]
        case PredictPresenter():
            return [_with_its_answer(presenter.question)]
        case ExplainPresenter():
            endings = [presenter.items[name] for name in presenter.items.names]
            kind = OneChoice(endings[0], endings, {}, False, ()) if endings else None
            is_open = not presenter.start or presenter.start.endswith(("…", "..."))
            start = presenter.start if is_open else joined("", [presenter.start, "…"])
            text = sentences(presenter.text, start)
            return [OwnQuestion(text, presenter.picture, kind, has_an_answer=False)]
    return []


def _with_its_answer(question: Question) -> OwnQuestion:
    note = sentences(the_answer_is(question) if question.accept else "", question.explain)
    return OwnQuestion(question.text, question.picture, question.kind, note=note)
