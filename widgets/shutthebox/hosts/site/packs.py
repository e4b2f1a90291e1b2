"""A pack is many files in one, compressed here, so that no web host need be set up to do it.

Inside the gzip: four bytes for the length of the index, the index as JSON, and then the files.
"""

import gzip
import hashlib
import json
import zlib
from contextlib import suppress
from typing import NamedTuple

from . import contents
from .bytecode import COMPILER, NoNodeError, as_bytecode
from .downloads import Files, cache_folder
from .pins import PYODIDE

CONTENTS = {
    "runtime": contents.runtime,
    "python": contents.for_every_page,
    "shutthebox": contents.our_own,
    "maths": contents.for_maths,
    "sheets": contents.for_sheets,
    "library": contents.rest_of_the_library,
}
FOR_EVERY_PAGE = ["runtime", "python", "shutthebox"]


class Pack(NamedTuple):
    name: str
    data: bytes

    @property
    def path(self) -> str:
        """It changes whenever the pack does, so that no page can get another build's.

        IIS refuses an extension that it does not know, and it knows .bin.
        """
        return f"files/{self.name}-{hashlib.sha256(self.data).hexdigest()[:12]}.bin"


def make_packs(names: list[str]) -> list[Pack]:
    sources = {name: CONTENTS[name]() for name in names}
    try:
        return [_pack(name, files, compiled=name != "runtime") for name, files in sources.items()]
    except NoNodeError as why:
        print(f"{why} So this site has Python's source files, and will start more slowly.")
        return [_pack(name, files, compiled=False) for name, files in sources.items()]


def _pack(name: str, files: Files, compiled: bool) -> Pack:
    recipe = b"".join([joined_files(files), PYODIDE.sha256.encode(), COMPILER.read_bytes()])
    kind = f"{name}-bytecode" if compiled else f"{name}-source"
    kept = cache_folder() / f"{kind}-{hashlib.sha256(recipe).hexdigest()[:16]}.pack"
    # One that is missing or damaged is made again.
    with suppress(OSError, EOFError, zlib.error):
        data = kept.read_bytes()
        if gzip.decompress(data):
            return Pack(name, data)
    data = gzip.compress(joined_files(as_bytecode(name, files) if compiled else files), mtime=0)
    for older in kept.parent.glob(f"{kind}-*.pack"):
        older.unlink(missing_ok=True)
    kept.write_bytes(data)
    return Pack(name, data)


def joined_files(files: Files) -> bytes:
    index = json.dumps([(path, len(data)) for path, data in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "big"), index, *files.values()])
