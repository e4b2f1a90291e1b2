"""Passes one request to the class's process, and then copies bytes each way until either end stops.

So a page and a websocket take the same road, and Jupyter holds only a few kilobytes for each. The
class server parses and limits everything after the headers.
"""

import asyncio
from collections.abc import Mapping
from contextlib import closing, suppress

from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.iostream import IOStream, StreamClosedError

# The class is sent only these, so it never sees Jupyter's token, or anyone's network address.
_PASSED_ON = (
    *("Host", "Origin", "Accept-Encoding", "Accept-Language", "If-None-Match"),
    *("Content-Type", "Content-Length", "Transfer-Encoding", "Expect"),
    *("Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version", "Sec-WebSocket-Extensions"),
)
_OUR_COOKIES = "stb-"
CHUNK_BYTES, SLOWEST_WRITE_SECONDS = 16_384, 60


def head_for_the_class(request: HTTPServerRequest, uri: str, ours: Mapping[str, str]) -> bytes:
    """Writes the request's line and headers again. `ours` are added to those that are passed on."""
    given = request.headers
    headers = HTTPHeaders({name: given[name] for name in _PASSED_ON if name in given} | {**ours})
    cookies = [cookie.strip() for line in given.get_list("Cookie") for cookie in line.split(";")]
    # Of two cookies with one name, a browser sends the class's first, and Tornado takes the last.
    headers["Cookie"] = "; ".join(one for one in reversed(cookies) if one.startswith(_OUR_COOKIES))
    headers["Connection"] = "Upgrade" if "Upgrade" in given else "close"
    lines = [f"{request.method} {uri} HTTP/1.1", *map(": ".join, headers.get_all()), "", ""]
    return "\r\n".join(lines).encode("latin-1")


async def tunnel(head: bytes, is_a_websocket: bool, browser: IOStream, server: IOStream) -> None:
    """Always ends by closing. A proxy would send its next request down an open connection."""
    with closing(browser), closing(server), suppress(StreamClosedError):
        browser.set_nodelay(True)
        server.set_nodelay(True)
        await server.write(head)
        if is_a_websocket and not await _shake_hands(browser, server):
            return
        upload = asyncio.create_task(_copy(browser, server))
        # If only the server has closed, its last bytes may still be on their way to the browser.
        upload.add_done_callback(lambda _: server.close() if browser.closed() else None)
        await _copy(server, browser)


async def _shake_hands(browser: IOStream, server: IOStream) -> bool:
    """Passes on the reply to a websocket's request. False if that is a refusal."""
    reply = await server.read_until(b"\r\n\r\n")
    status_line = reply.partition(b"\r\n")[0]
    is_accepted = status_line.startswith(b"HTTP/1.1 101")
    refusal = status_line + b"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
    await browser.write(reply if is_accepted else refusal)
    return is_accepted


async def _copy(source: IOStream, target: IOStream) -> None:
    """Reads no faster than the target takes the bytes, and gives up on one that takes none."""
    with suppress(StreamClosedError, TimeoutError):
        while True:
            reading = asyncio.ensure_future(source.read_bytes(CHUNK_BYTES, partial=True))
            if reading.done():
                # Nothing else here would wait, so a flood would keep the event loop.
                await asyncio.sleep(0)
            if not (written := target.write(await reading)).done():
                await asyncio.wait_for(asyncio.shield(written), SLOWEST_WRITE_SECONDS)
