"""A teacher with no browser, who holds a class in her own Jupyter server."""

import re
from contextlib import suppress
from html import unescape

import psutil

from shutthebox.hosts.classroom.venue import START_PAGE
from shutthebox.hosts.relay.process import MODULE

from .pupils import Pupil
from .servers import Server


class HostedTeacher(Pupil):
    def __init__(self, jupyter_url: str, token: str) -> None:
        """`jupyter_url` ends with the server's base path, and `token` signs her in there."""
        self.start_page = jupyter_url + START_PAGE
        super().__init__(self.start_page)
        self.headers["Authorization"] = f"token {token}"

    @property
    def pupils_link(self) -> str:
        found = re.search(r'data-copies="(.*?)"', self.fetch("/teacher")[1].decode())
        assert found, "Her page has no link for pupils"
        return unescape(found[1])

    def start(self, lesson: str = "make-the-total") -> None:
        self.submit(f"{self.start_page}?folder=lessons")
        self.open_as_the_teacher("/teacher")
        if lesson:
            self.choose_the_lesson(lesson)
            self.wait_for(lambda view: view["title"] != "Your class")

    def choose_the_lesson(self, lesson: str) -> None:
        self.turn_to("steering").act("change", values={"lesson": lesson})

    def end(self) -> None:
        self.submit(f"{self.start_page}?do=end")

    def new_pupil(self) -> Pupil:
        pupil = Pupil(self.start_page)
        pupil.open(self.pupils_link)
        return pupil


def class_processes(server: Server) -> list[psutil.Process]:
    found = []
    for child in psutil.Process(server.process.pid).children(recursive=True):
        # A child may end while the list is being read.
        with suppress(psutil.NoSuchProcess):
            if MODULE in child.cmdline():
                found.append(child)
    return found
