"""Starts and stops the class server."""

import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from voila.static_file_handler import MultiStaticFileHandler

from ...gallery.catalogue import Lesson
from ...results.database import open_database
from ...results.store import ClassStore
from ..jupyter.app import USUAL_PORT, LessonServer
from ..jupyter.assets import ASSETS, AssetHandler
from ..ports import LOOPBACK, claim_port
from . import pupil_routes, teacher_routes
from .network import EVERY_ADDRESS, address_for_pupils, interfaces, likeliest_first
from .page import Oven
from .pool import most_pages
from .room import Room
from .visitors import NotFoundHandler
from .wire import LARGEST_MESSAGE

LARGEST_REQUEST, IDLE_SECONDS, PING_SECONDS = 16_384, 60, 20
FILES_FOR_A_PAGE = 40
BAR_WIDTH = 30


class ClassServer(LessonServer):
    """Keeps Voila's renderer and none of its handlers, so that no route is open by oversight."""

    def __init__(
        self,
        lesson: Lesson,
        pupils: int,
        store: ClassStore,
        sockets: list[socket.socket],
        address: str,
        open_browser: bool,
    ) -> None:
        super().__init__(lesson.path.parent, sockets, open_browser)
        self._lesson, self._pupils, self._store = lesson, pupils, store
        self._address = f"{address}:{self.port}"

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self._room = Room(self._lesson, self._pupils, self._store, Oven(self))
        return settings | {
            "room": self._room,
            "address": self._address,
            "cookie_secret": self._store.cookie_secret,
            "default_handler_class": NotFoundHandler,
            "websocket_max_message_size": LARGEST_MESSAGE,
            # A tablet that sleeps, or leaves the Wi-Fi, says no goodbye.
            "websocket_ping_interval": PING_SECONDS,
            "websocket_ping_timeout": PING_SECONDS,
        }

    def init_handlers(self) -> list[Any]:
        return [
            (f"/shutthebox/{ASSETS}", AssetHandler),
            *pupil_routes.ROUTES,
            *teacher_routes.ROUTES,
            ("/voila/static/(.*)", MultiStaticFileHandler, {"paths": self.static_paths}),
        ]

    def http_server(self) -> HTTPServer:
        return HTTPServer(
            self.app,
            max_header_size=LARGEST_REQUEST,
            max_body_size=LARGEST_REQUEST,
            idle_connection_timeout=IDLE_SECONDS,
            body_timeout=IDLE_SECONDS,
        )

    async def run(self) -> None:
        room, store = self._room, self._store
        await room.warm(_show_progress)
        store.still_running(self.port)
        teacher = f"http://{LOOPBACK}:{self.port}/teacher?key={store.teacher_key}"
        print(f"\nPupils:  {teacher_routes.joining_link(self._address, store.code)}")
        print(f"Teacher: {teacher}")
        print(
            f"The class code is {store.code}. Up to {most_pages(self._pupils)} pages can be open."
        )
        self.announce(teacher)
        await room.keep_house(self.port)

    async def end_kernels(self) -> None:
        await self._room.close()


def run_class(
    lesson: Lesson,
    pupils: int,
    ip: str | None,
    port: int | None,
    data: Path,
    new: bool,
    open_browser: bool,
) -> None:
    found = interfaces()
    address = address_for_pupils(ip, found)
    listening = [ip] if ip == EVERY_ADDRESS else [*dict.fromkeys([address, LOOPBACK])]
    with open_database(data) as database:
        store = ClassStore(database, lesson.path, new)
        # Pupils' open pages look for the class on the port where it was.
        sockets = claim_port(port, store.port or USUAL_PORT, listening)
        if address.startswith("127."):
            print("This is a rehearsal: only this computer can join.")
        else:
            print(f"Listening on {listening[0]}: anyone on this network who has the code can join.")
            if others := [one for one in likeliest_first(found) if one != address]:
                print(f"If pupils cannot connect, try --ip with: {', '.join(others)}")
        print(f"Results are kept in {data}")
        if store.resumed:
            print("Carrying on with the same class. For a new code and an empty chart, add --new.")
        _allow_open_files(FILES_FOR_A_PAGE * most_pages(pupils) + 256)
        # These would repeat the addresses that pupils ask for.
        logging.getLogger("tornado.general").setLevel(logging.CRITICAL)
        ClassServer.serve(lesson, pupils, store, sockets, address, open_browser)


def _show_progress(done: int, total: int) -> None:
    filled = BAR_WIDTH * done // total
    bar = f"Warming up [{'#' * filled}{'.' * (BAR_WIDTH - filled)}] {done} of {total}"
    print(f"\r{bar}", end="\n" * (done == total), flush=True)


def _allow_open_files(count: int) -> None:
    """macOS starts with a limit of 256, and most Linux desktops with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < count:
            with suppress(ValueError, OSError):
                wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
