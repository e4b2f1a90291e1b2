"""Our own routes. The standalone server and the Jupyter Server extension share them."""

import asyncio
import os
import re
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from ...lesson.gallery.html import Addresses, gallery_html
from ...lesson.gallery.lessons import CLASS_WORK, Lesson, lessons_in
from ..documents import notes_page, printable_file, printables_page, render
from ..languages import language_of
from .assets import ASSETS, AssetHandler

# A server has this setting if it can host a class.
HOSTS_A_CLASS = "shutthebox_class"

Route = tuple[str, type[web.RequestHandler], dict[str, Any]]


def error_page(handler: JupyterHandler, status_code: int, status_message: str) -> str:
    status = {"status_code": status_code, "status_message": status_message}
    return render("cannot-open.html", language_of(handler), base_url=handler.base_url, **status)


# This goes in a server's settings, where our error.html looks for it.
ERROR_PAGE = {"shutthebox_error_page": error_page}


class PageHandler(JupyterHandler):
    def initialize(self, root: Path = Path(), for_pupils: bool = False) -> None:
        self.root, self.for_pupils = root, for_pupils

    def usual_folder(self) -> str:
        """Binder and JupyterHub serve a whole repository or home, with the lessons inside it."""
        return "" if lessons_in(self.root) or not (self.root / "lessons").is_dir() else "lessons"

    def find_lessons(self) -> tuple[list[Lesson], Addresses]:
        """Lists the lessons in the folder that `?folder=` names, or else in the usual one."""
        asked = self.get_query_argument("folder", None)
        parts = PurePosixPath(self.usual_folder() if asked is None else asked).parts
        folder = self.root.joinpath(*parts)
        # Path.is_dir would raise for a name that is too long.
        if any(re.match(r"[./]|.*[\\:]", part) for part in parts) or not os.path.isdir(folder):  # noqa: PTH112
            raise web.HTTPError(404)
        inside = "".join(f"{part}/" for part in parts)
        return lessons_in(folder), Addresses(
            self.base_url,
            inside,
            has_lab="lab" in self.settings,
            for_pupils=self.for_pupils,
            hosts_a_class=HOSTS_A_CLASS in self.settings,
        )

    def show(self, template: str, **values: Any) -> None:
        self.finish(render(template, language_of(self), base_url=self.base_url, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(error_page(self, status_code, self._reason))


class GalleryHandler(PageHandler):
    @web.authenticated
    def get(self) -> None:
        lessons, to = self.find_lessons()
        if self.get_query_argument("for", "") == "pupils":
            to = replace(to, for_pupils=True, hosts_a_class=False)
        self.show("home.html", gallery=gallery_html(lessons, to, language_of(self)))


class NotesHandler(PageHandler):
    @web.authenticated
    def get(self, name: str) -> None:
        self.finish(notes_page(name, *self.find_lessons(), language_of(self)))


class PrintHandler(PageHandler):
    @web.authenticated
    async def get(self, file_name: str | None = None) -> None:
        lessons, to = self.find_lessons()
        if file_name is None:
            self.finish(printables_page(lessons, to, language_of(self)))
        else:
            # An author's own lesson is run first, which takes seconds.
            kind, contents = await asyncio.to_thread(printable_file, lessons, file_name)
            self.set_header("Content-Type", kind)
            self.finish(contents)


def routes(base_url: str, root: Path, for_pupils: bool = False) -> list[Route]:
    prefix, options = re.escape(f"{base_url}shutthebox"), {"root": root, "for_pupils": for_pupils}
    for_teachers: list[Route] = [
        (rf"{prefix}/notes/([^/]+)", NotesHandler, options),
        (rf"{prefix}/printables(?:/([^/]+))?", PrintHandler, options),
    ]
    return [
        (rf"{prefix}/?", GalleryHandler, options),
        (f"{prefix}/{ASSETS}", AssetHandler, {}),
        *([] if for_pupils else for_teachers),
    ]


def tell_template(
    page_config: dict[str, Any], base_url: str, notebook_path: str = "", **_: Any
) -> dict[str, Any]:
    """Lets the template know that these routes exist. Under plain `voila` they do not."""
    home = Addresses(base_url, notebook_path.rpartition("/")[0]).ours("")
    # A pupil's lesson leads back to a gallery with no notes or answers.
    if PurePosixPath(notebook_path).name != CLASS_WORK:
        home += "&for=pupils" if "?" in home else "?for=pupils"
    assets = f"{base_url}shutthebox/assets/{version('voila')}"
    return page_config | {"shutthebox": {"home": home, "assets": assets}}
