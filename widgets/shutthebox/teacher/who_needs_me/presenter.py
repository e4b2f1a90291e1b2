"""Who needs the teacher: the stuck first, then the quiet, then those who have lost connection."""

from collections.abc import Callable
from typing import NamedTuple

from ...locale import say, say_count, sentences
from ...runtime.actions import Action
from ...runtime.marks import WRONG_TRIES_WHEN_STUCK, State
from ...runtime.plan import Plan
from ...runtime.presenter import Untyped
from ...ui.views import button
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..pupils import PupilsWork
from ..words import AWAY

QUIET_SECONDS = 180
# A reload, or a change of lesson, is over by then.
LOST_SECONDS = 3
MOST_LISTED = 8
STUCK, QUIET, LOST = "stuck", "quiet", "lost"


class Need(NamedTuple):
    kind: str
    # The higher comes first, among its kind.
    urgency: int
    name: str
    why: str
    step: int | None = None


class WhoNeedsMePresenter(TeachersPresenter):
    KIND = "who-needs-me"

    def __init__(self, live: LiveClass, look_at: Callable[[object, object], None]) -> None:
        """`look_at` opens a pupil's work on a step."""
        super().__init__()
        self._live, self._look_at = live, look_at
        self._away_since: dict[str, float] = {}

    def on_open_pupil(self, action: Action) -> None:
        self._look_at(action.get("name"), action.get("place"))

    def needs(self) -> list[Need]:
        pupils, now = self._live.pupils(), self._live.clock()
        away = [pupil.name for pupil in pupils if pupil.absence == AWAY]
        self._away_since = {name: self._away_since.get(name, now) for name in away}
        found = [need for pupil in pupils if (need := self._need_of(pupil, now))]
        return sorted(
            found, key=lambda need: ([STUCK, QUIET, LOST].index(need.kind), -need.urgency)
        )

    def _need_of(self, pupil: PupilsWork, now: float) -> Need | None:
        if now - self._away_since.get(pupil.name, now) >= LOST_SECONDS:
            # Translators: Under the nickname of a pupil, who may be a girl or a boy.
            why = say("Lost the connection")
            # The one who has just gone is the likeliest to be still in the room.
            return Need(LOST, int(self._away_since[pupil.name]), pupil.name, why)
        if stuck := _where_stuck(pupil, self._live.plan):
            return stuck
        seconds = self._live.seconds_quiet(pupil.name)
        if seconds >= QUIET_SECONDS and self._has_something_to_do(pupil):
            minutes = int(seconds // 60)
            # Translators: Under the nickname of a pupil who has done nothing for that long.
            why = say_count("Quiet for {count} minute", "Quiet for {count} minutes", minutes)
            return Need(QUIET, minutes, pupil.name, why)
        return None

    def _has_something_to_do(self, pupil: PupilsWork) -> bool:
        return any(
            not mark.is_finished
            for place, step in enumerate(self._live.plan.steps)
            for activity in step.activities
            if self._live.is_open(place) and activity.place not in self._live.steering.held
            for mark in pupil.marks_for(activity)
        )

    def _view(self) -> Untyped:
        needs, pupils = self.needs(), self._live.pupils()
        here = [pupil for pupil in pupils if pupil.absence != AWAY]
        # Translators: The answer to "Who needs me?"
        note = "" if needs else say("Nobody, just now.")
        if len(needs) > MOST_LISTED:
            more = len(needs) - MOST_LISTED
            note = say_count("And {count} more pupil.", "And {count} more pupils.", more)
        # Translators: How many pupils are connected, of all who have joined the class.
        present = say("Here: {here} of {joined}.", here=len(here), joined=len(pupils))
        name_to_find = self._live.name_to_find
        return {
            # Translators: Heads a list of the pupils whom the teacher should go and help.
            "label": say("Who needs me?"),
            "needs": [
                button(name_to_find(need.name), "open_pupil", name=need.name, place=need.step)
                | {"note": need.why, "kind": need.kind}
                for need in needs[:MOST_LISTED]
            ],
            "note": sentences(note, present),
            "speech": "",
        }


def _where_stuck(pupil: PupilsWork, plan: Plan) -> Need | None:
    """The most wrong tries in a row. A pupil who has moved on to another step is stuck no more."""
    found = []
    for place, step in enumerate(plan.steps):
        for mark in pupil.marks_in(step) if pupil.part in (None, step.part) else ():
            if mark.wrong_in_a_row >= WRONG_TRIES_WHEN_STUCK:
                tries = mark.wrong_in_a_row
                # Translators: {slip} is the last wrong try: an answer, or a kind of mistake.
                why = say_count(
                    "{count} wrong try at step {number}. The last: {slip}",
                    "{count} wrong tries at step {number}. The last: {slip}",
                    tries,
                    number=place + 1,
                    slip=mark.slips[-1].what,
                )
                found.append(Need(STUCK, tries, pupil.name, why, place))
            elif mark.state == State.SHOWN and pupil.part == step.part:
                # Translators: Under the nickname of a pupil, who may be a girl or a boy.
                why = say("Was shown an answer at step {number}", number=place + 1)
                found.append(Need(STUCK, 0, pupil.name, why, place))
    return max(found, key=lambda need: need.urgency, default=None)
