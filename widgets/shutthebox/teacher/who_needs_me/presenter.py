"""Who needs the teacher: the stuck first, then the quiet, then those who have lost connection."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from ...locale import say, say_count, sentences
from ...runtime.marks import WRONG_TRIES_WHEN_STUCK, State
from ...runtime.plan import Plan
from ...ui.views import ActivityView, ButtonView, button
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..pupils import PupilsWork
from ..states import ShapeView, circle, look_of, shape
from ..words import AWAY, NOT_ON_A_DEVICE

QUIET_SECONDS = 180
# A reload or a change of lesson disconnects a pupil for less than this.
LOST_SECONDS = 3
MOST_LISTED = 8


class Cause(IntEnum):
    """Why a pupil needs the teacher, in the order of the list."""

    STUCK = 1
    QUIET = 2
    LOST = 3


_CLOCK = circle(10), circle(8), "M11 6h2v5h4v2h-6z"
_CROSS = "M3 5.5L5.5 3l6.5 6.5L18.5 3 21 5.5l-6.5 6.5 6.5 6.5-2.5 2.5-6.5-6.5L5.5 21 3 18.5 9.5 12z"
SHAPES = {
    Cause.STUCK: look_of(State.STUCK).shape,
    Cause.QUIET: shape("soft-ink", *_CLOCK),
    Cause.LOST: shape("soft-ink", _CROSS),
}


class Need(NamedTuple):
    cause: Cause
    # Among needs with the same cause, the most urgent comes first.
    urgency: int
    name: str
    why: str
    # The index of the step to open. None opens the step that the pupil has reached.
    step: int | None = None


class NeedView(ButtonView):
    shape: ShapeView


class WhoNeedsMeView(ActivityView):
    needs: list[NeedView]
    note: str


class WhoNeedsMePresenter(TeachersPresenter[WhoNeedsMeView]):
    KIND = "who-needs-me"

    def __init__(self, live: LiveClass, show_pupil: Callable[[str, int | None], None]) -> None:
        """`show_pupil` opens a pupil's work on a step, in the grid."""
        super().__init__()
        self._live, self._show_pupil = live, show_pupil
        self._away_since: dict[str, float] = {}

    def on_open_pupil(self, name: str, step: int | None = None) -> None:
        self._show_pupil(name, step)

    def needs(self) -> list[Need]:
        return self._needs_of(self._live.pupils())

    def _needs_of(self, pupils: Sequence[PupilsWork]) -> list[Need]:
        now = self._live.clock()
        away = [pupil.name for pupil in pupils if pupil.absence == AWAY]
        self._away_since = {name: self._away_since.get(name, now) for name in away}
        on_a_device = [pupil for pupil in pupils if pupil.absence != NOT_ON_A_DEVICE]
        found = [need for pupil in on_a_device if (need := self._need_of(pupil, now))]
        return sorted(found, key=lambda need: (need.cause, -need.urgency))

    def _need_of(self, pupil: PupilsWork, now: float) -> Need | None:
        if now - self._away_since.get(pupil.name, now) >= LOST_SECONDS:
            # Translators: Under the nickname of a pupil, who may be a girl or a boy.
            why = say("Lost the connection")
            # The pupil who went most recently is the likeliest to be still in the room.
            return Need(Cause.LOST, int(self._away_since[pupil.name]), pupil.name, why)
        if stuck := _where_stuck(pupil, self._live.plan):
            return stuck
        seconds = self._live.seconds_quiet(pupil.name)
        if seconds >= QUIET_SECONDS and self._has_something_to_do(pupil):
            minutes = int(seconds // 60)
            # Translators: Under the nickname of a pupil who has done nothing for that long.
            why = say_count("Quiet for {count} minute", "Quiet for {count} minutes", minutes)
            return Need(Cause.QUIET, minutes, pupil.name, why)
        return None

    def _has_something_to_do(self, pupil: PupilsWork) -> bool:
        return any(
            not mark.is_finished
            for index, step in enumerate(self._live.plan.steps)
            for activity in step.activities
            if self._live.is_open(index) and activity.place not in self._live.steering.held
            for mark in pupil.marks_for(activity)
        )

    def _view(self) -> WhoNeedsMeView:
        pupils = self._live.pupils()
        needs = self._needs_of(pupils)
        here = [pupil for pupil in pupils if pupil.is_connected]
        # Translators: The answer to "Who needs me?"
        note = "" if needs else say("Nobody, just now.")
        if len(needs) > MOST_LISTED:
            more = len(needs) - MOST_LISTED
            note = say_count("And {count} more pupil.", "And {count} more pupils.", more)
        # Translators: How many pupils are connected, of all who are on the class's list.
        present = say("Here: {here} of {joined}.", here=len(here), joined=len(pupils))
        return {
            # Translators: Heads a list of the pupils whom the teacher should go and help.
            "label": say("Who needs me?"),
            "needs": [self._need_view(need) for need in needs[:MOST_LISTED]],
            "note": sentences(note, present),
            "speech": "",
        }

    def _need_view(self, need: Need) -> NeedView:
        label = self._live.display_name(need.name)
        opener = button(label, "open_pupil", name=need.name, step=need.step)
        return {**opener, "note": need.why, "shape": SHAPES[need.cause]}


def _where_stuck(pupil: PupilsWork, plan: Plan) -> Need | None:
    """Finds the task with the most wrong tries in a row. Steps that the pupil left are ignored."""
    found = []
    for index, step in enumerate(plan.steps):
        for mark in pupil.marks_in(step) if pupil.part in (None, step.part) else ():
            if mark.wrong_in_a_row >= WRONG_TRIES_WHEN_STUCK:
                tries = mark.wrong_in_a_row
                # Translators: {slip} is the last wrong try: an answer, or a kind of mistake.
                why = say_count(
                    "{count} wrong try at step {number}. The last: {slip}",
                    "{count} wrong tries at step {number}. The last: {slip}",
                    tries,
                    number=index + 1,
                    slip=mark.slips[-1].what,
                )
                found.append(Need(Cause.STUCK, tries, pupil.name, why, index))
            elif mark.state == State.SHOWN and pupil.part == step.part:
                # Translators: Under the nickname of a pupil, who may be a girl or a boy.
                why = say("Was shown an answer at step {number}", number=index + 1)
                found.append(Need(Cause.STUCK, 0, pupil.name, why, index))
    return max(found, key=lambda need: need.urgency, default=None)
