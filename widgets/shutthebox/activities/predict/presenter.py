"""Predict, then reveal. The answer is not sent to the page until a guess has been made."""

from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.errors import IllegalMoveError, SaveError
from ...page.presenter import Action, Message, Presenter, View, button
from ...questions.question import Answer, Question
from ..shared.card import AnsweringPresenter, card_view


class PredictPresenter(AnsweringPresenter):
    KIND = "predict"
    TO_FINISH = "make your guess"

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        # Whether a Reveal further down the page gives the answer, after some play.
        self.answered_later = False
        self._become(None)

    @property
    def begun(self) -> bool:
        return self.guess is not None

    @property
    def finished(self) -> bool:
        return self.begun

    def progress(self) -> str:
        return "A guess had been made." if self.begun else ""

    def on_pick(self, action: Action) -> None:
        if self.guess is None:
            self._pick(self.question, action)
        elif not self.revealed:
            raise IllegalMoveError("Your guess is made. Keep it, and see what happens!")

    def on_guess(self, action: Action) -> None:
        if self.guess is None:
            self._become(self._given(self.question, action))

    def on_reveal(self, action: Action) -> None:
        if self.guess is None:
            raise IllegalMoveError("Go back and make your guess first.")
        self._become(self.guess, revealed=True)

    def on_again(self, action: Action) -> None:
        self.set_aside()
        self._become(None)

    @property
    def your_guess(self) -> str:
        guess = self.question.spell(self.guess)
        return f"You guessed “{guess}”." if isinstance(self.guess, str) else f"You guessed {guess}."

    def verdict(self) -> Message:
        answer, why = self.question.answer_text, self.question.explain
        if self.guess == self.question.answer:
            return Message(f"You guessed it: {answer}. {why}".strip(), "good")
        return Message(f"{self.your_guess} The answer is {answer}. {why}".strip(), "end")

    def _become(self, guess: Answer | None, revealed: bool = False) -> None:
        self.guess, self.revealed, self.picked = guess, revealed, ()
        self.step += 1

    def _view(self) -> View:
        question, primary, picture = self.question, None, self.question.picture
        extras = [button("Start again", "again", icon="again")] if self.revealed else []
        if self.guess is None:
            message, primary = Message(""), button("That's my guess", "guess")
            extras = self.way_back("Bring back my guess")
        elif self.answered_later:
            message = Message(f"{self.your_guess} Now find out!", "end")
        elif self.revealed:
            message, picture = self.verdict(), question.solution or picture
        else:
            message = Message(self.your_guess, "end")
            primary = button("Show the answer", "reveal")
        return card_view(
            "Make a guess",
            question.text,
            self.feedback or message,
            picture=picture,
            options=self._options(question, self.guess),
            answer="Your guess" if self.guess is None and not question.choices else None,
            primary=primary,
            extras=extras,
            news=self._news,
            done=self.begun and primary is None,
            marked=False,
        )

    def _saved(self) -> dict[str, Any]:
        guess = sorted(self.guess, key=str) if isinstance(self.guess, frozenset) else self.guess
        return {"guess": guess, "revealed": self.revealed}

    def _restore(self, saved: dict[str, Any]) -> None:
        guess, question = saved["guess"], self.question
        if guess is not None:
            parts = guess if question.several else [guess]
            if not all(
                one in question.choices if question.choices else type(one) is int for one in parts
            ):
                raise SaveError("The saved guess is not one of the choices.")
            guess = frozenset(parts) if question.several else guess
        revealed = check_choice("revealed", saved["revealed"], YES_OR_NO)
        self._become(guess, revealed and guess is not None)


class RevealPresenter(Presenter):
    """The second half of a prediction. All its state is the prediction's."""

    KIND = "reveal"

    def __init__(self, prediction: PredictPresenter) -> None:
        super().__init__()
        self._prediction = prediction
        prediction.answered_later = True

    def on_reveal(self, action: Action) -> None:
        if self._prediction.begun:
            self.expect_unlocked()
        self._prediction.on_reveal(action)
        self._prediction.changed()

    def _view(self) -> View:
        prediction, question = self._prediction, self._prediction.question
        if prediction.revealed:
            verdict = prediction.verdict()
            return card_view(
                "Find out",
                question.text,
                verdict,
                picture=question.solution,
                done=True,
                marked=False,
            )
        guessed = prediction.your_guess if prediction.begun else ""
        return card_view(
            "Find out",
            question.text,
            self.feedback or Message(guessed or "Make your guess first."),
            primary=button("Show the answer", "reveal", ready=prediction.begun and self.unlocked()),
        )
