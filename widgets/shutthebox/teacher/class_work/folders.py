"""Finds the lessons that hand-ins may be for, on a host that has folders of notebooks."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...lesson.gallery.lessons import Lesson, lessons_in, shipped_lessons
from ...runtime.sources import LessonSource, read_cells


def sources_near(folder: Path) -> list[LessonSource]:
    """Lists a folder's lessons before the shipped ones, so a teacher's copy is found first."""
    return sources_of([*lessons_in(folder), *lessons_in(shipped_lessons())])


def sources_of(lessons: Iterable[Lesson]) -> list[LessonSource]:
    """Reads the lessons that call `HandIn`. Marking runs a lesson, and must run no others."""
    sources = []
    for lesson in lessons:
        # An unreadable notebook is skipped. JSON of the wrong shape can raise most of these.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            cells = read_cells(lesson.path)
            if any(cell.is_run and "HandIn(" in cell.source for cell in cells):
                source = LessonSource.of(lesson.name, lesson.title, cells, lesson.in_steps)
                # The catalogues have this lesson's step titles only if the lesson is translated.
                outline = source.outline.as_ours() if lesson.is_translated else source.outline
                sources.append(source._replace(outline=outline, folder=str(lesson.path.parent)))
    return sources
