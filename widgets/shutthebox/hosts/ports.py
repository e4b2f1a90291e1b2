"""Finds a port to listen on."""

import errno
import socket
from collections.abc import Sequence

from tornado.netutil import bind_sockets

LOOPBACK = "127.0.0.1"
USUAL_PORT, SPARE_PORTS = 8866, 20


class StartError(Exception):
    """A command cannot start. The message says what to do about it."""


def claim_port(
    asked: int | None, usual: int, addresses: Sequence[str] = (LOOPBACK,)
) -> list[socket.socket]:
    """Listens on the port asked for. If there was none, takes the first free one from `usual`."""
    usuals = range(usual, min(usual + SPARE_PORTS, 2**16))
    for port in [*usuals, 0] if asked is None else [asked]:
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                number = sockets[0].getsockname()[1] if sockets else port
                sockets += bind_sockets(number, address, backlog=socket.SOMAXCONN)
            return sockets
        except OSError as error:
            for listener in sockets:
                listener.close()
            reason = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
    raise StartError(f"Port {port} {reason}. Choose another with --port, or leave --port out.")
