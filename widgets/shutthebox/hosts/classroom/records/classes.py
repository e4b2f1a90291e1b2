"""The list of classes, where the teacher makes one, or opens one from a file."""

import asyncio

from ....engine.errors import GameError, InvalidMoveError
from ....locale import say
from ....teacher.store.class_file import LARGEST_FILE_MB, AddedClass, add_class, read_class_file
from ....ui.views import Message
from .handler import CLASSES, RecordsHandler

# Each class with no name is one quick start, so a term makes a great many.
UNNAMED_ON_A_PAGE = 20


class ClassesHandler(RecordsHandler):
    async def show_the_page(self) -> None:
        classes, skipped = self.records.classes(), self.id_in("skip")
        unnamed = [each for each in classes if not each.name][skipped:]
        self.show_records(
            "classes.html",
            kept=[each for each in classes if each.name],
            unnamed=unnamed[:UNNAMED_ON_A_PAGE],
            earlier=skipped + UNNAMED_ON_A_PAGE if unnamed[UNNAMED_ON_A_PAGE:] else 0,
            running=self.room.store,
            largest_file_mb=LARGEST_FILE_MB,
        )

    def do_make(self) -> str:
        name, names = self.free_name(None), self.new_pupils()
        class_list = self.records.new_class(name)
        try:
            class_list.add(names)
        except GameError:
            self.records.delete_class(class_list)
            raise
        return f"{CLASSES}/{class_list.id}"

    async def do_open(self) -> str:
        added = await self._add_the_file()
        return f"{CLASSES}/{added.id}"

    async def do_carry_on(self) -> str:
        """Opens a file, and goes straight back to the latest period in it."""
        records, added = self.records, await self._add_the_file()
        class_list = records.class_list(added.id)
        assert class_list
        latest = records.period(added.latest_period) if added.latest_period else None
        store = latest or records.new_period(class_list)
        await self.timetable.prepare_for(store)
        self.timetable.teach(store)
        steering = self.timetable.room.teacher.steering
        rejoin = say("Ask pupils to scan the new square, and then tap their own animals.")
        steering.feedback = steering.feedback or Message(rejoin, "good")
        return "teacher"

    async def _add_the_file(self) -> AddedClass:
        if not (files := self.request.files.get("file")):
            raise InvalidMoveError(say("Choose a file first."))
        file = await asyncio.to_thread(read_class_file, files[0].body)
        try:
            return add_class(self.records, file)
        finally:
            file.rows.close()
