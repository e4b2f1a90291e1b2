"""Voila's scripts, compressed once and kept in memory.

Stock Voila sends 5 MB to each visitor. Compressing that for each request is what makes a class
wait, and Voila's own addresses carry no version, so browsers cannot cache them.
"""

import asyncio
import gzip
import mimetypes
from functools import cache
from pathlib import Path

from tornado import web
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

ASSETS = "assets/[^/]+/(static|labextensions)/(.+)"
A_YEAR = 365 * 24 * 60 * 60

# On Windows, `mimetypes` takes these from the registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_compressed: dict[Path, asyncio.Task[bytes]] = {}


class AssetHandler(web.RequestHandler):
    """Serves only what any visitor to Voila may fetch: other packages' front ends."""

    async def get(self, area: str, name: str) -> None:
        path = _files_in(area).get(name)
        if path is None:
            raise web.HTTPError(404)
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", f"public, max-age={A_YEAR}, immutable")
        if "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            self.write(path.read_bytes())
            return
        if path not in _compressed:
            # Requests that arrive together all await the same task.
            work = asyncio.to_thread(gzip.compress, path.read_bytes(), 6)
            _compressed[path] = asyncio.create_task(work)
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Vary", "Accept-Encoding")
        self.write(await _compressed[path])

    def compute_etag(self) -> None:
        """Sends no ETag. Hashing each reply would gain nothing, as browsers never ask again."""


@cache
def _files_in(area: str) -> dict[str, Path]:
    """Indexes the files by their names in addresses, so that no name is ever joined to a path."""
    if area == "static":
        roots = collect_static_paths(["voila", "nbconvert"], "lab")
    else:
        roots = get_voila_labextensions_path([])
    return {
        path.relative_to(root).as_posix(): path
        for root in map(Path, reversed(roots))
        for path in root.rglob("*")
        if path.is_file()
    }
