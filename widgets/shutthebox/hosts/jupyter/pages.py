"""Our own routes. The standalone server and the Jupyter Server extension share them."""

import os
import re
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

import jinja2
import mistune
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from ...gallery.catalogue import Lesson, lessons_in, read_notes
from ...gallery.html import Addresses, gallery_html
from ...printing.worksheets import WORKSHEETS
from .assets import ASSETS, AssetHandler

TEMPLATE = Path(__file__).parents[1] / "template"
_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}

Route = tuple[str, type[web.RequestHandler], dict[str, Any]]

_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True)
_markdown = mistune.create_markdown(escape=True, plugins=["table"])


def render(template: str, **values: Any) -> str:
    return _templates.get_template(template).render(**values)


class PageHandler(JupyterHandler):
    def initialize(self, root: Path = Path(), for_pupils: bool = False) -> None:
        self.root, self.for_pupils = root, for_pupils

    def find_lessons(self) -> tuple[list[Lesson], Addresses]:
        """Those in the folder that `?folder=` names, or else where lessons are usually kept."""
        asked = self.get_query_argument("folder", None)
        if asked is None:
            # Binder and JupyterHub serve a whole repository or home, with the lessons inside it.
            asked = (
                "" if lessons_in(self.root) or not (self.root / "lessons").is_dir() else "lessons"
            )
        parts = PurePosixPath(asked).parts
        folder = self.root.joinpath(*parts)
        # Path.is_dir would raise for a name that is too long.
        if any(re.match(r"[./]|.*[\\:]", part) for part in parts) or not os.path.isdir(folder):  # noqa: PTH112
            raise web.HTTPError(404)
        inside = "".join(f"{part}/" for part in parts)
        has_lab = "lab" in self.settings
        return lessons_in(folder), Addresses(self.base_url, inside, False, has_lab, self.for_pupils)

    def show(self, template: str, **values: Any) -> None:
        self.finish(render(template, base_url=self.base_url, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("error.html", status_code=status_code, status_message=self._reason)


class IndexHandler(PageHandler):
    @web.authenticated
    def get(self) -> None:
        self.show("home.html", gallery=gallery_html(*self.find_lessons()))


class NotesHandler(PageHandler):
    @web.authenticated
    def get(self, name: str) -> None:
        lessons, to = self.find_lessons()
        lesson = next((one for one in lessons if one.name == name), None)
        if lesson is None or lesson.notes is None:
            raise web.HTTPError(404)
        # The page has its own heading, with the lesson's facts under it.
        notes = _markdown(re.sub(r"\A\s*# .*", "", read_notes(lesson.notes)))
        self.show("notes.html", lesson=lesson, notes=notes, to=to, has_worksheet=name in WORKSHEETS)


class PrintHandler(PageHandler):
    @web.authenticated
    def get(self, file_name: str | None = None) -> None:
        # The PDF and Word libraries load only if someone prints.
        from ...printing.printables import PAPERS, printables

        if file_name is None:
            groups: dict[str, list[object]] = {}
            for printable in printables():
                groups.setdefault(printable.group, []).append(printable)
            self.show("printables.html", groups=groups, papers=PAPERS, to=self.find_lessons()[1])
            return
        files = {one.file_name(paper): (one, paper) for one in printables() for paper in PAPERS}
        if file_name not in files:
            raise web.HTTPError(404)
        printable, paper = files[file_name]
        self.set_header("Content-Type", _TYPES[printable.suffix])
        self.finish(printable.make(paper))


def routes(base_url: str, root: Path, for_pupils: bool = False) -> list[Route]:
    prefix, here = re.escape(f"{base_url}shutthebox"), {"root": root, "for_pupils": for_pupils}
    for_teachers: list[Route] = [
        (rf"{prefix}/notes/([^/]+)", NotesHandler, here),
        (rf"{prefix}/printables(?:/([^/]+))?", PrintHandler, here),
    ]
    return [
        (rf"{prefix}/?", IndexHandler, here),
        (f"{prefix}/{ASSETS}", AssetHandler, {}),
        *([] if for_pupils else for_teachers),
    ]


def tell_template(
    page_config: dict[str, Any], base_url: str, notebook_path: str = "", **_: Any
) -> dict[str, Any]:
    """Lets the template know that these routes exist. Under plain `voila` they do not."""
    home = Addresses(base_url, notebook_path.rpartition("/")[0]).ours("")
    assets = f"{base_url}shutthebox/assets/{version('voila')}"
    return page_config | {"shutthebox": {"home": home, "assets": assets}}
