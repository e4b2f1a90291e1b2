"""Class work: takes a pile of hand-ins, marks them, and shows them in a grid."""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from ...engine.errors import GameError, IllegalMoveError
from ...engine.saving import LARGEST_SAVE
from ...lesson.hand_in.files import LARGEST_FILE, Upload
from ...locale import grouped, say, say_count, sentences
from ...locale.serialisation import from_json, to_json
from ...programs.program import STRATEGY
from ...runtime.links import Visit
from ...runtime.plan import Plan, Step
from ...runtime.presenter import Presenter
from ...runtime.sources import LessonSource
from ...ui.controls import OptionView, SelectControl, Values, select
from ...ui.stills import StillPart, chosen_options, headed_still
from ...ui.views import ActivityView, ButtonView, Message, MessageView, button
from ..facts.fact_grid import FactGrid, FactGridView
from ..facts.findings import PupilsFacts
from ..grid.grid import ClassGridView, Grid
from ..pupils import ActivityCopyView, PupilsWork
from ..tournament.tournament import Tournament, TournamentView, built_in_entrants
from .backup import LONGEST_AWAY_SECONDS, BackupView
from .batches import Batch, Marker, Refusal
from .notices import PileNoticeView, notice, notices_about
from .pile import Pile, SortedPile
from .pooling import PooledView, pooled_view, results_by_rules

MOST_FILES, FILES_AT_A_TIME = 2000, 150
# Translators: The page where a teacher adds the files that pupils handed in, and sees them marked.
TITLE = say("Class work")
# Translators: "Each" is each file that is added. To mark is to check a pupil's answers.
NOTHING_IS_KEPT = say("Each is marked afresh. Nothing is kept when you close this.")
# Translators: The page has been loaded again. Adding a file twice does no harm.
ADD_THEM_AGAIN = say("Some of your files are not here. Please add them all again.")
TOO_MANY_TO_KEEP = say(
    "There are too many files to keep. If you reload this page, you will need to add them again."
)


class PileIntakeView(TypedDict):
    label: str
    # The most bytes, and the most files, to send in one batch.
    limit: int
    at_a_time: int
    # Goes up as each batch is taken. The browser then sends the next, if more are wanted.
    batches: int
    wants_more: bool


class ClassWorkView(ActivityView):
    text: str
    note: str
    message: MessageView
    intake: PileIntakeView
    buttons: list[ButtonView]
    controls: list[SelectControl]
    notices: list[PileNoticeView]
    grid: ClassGridView | None
    facts: FactGridView | None
    pooled: PooledView | None
    tournament: TournamentView | None
    backup: BackupView


