"""The one script and the one style sheet that all of a class's own pages share."""

import gzip
from functools import cache

from tornado import web

from ...runtime.library import built
from .handlers import RoomHandler

A_YEAR = 365 * 24 * 60 * 60
_TYPES = {"classroom.js": "text/javascript", "activities.css": "text/css"}


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(built(name).encode())


class ScriptHandler(RoomHandler):
    def check_access(self) -> None:
        self.forbid_unless(self.has_ever_joined)

    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"{_TYPES[name]}; charset=utf-8")
        self.set_header("Cache-Control", f"private, max-age={A_YEAR}, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(name))
        else:
            self.write(built(name))


class ProbeHandler(RoomHandler):
    def head(self) -> None:
        """Answers a page that has lost its connection, and is checking for the server."""


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    (r"shutthebox/built/\w+/(classroom\.js|activities\.css)", ScriptHandler),
    # A page with a kernel probes this address, whichever server it came from.
    (r"voila/static/voila\.js", ProbeHandler),
]
