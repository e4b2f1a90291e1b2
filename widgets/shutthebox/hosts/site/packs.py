"""Makes a site's packs. A pack is many files in one, gzipped so that no web host has to compress.

Inside the gzip are the length of the index (four bytes), the index as JSON, and then the files.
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
    "loader": contents.loader,
    "runtime": contents.runtime,
    "memory": contents.memory,
    "python": contents.python,
    "dependencies": contents.dependencies,
    "shutthebox": contents.our_package,
    "maths": contents.maths,
    "sheets": contents.sheets,
    "library": contents.library,
}
# A page downloads these in this order, and its worker starts on each while the next is coming.
FOR_EVERY_PAGE = ["loader", "runtime", "memory", "python", "dependencies", "shutthebox"]


class Pack(NamedTuple):
    name: str
    data: bytes

    @property
    def path(self) -> str:
        """Its path in the site, which has its hash so that no page can get another build's pack.

        IIS refuses to serve an extension that it does not know, and it knows .bin.
        """
        return f"files/{self.name}-{hashlib.sha256(self.data).hexdigest()[:12]}.bin"


def make_packs(names: list[str]) -> list[Pack]:
    """Makes the packs with bytecode, or with source files if there is no Node."""
    sources = {name: CONTENTS[name]() for name in names}
    try:
        return [_cached_pack(name, files, _has_python(files)) for name, files in sources.items()]
    except NoNodeError as why:
        print(f"{why} So this site has Python's source files, and will start more slowly.")
        return [_cached_pack(name, files, compiled=False) for name, files in sources.items()]


def pack_of_files(name: str, files: Files) -> Pack:
    return Pack(name, gzip.compress(_joined(files), mtime=0))


def _has_python(files: Files) -> bool:
    return any(path.endswith(".py") for path in files)


def _cached_pack(name: str, files: Files, compiled: bool) -> Pack:
    inputs = b"".join([_joined(files), PYODIDE.sha256.encode(), COMPILER.read_bytes()])
    kind = f"{name}-bytecode" if compiled else f"{name}-source"
    cached = cache_folder() / f"{kind}-{hashlib.sha256(inputs).hexdigest()[:16]}.pack"
    # A cached pack that is missing or damaged is made again.
    with suppress(OSError, EOFError, zlib.error):
        data = cached.read_bytes()
        if gzip.decompress(data):
            return Pack(name, data)
    pack = pack_of_files(name, as_bytecode(name, files) if compiled else files)
    for stale in cached.parent.glob(f"{kind}-*.pack"):
        stale.unlink(missing_ok=True)
    cached.write_bytes(pack.data)
    return pack


def _joined(files: Files) -> bytes:
    index = json.dumps([(path, len(data)) for path, data in files.items()]).encode()
    return b"".join([len(index).to_bytes(4, "big"), index, *files.values()])
