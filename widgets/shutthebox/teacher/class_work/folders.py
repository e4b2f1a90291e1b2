"""Finds the lessons that hand-ins may be for, on a host that has folders of notebooks."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...lesson.gallery.lessons import Lesson, lessons_in, shipped_lessons
from ...runtime.sources import LessonSource, read_cells


def sources_near(folder: Path) -> list[LessonSource]:
    """Lists a folder's lessons and then ours, so that a teacher's edited copy is found first."""
    return sources_of([*lessons_in(folder), *lessons_in(shipped_lessons())])


def sources_of(lessons: Iterable[Lesson]) -> list[LessonSource]:
    """Reads the lessons that have a Hand in, so that no other notebook is ever run."""
    sources = []
    for lesson in lessons:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            cells = read_cells(lesson.path)
            if any(cell.is_run and "HandIn(" in cell.source for cell in cells):
                source = LessonSource.of(lesson.name, lesson.title, cells, lesson.in_steps)
                outline = source.outline.as_ours() if lesson.is_translated else source.outline
                sources.append(source._replace(outline=outline))
    return sources
