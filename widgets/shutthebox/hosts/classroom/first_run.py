"""Runs a lesson once before the class comes to it, to learn its steps, its tasks and its game."""

from typing import Any, NamedTuple

from ...lesson.gallery.catalogue import Lesson
from ...locale import ENGLISH
from ...runtime.class_line import ClassLine
from ...runtime.plan import Plan, plan_of
from ...runtime.sources import outline_of, read_cells
from .page_maker import PageMaker


class FirstRun(NamedTuple):
    plan: Plan
    # The kind and the settings of its first game, if it has one.
    game: tuple[str, dict[str, Any]] | None


async def run_once(lesson: Lesson, maker: PageMaker) -> FirstRun | None:
    """None if it does not run. The reason has then been printed."""
    games: list[tuple[str, dict[str, Any]]] = []
    line = ClassLine(lambda kind, settings: games.append((kind, settings)), lambda report: None)
    page = await maker.make(lesson, "", line)
    try:
        if await page.start("", ENGLISH) is None or page.saw_an_error:
            return None
        activities = await page.planned()
    finally:
        page.end()
    outline = outline_of(read_cells(lesson.path), lesson.shows_code)
    if lesson.is_translated:
        outline = outline.as_ours()
    plan = plan_of(lesson.title, outline, activities, lesson.in_steps)
    return FirstRun(plan, games[0] if games else None)
