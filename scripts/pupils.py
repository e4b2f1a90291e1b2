"""A pupil's device with no browser: it fetches what a page fetches, and says what a page says."""

import gzip
import json
import re
import socket
import time
import uuid
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from html import unescape
from http.client import HTTPConnection
from typing import Any
from urllib.parse import quote, urlencode, urljoin, urlsplit

from websockets import Subprotocol
from websockets.sync.client import ClientConnection, connect

from shutthebox.hosts.classroom.venue import START_PAGE

from .sockets import V1, ActivitySocket, Json, KernelSocket, PageSocket

PATIENCE = 180
GAMES = ("board", "camp-table")


class Pupil:
    def __init__(self, server_url: str) -> None:
        """Takes any address on the server. A hosted class's shows what its routes are under."""
        under = re.match(f".*/{START_PAGE}", urlsplit(server_url).path)
        self.host, self.base = urlsplit(server_url).netloc, under[0] if under else ""
        self.headers: dict[str, str] = {}
        self.cookies: dict[str, str] = {}
        self.html = self.page_id = self.lesson_path = self._path = ""
        self.has_a_kernel = False
        self._socket: PageSocket | None = None
        # The activity that `act`, `frame` and `view` mean.
        self._activity: Any = None
        self._connections = ExitStack()
        self._http = HTTPConnection(self.host, timeout=PATIENCE)

    @property
    def socket(self) -> PageSocket:
        assert self._socket, "No page is open"
        return self._socket

    @property
    def frame(self) -> Json:
        return self.socket.frames[self._activity]

    @property
    def view(self) -> Json:
        view: Json = self.frame["view"]
        return view

    @property
    def book(self) -> Json:
        """What the class server put on the page. It is empty on any other page."""
        found = re.search(r'id="stb-book">(.*?)</script>', self.html)
        return dict(json.loads(found[1])) if found else {}

    @property
    def nickname(self) -> str:
        found = re.search(r"You are <strong><bdi>(.*?)<", self.html)
        return unescape(found[1]) if found else ""

    def submit(self, address: str, **fields: object) -> tuple[int, str]:
        """Posts a form, and gives the page that it leads to."""
        status, page = self.fetch(address, "POST", form=urlencode(fields))
        self.html = page.decode()
        return status, self.html

    def choose(self, *nicknames: str, is_sure: bool = True) -> None:
        """Says at the door who is here: one pupil or two, where "new" is a newcomer."""
        page = self.fetch("/shutthebox/who?sharing=yes")[1].decode()
        found = re.findall(r'name="pupil" value="(\d+)">.*?</span> (.*?)</button>', page)
        ids = {nickname: pupil for pupil, nickname in found} | {"new": "new"}
        chosen = ",".join(ids[nickname] for nickname in nicknames)
        self.submit("/shutthebox/who", pupil=chosen, sure="yes" * is_sure, then="/shutthebox/")

    def fetch(
        self, address: str, method: str = "GET", unzip: bool = True, form: str | None = None
    ) -> tuple[int, bytes]:
        """Keeps cookies, and follows redirects."""
        parts = urlsplit(self._under_the_base(address))
        self._path = parts.path
        headers = {"Cookie": self._cookie, "Accept-Encoding": "gzip", **self.headers}
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        self._http.request(method, f"{parts.path}?{parts.query}".rstrip("?"), form, headers)
        response = self._http.getresponse()
        # Stock Voila can send heartbeats for ever in place of a page.
        body, deadline = b"", time.monotonic() + PATIENCE
        while part := response.read1():
            body += part
            if time.monotonic() > deadline:
                raise TimeoutError(f"{address} never finished")
        response.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.split(";")[0].partition("=")
            self.cookies[name] = value
        if response.status in (302, 303):
            return self.fetch(urljoin(f"http://{self.host}", response.headers["Location"]))
        zipped = unzip and response.headers["Content-Encoding"] == "gzip"
        return response.status, gzip.decompress(body) if zipped else body

    def load(self, address: str, assets: Iterable[str] = ()) -> None:
        status, body = self.fetch(address)
        self.html, self.lesson_path = body.decode(), self._path
        found = re.search(r'("kernelId": "|data-socket="\S*/shutthebox/pages/)([\w-]+)"', self.html)
        if status != 200 or not found:
            raise ConnectionError(f"{address} gave {status}")
        self.has_a_kernel, self.page_id = "kernelId" in found[1], found[2]
        if self.has_a_kernel:
            assets = [*assets, f"/api/kernels/{self.page_id}"]
        for asset in assets:
            if (status := self.fetch(asset, unzip=False)[0]) != 200:
                raise ConnectionError(f"{asset} gave {status}")
        self._http.close()

    def connect(self, path: str, protocol: str | None = None) -> ClientConnection:
        """It asks for compression, as a browser does."""
        connecting = connect(
            f"ws://{self.host}{self._under_the_base(path)}",
            additional_headers={"Cookie": self._cookie, **self.headers},
            subprotocols=[Subprotocol(protocol)] if protocol else None,
            proxy=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
            max_queue=None,
        )
        return self._connections.enter_context(connecting)

    def open(
        self, address: str, assets: Iterable[str] = (), saved: Mapping[str, str] | None = None
    ) -> None:
        """Returns when the page could be played, turned to its first game if it has one.

        `saved` is what the browser has kept, by kind of activity. It outranks the server's saves.
        """
        self.load(address, assets)
        if self.has_a_kernel:
            path = f"/api/kernels/{self.page_id}/channels?session_id={uuid.uuid4()}"
            self._socket = KernelSocket(self.connect(path, V1))
        else:
            self._open_activities(f"/shutthebox/pages/{self.page_id}")
        # The code leads to the lesson, whose own address does not have it.
        query = re.sub(r"^code=.*", "", urlsplit(address).query)
        servers = self.book.get("stored", {}) | self.book.get("whole", {})
        for activity, frame in list(self.socket.frames.items()):
            self._activity = activity
            kept = servers.get(f"{frame['identity']}:{frame['copy']}", "")
            kept = (saved or {}).get(frame["kind"], kept)
            self.act("hello", query=query, saved=kept, reloaded=bool(kept))
        self.turn_to(*GAMES)

    def follow_the_teacher(self, page: str) -> ClientConnection:
        """The line by which the page at that path is steered."""
        tab = self.book.get("tab", "")
        return self.connect(f"/shutthebox/guide?page={quote(self._under_the_base(page))}&tab={tab}")

    def wait_for(self, condition: Callable[[Json], object]) -> Json:
        """Takes frames until the view meets it."""
        while not condition(self.view):
            self.socket.receive()
        return self.view

    def open_as_the_projector(self, teacher: "Pupil") -> None:
        self.cookies = teacher.cookies
        self.html = self.fetch("/teacher/projector")[1].decode()
        self._open_activities("/teacher/projector/activities")
        self.turn_to("projector")

    def open_as_the_teacher(self, address: str) -> None:
        self.html = self.fetch(address)[1].decode()
        self._http.close()
        self._open_activities("/teacher/activities")

    def turn_to(self, *kinds: str, last: bool = False) -> "Pupil":
        """To the first activity of any of these kinds, or the last, if there is one."""
        found = [key for key, frame in self.socket.frames.items() if frame["kind"] in kinds]
        if found:
            self._activity = found[-1] if last else found[0]
        return self

    def send(self, kind: str, **details: Any) -> str:
        """Does not wait for the reply. Gives the id that the reply will have."""
        action = {
            "type": kind,
            "id": uuid.uuid4().hex,
            "revision": self.view["revision"],
            **details,
        }
        self.socket.send_action(self._activity, action)
        return str(action["id"])

    def act(self, kind: str, **details: Any) -> Json:
        asked = self.send(kind, **details)
        while self.frame["reply"].get("id") != asked:
            self.socket.receive()
        return self.view

    def tap(self) -> Json:
        """The next tap of a child who leans on Hint."""
        if self.view["phase"] == "choose":
            hinted = [card for card in self.view["cards"] if card["hinted"]]
            if unchosen := [card for card in hinted if not card["chosen"]]:
                return self.act("choose", card=unchosen[0]["number"])
            # A lesson that hides the totals never says that a choice works, so the child adds up.
            rolled = sum(face["number"] for face in self.view["dice"]["faces"])
            adds_up = sum(card["number"] for card in hinted) == rolled
            if not (hinted and (self.view["choice"]["works"] or adds_up)):
                return self.act("hint")
        return self.act(self.view["primary"]["action"]["type"])

    def finish_a_turn(self) -> None:
        self.tap()
        while self.view["phase"] not in ("ended", "over"):
            self.tap()

    def drop(self) -> None:
        """Goes without a word, as a killed browser does."""
        self._http.close()
        if self._socket:
            with suppress(OSError):
                self._socket.socket.socket.shutdown(socket.SHUT_RDWR)
        self._connections.close()

    def leave(self) -> None:
        self.drop()
        self.fetch(f"/voila/api/shutdown/{self.page_id}", "POST")
        self._http.close()

    def _under_the_base(self, address: str) -> str:
        is_a_bare_route = address.startswith("/") and not address.startswith(self.base)
        return self.base + address if is_a_bare_route else address

    def _open_activities(self, path: str) -> None:
        count = len(set(re.findall(r'data-widget="(\d+)"', self.html)))
        self._socket = ActivitySocket(self.connect(path), count)

    @property
    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())
