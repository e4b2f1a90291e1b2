"""Questions, one at a time. Each answer is checked, and a wrong one gets a reason."""

from collections.abc import Sequence
from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import IllegalMoveError
from ...locale import joined, say, say_as, say_count, sentences
from ...questions.question import Choice, Question
from ...runtime.marks import Mark, Task
from ...runtime.presenter import Presenter
from ...ui.controls import Values
from ...ui.views import Message, button
from ..answering import Picks, keyboard_for, task_of
from ..question_pane import (
    CHECK,
    FOR_LATER,
    NOTHING_TYPED,
    START_AGAIN,
    TRIES_BEFORE_HELP,
    YOUR_ANSWER,
    QuestionPaneView,
    question_pane,
    question_still,
)
from .history import AnswerHistory

# Translators: Heads a box that asks one.
HEADING = say("Question")


class QuizPresenter(Presenter[QuestionPaneView]):
    KIND = "quiz"

    _picks: Picks

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__()
        self.questions = questions
        self._histories = [AnswerHistory(question) for question in questions]
        self._go_to(0)

    @property
    def question(self) -> Question:
        return self.questions[self._index]

    @property
    def finished(self) -> bool:
        return self._solved and self._index == len(self.questions) - 1

    @property
    def begun(self) -> bool:
        return bool(self._index or self._solved)

    def progress(self) -> str:
        count = len(self.questions)
        if not self.begun:
            return say("A question had been tried.") if self._histories[0].given else ""
        if count == 1:
            return say("A question had been answered.")
        if self.finished:
            return say_count(
                "All {count} question of a quiz had been answered.",
                "All {count} questions of a quiz had been answered.",
                count,
            )
        return say(
            "A quiz had reached question {number} of {total}.", number=self._index + 1, total=count
        )

    def tasks(self) -> list[Task]:
        return [task_of("question", question) for question in self.questions]

    def marks(self) -> list[Mark]:
        return [history.mark() for history in self._histories]

    def on_pick(self, value: Choice) -> None:
        if not self._solved:
            self._picks = self._picks.after_tapping(value)

    def on_check(self, values: Values = NOTHING_TYPED) -> None:
        self.gate.expect_open()
        if self._solved:
            return
        given = self._picks.answer(values)
        self._histories[self._index] = self._histories[self._index].with_another(given)
        if reason := self.question.reason_against(given):
            self._wrong_tries += 1
            raise IllegalMoveError(reason)
        self._go_to(self._index, solved=True)

    def on_show(self) -> None:
        if self._offers_help:
            self._histories[self._index] = self._histories[self._index]._replace(was_shown=True)
            self._go_to(self._index, solved=True, helped=True)

    def on_next(self) -> None:
        if self.finished:
            self.set_aside()
            self._go_to(0)
        elif self._solved:
            self._go_to(self._index + 1)

    @property
    def _offers_help(self) -> bool:
        return self._wrong_tries >= TRIES_BEFORE_HELP

    def _go_to(self, index: int, solved: bool = False, helped: bool = False) -> None:
        self._index, self._solved, self._helped = index, solved, helped
        self._wrong_tries, self._picks = 0, Picks(self.questions[index])
        self.revision += 1

    still = staticmethod(question_still)

    def _view(self) -> QuestionPaneView:
        if not self.gate.is_open:
            # The question itself could give away what a pupil is meant to guess.
            return question_pane(HEADING, FOR_LATER, Message(self.gate.not_yet))
        return self._solved_view() if self._solved else self._asking_view()

    @property
    def _position(self) -> str:
        count = len(self.questions)
        # Translators: How far through, as in question "2 of 5".
        return say("{number} of {total}", number=self._index + 1, total=count) if count > 1 else ""

    def _asking_view(self) -> QuestionPaneView:
        question = self.question
        advice = question.how_to_answer
        if question.several and not self._picks.choices:
            advice = say("Tap every right answer, then press Check.")
        # Translators: A button: show me the answer. Keep it short.
        extras = [button(say("Show me"), "show")] if self._offers_help else []
        if not self.begun:
            extras += self.way_back(say("Bring back my answers"))
        pane = question_pane(
            HEADING,
            question.text,
            self.feedback or Message(advice),
            progress=self._position,
            picture=question.picture,
            options=self._picks.view(),
            answer=None if question.choices else YOUR_ANSWER,
            keyboard=keyboard_for(question),
            primary=button(CHECK, "check"),
            extras=extras,
        )
        if not self.feedback:
            picture_words = question.picture.description if question.picture else ""
            pane["speech"] = self._picks.speech or sentences(question.text, picture_words, advice)
        return pane

    def _solved_view(self) -> QuestionPaneView:
        question, answer = self.question, self.question.answer_text
        opening = (
            say("The answer is {answer}.", answer=answer) if self._helped else say("That's right!")
        )
        verdict = sentences(opening, question.explain)
        if self.finished and len(self.questions) > 1:
            verdict = joined("\n", [verdict, say("That was the last question. Well done!")])
        return question_pane(
            HEADING,
            question.text,
            Message(verdict, "good"),
            progress=self._position,
            picture=question.solution or question.picture,
            options=Picks.of_answer(question, question.answer).view(),
            sentence="" if question.choices else say("Answer: {answer}", answer=answer),
            # Translators: A button: go to the next question. Keep it short.
            primary=None if self.finished else button(say_as("question", "Next"), "next"),
            extras=[button(START_AGAIN, "next", icon="again")] if self.finished else [],
            done=self.finished,
        )

    def _saved(self) -> dict[str, Any]:
        position = {"place": self._index, "solved": self._solved, "helped": self._helped}
        return position | self._picks.saved()

    def _restore(self, saved: dict[str, Any]) -> None:
        index = check_choice("place", saved["place"], range(len(self.questions)))
        picks = Picks.from_saved(self.questions[index], saved)
        solved = check_choice("solved", saved["solved"], YES_OR_NO)
        helped = check_choice("helped", saved["helped"], YES_OR_NO)
        self._go_to(index, solved, helped)
        self._picks = picks
        if not (solved or self._histories[index].is_solved):
            self._wrong_tries = len(self._histories[index].given)

    def _history(self) -> dict[str, Any]:
        if not any(history.given for history in self._histories):
            return {}
        return {"answers": [history.saved() for history in self._histories]}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        entries = saved.get("answers") or [{"given": []}] * len(self.questions)
        self._histories = [
            AnswerHistory.from_saved(question, entry)
            for question, entry in zip(self.questions, entries, strict=True)
        ]