class ClassWorkPresenter(Presenter[ClassWorkView]):
    """Hand-ins have names in them, so this has no save. It has only a backup: see backup.py.

    It is the `GridSource` of its own grid.
    """

    KIND = "class-work"

    _sorted: SortedPile
    _tournament: Tournament | None
    _facts: FactGrid | None

    def __init__(self, lessons: Callable[[], list[LessonSource]], marker: Marker) -> None:
        """`lessons` lists the lessons that work may have been done on."""
        super().__init__()
        self._find_lessons, self._marker = lessons, marker
        self._lessons: list[LessonSource] = []
        self._grid = Grid(self, self.work)
        self._batches = self._to_come = 0
        self._revealed = False
        # Until files have come, the tab's backup is newer than this empty pile.
        self._has_had_files = False
        self._clear()

    @property
    def plan(self) -> Plan:
        return self._pile.plans[self._lesson] if self._lesson else Plan()

    def pupils(self) -> Sequence[PupilsWork]:
        return self._pupils

    def views_of(self, name: str, step: Step) -> list[ActivityCopyView]:
        marked = self._sorted.pupils[name]
        places = [activity.place for activity in step.activities]
        return self.work.wait_for(
            self._marker.views_of, marked.source, marked.file, places, shared=False
        )

    def display_name(self, name: str) -> str:
        return name

    def on_upload(self, files: Sequence[Upload], to_come: int, sizes: Sequence[int] = ()) -> None:
        """Marks one batch of files. `to_come` is how many the browser has yet to send."""
        if len(self._pile) + len(files) + to_come > MOST_FILES:
            raise IllegalMoveError(
                say_count(
                    "Nothing was added. There is room for {count} file.",
                    "Nothing was added. There is room for {count} files.",
                    MOST_FILES,
                    count=grouped(MOST_FILES),
                )
            )
        lessons = self._lessons if self._to_come else self._find_lessons()
        marked = self.work.wait_for(
            self._marker.mark_and_zip, self._batches, lessons, files, sizes, shared=False
        )
        self._add(*marked)
        self._lessons, self._to_come, self._batches = lessons, to_come, self._batches + 1
        if not to_come:
            self._sort()

    def on_reopen(self, saved: str) -> None:
        """Opens the backup that the tab sends after a reload."""
        try:
            self._open(saved)
        except GameError:
            self._refused(ADD_THEM_AGAIN)
        self._has_had_files = True

    def on_change(self, values: Values) -> None:
        self._grid.choose_pupils(values)
        if self._tournament:
            self._tournament.change(values)
        if self._facts:
            self._facts.change(values)
        if "rules" in values:
            self._chosen_rules = str(values["rules"])
        if "lesson" in values:
            self._chosen_lesson = str(values["lesson"])
            self._sort()

    def on_settle(self, doubt: str, is_one_pupil: bool) -> None:
        if any(open_doubt.key == doubt for open_doubt in self._sorted.doubts):
            self._pile.is_one_pupil[doubt], self._last_settled = is_one_pupil, doubt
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

    def on_roll(self, new_dice: bool) -> None:
        if self._tournament:
            self._tournament.roll(new_dice)

    def on_project(self) -> None:
        if self._tournament:
            self._tournament.is_projected = not self._tournament.is_projected

    def on_show_facts(self, pupil: int | None = None, sheets: bool = False) -> None:
        if self._facts:
            self._facts.show(pupil, sheets)

    def on_clear(self) -> None:
        self._clear()

    def on_everyone(self) -> None:
        self._grid.show_everyone()

    def on_open_step(self, step: int) -> None:
        self._grid.show_step(step)

    def on_open_pupil(self, name: str, step: int | None = None) -> None:
        self._grid.show_pupil(name, step)

    def on_reteach(self) -> None:
        self._grid.show_reteach()

    def on_download_marks(self) -> None:
        self.offer_file(*self._grid.download(about={}))

    def arrive(self, visit: Visit) -> bool:
        self.visit = visit
        return True

    def save(self) -> str:
        return ""

    def _refused(self, reason: str) -> None:
        """A refusal stops the browser's batches, so this shows the files that have come so far."""
        super()._refused(reason)
        if self._to_come:
            self._to_come = 0
            self._sort()

    def _add(self, batch: Batch, archive: str) -> None:
        self._pile.add(batch)
        self._has_had_files = True
        if batch.marked and archive not in self._archives:
            self._archives.append(archive)

    def _clear(self) -> None:
        self._pile, self._to_come, self._revealed = Pile(), 0, False
        # The marked files, zipped in the batches that they came in.
        self._archives: list[str] = []
        self._chosen_lesson = self._chosen_rules = self._last_settled = ""
        self._sort()

    def _sort(self) -> None:
        """Works out again which files count, after any change to the pile or to the choices."""
        lessons = self._pile.lessons()
        chosen = [lesson for lesson in lessons if lesson.name == self._chosen_lesson]
        self._lesson = next(iter(chosen or lessons), None)
        self._sorted = self._pile.sorted_for(self._lesson)
        self._pupils = [
            PupilsWork(name, marked.marks, marked.file.pupil)
            for name, marked in self._sorted.pupils.items()
        ]
        self._results = results_by_rules(self._sorted.pupils.values())
        strategies = {
            name: (marked.file.programs[STRATEGY], marked.verdicts[STRATEGY])
            for name, marked in self._sorted.pupils.items()
            if STRATEGY in marked.verdicts
        }
        self._tournament = Tournament(strategies) if strategies else None
        now = int(time.time())
        practice = [
            PupilsFacts(name, marked.practice, now)
            for name, marked in self._sorted.pupils.items()
            if marked.practice is not None
        ]
        self._facts = FactGrid(practice) if practice else None
        self._grid.show_everyone()

    def _saved(self) -> dict[str, Any]:
        """Gives the contents of the backup."""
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
        lessons, archives = self._find_lessons(), saved["archives"]
        batches = [
            self.work.wait_for(self._marker.unzip_and_mark, lessons, archive, shared=False)
            for archive in archives
        ]
        refused = [Refusal(*fields) for fields in from_json(saved["refused"])]
        self._clear()
        self._pile.refused = refused
        for batch, archive in zip(batches, archives, strict=True):
            self._add(batch, archive)
        self._pile.is_one_pupil = dict(saved["is_one_pupil"])
        self._pile.uses_other_editions = saved["uses_other_editions"] is True
        self._chosen_lesson, self._chosen_rules = str(saved["lesson"]), str(saved["rules"])
        self._revealed = saved["revealed"] is True
        self._sort()
        if saved["to_come"]:
            self._refused(ADD_THEM_AGAIN)

    def still(self, view: ClassWorkView) -> list[StillPart]:
        return headed_still(TITLE, view["text"], chosen_options(view["controls"]), view["message"])

    def _view(self) -> ClassWorkView:
        grid, text, has_files = self._grid.view(), self._status(), len(self._pile) > 0
        message = self.feedback or Message("")
        has_just_merged = self._pile.is_one_pupil.get(self._last_settled, False)
        notices = notices_about(self._sorted, can_undo_a_merge=has_just_merged)
        backup = self._packed(self._saved()) if has_files else ""
        if len(backup) > LARGEST_SAVE:
            backup, notices = "", [*notices, notice(TOO_MANY_TO_KEEP)]
        pooled = None
        if self._results and grid and grid["table"]:
            pooled = pooled_view(self._results, self._chosen_rules, self._revealed, self.work)
        tournament = None
        if self._tournament and grid and grid["table"] and not self._to_come:
            tournament = self._tournament.view(self.work.wait_for(built_in_entrants))
        return {
            "label": TITLE,
            "text": text,
            "note": "" if has_files else NOTHING_IS_KEPT,
            "message": message.view(),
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
            "grid": grid,
            "facts": self._facts.view() if self._facts and grid and grid["table"] else None,
            "pooled": pooled,
            "tournament": tournament,
            "backup": {
                "value": backup if self._has_had_files else None,
                "longest_away_seconds": LONGEST_AWAY_SECONDS,
            },
            "speech": sentences(message.text, text),
        }

    def _status(self) -> str:
        if self._to_come:
            # Translators: The pupils' answers are being checked.
            return say_count(
                "Marking… {count} file to go.", "Marking… {count} files to go.", self._to_come
            )
        if self._lesson:
            return say_count(
                "{lesson}: {count} pupil",
                "{lesson}: {count} pupils",
                len(self._pupils),
                lesson=self._lesson.title,
            )
        return say("Add the files that your pupils handed in, or drop them here.")

    def _lesson_menu(self) -> list[SelectControl]:
        lessons = self._pile.lessons()
        if len(lessons) < 2 or not self._lesson:
            return []
        options = [OptionView(value=lesson.name, label=lesson.title) for lesson in lessons]
        return [select("lesson", say("Lesson"), options, self._lesson.name)]
