"""Finds the lessons that work may have been done on, where there are files to look in."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...lesson.gallery.catalogue import Lesson, lessons_in, shipped_lessons
from ...runtime.sources import LessonSource, read_cells


def sources_near(folder: Path) -> list[LessonSource]:
    """A teacher's own copy of a lesson comes before ours."""
    return sources_of([*lessons_in(folder), *lessons_in(shipped_lessons())])


def sources_of(lessons: Iterable[Lesson]) -> list[LessonSource]:
    """Only those that can be handed in, so that no other notebook is ever run."""
    sources = []
    for lesson in lessons:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            cells = read_cells(lesson.path)
            if any(cell.is_run and "HandIn(" in cell.source for cell in cells):
                source = LessonSource.of(lesson.name, lesson.title, cells, lesson.in_steps)
                outline = source.outline.as_ours() if lesson.is_translated else source.outline
                sources.append(source._replace(outline=outline))
    return sources
