"""The jobs that mark hand-ins. A lesson is run once, and its presenters open each file in turn."""

import io
import logging
import zlib
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from ...drawing.images import Album
from ...engine.errors import GameError, SaveError
from ...games.box.practice.presenter import PracticePresenter
from ...games.box.practice.progress import Progress
from ...lesson.hand_in.files import (
    DAMAGED,
    HandedIn,
    Upload,
    activities_to_hand_in,
    name_of_upload,
    read_upload,
)
from ...locale import say, sentences
from ...programs.program import verdict_on
from ...runtime.activity import Activity
from ...runtime.marks import Mark, Result
from ...runtime.mistakes import mistake_behind
from ...runtime.page import Page
from ...runtime.plan import Plan, plan_of
from ...runtime.runner import Notebook
from ...runtime.sources import Cell, LessonSource, is_for_programming
from ...runtime.work import at_once
from ..pupils import ActivityCopyView
from .backup import unzipped, zipped
from .batches import Batch, MarkedFile, Refusal
from .programs import exercises_in, lesson_for, mark_of, plan_for

# Translators: "It" is a file that a pupil handed in.
COULD_NOT_BE_MARKED = say("It could not be marked. Try adding it again.")

_log = logging.getLogger("shutthebox")


class RunLesson(NamedTuple):
    """A lesson whose cells have been run, with its activities ready to open saves."""

    plan: Plan
    activities: dict[str, Activity]
    # Each activity's save, from before any work.
    blank: dict[str, str]

    def saves_in(self, file: HandedIn) -> dict[str, str]:
        return self.blank | {name: work.saved for name, work in file.work.items()}


def mark_files(
    sources: Sequence[LessonSource], uploads: Sequence[Upload], sizes: Sequence[int] = ()
) -> Batch:
    """Marks each file, or else records why it was refused."""
    batch, lessons = Batch([], [], {}), _Lessons(sources)
    for upload, size in zip(uploads, chain(sizes, repeat(None)), strict=False):
        name, checksum = name_of_upload(upload), zlib.crc32(ascii([upload, size]).encode())
        try:
            file = read_upload(upload)
            mark = _mark_programs if file.programs else _mark_activities
            marked, plan = mark(name, checksum, file, lessons)
        except GameError as error:
            batch.refused.append(Refusal(name, checksum, str(error)))
        except Exception:
            # A fault of ours in one file must not cost the teacher the rest.
            _log.exception("A handed-in file could not be marked")
            batch.refused.append(Refusal(name, checksum, COULD_NOT_BE_MARKED))
        else:
            batch.marked.append(marked)
            batch.plans[marked.source] = plan
    return batch


def _mark_activities(
    name: str, checksum: int, file: HandedIn, lessons: "_Lessons"
) -> tuple[MarkedFile, Plan]:
    source = lessons.source_of(file)
    lesson = lessons.run(source)
    marks, results = _marks_and_results(file, lesson)
    is_edited = not file.was_done_on(lesson.activities)
    presenters = [activity.presenter for activity in lesson.activities.values()]
    parts = [one.whole for one in presenters if isinstance(one, PracticePresenter)]
    practice = Progress.merged(parts) if parts else None
    marked = MarkedFile(name, checksum, file, source, is_edited, marks, results, {}, practice)
    return marked, lesson.plan


def _mark_programs(
    name: str, checksum: int, file: HandedIn, lessons: "_Lessons"
) -> tuple[MarkedFile, Plan]:
    source = lesson_for(file, lessons.sources)
    try:
        verdicts = {key: verdict_on(key, program) for key, program in file.programs.items()}
    except (ValueError, TypeError, OverflowError):
        raise SaveError(DAMAGED) from None
    marks: dict[int, tuple[Mark, ...]] = {
        place: (mark_of(file.programs[exercise], verdicts[exercise]),)
        for place, exercise in enumerate(exercises_in(source), start=1)
        if exercise in verdicts
    }
    return MarkedFile(name, checksum, file, source, False, marks, [], verdicts), plan_for(source)


def mark_and_zip(
    number: int, sources: Sequence[LessonSource], uploads: Sequence[Upload], sizes: Sequence[int]
) -> tuple[Batch, str]:
    """Marks and zips a batch. `number` makes each job new, so no cached refusal is reused."""
    batch = mark_files(sources, uploads, sizes)
    return batch, zipped(batch.marked)


