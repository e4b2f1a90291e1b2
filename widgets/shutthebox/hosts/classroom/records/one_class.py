"""One class: its pupils by lessons over time, its printed cards, and its two downloads."""

import asyncio
import sqlite3
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import Markup
from tornado import web

from ....engine.errors import IllegalMoveError
from ....locale import Language, say, translate
from ....runtime.marks import State
from ....teacher.lesson_marks import names_for_the_teacher
from ....teacher.past.progress import (
    COUNTED,
    LessonOnADay,
    lessons_with_marks,
    progress_csv,
    states_on,
    tally,
)
from ....teacher.pupils import PupilsWork
from ....teacher.states import look_of
from ....teacher.store.class_file import write_class_file
from ....teacher.store.class_list import ClassList
from ....teacher.words import with_partners
from ..teacher_routes import square_for
from .handler import CLASSES, RecordsHandler

LESSONS_ON_A_PAGE = 6


class AboutAClassHandler(RecordsHandler):
    """The first id in its address is the class's."""

    @cached_property
    def class_list(self) -> ClassList:
        if class_list := self.records.class_list(int(self.path_args[0])):
            return class_list
        raise web.HTTPError(404)

    @property
    def class_route(self) -> str:
        return f"{CLASSES}/{self.class_list.id}"

    def some_lessons(self, disk: sqlite3.Connection) -> tuple[list[LessonOnADay], dict[str, Any]]:
        """Lists one page of lessons, newest first, and what the links to other pages must skip."""
        skipped, most = self.id_in("skip"), LESSONS_ON_A_PAGE
        lessons = lessons_with_marks(disk, self.class_list.id, most + 1, skipped)
        earlier = skipped + most if lessons[most:] else None
        return lessons[:most], {
            "earlier": earlier,
            "later": max(skipped - most, 0) if skipped else None,
        }

    def show_records(self, template: str, **values: Any) -> None:
        super().show_records(
            template,
            class_list=self.class_list,
            class_address=self.base + self.class_route,
            names=names_for_the_teacher(self.class_list.everyone.values()),
            titles={lesson.name: lesson.title for lesson in self.timetable.lessons},
            looks={state: look_of(state) for state in COUNTED if state != State.SHOWN},
            tally_html=self._tally_html,
            **values,
        )

    def _tally_html(self, work: PupilsWork) -> Markup:
        """Writes each state's shape and count, and who shared any joint work."""
        numbers = tally(work)
        # As in the grid, a pupil who had to be shown an answer counts as stuck.
        numbers[State.STUCK] += numbers.pop(State.SHOWN, 0)
        counts = [_count_html(one, numbers[one], self.language) for one in COUNTED if numbers[one]]
        if work.all_partners:
            partners = translate(with_partners(work.all_partners), self.language)
            counts.append(Markup("<small>{}</small>").format(partners))
        return Markup(" ").join(counts)


@lru_cache(maxsize=1024)
def _count_html(state: State, count: int, language: Language) -> Markup:
    words = translate(look_of(state).counted(count), language)
    html = Markup('<span data-state="{}" role="img" aria-label="{}" title="{}">{}</span>')
    return html.format(state, words, words, count)


class ClassHandler(AboutAClassHandler):
    async def show_the_page(self) -> None:
        class_list = self.class_list
        with self.records.database.up_to_date_disk() as disk:
            lessons, paging = self.some_lessons(disk)
            work = {day: states_on(disk, day, class_list.pupils) for day in reversed(lessons)}
        self.show_records(
            "class.html",
            work=work,
            periods=self.records.periods_of(class_list),
            running=self.room.store,
            **paging,
        )

    def do_start(self) -> str:
        self.timetable.teach(self.records.new_period(self.class_list))
        return "teacher"

    def do_rename(self) -> None:
        self.class_list.rename(self.free_name(self.class_list))

    def do_add(self) -> None:
        if not (names := self.new_pupils()):
            raise IllegalMoveError(say("Type or paste a name first."))
        self.class_list.add(names)

    def do_undo(self) -> None:
        self.class_list.take_back()

    def do_delete(self) -> str:
        class_list = self.class_list
        if class_list is self.room.store.class_list:
            self.timetable.teach_a_new_class()
        self.records.delete_class(class_list)
        return CLASSES


class CardsHandler(AboutAClassHandler):
    async def show_the_page(self) -> None:
        pupils, origin = [*self.class_list.pupils.values()], self.venue.origin(self.request)
        links = {one.id: f"{origin}{self.base}?card={one.card}" for one in pupils}
        squares = await asyncio.to_thread(lambda: {key: square_for(links[key]) for key in links})
        self.show_records("cards.html", squares=squares, address=origin.partition("://")[2])


class DownloadHandler(AboutAClassHandler):
    async def show_the_page(self) -> None:
        class_list, path = self.class_list, self.records.database.path
        name = f"{class_list.name or 'class'} {date.today()}"
        # The last second's saves are not yet queued for the disk, though their marks are.
        self.room.store.flush()
        with self.records.database.up_to_date_disk():
            if self.path_args[1] == "file":
                tag = self.records.tag
                contents = await asyncio.to_thread(write_class_file, path, class_list.id, tag)
                return self.send_file(f"{name}.json", "application/json", contents)
            arguments = path, class_list.id, class_list.name, class_list.pupils
            text = await asyncio.to_thread(progress_csv, *arguments)
        # records.js encodes the text again, to suit the teacher's Excel.
        return self.send_file(f"{name}.csv", "text/csv; charset=utf-8", text.encode())
