"""Questions, one at a time. Each answer is checked, and a wrong one gets a reason."""

from collections.abc import Sequence
from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...locale import joined, say, say_as, say_count, sentences
from ...questions.kinds.base import Picks
from ...questions.question import Question
from ...runtime.marks import Mark, Task
from ...runtime.presenter import Presenter
from ...ui.answers import Choice, WaysToAnswer
from ...ui.controls import Values
from ...ui.views import Message, button
from ..answering import hint_button, saved_picks, task_of, the_answer_is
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
    # The reply to the last wrong answer, and the pupil's own right one where there are many.
    _refusal: Message | None
    _own_answer: Any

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
            self._picks = self.question.kind.after_tapping(self._picks, value)

    def on_check(self, values: Values = NOTHING_TYPED) -> None:
        self.gate.expect_open()
        if self._solved:
            return
        given = self.question.kind.from_page(self._picks, values)
        reason = self.question.reason_against(given)
        self._histories[self._index] = self._histories[self._index].with_another(given)
        if reason:
            self._wrong_tries += 1
            self.feedback = self._refusal = Message(reason, "again")
            return
        self._go_to(self._index, solved=True)
        if self.question.accept:
            self._own_answer = given

    def on_hint(self) -> None:
        if self.question.hint and not self._solved:
            self.feedback = Message(self.question.hint, "hint")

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
        self._wrong_tries, self._picks = 0, ()
        self._refusal = self._own_answer = None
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
        advice, extras = question.kind.advice(self._picks), hint_button(question)
        if self._offers_help:
            # Translators: A button: show me the answer. Keep it short.
            extras.append(button(say("Show me"), "show", icon="eye"))
        if not self.begun:
            extras += self.way_back(say("Bring back my answers"))
        pane = question_pane(
            HEADING,
            question.text,
            self.feedback or Message(advice),
            progress=self._position,
            picture=question.picture,
            answer=YOUR_ANSWER,
            primary=button(CHECK, "check", icon="tick"),
            extras=extras,
            **self._ways_to_answer(),
        )
        if not self.feedback:
            picture_words = question.picture.description if question.picture else ""
            pane["speech"] = question.kind.news(self._picks) or sentences(
                question.text, picture_words, advice
            )
        return pane

    def _ways_to_answer(self) -> WaysToAnswer:
        is_wrong = self.feedback is not None and self.feedback is self._refusal
        ways = self.question.kind.view(self._picks, is_wrong)
        if "typing" in ways and ways["typing"]["signs"] is not None:
            # A minus key on only some of the pads would give those answers' signs away.
            pads = (question.kind.view(()).get("typing") for question in self.questions)
            signs = {sign: None for pad in pads if pad for sign in pad["signs"] or ()}
            ways["typing"]["signs"] = sorted(signs, reverse=True)
        return ways

    def _solved_view(self) -> QuestionPaneView:
        question, kind = self.question, self.question.kind
        given = kind.answer if self._own_answer is None else self._own_answer
        answer = question.answer_text if self._own_answer is None else kind.spell(given)
        ways = kind.view(kind.picks_of(given))
        opening = the_answer_is(question) if self._helped else say("That's right!")
        verdict = sentences(opening, question.explain)
        if self.finished and len(self.questions) > 1:
            verdict = joined("\n", [verdict, say("That was the last question. Well done!")])
        return question_pane(
            HEADING,
            question.text,
            Message(verdict, "good"),
            progress=self._position,
            picture=question.solution or question.picture,
            options=() if "trays" in ways else ways.get("options", ()),
            trays=ways.get("trays", ()),
            sentence=say("Answer: {answer}", answer=answer) if "typing" in ways else "",
            # Translators: A button: go to the next question. Keep it short.
            primary=None
            if self.finished
            else button(say_as("question", "Next"), "next", icon="next"),
            extras=[button(START_AGAIN, "next", icon="again")] if self.finished else [],
            done=self.finished,
        )

    def _saved(self) -> dict[str, Any]:
        saved: dict[str, Any] = {
            "place": self._index,
            "solved": self._solved,
            "helped": self._helped,
        }
        if self._own_answer is not None:
            saved["own"] = self.question.kind.saved(self._own_answer)
        return saved | saved_picks(self._picks)

    def _restore(self, saved: dict[str, Any]) -> None:
        index = check_choice("place", saved["place"], range(len(self.questions)))
        kind = self.questions[index].kind
        picks = kind.saved_picks(saved.get("picked", ()))
        own_answer = kind.from_saved(saved["own"]) if "own" in saved else None
        solved = check_choice("solved", saved["solved"], YES_OR_NO)
        helped = check_choice("helped", saved["helped"], YES_OR_NO)
        self._go_to(index, solved, helped)
        self._picks, self._own_answer = picks, own_answer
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
