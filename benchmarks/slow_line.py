"""Relays a server on loopback, over a slow line: python -m benchmarks.slow_line PORT BITS_A_SECOND

All that the server sends shares the one line, a packet at a time. The way back has no limit.
"""

import asyncio
import sys
import time
from contextlib import closing, suppress

LOOPBACK = "127.0.0.1"
# The headers of IP, TCP and TLS take some of each packet.
PACKET_BYTES, HEADER_BYTES = 1400, 80


class Line:
    def __init__(self, bits_a_second: int) -> None:
        self._bits_a_second, self._free_at = bits_a_second, 0.0

    async def carry(self, packet: bytes) -> None:
        """Waits until this packet, and all that are ahead of it, have been sent."""
        seconds = 8 * (len(packet) + HEADER_BYTES) / self._bits_a_second
        self._free_at = max(self._free_at, time.monotonic()) + seconds
        await asyncio.sleep(self._free_at - time.monotonic())


async def copy(
    source: asyncio.StreamReader, target: asyncio.StreamWriter, line: Line | None = None
) -> None:
    with closing(target), suppress(OSError):
        while packet := await source.read(PACKET_BYTES):
            if line:
                await line.carry(packet)
            target.write(packet)
            await target.drain()


async def main(port: int, bits_a_second: int) -> None:
    line = Line(bits_a_second)

    async def relay(from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection(LOOPBACK, port)
        await asyncio.gather(copy(from_browser, to_server), copy(from_server, to_browser, line))

    server = await asyncio.start_server(relay, LOOPBACK, 0)
    print(f"http://{LOOPBACK}:{server.sockets[0].getsockname()[1]}/", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
