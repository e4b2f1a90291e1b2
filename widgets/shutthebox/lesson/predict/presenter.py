"""Predict, then reveal. The answer is not sent to the page until a guess has been made."""

from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import IllegalMoveError
from ...locale import say, sentences
from ...questions.kinds.base import Picks
from ...questions.question import Question
from ...runtime.gate import HELD
from ...runtime.marks import Mark, State, Task, unmarked
from ...runtime.presenter import Presenter
from ...ui.answers import Choice
from ...ui.controls import Values
from ...ui.views import Message, button
from ..answering import hint_button, saved_picks, spelt_for_the_teacher, task_of, the_answer_is
from ..question_pane import (
    NOTHING_TYPED,
    START_AGAIN,
    QuestionPaneView,
    question_pane,
    question_still,
)

# Translators: A button.
SHOW_THE_ANSWER = say("Show the answer")
# Translators: Heads the box that gives the answer to an earlier guess.
FIND_OUT = say("Find out")


class PredictPresenter(Presenter[QuestionPaneView]):
    KIND = "predict"
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("make your guess")

    _picks: Picks

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        # Whether a Reveal further down the page gives the answer, after some play.
        self.answered_later = False
        # The teacher sees the first guess, as a later one may be made after seeing the answer.
        self._first_guess: Any = None
        self._set_guess(None)

    @property
    def begun(self) -> bool:
        return self.guess is not None

    @property
    def finished(self) -> bool:
        return self.begun

    def progress(self) -> str:
        return say("A guess had been made.") if self.begun else ""

    @property
    def question_revealed(self) -> str:
        return "" if self.answered_later else self.question.text

    def tasks(self) -> list[Task]:
        return [task_of("guess", self.question)]

    def marks(self) -> list[Mark]:
        if self._first_guess is None:
            return [Mark()]
        return [Mark(State.DONE, spelt_for_the_teacher(self.question, self._first_guess))]

    def on_pick(self, value: Choice) -> None:
        if self.guess is None:
            self._picks = self.question.kind.after_tapping(self._picks, value)
        elif not self.revealed:
            raise IllegalMoveError(say("Your guess is made. Keep it, and see what happens!"))

    def on_guess(self, values: Values = NOTHING_TYPED) -> None:
        if self.guess is None:
            guess = self.question.kind.from_page(self._picks, values)
            # This refuses a guess that the author's `accept` may not be asked about.
            self.question.reason_against(guess)
            self._set_guess(guess)

    def on_hint(self) -> None:
        if self.question.hint and self.guess is None:
            self.feedback = Message(self.question.hint, "hint")

    def on_reveal(self) -> None:
        if self.guess is None:
            raise IllegalMoveError(say("Go back and make your guess first."))
        if self.gate.answer_is_held:
            raise IllegalMoveError(HELD)
        self._set_guess(self.guess, revealed=True)

    def on_again(self) -> None:
        self.set_aside()
        self._set_guess(None)

    @property
    def your_guess(self) -> str:
        guess = self.question.kind.spell(self.guess)
        if isinstance(self.guess, str):
            # Translators: {guess} is in words, such as "Yes". Use your own quotation marks.
            return say("You guessed “{guess}”.", guess=guess)
        # Translators: {guess} is a number, or a list of them. It may be right or wrong.
        return say("You guessed {guess}.", guess=guess)

    def verdict(self) -> Message:
        answer, why = self.question.answer_text, self.question.explain
        if self.guess is not None and not self.question.reason_against(self.guess):
            if self.question.choices or self.question.accept:
                # Two choices may tie, and then either is right.
                answer = self.question.kind.spell(self.guess)
            # Translators: The guess was right.
            return Message(sentences(say("You guessed it: {answer}.", answer=answer), why), "good")
        return Message(sentences(self.your_guess, the_answer_is(self.question), why), "end")

    def _set_guess(self, guess: Any, revealed: bool = False) -> None:
        self.guess, self.revealed, self._picks = guess, revealed, ()
        if self._first_guess is None:
            self._first_guess = guess
        self.revision += 1

    still = staticmethod(question_still)

    def _view(self) -> QuestionPaneView:
        question, primary, picture = self.question, None, self.question.picture
        extras = [button(START_AGAIN, "again", icon="again")] if self.revealed else []
        if self.guess is None:
            message = Message("" if question.choices else question.kind.advice(self._picks))
            primary = button(say("That's my guess"), "guess", icon="tick")
            extras = [*hint_button(question), *self.way_back(say("Bring back my guess"))]
        elif self.answered_later:
            message = Message(sentences(self.your_guess, say("Now find out!")), "end")
        elif self.gate.answer_is_held:
            message, extras = Message(sentences(self.your_guess, HELD), "end"), []
        elif self.revealed:
            message, picture = self.verdict(), question.solution or picture
        else:
            message = Message(self.your_guess, "end")
            primary = button(SHOW_THE_ANSWER, "reveal", icon="eye")
        picks = question.kind.picks_of(self.guess) if self.begun else self._picks
        return question_pane(
            # Translators: Heads a box. A guess is a prediction, made before playing.
            say("Make a guess"),
            question.text,
            self.feedback or message,
            picture=picture,
            answer=say("Your guess") if self.guess is None else None,
            primary=primary,
            extras=extras,
            news=question.kind.news(self._picks),
            done=self.begun and primary is None,
            earns_a_tick=False,
            **question.kind.view(picks),
        )

    def _saved(self) -> dict[str, Any]:
        guess = None if self.guess is None else self.question.kind.saved(self.guess)
        return {"guess": guess, "revealed": self.revealed} | saved_picks(self._picks)

    def _restore(self, saved: dict[str, Any]) -> None:
        guess = self._read_guess(saved["guess"])
        picks = self.question.kind.saved_picks(saved.get("picked", ()))
        revealed = check_choice("revealed", saved["revealed"], YES_OR_NO)
        self._set_guess(guess, revealed and guess is not None)
        self._picks = picks

    def _history(self) -> dict[str, Any]:
        first = self._first_guess
        return {} if first is None else {"first": self.question.kind.saved(first)}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._first_guess = self._read_guess(saved.get("first"))

    def _read_guess(self, saved: Any) -> Any:
        return None if saved is None else self.question.kind.from_saved(saved)


