"""Splits a WebAssembly module in two: its code, and the data that it starts with in memory.

A browser can then compile and link Python's interpreter while the data, which is two fifths of
it, is still downloading. The format is in the WebAssembly specification, under "Binary Format".
"""

from collections.abc import Iterator
from typing import NamedTuple

_HEADER = b"\0asm\x01\0\0\0"
_DATA_SECTION, _DATA_COUNT_SECTION = 11, 12
# A whole section, which says `(import "env" "memory" (memory 0))`.
_IMPORT_OF_A_MEMORY = b"\x02\x0f\x01\x03env\x06memory\x02\0\0"


class Halves(NamedTuple):
    code: bytes
    # A module with no code. Instantiating it copies the data into the memory that it imports.
    data: bytes


def split_module(module: bytes) -> Halves:
    sections = list(_sections_of(module))
    code = [part for part in sections if part[0] not in (_DATA_SECTION, _DATA_COUNT_SECTION)]
    data = [part for part in sections if part[0] == _DATA_SECTION]
    return Halves(b"".join([_HEADER, *code]), b"".join([_HEADER, _IMPORT_OF_A_MEMORY, *data]))


def _sections_of(module: bytes) -> Iterator[bytes]:
    """Lists the sections. Each is one byte for its kind, its size, and then its contents."""
    start = len(_HEADER)
    while start < len(module):
        size, contents_start = _read_leb128(module, start + 1)
        yield module[start : contents_start + size]
        start = contents_start + size


def _read_leb128(module: bytes, start: int) -> tuple[int, int]:
    """Gives a number and where it ends. Each byte has 7 bits, and a top bit if more follow."""
    end = start + 1
    while module[end - 1] & 0x80:
        end += 1
    return sum((byte & 0x7F) << 7 * index for index, byte in enumerate(module[start:end])), end
