"""`shutthebox class`: starts and stops the class server on a laptop."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from tornado import web

from ...lesson.gallery.lessons import Lesson, lessons_in, shipped_lessons
from ...teacher.store.database import open_database
from ...teacher.store.period import PeriodStore
from ...teacher.store.records import Command, Records
from ..ports import LOOPBACK, USUAL_PORT, StartError, claim_port
from ..serving import announce, serve_until_stopped
from .capacity import Capacity, SystemLimit, capacity_for, most_pupils, system_limits
from .event_loop import prefer_the_loop_to_threads
from .makers import KernelSupport, LaptopMaker, say_which_way
from .network import EVERY_ADDRESS, address_for_pupils, interfaces, likeliest_first
from .open_pages import most_pages
from .server import class_application, class_server
from .timetable import Timetable
from .venue import Laptop


@dataclass(frozen=True)
class ClassOptions:
    # None if the teacher will choose it on the page.
    lesson: Lesson | None
    # The teacher's own notebooks to choose from, if the command named a folder.
    folder: Path | None
    pupils: int
    ip: str | None
    port: int | None
    data: Path
    new: bool
    kernels: bool
    open_browser: bool

    @property
    def command(self) -> Command:
        return Command(self.lesson.name if self.lesson else "", self.new)


def run_class(options: ClassOptions, why_kernels: Callable[[], str]) -> None:
    """Serves a class until it is stopped. `why_kernels` waits for the lesson's trial run."""
    limits = system_limits()
    _check_the_size(options, limits, why_kernels() if options.kernels else "")
    found = interfaces()
    address = address_for_pupils(options.ip, found)
    listening = [*dict.fromkeys([address, LOOPBACK])]
    if options.ip == EVERY_ADDRESS:
        listening = [EVERY_ADDRESS]
    with open_database(options.data) as database:
        records = Records(database)
        resumed = records.period_to_resume(options.command)
        # Pupils' open pages look for the class on the port where it was.
        sockets = claim_port(options.port, records.port or USUAL_PORT, listening)
        if address.startswith("127."):
            print("This is a rehearsal: only this computer can join.")
        else:
            print(f"Listening on {listening[0]}: anyone on this network who has the code can join.")
            if others := [other for other in likeliest_first(found) if other != address]:
                print(f"If pupils cannot connect, try --ip with: {', '.join(others)}")
        print(f"Results are kept in {options.data}")
        if resumed:
            print(f"Carrying on with the period from {resumed.started}, which was cut short.")
            print("For another class, press Next class on the teacher's page.")
        if options.lesson:
            print(f"Trying {options.lesson.path.name}...", flush=True)
        reason = why_kernels()
        _check_the_size(options, limits, reason)
        capacity = capacity_for(options.pupils, limits)
        # As in a kernel, a notebook finds its files beside it.
        os.chdir(
            options.lesson.path.parent if options.lesson else options.folder or shipped_lessons()
        )
        prefer_the_loop_to_threads()
        store = resumed or records.new_period(records.new_class())
        asyncio.run(_serve(options, records, store, reason, capacity, sockets, address))
    print("\nStopped.")


def _check_the_size(options: ClassOptions, limits: list[SystemLimit], why_kernels: str) -> None:
    most = most_pupils(limits, bool(why_kernels))
    if options.pupils <= most:
        return
    reasons = [
        f"This computer lets a program have only {limit.total:,} {limit.name}."
        for limit in limits
        if limit.most_pupils(bool(why_kernels)) == most
    ]
    if why_kernels:
        name = options.lesson.path.name if options.lesson else "Every lesson"
        reasons.append(f"{name} needs a kernel for each page, because {why_kernels}.")
    raise StartError(f"{' '.join(reasons)} So --pupils goes up to {most}.")


async def _serve(
    options: ClassOptions,
    records: Records,
    store: PeriodStore,
    why_kernels: str,
    capacity: Capacity,
    sockets: list[socket.socket],
    address: str,
) -> None:
    def needs_kernels(lesson: Lesson) -> bool:
        """Our lessons need kernels only if they show code, as a test of their trials checks."""
        if lesson is options.lesson:
            return bool(why_kernels)
        return options.kernels or lesson.shows_code

    port = sockets[0].getsockname()[1]
    venue = Laptop(f"{address}:{port}")
    own = lessons_in(options.folder) if options.folder else []
    maker = LaptopMaker(options.lesson, own, needs_kernels, lambda: _load_kernels(application))
    timetable = Timetable(records, store, options.command, capacity, maker, venue)
    application = class_application(timetable)
    server = class_server(application, capacity.connections)
    stopped_by = None
    try:
        teaching = _teach(options, timetable, why_kernels, address, port)
        stopped_by = await serve_until_stopped(server, sockets, teaching)
    finally:
        # SIGTERM is the computer shutting down, which cuts a period short as a crash does.
        await timetable.close(ends_the_period=stopped_by not in (None, signal.SIGTERM))


async def _load_kernels(application: web.Application) -> KernelSupport:
    # Voila takes a second to import, so a thread does that while the class plays on.
    await asyncio.to_thread(import_module, ".kernels.support", __package__)
    from .kernels import support

    return support.VoilaKernels(application)


async def _teach(
    options: ClassOptions, timetable: Timetable, why_kernels: str, address: str, port: int
) -> None:
    await timetable.start()
    records, room, store = timetable.records, timetable.room, timetable.room.store
    if options.lesson:
        say_which_way(options.lesson.path.name, why_kernels)
    if room.lesson is None:
        print("Choose the lesson on the teacher's page.")
    elif room.lesson is not options.lesson:
        print(f"The class is on {room.lesson.title}. The teacher's page can move it.")
    records.record_heartbeat(store, port)
    teacher = f"http://{LOOPBACK}:{port}/teacher?key={records.teacher_key}"
    print(f"\nPupils:  http://{address}:{port}/?code={store.code}")
    print(f"Teacher: {teacher}")
    print(f"The class code is {store.code}. Up to {most_pages(options.pupils)} devices can join.")
    announce(teacher, options.open_browser)
    await timetable.run(port)
