"""Runs the shipped notebooks in this process, to get at their widgets."""

from functools import cache

from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook

LESSONS = {lesson.name: lesson for lesson in lessons_in(shipped_lessons())}
WITH_NOTES = [name for name, lesson in LESSONS.items() if lesson.minutes and name != "practice"]
PROGRAMMING = ["program-a-strategy", "best-play"]
WITH_ACTIVITIES = [name for name in WITH_NOTES if name not in PROGRAMMING]
# Between them, these have every kind of activity that a pupil sees.
WITH_EVERY_KIND = ["ways-to-score", "make-the-total", "probability-bench", "is-camp-dice-fair"]


def open_lesson(name, page):
    """The widgets that a visitor would see."""
    return [one for shown in Notebook.read(LESSONS[name].path).run(page) for one in shown]


@cache
def widgets_of(name):
    """Each cell's widget, with the heading that it is under."""
    notebook, found, heading = Notebook.read(LESSONS[name].path), [], "First guess"
    for cell, shown in zip(notebook.cells, notebook.run(Page()), strict=True):
        found += [(heading, widget) for widget in shown]
        if cell.kind == "markdown" and cell.source.startswith("## "):
            heading = cell.source.splitlines()[0][3:]
    return found
