"""Questions, one at a time. Each answer is checked, and a wrong one gets a reason."""

from collections.abc import Sequence
from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import IllegalMoveError
from ...locale import joined, say, say_as, say_count, sentences
from ...questions.question import Question
from ...runtime.actions import Action
from ...runtime.marks import Mark, Task
from ...runtime.presenter import Untyped
from ...ui.stills import StillPart
from ...ui.views import Message, button
from ..question_pane import (
    CHECK,
    FOR_LATER,
    START_AGAIN,
    TRIES_BEFORE_HELP,
    YOUR_ANSWER,
    AnsweringPresenter,
    card_still,
    card_view,
    keyboard_for,
    read_saved_picks,
    task_of,
)
from .history import Answers

# Translators: Heads a card that asks one.
HEADING = say("Question")


class QuizPresenter(AnsweringPresenter):
    KIND = "quiz"

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__()
        self.questions = questions
        self._answers = [Answers(question) for question in questions]
        self._go_to(0)

    @property
    def question(self) -> Question:
        return self.questions[self._place]

    @property
    def finished(self) -> bool:
        return self._solved and self._place == len(self.questions) - 1

    @property
    def begun(self) -> bool:
        return bool(self._place or self._solved)

    def progress(self) -> str:
        count = len(self.questions)
        if not self.begun:
            return say("A question had been tried.") if self._answers[0].given else ""
        if count == 1:
            return say("A question had been answered.")
        if self.finished:
            return say_count(
                "All {count} question of a quiz had been answered.",
                "All {count} questions of a quiz had been answered.",
                count,
            )
        return say(
            "A quiz had reached question {number} of {total}.", number=self._place + 1, total=count
        )

    def tasks(self) -> list[Task]:
        return [task_of("question", question) for question in self.questions]

    def marks(self) -> list[Mark]:
        return [answers.mark() for answers in self._answers]

    def on_pick(self, action: Action) -> None:
        if not self._solved:
            self._pick(self.question, action)

    def on_check(self, action: Action) -> None:
        self.gate.expect_open()
        if self._solved:
            return
        given = self._given(self.question, action)
        self._answers[self._place] = self._answers[self._place].with_another(given)
        if reason := self.question.reason_against(given):
            self._tries += 1
            raise IllegalMoveError(reason)
        self._go_to(self._place, solved=True)

    def on_show(self) -> None:
        if self._tries >= TRIES_BEFORE_HELP:
            self._answers[self._place] = self._answers[self._place]._replace(was_shown=True)
            self._go_to(self._place, solved=True, helped=True)

    def on_next(self) -> None:
        if self.finished:
            self.set_aside()
            self._go_to(0)
        elif self._solved:
            self._go_to(self._place + 1)

    def _go_to(self, place: int, solved: bool = False, helped: bool = False) -> None:
        self._place, self._solved, self._helped = place, solved, helped
        self._tries, self.picked = 0, ()
        self.revision += 1

    def still(self, view: Untyped) -> list[StillPart]:
        return card_still(view)

    def _view(self) -> Untyped:
        question, count = self.question, len(self.questions)
        # Translators: How far through, as in question "2 of 5".
        place = say("{number} of {total}", number=self._place + 1, total=count)
        common: dict[str, Any] = {"progress": place if count > 1 else ""}
        if not self.gate.is_open:
            # The question itself could give away what a pupil is meant to guess.
            return card_view(HEADING, FOR_LATER, Message(self.gate.not_yet))
        if not self._solved:
            advice = (
                say("Tap every right answer, then press Check.")
                if question.several and not self.picked
                else question.how_to_answer
            )
            picture_words = question.picture.description if question.picture else ""
            # Translators: A button: show me the answer. Keep it short.
            extras = [button(say("Show me"), "show")] if self._tries >= TRIES_BEFORE_HELP else []
            if not self.begun:
                extras += self.way_back(say("Bring back my answers"))
            return card_view(
                HEADING,
                question.text,
                self.feedback or Message(advice),
                picture=question.picture,
                options=self._options(question),
                answer=None if question.choices else YOUR_ANSWER,
                keyboard=keyboard_for(question),
                primary=button(CHECK, "check"),
                extras=extras,
                speech=self.feedback.text
                if self.feedback
                else self._news or sentences(question.text, picture_words, advice),
                **common,
            )
        answer = question.answer_text
        opening = (
            say("The answer is {answer}.", answer=answer) if self._helped else say("That's right!")
        )
        verdict = sentences(opening, question.explain)
        if self.finished and count > 1:
            verdict = joined("\n", [verdict, say("That was the last question. Well done!")])
        return card_view(
            HEADING,
            question.text,
            Message(verdict, "good"),
            picture=question.solution or question.picture,
            options=self._options(question, question.answer),
            sentence="" if question.choices else say("Answer: {answer}", answer=answer),
            # Translators: A button: go to the next question. Keep it short.
            primary=None if self.finished else button(say_as("question", "Next"), "next"),
            extras=[button(START_AGAIN, "next", icon="again")] if self.finished else [],
            done=self.finished,
            **common,
        )

    def _saved(self) -> dict[str, Any]:
        position = {"place": self._place, "solved": self._solved, "helped": self._helped}
        return position | self._saved_picks()

    def _restore(self, saved: dict[str, Any]) -> None:
        place = check_choice("place", saved["place"], range(len(self.questions)))
        picked = read_saved_picks(self.questions[place], saved.get("picked", ()))
        self._go_to(
            place, *(check_choice(name, saved[name], YES_OR_NO) for name in ("solved", "helped"))
        )
        self.picked = picked
        if not (self._solved or self._answers[place].end_rightly):
            self._tries = len(self._answers[place].given)

    def _history(self) -> dict[str, Any]:
        if not any(answers.given for answers in self._answers):
            return {}
        return {"answers": [answers.saved() for answers in self._answers]}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        kept = saved.get("answers") or [{"given": []}] * len(self.questions)
        self._answers = [
            Answers.from_saved(question, one)
            for question, one in zip(self.questions, kept, strict=True)
        ]
