"""Runs one period at a time, and changes to the next class's without a restart."""

import asyncio
from typing import Protocol

from ...engine.words import isolated
from ...lesson.gallery.lessons import Lesson
from ...locale import say, sentences
from ...teacher.store.history import read_history, write_history
from ...teacher.store.period import PeriodStore
from ...teacher.store.records import Command, Records
from ...ui.views import Message
from ..ports import StartError
from .capacity import Capacity
from .event_loop import collect_garbage
from .page_maker import PageMaker
from .room import Room
from .usage import Usage
from .venue import Venue

HEARTBEAT_SECONDS = 60
NEVER_STORED = "The latest results could not be stored. To keep them, copy these lines to a file."


class Window(Protocol):
    """The socket of one of the teacher's pages."""

    def dismiss(self, *, is_replaced: bool) -> None: ...


class Timetable:
    def __init__(
        self,
        records: Records,
        first: PeriodStore,
        command: Command,
        capacity: Capacity,
        maker: PageMaker,
        venue: Venue,
    ) -> None:
        self.records, self.maker, self._command, self._capacity = records, maker, command, capacity
        self.venue, self.usage = venue, Usage()
        self.lessons, self.class_work = maker.lessons, maker.class_work
        # The teacher's pages about the running period, and those about past ones.
        self.live_windows: set[Window] = set()
        self.past_windows: set[Window] = set()
        self._room_has_changed = asyncio.Event()
        self._pages_in_earlier_rooms = 0
        self.room = self._room_for(first)

    async def start(self) -> None:
        """Starts on the given lesson, unless the period is resuming on another."""
        given = self.maker.given
        if given and not await self.maker.survey(given):
            raise StartError(f"{given.path.name} does not run, for the reason above.")
        await self.prepare_for(self.room.store)
        self._open_the_lesson(instead=given)

    async def prepare_for(self, store: PeriodStore) -> None:
        """Surveys a period's lesson, so that the period can carry on just as it was left."""
        if lesson := self.maker.lesson_of(store):
            await self.maker.survey(lesson)

    async def run(self, port: int | None) -> None:
        """Does the server's background work, until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            group.create_task(collect_garbage(lambda: self.room.pages.count_open(), self._ended))
            group.create_task(self._beat(port))
            while True:
                running = group.create_task(self.room.run())
                await self._room_has_changed.wait()
                self._room_has_changed.clear()
                running.cancel()

    def teach(self, store: PeriodStore) -> None:
        """Ends the running period, and begins this one. A new one starts on the same lesson."""
        old = self.room
        if store is old.store:
            return
        old.close()
        self._pages_in_earlier_rooms += old.pages.count_ended()
        self.room = self._room_for(store)
        self._room_has_changed.set()
        self._open_the_lesson(instead=old.lesson)
        self.dismiss_everyone(old)

    def dismiss_everyone(self, room: Room) -> None:
        """Has every page of a period load again."""
        room.tabs.dismiss_all()
        self.reload_the_live_windows()

    def reload_the_live_windows(self) -> None:
        for window in [*self.live_windows]:
            window.dismiss(is_replaced=False)

    def teach_a_new_class(self) -> None:
        self.teach(self.records.new_period(self.records.new_class()))

    async def close(self, *, ends_the_period: bool) -> None:
        self.room.close()
        if ends_the_period:
            self.records.end(self.room.store.id)
        database = self.records.database
        if database.trouble and (results := write_history(read_history(database), latest=True)):
            print(f"{NEVER_STORED}\n\n{results}", flush=True)
        await self.maker.close()

    def _room_for(self, store: PeriodStore) -> Room:
        room = Room(self.records, store, self._capacity, self.maker, self.venue)
        room.teacher.steering.teach = self.teach
        self.records.begin(store, self._command)
        return room

    async def _beat(self, port: int | None) -> None:
        while True:
            self.records.record_heartbeat(self.room.store, port)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def _ended(self) -> int:
        return self._pages_in_earlier_rooms + self.room.pages.count_ended()

    def _open_the_lesson(self, instead: Lesson | None) -> None:
        """Opens the lesson that the period was last on. If there is none here, opens the other."""
        room, lesson = self.room, self.maker.lesson_of(self.room.store)
        if room.store.lesson and not lesson:
            was_on = say("That period was on {lesson}.", lesson=isolated(room.store.lesson))
            missing = sentences(was_on, self.maker.how_to_add_a_lesson())
            room.teacher.steering.feedback = Message(missing, "again")
        if lesson := lesson or instead:
            if survey := self.maker.surveys.get(lesson.name):
                room.start_on(lesson, survey)
            else:
                room.move_soon(lesson)
