"""The slow part: runs a lesson once, and then marks each file's work on its activities."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine.errors import SaveError
from ...locale import say, sentences
from ...page.activity import Activity
from ...page.cells import Cell
from ...page.marks import Mark, Result
from ...page.mistakes import mistake_behind
from ...page.page import Page
from ...page.plan import Plan, plan_of
from ...page.presenter import View
from ...page.runner import Notebook
from ...page.sources import LessonSource
from ...page.work import at_once
from ..hand_in.files import HandedIn, activities_to_hand_in, name_of_upload, read_upload


class MarkedFile(NamedTuple):
    file_name: str
    file: HandedIn
    source: LessonSource
    # Its tasks were not quite those that the lesson has now.
    is_of_another_edition: bool
    marks: dict[int, tuple[Mark, ...]]
    results: list[Result]


class Batch(NamedTuple):
    marked: list[MarkedFile]
    # Each file's name, and why it cannot be used.
    refused: list[tuple[str, str]]
    plans: dict[LessonSource, Plan]


class RunLesson(NamedTuple):
    plan: Plan
    activities: dict[str, Activity]
    # Each activity's save, from before any work.
    blank: dict[str, str]

    def saves_in(self, file: HandedIn) -> dict[str, str]:
        return self.blank | {name: one.saved for name, one in file.work.items()}


def mark_files(sources: Sequence[LessonSource], uploads: Sequence[Any]) -> Batch:
    batch = Batch([], [], {})
    for upload in uploads:
        try:
            file = read_upload(upload)
            source = _lesson_of(file, sources)
            batch.marked.append(_marked(name_of_upload(upload), file, source))
            batch.plans[source] = _run(source).plan
        except SaveError as error:
            batch.refused.append((name_of_upload(upload), str(error)))
    return batch


def views_of(source: LessonSource, file: HandedIn, places: Sequence[int]) -> list[View]:
    """Those activities, as the pupil left them."""
    lesson = _run(source)
    saves = lesson.saves_in(file)
    for name, activity in lesson.activities.items():
        activity.presenter.trouble = ""
        activity.presenter.on_reopen({"saved": saves[name]})
        # What it comes after is no longer the pupil's to wait for.
        activity.presenter.answer_is_given = True
    shown = [one.presenter for one in lesson.activities.values() if one.place in places]
    return [{"kind": one.KIND, "view": one.for_the_teacher(one.view())} for one in shown]


def _lesson_of(file: HandedIn, sources: Sequence[LessonSource]) -> LessonSource:
    """A pupil's copy of the notebook may have been renamed."""
    named = [source for source in sources if source.name == file.lesson][:1]
    if named:
        return named[0]
    for source in sources:
        if isinstance(_try_to_run(source), RunLesson) and file.was_done_on(_run(source).activities):
            return source
    # Translators: "It" is a file that a pupil handed in.
    raise SaveError(say("It is for a lesson that is not here, “{lesson}”.", lesson=file.lesson))


def _marked(file_name: str, file: HandedIn, source: LessonSource) -> MarkedFile:
    lesson = _run(source)
    saves, marks, results = lesson.saves_in(file), {}, []
    for name, activity in lesson.activities.items():
        try:
            own_marks, own_results = activity.presenter.mark_again(saves[name])
        except (ValueError, ArithmeticError, RecursionError):
            # Translators: "It" is a file that a pupil handed in.
            why = say("It is damaged: some of its work could not have been done.")
            raise SaveError(why) from None
        marks[activity.place] = tuple(own_marks)
        results += own_results
    is_of_another_edition = not file.was_done_on(lesson.activities)
    return MarkedFile(file_name, file, source, is_of_another_edition, marks, results)


def _run(source: LessonSource) -> RunLesson:
    lesson = _try_to_run(source)
    if isinstance(lesson, str):
        # Translators: The lesson that a pupil's file is for has a mistake in its code.
        raise SaveError(sentences(say("Its lesson does not run here."), lesson))
    return lesson


@lru_cache(maxsize=32)
def _try_to_run(source: LessonSource) -> RunLesson | str:
    """Or else why it would not."""
    page, cells = Page(), [Cell("code", code, True, {}) for code in source.code]
    # Or the teacher's browser would be sent these widgets, and would open them unseen.
    page.needs_comms = False
    try:
        # In a worker process, what is printed would be taken for the answer.
        with redirect_stdout(io.StringIO()):
            Notebook.of(cells, f"{source.name}.ipynb").run(page)
        planned = [activity.planned() for activity in page.activities]
        activities = activities_to_hand_in(page)
    except (Exception, SystemExit) as error:
        return str(mistake_behind(error) or error)
    finally:
        page.close()
    for activity in activities.values():
        # Nothing is drawn from here on.
        activity.presenter.changed, activity.presenter.work = lambda: None, at_once
    blank = {name: activity.presenter.save() for name, activity in activities.items()}
    return RunLesson(
        plan_of(source.title, source.outline, planned, source.in_steps), activities, blank
    )
