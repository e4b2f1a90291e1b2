"""Hand in for a programming lesson. It saves the pupil's functions, in place of the activities."""

from collections.abc import Mapping

from ...engine.words import isolated
from ...locale import joined, say
from ...programs.program import Program, verdict_on
from ...programs.recording import Function, programs_of
from ...ui.controls import Values
from ...ui.views import Message
from ..question_pane import NOTHING_TYPED
from .files import read_name
from .presenter import HandInPresenter, HandInView


class HandInProgramsPresenter(HandInPresenter):
    def __init__(self, functions: Mapping[str, Function]) -> None:
        # Marking an activity runs its lesson, and the teacher's copy of this one may be a pupil's.
        super().__init__(dict)
        self._functions = functions

    @property
    def runs_a_strategy(self) -> bool:
        return True

    @property
    def typed_keys(self) -> tuple[str, ...]:
        return ("name",)

    def on_hand_in(self, values: Values = NOTHING_TYPED) -> None:
        name, programs = read_name(values.get("name")), programs_of(self._functions)
        saved = self._download(name, programs)
        if problems := [*filter(None, map(_problem_with, programs, programs.values()))]:
            again = say("You can mend these, and hand in again:")
            self.feedback = Message(joined("\n", [saved, again, *problems]), "hint")

    def _view(self) -> HandInView:
        # A file cannot put code back into cells, so there is no way to open one.
        view = super()._view()
        text = say("Save your functions as a file, to give to your teacher.")
        return {**view, "text": text, "opening": None}


def _problem_with(exercise: str, program: Program) -> str:
    verdict = verdict_on(exercise, program)
    if verdict.is_unfinished:
        # Translators: {code} is the name of a pupil's Python function.
        return say("{code} is not finished.", code=program.name)
    if not verdict.mistake:
        return ""
    explanation = verdict.mistake.explanation
    is_named = explanation.startswith(program.name)
    return isolated(explanation if is_named else f"{program.name}: {explanation}")
