"""Class work: takes a pile of handed-in files, and shows what the class thinks."""

from collections.abc import Callable, Sequence
from typing import Any

from ...engine.errors import GameError, IllegalMoveError
from ...engine.saving import LARGEST_SAVE
from ...engine.words import isolated
from ...lesson.hand_in.files import LARGEST_FILE
from ...locale import grouped, joined, listed, say, say_count, sentences
from ...locale.serialisation import from_json, to_json
from ...runtime.actions import Action
from ...runtime.links import Visit
from ...runtime.plan import Plan, Step
from ...runtime.presenter import Untyped
from ...runtime.sources import LessonSource
from ...ui.dialogs import values_in
from ...ui.stills import StillPart, chosen_options, pane_still
from ...ui.views import Message, button
from ..grid.grid import ClassViewPresenter
from ..pupils import PupilsWork
from .backup import LONGEST_AWAY_SECONDS, mark_and_zip, unzip_and_mark
from .marking import Batch, MarkedFile, Refusal, views_of
from .pile import Doubt, Pile
from .pooling import pooled_view, results_by_rules

MOST_FILES, FILES_AT_A_TIME, MOST_DOUBTS_AT_A_TIME = 2000, 150, 5
# Translators: The page where a teacher adds the files that pupils handed in, and sees them marked.
TITLE = say("Class work")
# Translators: "Each" is each file that is added. To mark is to check a pupil's answers.
NOTHING_IS_KEPT = say("Each is marked afresh. Nothing is kept when you close this.")
# Translators: The page has been loaded again. Adding a file twice does no harm.
ADD_THEM_AGAIN = say("Some of your files are not here. Please add them all again.")
TOO_MANY_TO_KEEP = say(
    "There are too many files to keep. If you reload this page, you will need to add them again."
)


