"""The words of our own lessons and their notes, for the catalogues' template."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from shutthebox.lesson.gallery.lessons import (
    CLASS_WORK,
    Lesson,
    lessons_in,
    read_lesson,
    read_notes,
    shipped_lessons,
)
from shutthebox.locale import english
from shutthebox.locale.messages import CHANGE, LESSON, NOTES, QUESTION
from shutthebox.locale.paragraphs import paragraphs_of
from shutthebox.runtime.sources import read_cells

TITLE = "A lesson's title."
HEADING = "The heading of a step. The teacher notes name it, so use the same words there."
STARTER = "Begins a pupil's answer to the question that is its context."
ENDING = "Ends the sentence that begins: {}"


class LessonMessage(NamedTuple):
    file: str
    context: str
    words: str
    note: str = ""


def lesson_messages() -> Iterator[LessonMessage]:
    for lesson in [*lessons_in(shipped_lessons()), read_lesson(shipped_lessons() / CLASS_WORK)]:
        file = f"lessons/{lesson.path.name}"
        yield LessonMessage(file, LESSON, english(lesson.title), TITLE)
        for words in filter(None, [lesson.question, lesson.topic, lesson.challenge]):
            yield LessonMessage(file, LESSON, english(words), "On the lesson's card.")
        if lesson.is_translated:
            yield from _in_the_notebook(lesson, file)
            yield from _in_the_notes(lesson)


def _in_the_notebook(lesson: Lesson, file: str) -> Iterator[LessonMessage]:
    for cell in read_cells(lesson.path):
        if cell.is_run:
            for context, words, note in _given_to_activities(cell.source):
                yield LessonMessage(file, context, words, note)
        elif cell.on_page:
            for one in paragraphs_of(cell.words):
                yield LessonMessage(file, LESSON, one.words, HEADING if one.is_a_heading else "")


def _given_to_activities(source: str) -> Iterator[tuple[str, str, str]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("Explain"), args=arguments):
                question, starter = map(ast.literal_eval, arguments[:2])
                yield QUESTION, question, ""
                yield question, starter, STARTER
                for ending in _endings_in(arguments[2:]):
                    yield question, ending, ENDING.format(starter)
            case ast.Assign(targets=[ast.Name("changes")], value=changes):
                for change in ast.literal_eval(changes):
                    yield CHANGE, change, ""


def _endings_in(arguments: list[ast.expr]) -> list[str]:
    """Endings that have pictures are the keys of a dictionary."""
    match arguments:
        case [ast.Dict(keys=endings) | ast.List(elts=endings)]:
            return [ast.literal_eval(ending) for ending in endings if ending]
    return []


def _in_the_notes(lesson: Lesson) -> Iterator[LessonMessage]:
    if lesson.notes:
        # The page has a first heading of its own.
        for one in paragraphs_of(re.sub(r"\A\s*# .*", "", read_notes(lesson.notes))):
            if one.has_words:
                yield LessonMessage(f"lessons/{lesson.notes.name}", NOTES, one.words)
