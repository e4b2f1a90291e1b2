"""Class work: takes a pile of handed-in files, and shows what the class thinks."""

from collections.abc import Callable, Sequence

from ...engine.errors import IllegalMoveError
from ...engine.words import counted, isolated, listed
from ...page.links import Visit
from ...page.plan import Plan, Step
from ...page.presenter import CONNECTION, Action, Message, View, button
from ...page.sources import LessonSource
from ..class_view.presenter import ClassViewPresenter
from ..classes.pupils import PupilsWork
from ..hand_in.files import LARGEST_FILE
from ..shared.dialogs import values_in
from .marking import MarkedFile, mark_files, views_of
from .pile import Pile
from .pooling import pooled_view, results_by_rules

MOST_FILES, FILES_AT_A_TIME, MOST_DOUBTS_AT_A_TIME = 2000, 150, 5
ADD_THEM_AGAIN = "This page has stopped. Your files are safe, so carry on, and add them again."


class ClassWorkPresenter(ClassViewPresenter):
    """Nothing is kept, as the files have names in them, and can be added again."""

    KIND = "class-work"
    CONNECTION = CONNECTION | {"lost": ADD_THEM_AGAIN, "broken": ADD_THEM_AGAIN}

    def __init__(self, lessons: Callable[[], list[LessonSource]]) -> None:
        super().__init__()
        self._lessons = lessons
        self._sources: list[LessonSource] = []
        self._batches = 0
        self._revealed = False
        self._clear()

    def arrive(self, visit: Visit) -> bool:
        self.visit = visit
        return True

    def save(self) -> str:
        return ""

    @property
    def plan(self) -> Plan:
        return self._plans[self._lesson] if self._lesson else Plan()

    def pupils(self) -> Sequence[PupilsWork]:
        return self._pupils

    def on_upload(self, action: Action) -> None:
        """The browser sends a big pile in batches, and says how many files are still to come."""
        uploads, to_come = action.get("files"), action.get("to_come")
        if not (isinstance(uploads, list) and type(to_come) is int):
            return
        if len(self._pile.files) + len(self._pile.refused) + len(uploads) + to_come > MOST_FILES:
            self._to_come = 0
            raise IllegalMoveError(f"Nothing was added. There is room for {MOST_FILES:,} files.")
        if not self._to_come:
            self._sources = self._lessons()
        batch = self.work(mark_files, self._sources, uploads, shared=False)
        self._pile.add(batch.marked, batch.refused)
        self._plans |= batch.plans
        self._to_come, self._batches = to_come, self._batches + 1
        if not to_come:
            self._sort()

    def on_change(self, action: Action) -> None:
        super().on_change(action)
        values = values_in(action)
        if "rules" in values:
            self._chosen_rules = str(values["rules"])
        if "lesson" in values:
            self._chosen_lesson = str(values["lesson"])
            self._sort()

    def on_settle(self, action: Action) -> None:
        if action.get("doubt") in [doubt.key for doubt in self._sorted.doubts]:
            self._pile.is_one_pupil[action["doubt"]] = action.get("is_one_pupil") is True
            self._last_settled = action["doubt"]
            self._sort()

    def on_unsettle(self, action: Action) -> None:
        self._pile.is_one_pupil.pop(self._last_settled, None)
        self._sort()

    def on_use_anyway(self, action: Action) -> None:
        self._pile.uses_other_editions = True
        self._sort()
        self.feedback = Message("Those files now count, for the activities that are still there.")

    def on_reveal(self, action: Action) -> None:
        self._revealed = not self._revealed

    def on_clear(self, action: Action) -> None:
        self._clear()

    def _clear(self) -> None:
        self._pile, self._to_come, self._revealed = Pile(), 0, False
        self._plans: dict[LessonSource, Plan] = {}
        self._chosen_lesson = self._chosen_rules = self._last_settled = ""
        self._sort()

    def _sort(self) -> None:
        lessons = self._pile.lessons()
        chosen = [one for one in lessons if one.name == self._chosen_lesson]
        self._lesson = next(iter(chosen or lessons), None)
        self._sorted = self._pile.sorted_for(self._lesson)
        self._pupils = [PupilsWork(name, one.marks) for name, one in self._sorted.pupils.items()]
        self._results = results_by_rules(self._sorted.pupils.values())
        self.show_everyone()

    def _views_of(self, name: str, step: Step) -> list[View]:
        marked, places = self._sorted.pupils[name], [one.place for one in step.activities]
        return self.work(views_of, marked.source, marked.file, places, shared=False)

    def _view(self) -> View:
        view = self._common_parts("Class work")
        has_files = bool(self._pile.files or self._pile.refused)
        text = "Add the files that your pupils handed in, or drop them here."
        if self._to_come:
            text = f"Marking… {counted(self._to_come, 'file')} to go."
        elif self._lesson:
            text = f"{self._lesson.title}: {counted(len(self._pupils), 'pupil')}"
        shows_the_games = self._results and view["class"] and view["class"]["grid"]
        return view | {
            "kind": "Class work",
            "text": text,
            "progress": "",
            "note": ""
            if has_files
            else "Each is marked afresh. Nothing is kept when you close this.",
            "intake": {
                "label": "Add files",
                "limit": LARGEST_FILE,
                "at_a_time": FILES_AT_A_TIME,
                "batches": self._batches,
                "wants_more": bool(self._to_come),
            },
            "buttons": [button("Remove all files", "clear")] if has_files else [],
            "controls": self._lesson_menu(),
            "notices": self._notices(),
            "pooled": pooled_view(self._results, self._chosen_rules, self._revealed, self.work)
            if shows_the_games
            else None,
            "speech": f"{view['speech']} {text}".strip(),
        }

    def _lesson_menu(self) -> list[View]:
        options = [{"value": one.name, "label": one.title} for one in self._pile.lessons()]
        if len(options) < 2 or not self._lesson:
            return []
        menu = {"kind": "select", "name": "lesson", "label": "Lesson", "options": options}
        return [menu | {"value": self._lesson.name}]

    def _notices(self) -> list[View]:
        found, notices = self._sorted, []
        for doubt in found.doubts[:MOST_DOUBTS_AT_A_TIME]:
            answers = [
                button("One pupil: keep the latest", "settle", doubt=doubt.key, is_one_pupil=True),
                button("Different pupils", "settle", doubt=doubt.key, is_one_pupil=False),
            ]
            lines = [*map(_how_far, doubt.files)]
            lines[-1] += " This is the latest."
            notices.append(_notice(f"{doubt.question} Is that one pupil?", lines, answers))
        if self._pile.is_one_pupil.get(self._last_settled):
            undo = button("Undo", "unsettle", icon="undo")
            notices.append(_notice("Only that pupil's latest file now counts.", [], [undo]))
        if found.left_out:
            lines = [f"{isolated(name)}: {why}" for name, why in found.left_out]
            anyway = button("Use the other version's files anyway", "use_anyway")
            text = f"Left out: {counted(len(lines), 'file')}."
            notices.append(_notice(text, lines, [anyway] if found.has_other_editions else []))
        if found.replaced:
            text = f"Replaced by a pupil's later work: {counted(len(found.replaced), 'file')}."
            notices.append(_notice(text, [listed(map(isolated, found.replaced))], []))
        return notices


def _how_far(file: MarkedFile) -> str:
    marks = [mark for each in file.marks.values() for mark in each]
    finished = len([mark for mark in marks if mark.is_finished])
    return f"{isolated(file.file_name)}: {finished} of {counted(len(marks), 'task')} finished."


def _notice(text: str, lines: list[str], buttons: list[View]) -> View:
    return {"text": text, "lines": lines, "buttons": buttons}