class ClassWorkPresenter(ClassViewPresenter):
    """The files have names in them, so they are never saved as a pupil's work is.

    The view carries a copy for the teacher's tab, which sends it back after a reload.
    """

    KIND = "class-work"

    def __init__(self, lessons: Callable[[], list[LessonSource]]) -> None:
        super().__init__()
        self._lessons = lessons
        self._sources: list[LessonSource] = []
        self._batches = self._to_come = 0
        self._revealed = False
        self._clear()
        # Until then, the tab's copy is newer than this empty pile.
        self._has_had_files = False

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
        sizes = action.get("sizes", [])
        if not (isinstance(uploads, list) and isinstance(sizes, list) and type(to_come) is int):
            return
        if len(self._pile) + len(uploads) + to_come > MOST_FILES:
            raise IllegalMoveError(
                say_count(
                    "Nothing was added. There is room for {count} file.",
                    "Nothing was added. There is room for {count} files.",
                    MOST_FILES,
                    count=grouped(MOST_FILES),
                )
            )
        if not self._to_come:
            self._sources = self._lessons()
        batch, archive = self.work(
            mark_and_zip, self._batches, self._sources, uploads, sizes, shared=False
        )
        self._add(batch, archive)
        self._to_come, self._batches = to_come, self._batches + 1
        if not to_come:
            self._sort()

    def on_reopen(self, saved: str) -> None:
        try:
            self._open(saved)
        except GameError:
            self._refused(ADD_THEM_AGAIN)
        self._has_had_files = True

    def _refused(self, reason: str) -> None:
        """The browser sends no more batches, so those that have come are shown."""
        super()._refused(reason)
        if self._to_come:
            self._to_come = 0
            self._sort()

    def _add(self, batch: Batch, archive: str) -> None:
        self._pile.add(batch.marked, batch.refused)
        self._plans |= batch.plans
        self._has_had_files = True
        if batch.marked and archive not in self._archives:
            self._archives.append(archive)

    def _saved(self) -> dict[str, Any]:
        return {
            "archives": self._archives,
            "refused": to_json(self._pile.refused),
            "to_come": self._to_come,
            "is_one_pupil": self._pile.is_one_pupil,
            "uses_other_editions": self._pile.uses_other_editions,
            "lesson": self._chosen_lesson,
            "rules": self._chosen_rules,
            "revealed": self._revealed,
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        sources, archives = self._lessons(), saved["archives"]
        batches = [self.work(unzip_and_mark, sources, one, shared=False) for one in archives]
        refused = [Refusal(*one) for one in from_json(saved["refused"])]
        self._clear()
        self._pile.add([], refused)
        for batch, archive in zip(batches, archives, strict=True):
            self._add(batch, archive)
        self._pile.is_one_pupil = dict(saved["is_one_pupil"])
        self._pile.uses_other_editions = saved["uses_other_editions"] is True
        self._chosen_lesson, self._chosen_rules = str(saved["lesson"]), str(saved["rules"])
        self._revealed = saved["revealed"] is True
        self._sort()
        if saved["to_come"]:
            self._refused(ADD_THEM_AGAIN)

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

    def on_unsettle(self) -> None:
        self._pile.is_one_pupil.pop(self._last_settled, None)
        self._sort()

    def on_use_anyway(self) -> None:
        self._pile.uses_other_editions = True
        self._sort()
        self.feedback = Message(
            say("Those files now count, for the activities that are still there.")
        )

    def on_reveal(self) -> None:
        self._revealed = not self._revealed

    def on_clear(self) -> None:
        self._clear()

    def _clear(self) -> None:
        self._pile, self._to_come, self._revealed = Pile(), 0, False
        self._plans: dict[LessonSource, Plan] = {}
        # The files that were marked, zipped in the batches that they came in.
        self._archives: list[str] = []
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

    def _views_of(self, name: str, step: Step) -> list[Untyped]:
        marked, places = self._sorted.pupils[name], [one.place for one in step.activities]
        return self.work(views_of, marked.source, marked.file, places, shared=False)

    def still(self, view: Untyped) -> list[StillPart]:
        return pane_still(view, chosen_options(view["controls"]))

    def _view(self) -> Untyped:
        view = self._common_parts(TITLE)
        has_files, notices = len(self._pile) > 0, self._notices()
        kept = self._packed(self._saved()) if has_files else ""
        if len(kept) > LARGEST_SAVE:
            kept, notices = "", [*notices, _notice(TOO_MANY_TO_KEEP, [], [])]
        text = say("Add the files that your pupils handed in, or drop them here.")
        if self._to_come:
            # Translators: The pupils' answers are being checked.
            text = say_count(
                "Marking… {count} file to go.", "Marking… {count} files to go.", self._to_come
            )
        elif self._lesson:
            text = say_count(
                "{lesson}: {count} pupil",
                "{lesson}: {count} pupils",
                len(self._pupils),
                lesson=self._lesson.title,
            )
        shows_the_games = self._results and view["class"] and view["class"]["grid"]
        return view | {
            "heading": TITLE,
            "text": text,
            "progress": "",
            "note": "" if has_files else NOTHING_IS_KEPT,
            "intake": {
                "label": say("Add files"),
                "limit": LARGEST_FILE,
                "at_a_time": FILES_AT_A_TIME,
                "batches": self._batches,
                "wants_more": bool(self._to_come),
            },
            "buttons": [button(say("Remove all files"), "clear")] if has_files else [],
            "controls": self._lesson_menu(),
            "notices": notices,
            "kept": {
                "value": kept if self._has_had_files else None,
                "longest_away_seconds": LONGEST_AWAY_SECONDS,
            },
            "pooled": pooled_view(self._results, self._chosen_rules, self._revealed, self.work)
            if shows_the_games
            else None,
            "speech": sentences(view["speech"], text),
        }

    def _lesson_menu(self) -> list[Untyped]:
        options = [{"value": one.name, "label": one.title} for one in self._pile.lessons()]
        if len(options) < 2 or not self._lesson:
            return []
        menu = {"kind": "select", "name": "lesson", "label": say("Lesson"), "options": options}
        return [menu | {"value": self._lesson.name}]

    def _notices(self) -> list[Untyped]:
        found = self._sorted
        notices = [*map(_asking_about, found.doubts[:MOST_DOUBTS_AT_A_TIME])]
        if self._pile.is_one_pupil.get(self._last_settled):
            undo = button(say("Undo"), "unsettle", icon="undo")
            notices.append(_notice(say("Only that pupil's latest file now counts."), [], [undo]))
        if found.left_out:
            lines = [joined(": ", [isolated(name), why]) for name, why in found.left_out]
            # Translators: A button, for files that were done on another version of the lesson.
            anyway = button(say("Use the other version's files anyway"), "use_anyway")
            text = say_count("Left out: {count} file.", "Left out: {count} files.", len(lines))
            notices.append(_notice(text, lines, [anyway] if found.has_other_editions else []))
        if found.replaced:
            text = say_count(
                "Replaced by a pupil's later work: {count} file.",
                "Replaced by a pupil's later work: {count} files.",
                len(found.replaced),
            )
            notices.append(_notice(text, [listed(map(isolated, found.replaced))], []))
        return notices


def _asking_about(doubt: Doubt) -> Untyped:
    answers = [
        # Translators: A button: these files are all by the same pupil, so keep the latest file.
        button(say("One pupil: keep the latest"), "settle", doubt=doubt.key, is_one_pupil=True),
        # Translators: A button: these files are not by the same pupil.
        button(say("Different pupils"), "settle", doubt=doubt.key, is_one_pupil=False),
    ]
    lines = [*map(_how_far, doubt.files)]
    # Translators: "This" is a file.
    lines[-1] = sentences(lines[-1], say("This is the latest."))
    # Translators: Asks whether several files are all by the same pupil.
    return _notice(sentences(doubt.question, say("Is that one pupil?")), lines, answers)


def _how_far(file: MarkedFile) -> str:
    marks = [mark for each in file.marks.values() for mark in each]
    finished = len([mark for mark in marks if mark.is_finished])
    # Translators: {file} is a file's name, and {finished} is a number.
    return say_count(
        "{file}: {finished} of {count} task finished.",
        "{file}: {finished} of {count} tasks finished.",
        len(marks),
        file=isolated(file.file_name),
        finished=finished,
    )


def _notice(text: str, lines: Sequence[str], buttons: list[Untyped]) -> Untyped:
    return {"text": text, "lines": lines, "buttons": buttons}
