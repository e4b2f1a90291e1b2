"""Runs a server until someone stops it."""

import asyncio
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.websocket import WebSocketClosedError

# Enough for the biggest class, and fewer than the 10,240 that macOS lets a program ask for.
OPEN_FILES = 8192


def raise_the_limit_on_open_files() -> int | None:
    """Returns the new limit, if any. macOS starts at 256, and most Linux desktops at 1,024."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return OPEN_FILES
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def ignore_writes_to_closed_pages() -> None:
    """Stops asyncio from printing a traceback when a page closes in the middle of a message."""
    logging.getLogger("asyncio").addFilter(
        lambda record: not (record.exc_info and record.exc_info[0] is WebSocketClosedError)
    )


async def serve_until_stopped(
    server: HTTPServer, sockets: list[socket.socket], work: Coroutine[Any, Any, None]
) -> int | None:
    """Serves while `work` runs. Ctrl-C, or a signal to stop, cancels `work`. Gives that signal."""
    # Tornado warns of every 404, which a teacher can do nothing about.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    ignore_writes_to_closed_pages()
    loop, working = asyncio.get_running_loop(), asyncio.create_task(work)
    signals: list[int] = []

    def stop(number: int, frame: object) -> None:
        signals.append(number)
        # Only `working` is cancelled, so a second Ctrl-C cannot cut short the tidying up.
        if not loop.is_closed():
            loop.call_soon_threadsafe(working.cancel)

    # A closed terminal window, which is how many people stop a program, is SIGHUP or SIGBREAK.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    server.add_sockets(sockets)
    try:
        with suppress(asyncio.CancelledError):
            await working
    finally:
        server.stop()
    return signals[0] if signals else None


def announce(address: str, open_browser: bool) -> None:
    print("Press Ctrl-C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
