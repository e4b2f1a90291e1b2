"""What a quiz and a prediction share: a question's identity, and what the teacher sees of it."""

from typing import Any

from ..drawing.picture import above
from ..locale import say
from ..locale.emphasis import without_bold
from ..questions.kinds.base import Picks
from ..questions.question import Question
from ..runtime.marks import Kind, Task
from ..ui.views import ButtonView, button


def question_identity(question: Question) -> tuple[object, ...]:
    """Identifies a question by its answer and choices, so that rewording it keeps saved work."""
    return question.answer_text, question.kind.choices


def task_of(kind: Kind, question: Question) -> Task:
    answer = an_example(question.answer_text) if question.accept else question.answer_text
    task = Task(kind, question.text, answer, question.kind.every_answer)
    if not (pictures := [*filter(None, [question.picture, question.kind.picture])]):
        return task
    picture = above(*pictures) if len(pictures) > 1 else pictures[0]
    return task._replace(about=picture.description, picture=picture.svg())


def an_example(answer: str) -> str:
    # Translators: {answer} is one of many right answers.
    return say("{answer}, for example", answer=answer)


def the_answer_is(question: Question) -> str:
    if question.accept:
        return say("One answer is {answer}.", answer=question.answer_text)
    return say("The answer is {answer}.", answer=question.answer_text)


def spelt_for_the_teacher(question: Question, given: Any) -> str:
    """Writes an answer so that every spelling of the right one (1/2, 0.5, 50%) counts as one."""
    is_the_answer = not (question.accept or question.reason_against(given))
    return without_bold(question.answer_text if is_the_answer else question.kind.spell(given))


def hint_button(question: Question) -> list[ButtonView]:
    return [button(say("Hint"), "hint", icon="hint")] if question.hint else []


def saved_picks(picks: Picks) -> dict[str, Any]:
    return {"picked": picks} if picks else {}
