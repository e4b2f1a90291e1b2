"""An HTTP server that never holds more than so many connections, websockets included.

At its limit it closes an idle connection, such as a browser's keep-alive. If there is none, it
stops accepting for a moment, and newcomers wait in the system's queue.
"""

import asyncio
import socket
import time
from collections.abc import Callable, Iterable
from typing import Any

from tornado import httputil, web
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import add_accept_handler

# A connection that has been quiet for less time may have a request on the way.
IDLE_AFTER_SECONDS = 1
PAUSE_SECONDS = 0.05


class CappedServer(HTTPServer):
    def initialize(  # type: ignore[override]
        self, application: web.Application, most_connections: int, **options: Any
    ) -> None:
        super().initialize(application, **options)
        self._most_connections = most_connections
        self._streams: set[IOStream] = set()
        # When each connection began to wait for a request. The longest wait is first.
        self._waiting_since: dict[IOStream, float] = {}
        self._listeners: list[socket.socket] = []
        self._accept_removers: list[Callable[[], None]] = []

    def add_sockets(self, sockets: Iterable[socket.socket]) -> None:
        self._listeners = [*sockets]
        self._accept_if_there_is_room()

    def stop(self) -> None:
        self._stop_accepting()
        while self._listeners:
            self._listeners.pop().close()

    def start_request(
        self, server_conn: Any, request_conn: httputil.HTTPConnection
    ) -> httputil.HTTPMessageDelegate:
        """Tornado calls this as soon as a connection is ready for its next request."""
        stream = server_conn.stream
        if not stream.closed():
            self._waiting_since[stream] = time.monotonic()
        delegate = super().start_request(server_conn, request_conn)
        return _ReportingDelegate(
            delegate, on_arrival=lambda: self._waiting_since.pop(stream, None)
        )

    def _accept(self, connection: socket.socket, address: Any) -> None:
        stream = _ReportingStream(connection, on_close=self._forget)
        self._streams.add(stream)
        self.handle_stream(stream, address)
        if not self._make_room():
            self._stop_accepting()
            self._accept_if_there_is_room()

    def _forget(self, stream: IOStream) -> None:
        self._streams.discard(stream)
        self._waiting_since.pop(stream, None)

    def _make_room(self) -> bool:
        """Closes the longest-idle connection if need be, and says whether one more would fit."""
        if len(self._streams) >= self._most_connections and self._waiting_since:
            stream, since = next(iter(self._waiting_since.items()))
            if time.monotonic() - since > IDLE_AFTER_SECONDS:
                stream.close()
        return len(self._streams) < self._most_connections

    def _accept_if_there_is_room(self) -> None:
        if self._make_room():
            self._accept_removers = [
                add_accept_handler(listener, self._accept) for listener in self._listeners
            ]
        else:
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._accept_if_there_is_room)

    def _stop_accepting(self) -> None:
        while self._accept_removers:
            self._accept_removers.pop()()


class _ReportingStream(IOStream):
    """Reports its closing even after a websocket has taken it over from the server."""

    def __init__(self, connection: socket.socket, on_close: Callable[[IOStream], None]) -> None:
        super().__init__(connection)
        self._report_closing = on_close

    def close_fd(self) -> None:
        super().close_fd()
        self._report_closing(self)


class _ReportingDelegate(httputil.HTTPMessageDelegate):
    """Reports that a request has arrived, and leaves the rest to the application's delegate."""

    def __init__(
        self, delegate: httputil.HTTPMessageDelegate, on_arrival: Callable[[], object]
    ) -> None:
        self._delegate, self._on_arrival = delegate, on_arrival

    def headers_received(self, start_line: Any, headers: httputil.HTTPHeaders) -> Any:
        return self._delegate.headers_received(start_line, headers)

    def data_received(self, chunk: bytes) -> Any:
        return self._delegate.data_received(chunk)

    def finish(self) -> None:
        self._on_arrival()
        self._delegate.finish()

    def on_connection_close(self) -> None:
        self._delegate.on_connection_close()
