"""A class's practice: a page, whose grid of facts is an activity on a socket."""

import asyncio
import sqlite3
from contextlib import suppress

from ....engine.errors import SaveError
from ....runtime.page import Page
from ....teacher.facts.presenter import ClassFactsPresenter
from ....teacher.store.practice import read_practice
from ..script_addresses import SCRIPTS
from ..teacher_routes import TeacherSocket
from .one_class import AboutAClassHandler


class PracticeHandler(AboutAClassHandler):
    async def show_the_page(self) -> None:
        with self.records.database.up_to_date_disk():
            self.show_records("practice.html", scripts=SCRIPTS)


class PracticeSocket(TeacherSocket):
    async def open(self, *args: str, **kwargs: str) -> None:
        if class_list := self.records.class_list(int(self.path_args[0])):
            self.room.store.flush()
            with suppress(SaveError, sqlite3.Error):
                path, pupils = self.records.database.path, [*class_list.pupils]
                progress = await asyncio.to_thread(read_practice, path, pupils)
                page = Page(language=self.language)
                page.keeps_work_in_the_browser = False
                self.timetable.past_windows.add(self)
                return self.carry([page.add_activity(ClassFactsPresenter(class_list, progress))])
        return self.close()
