"""Running a server until someone stops it."""

import asyncio
import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer


async def serve_until_stopped(
    server: HTTPServer, sockets: list[socket.socket], work: Coroutine[Any, Any, None]
) -> None:
    """`work` goes on until it is cancelled."""
    # Tornado warns of every 404, which a teacher can do nothing about.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    loop, working = asyncio.get_running_loop(), asyncio.create_task(work)
    # SIGHUP is a closed terminal window, which is how many people stop a program.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            # Only `working` is cancelled, so a second Ctrl-C cannot cut short the tidying up.
            signal.signal(getattr(signal, name), lambda *_: _cancel(loop, working))
    server.add_sockets(sockets)
    try:
        with suppress(asyncio.CancelledError):
            await working
    finally:
        server.stop()


def announce(address: str, open_browser: bool) -> None:
    print("Press Ctrl-C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _cancel(loop: asyncio.AbstractEventLoop, working: asyncio.Task[None]) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(working.cancel)
