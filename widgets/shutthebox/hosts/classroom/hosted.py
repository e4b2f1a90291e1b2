"""The process of a hosted class. hosts/relay/process.py starts it, and passes requests to it.

Its first line of input is its `Setup`. A second line ends the period, and the end of its input cuts
the period short. Each line of its output is a `News`.
"""

import asyncio
import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from ...engine.errors import GameError
from ...teacher.store.database import open_database
from ...teacher.store.records import RESUMED_WITHIN_HOURS, Command, Records
from ..ports import StartError, claim_port
from ..processes import pipes_to_the_parent
from ..serving import serve_until_stopped
from .capacity import capacity_for, most_pupils, system_limits
from .event_loop import prefer_the_loop_to_threads
from .hosted_messages import News, Setup
from .makers import HostedMaker
from .server import class_application, class_server
from .timetable import Timetable
from .venue import Hosted

# With the spare pages that every class has, this is 60 devices.
PUPILS = 48
REPORT_USE_SECONDS = 1
# A class that was never ended must not stay open to the internet.
ABANDONED_SECONDS = RESUMED_WITHIN_HOURS * 3600
SLOWEST_STOP_SECONDS = 10


def main() -> None:
    orders, parent = pipes_to_the_parent()
    # Anything that the class prints belongs in Jupyter's log.
    sys.stdout = sys.stderr
    setup: Setup = json.loads(orders.readline())
    threading.Thread(target=_stop_when_told, args=[orders], daemon=True).start()
    prefer_the_loop_to_threads()
    # As in a kernel, a notebook finds its files beside it.
    os.chdir(setup["folder"])
    try:
        with open_database(user_data_path("shutthebox", False)) as database:
            asyncio.run(_serve(setup, Records(database), parent))
    except (StartError, GameError) as error:
        _tell(parent, {"problem": str(error)})


async def _serve(setup: Setup, records: Records, parent: BinaryIO) -> None:
    venue = Hosted(setup["base"], setup["key"], setup["binder"], setup["idle_seconds"])
    limits = system_limits()
    capacity = capacity_for(min(PUPILS, most_pupils(limits, with_kernels=False)), limits)
    # She has no --pupils option, so the notice of a full class must not suggest a bigger one.
    capacity = capacity._replace(most_pupils=capacity.pupils)
    store = records.period_to_resume(Command()) or records.new_period(records.new_class())
    timetable = Timetable(records, store, Command(), capacity, HostedMaker(Path.cwd()), venue)
    server = class_server(class_application(timetable), capacity.connections)
    sockets, stopped_by = claim_port(0, 0), None
    try:
        teaching = _teach(timetable, sockets[0].getsockname()[1], parent)
        stopped_by = await serve_until_stopped(server, sockets, teaching)
    finally:
        if stopped_by == signal.SIGINT:
            # Each page loads again, and the relay then says that the class has ended.
            timetable.dismiss_everyone(timetable.room)
        await timetable.close(ends_the_period=stopped_by == signal.SIGINT)


async def _teach(timetable: Timetable, port: int, parent: BinaryIO) -> None:
    await timetable.start()
    _tell(parent, {"port": port})
    async with asyncio.TaskGroup() as group:
        # The port on record is the laptop's, which printed cards depend on.
        group.create_task(timetable.run(timetable.records.port))
        while (idle_seconds := timetable.usage.idle_seconds) < ABANDONED_SECONDS:
            if idle_seconds < 2 * REPORT_USE_SECONDS:
                _tell(parent, {"is_in_use": True})
            await asyncio.sleep(REPORT_USE_SECONDS)
        signal.raise_signal(signal.SIGINT)


def _stop_when_told(orders: BinaryIO) -> None:
    """Waits in a thread. However Jupyter stops, even if it is killed, this pipe closes."""
    signal.raise_signal(signal.SIGINT if orders.readline() else signal.SIGTERM)
    # A teacher's notebook may have the event loop stuck.
    time.sleep(SLOWEST_STOP_SECONDS)
    os._exit(0)


def _tell(parent: BinaryIO, news: News) -> None:
    with suppress(OSError):
        os.write(parent.fileno(), f"{json.dumps(news)}\n".encode())


if __name__ == "__main__":
    main()