class RevealPresenter(Presenter[QuestionPaneView]):
    """Gives a prediction's answer further down the lesson. The prediction holds all the state."""

    KIND = "reveal"

    def __init__(self, prediction: PredictPresenter) -> None:
        super().__init__()
        self._prediction = prediction
        prediction.answered_later = True

    @property
    def question_revealed(self) -> str:
        return self._prediction.question.text

    @property
    def waits(self) -> bool:
        return not (
            self._prediction.revealed or (self._prediction.begun and self.gate.answer_is_given)
        )

    def tasks(self) -> list[Task]:
        # Translators: For the teacher: what a pupil does at this step.
        return [Task("look", say("Sees the answer: {question}", question=self.question_revealed))]

    def marks(self) -> list[Mark]:
        return [Mark(unmarked(False, self._prediction.revealed))]

    def on_reveal(self) -> None:
        if self.gate.answer_is_held:
            raise IllegalMoveError(HELD)
        if self._prediction.begun:
            self.gate.expect_open()
        self._prediction.on_reveal()
        self._prediction.changed()

    still = staticmethod(question_still)

    def _view(self) -> QuestionPaneView:
        prediction, question = self._prediction, self._prediction.question
        if prediction.revealed and not self.gate.answer_is_held:
            return question_pane(
                FIND_OUT,
                question.text,
                prediction.verdict(),
                picture=question.solution,
                done=True,
                earns_a_tick=False,
            )
        guessed = prediction.your_guess if prediction.begun else ""
        if guessed and self.gate.answer_is_held:
            guessed = sentences(guessed, HELD)
        is_ready = prediction.begun and self.gate.is_open and not self.gate.answer_is_held
        return question_pane(
            FIND_OUT,
            question.text,
            self.feedback or Message(guessed or say("Make your guess first.")),
            primary=button(SHOW_THE_ANSWER, "reveal", icon="eye", ready=is_ready),
        )