def unzip_and_mark(sources: Sequence[LessonSource], archive: str) -> Batch:
    return mark_files(sources, unzipped(archive))


def views_of(source: LessonSource, file: HandedIn, places: Sequence[int]) -> list[ActivityCopyView]:
    """Gives the views of the activities at these places, as the pupil left them."""
    if file.programs:
        return []
    lesson = _run(source)
    saves = lesson.saves_in(file)
    for name, activity in lesson.activities.items():
        activity.presenter.trouble = ""
        activity.presenter.on_reopen(saves[name])
        # The teacher sees the work even if the pupil's `after=` gate was still shut.
        activity.presenter.gate.answer_is_given = True
    activities = lesson.activities.values()
    shown = [activity.presenter for activity in activities if activity.place in places]
    return [
        {"kind": presenter.KIND, "view": presenter.for_the_teacher(presenter.view())}
        for presenter in shown
    ]


class _Lessons:
    """Runs lessons for one batch. A lesson that fails is not tried again until the next batch."""

    def __init__(self, sources: Sequence[LessonSource]) -> None:
        self.sources = sources
        # Nothing else is ever run.
        self._to_run = [source for source in sources if not is_for_programming(source.code)]
        self._failures: dict[LessonSource, SaveError] = {}

    def run(self, source: LessonSource) -> RunLesson:
        if source not in self._failures:
            try:
                return _run(source)
            except SaveError as error:
                self._failures[source] = error
        raise self._failures[source]

    def source_of(self, file: HandedIn) -> LessonSource:
        for source in self._to_run:
            if source.name == file.lesson:
                return source
        # A pupil's copy of the notebook may have been renamed.
        for source in self._to_run:
            with suppress(SaveError):
                if file.was_done_on(self.run(source).activities):
                    return source
        # Translators: "It" is a file that a pupil handed in.
        raise SaveError(say("It is for a lesson that is not here, “{lesson}”.", lesson=file.lesson))


def _marks_and_results(
    file: HandedIn, lesson: RunLesson
) -> tuple[dict[int, tuple[Mark, ...]], list[Result]]:
    saves, marks, results = lesson.saves_in(file), {}, []
    for name, activity in lesson.activities.items():
        try:
            own_marks, own_results = activity.presenter.mark_hand_in(saves[name])
        except (ValueError, ArithmeticError, RecursionError):
            # Translators: "It" is a file that a pupil handed in.
            why = say("It is damaged: some of its work could not have been done.")
            raise SaveError(why) from None
        marks[activity.place] = tuple(own_marks)
        results += own_results
    return marks, results


@lru_cache(maxsize=32)
def _run(source: LessonSource) -> RunLesson:
    """Runs a lesson on a Page of its own. A failure is raised, and so is never cached."""
    page, cells = Page(), [Cell("code", code, True, {}) for code in source.code]
    # With comms, the teacher's browser would be sent these widgets, and would open them unseen.
    page.needs_comms, page.album = False, Album(source.folder, source.images)
    try:
        # In a kernel, what the lesson prints would appear on the teacher's page.
        with redirect_stdout(io.StringIO()):
            Notebook.of(cells, f"{source.name}.ipynb").run(page)
        planned = [activity.planned() for activity in page.activities]
        activities = activities_to_hand_in(page)
    except (Exception, SystemExit) as error:
        # The author of a notebook needs its cell and line. Any other error is only for the log.
        if not (mistake := mistake_behind(error)):
            _log.exception("%s could not be run for marking", source.name)
        # Translators: The lesson that a pupil's file is for has a mistake in its code.
        why = sentences(say("Its lesson does not run here."), str(mistake or ""))
        raise SaveError(why) from None
    finally:
        page.close()
    for activity in activities.values():
        # The Page is closed, so the presenters must neither ask for frames nor wait for its jobs.
        activity.presenter.changed, activity.presenter.work.fetch = lambda: None, at_once
    blank = {name: activity.presenter.save() for name, activity in activities.items()}
    return RunLesson(
        plan_of(source.title, source.outline, planned, source.in_steps), activities, blank
    )
