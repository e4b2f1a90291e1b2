"""The bar at the top of the teacher's page: the lesson, Pause, the pace, and whose period it is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from ...engine.errors import IllegalMoveError
from ...games.common.words import DONE
from ...locale import say, say_as, sentences
from ...ui.controls import OptionView, SelectControl, Values, select, tick
from ...ui.dialogs import dialog
from ...ui.listening import SPEAK_EVERYTHING
from ...ui.views import ActivityView, ButtonView, Message, MessageView, button
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..projector.presenter import ADDRESS, MIGHT_TELL, ProjectorPresenter
from ..store.period import PeriodStore
from ..store.records import Records
from ..words import GIVE_THE_ANSWER
from .next_class import NEXT_CLASS, chosen_period, next_class_dialog
from .pace import pace_dialog, use_the_pace

# Translators: A noun, on a short button. It sets whether pupils' devices speak and make sounds.
SOUND = say("Sound")


class LessonChoice(NamedTuple):
    name: str
    label: str
    # The address of each of the teacher's links for the lesson, by its label.
    links: dict[str, str]
    has_practice: bool = False


class SteeringLinkView(TypedDict):
    label: str
    address: str
    # Whether the link opens a separate window, and not a tab.
    is_a_window: bool


class SteeringNoticeView(TypedDict):
    """Something that is in force, such as a held answer, with the buttons that end it."""

    text: str
    buttons: list[ButtonView]


class PeriodView(TypedDict):
    class_name: str
    started: str
    # The address of the class's own page, relative to the teacher's.
    address: str
    next_class: ButtonView


class SteeringView(ActivityView):
    title: str
    period: PeriodView
    menu: SelectControl
    # The label of the button that confirms a lesson which was reached with the arrow keys.
    move: str
    buttons: list[ButtonView]
    links: list[SteeringLinkView]
    notices: list[SteeringNoticeView]
    message: MessageView
    # Each becomes a data attribute of <body>, by which class.css lays out the teacher's page.
    page: dict[str, bool]


class SteeringPresenter(TeachersPresenter[SteeringView]):
    KIND = "steering"

    def __init__(
        self,
        records: Records,
        live: LiveClass,
        projector: ProjectorPresenter,
        lessons: Sequence[LessonChoice],
    ) -> None:
        super().__init__()
        self._records = records
        self.teach: Callable[[PeriodStore], None] = lambda store: None
        self._live, self._projector, self._lessons = live, projector, lessons
        # The name of the lesson that the class is on, or is about to be. Empty if there is none.
        self.lesson = ""
        self.move_to: Callable[[str], None] = lambda name: None
        self.shows_a_chart: Callable[[], bool] = lambda: True

    def on_change(self, values: Values) -> None:
        for lesson in self._lessons:
            if lesson.name == values.get("lesson") and lesson.name != self.lesson:
                self.lesson, self.dialog = lesson.name, None
                self.move_to(lesson.name)

    def on_next_class(self) -> None:
        self.dialog = next_class_dialog(self._records, self._live.store)

    def on_start_a_class(self, values: Values) -> None:
        if self.is_asking("next"):
            store, self.dialog = chosen_period(self._records, values.get("next")), None
            self.teach(store)

    def on_pause(self) -> None:
        self._live.pause(True)

    def on_unpause(self) -> None:
        self._live.pause(False)

    def on_pace(self) -> None:
        self.dialog = pace_dialog(self._live)

    def on_use_the_pace(self, values: Values) -> None:
        if not self.is_asking("pace"):
            raise IllegalMoveError(say("The lesson has changed, so set the pace again."))
        use_the_pace(self._live, values)
        self.dialog = None

    def on_sound(self) -> None:
        choices = self._live.store.class_list.choices
        controls = [
            tick("speaks", SPEAK_EVERYTHING, choices.speaks),
            tick(
                "has_sounds",
                say("Allow sounds for dice, cards and right answers"),
                choices.has_sounds,
            ),
        ]
        text = say("These are kept for this class. Any pupil can turn their own sound off.")
        self.dialog = dialog("sound", SOUND, text, controls, submit=button(DONE, "use_the_sound"))

    def on_use_the_sound(self, values: Values) -> None:
        if self.is_asking("sound"):
            class_list, self.dialog = self._live.store.class_list, None
            speaks, has_sounds = values.get("speaks") is True, values.get("has_sounds") is True
            class_list.choose(class_list.choices._replace(speaks=speaks, has_sounds=has_sounds))

    def on_open_up_to(self, step: int) -> None:
        """Opens the next step. The action names it, so that a double click opens only one."""
        first, last = self._live.steering.open_steps or (0, len(self._live.plan.steps))
        if step == last + 1 < len(self._live.plan.steps):
            self._live.restrict_to(first, last + 1)

    def on_open_all(self) -> None:
        self._live.restrict_to(0, len(self._live.plan.steps) - 1)

    def on_give(self, place: int) -> None:
        self._live.give({place}.intersection(self._live.steering.held))

    def on_show_answer(self) -> None:
        self._projector.on_show_answer()

    def on_hide_answer(self) -> None:
        self._projector.on_hide_answer()

    def on_project_anyway(self) -> None:
        self._projector.on_project_anyway()

    def on_show_the_code(self) -> None:
        self._projector.show_the_code()

    def _view(self) -> SteeringView:
        plan, paused = self._live.plan, self._live.steering.paused
        options = [OptionView(value=lesson.name, label=lesson.label) for lesson in self._lessons]
        if not self.lesson:
            options.insert(0, {"value": "", "label": say("Choose a lesson…")})
        buttons = [
            button(say_as("button for the whole class", "Resume"), "unpause", icon="play")
            if paused
            else button(say_as("button for the whole class", "Pause"), "pause", icon="pause")
        ]
        if plan.steps:
            # Translators: A noun, on a short button. It sets which steps the pupils can open.
            buttons.append(button(say("Pace"), "pace", icon="settings"))
        buttons.append(button(SOUND, "sound"))
        class_page = f"teacher/classes/{self._live.store.class_list.id}"
        links: dict[str, str] = {say("Projector"): ADDRESS}
        for lesson in self._lessons:
            if lesson.name == self.lesson:
                if lesson.has_practice:
                    links[say("Number facts")] = f"{class_page}/practice"
                links |= lesson.links
        notices, message = self._notices(), self.feedback or Message("")
        store, pause = self._live.store, say("The class is paused.") if paused else ""
        return {
            # Translators: Names the bar that has the teacher's controls, for a screen reader.
            "label": say("Steering the class"),
            "title": plan.title or say("Your class"),
            "period": {
                "class_name": store.class_list.shown_name,
                "started": store.started,
                "address": class_page,
                "next_class": button(NEXT_CLASS, "next_class"),
            },
            "menu": select("lesson", say("Lesson"), options, self.lesson),
            # Translators: A button. Every pupil goes to the lesson that is chosen in the menu.
            "move": say("Move the class"),
            "buttons": buttons if self.lesson or paused else [],
            "links": [
                {"label": label, "address": address, "is_a_window": address == ADDRESS}
                for label, address in links.items()
            ],
            "notices": notices,
            "message": message.view(),
            "page": {
                "paused": paused,
                "no-lesson": not self.lesson,
                "nobody": not store.class_list.pupils,
                "in-columns": len(plan.steps) > 1,
                "no-chart": not self.shows_a_chart(),
            },
            "speech": sentences(message.text, pause, *(notice["text"] for notice in notices)),
        }

    def _notices(self) -> list[SteeringNoticeView]:
        steering, plan, notices = self._live.steering, self._live.plan, []
        if steering.open_steps:
            notices.append(self._about_the_open_steps(*steering.open_steps))
        for activity in plan.activities:
            if activity.place in steering.held:
                give = button(GIVE_THE_ANSWER, "give", place=activity.place)
                # Translators: Pupils cannot see the answer to this question yet.
                text = say("Held back: {question}", question=activity.question_revealed)
                notices.append(_notice(text, give))
        if self._projector.showing:
            # Translators: A button. The projector shows the code for joining the class again.
            back = button(say("Back to the code"), "show_the_code")
            buttons = [self._projector.answer_button, back]
            text = say("On the projector: {title}", title=self._projector.showing)
            notice = _notice(
                MIGHT_TELL if self._projector.is_held_up else text, *filter(None, buttons)
            )
            notices.insert(0 if self._projector.is_held_up else len(notices), notice)
        return notices

    def _about_the_open_steps(self, first: int, last: int) -> SteeringNoticeView:
        if not self._live.plan.in_steps:
            # Translators: A button. "Them" is the pupils, who can then open other lessons.
            leave = button(say("Let them leave"), "open_all")
            return _notice(say("The class is kept to this lesson."), leave)
        buttons = [button(say("Open every step"), "open_all")]
        if last + 1 < len(self._live.plan.steps):
            # Translators: A button: let the pupils go on to that step of the lesson.
            label = say("Open step {number}", number=last + 2)
            buttons.insert(0, button(label, "open_up_to", step=last + 1))
        if first == last:
            # Translators: Pupils can open only that step of the lesson.
            return _notice(say("The class is kept to step {number}.", number=first + 1), *buttons)
        text = say("The class is kept to steps {first} to {last}.", first=first + 1, last=last + 1)
        return _notice(text, *buttons)


def _notice(text: str, *buttons: ButtonView) -> SteeringNoticeView:
    return {"text": text, "buttons": list(buttons)}
