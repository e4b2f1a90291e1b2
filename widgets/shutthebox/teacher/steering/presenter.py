"""The bar at the top of the teacher's page: the lesson, Pause, the pace and the projector."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.errors import IllegalMoveError
from ...locale import say, say_as, sentences
from ...runtime.actions import Action
from ...runtime.presenter import Untyped
from ...ui.dialogs import values_in
from ...ui.views import Message, button
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..projector.presenter import ADDRESS, ProjectorPresenter
from ..words import GIVE_THE_ANSWER
from .pace import pace_dialog, use_the_pace


class LessonChoice(NamedTuple):
    name: str
    label: str
    # The teacher's links for it: each one's words and address.
    links: dict[str, str]


class SteeringPresenter(TeachersPresenter):
    KIND = "steering"

    def __init__(
        self, live: LiveClass, projector: ProjectorPresenter, lessons: Sequence[LessonChoice]
    ) -> None:
        super().__init__()
        self._live, self._projector, self._lessons = live, projector, lessons
        # The name of the lesson that the class is on, or is about to be. Empty if there is none.
        self.lesson = ""
        self.move_to: Callable[[str], None] = lambda name: None
        self.shows_a_chart: Callable[[], bool] = lambda: True

    def on_change(self, action: Action) -> None:
        wanted = values_in(action).get("lesson")
        if wanted != self.lesson and wanted in [one.name for one in self._lessons]:
            self.lesson, self.dialog = wanted, None
            self.move_to(wanted)

    def on_pause(self) -> None:
        self._live.pause(True)

    def on_resume(self) -> None:
        self._live.pause(False)

    def on_pace(self) -> None:
        self.dialog = pace_dialog(self._live)

    def on_use_the_pace(self, action: Action) -> None:
        if not self.is_asking("pace"):
            raise IllegalMoveError(say("The lesson has changed, so set the pace again."))
        use_the_pace(self._live, values_in(action))
        self.dialog = None

    def on_open_up_to(self, action: Action) -> None:
        """The action names the step, so that a double click opens only one."""
        first, last = self._live.steering.open_steps or (0, len(self._live.plan.steps))
        if action.get("place") == last + 1 < len(self._live.plan.steps):
            self._live.keep_within(first, last + 1)

    def on_open_all(self) -> None:
        self._live.keep_within(0, len(self._live.plan.steps) - 1)

    def on_give(self, action: Action) -> None:
        self._live.give([one for one in self._live.steering.held if one == action.get("place")])

    def on_show_answer(self) -> None:
        self._projector.on_show_answer()

    def on_hide_answer(self) -> None:
        self._projector.on_hide_answer()

    def on_show_the_code(self) -> None:
        self._projector.show_the_code()

    def _view(self) -> Untyped:
        plan, paused = self._live.plan, self._live.steering.paused
        options = [{"value": one.name, "label": one.label} for one in self._lessons]
        if not self.lesson:
            options.insert(0, {"value": "", "label": say("Choose a lesson…")})
        buttons = [
            button(say_as("button for the whole class", "Resume"), "resume", icon="play")
            if paused
            else button(say_as("button for the whole class", "Pause"), "pause", icon="pause")
        ]
        if plan.in_steps or any(activity.reveals for activity in plan.activities):
            # Translators: A noun, on a short button. It sets which steps the pupils can open.
            buttons.append(button(say("Pace"), "pace", icon="settings"))
        links: dict[str, str] = {say("Projector"): ADDRESS}
        for one in self._lessons:
            if one.name == self.lesson:
                links |= one.links
        notices, message = self._notices(), self.feedback or Message("")
        return {
            # Translators: Names the bar that has the teacher's controls, for a screen reader.
            "label": say("Steering the class"),
            "title": plan.title or say("Your class"),
            "menu": {"kind": "select", "name": "lesson", "label": say("Lesson"), "options": options}
            | {"value": self.lesson},
            "buttons": buttons if self.lesson or paused else [],
            "links": [
                {"label": label, "address": address, "is_a_window": address == ADDRESS}
                for label, address in links.items()
            ],
            "notices": notices,
            "message": message.view(),
            "dialog": self.dialog,
            "page": {
                "paused": paused,
                "no-lesson": not self.lesson,
                "nobody": not self._live.pupils(),
                "in-columns": len(plan.steps) > 1,
                "no-chart": not self.shows_a_chart(),
            },
            "speech": sentences(message.text, *(notice["text"] for notice in notices)),
        }

    def _notices(self) -> list[Untyped]:
        """All that is in force, each with the way to end it."""
        steering, plan, notices = self._live.steering, self._live.plan, []
        if steering.paused:
            notices.append(_notice(say("The class is paused.")))
        if steering.open_steps:
            notices.append(self._about_the_open_steps(*steering.open_steps))
        for activity in plan.activities:
            if activity.place in steering.held:
                give = button(GIVE_THE_ANSWER, "give", place=activity.place)
                # Translators: Pupils cannot see the answer to this question yet.
                text = say("Held back: {question}", question=activity.reveals)
                notices.append(_notice(text, give))
        if self._projector.showing:
            # Translators: A button. The projector shows the code for joining the class again.
            back = button(say("Back to the code"), "show_the_code")
            buttons = [self._projector.answer_button, back]
            text = say("On the projector: {title}", title=self._projector.showing)
            notices.append(_notice(text, *filter(None, buttons)))
        return notices

    def _about_the_open_steps(self, first: int, last: int) -> Untyped:
        buttons = [button(say("Open every step"), "open_all")]
        if last + 1 < len(self._live.plan.steps):
            # Translators: A button: let the pupils go on to that step of the lesson.
            label = say("Open step {number}", number=last + 2)
            buttons.insert(0, button(label, "open_up_to", place=last + 1))
        if first == last:
            # Translators: Pupils can open only that step of the lesson.
            return _notice(say("The class is kept to step {number}.", number=first + 1), *buttons)
        text = say("The class is kept to steps {first} to {last}.", first=first + 1, last=last + 1)
        return _notice(text, *buttons)


def _notice(text: str, *buttons: Untyped) -> Untyped:
    return {"text": text, "buttons": buttons}
