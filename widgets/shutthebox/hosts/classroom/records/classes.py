"""The list of classes, where the teacher makes one, or opens one from a file."""

import asyncio

from ....engine.errors import GameError, InvalidMoveError
from ....locale import say
from ....teacher.pasted_names import read_names
from ....teacher.store.class_file import LARGEST_FILE_MB, add_class, read_class_file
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
        name = self.free_name(None)
        names = read_names(self.get_argument("names", ""))
        class_list = self.records.new_class(name)
        try:
            class_list.add(names)
        except GameError:
            self.records.delete_class(class_list)
            raise
        return f"{CLASSES}/{class_list.id}"

    async def do_open(self) -> str:
        if not (files := self.request.files.get("file")):
            raise InvalidMoveError(say("Choose a file first."))
        file = await asyncio.to_thread(read_class_file, files[0].body)
        try:
            return f"{CLASSES}/{add_class(self.records, file)}"
        finally:
            file.close()
