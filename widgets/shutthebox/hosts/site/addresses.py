"""The address of each page and download, in a site that is a folder or in one that is one file."""

import mimetypes
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from ...lesson.gallery.html import Addresses
from ...lesson.gallery.lessons import Lesson

HOME, PRINTABLES, LICENCES = "index.html", "printables/index.html", "files/licences.html"
# On a site that has the notes, a lesson leads back to this gallery, which has no links to them.
PUPILS_HOME = "files/lessons.html"
# IIS serves these extensions by default. It answers 404 for an extension that it does not know.
SERVED_EVERYWHERE = (".csv", ".docx", ".html", ".jpg", ".pdf", ".png", ".pptx", ".txt", ".xlsx")


def page_path(lesson: Lesson) -> str:
    return f"{lesson.name}.html"


def notes_path(lesson: Lesson) -> str:
    return f"notes/{lesson.name}.html"


def notebook_path(lesson: Lesson) -> str:
    return _download_path("notebooks", lesson.path.name)


def own_file_path(name: str) -> str:
    return _download_path("handouts", name)


def _download_path(folder: str, name: str) -> str:
    """Adds .bin to a name that IIS might refuse. The link's `download` attribute takes it off."""
    suffix = "" if name.lower().endswith(SERVED_EVERYWHERE) else ".bin"
    return f"{folder}/{name}{suffix}"


@dataclass(frozen=True)
class SiteAddresses(Addresses):
    """Relative addresses, so that a site works under any prefix. `base` leads to the site's top."""

    class_work_page: Lesson | None = None
    links_to_printables: bool = True

    on_a_site = True

    def class_work(self, lessons: Sequence[Lesson]) -> str:
        page = None if self.for_pupils else self.class_work_page
        return self.page(page) if page else ""

    def of(self, path: str) -> str:
        """The address of the file that has this path in the site."""
        return f"{self.base}{quote(path)}"

    def page(self, lesson: Lesson) -> str:
        return self.of(page_path(lesson))

    def notebook(self, lesson: Lesson) -> str:
        return self.of(notebook_path(lesson))

    def notes(self, lesson: Lesson) -> str:
        return self.of(notes_path(lesson))

    def printable(self, file_name: str) -> str:
        return self.of(f"printables/{quote(file_name)}")

    def ours(self, route: str) -> str:
        return self.of({"": HOME, "printables": PRINTABLES}[route])

    @property
    def has_printables(self) -> bool:
        return self.links_to_printables


@dataclass(frozen=True)
class OneFileAddresses(SiteAddresses):
    """In the one file, the query chooses a page, and a download is inside its own link."""

    downloads: Mapping[str, bytes] = field(default_factory=dict)

    def of(self, path: str) -> str:
        if path not in self.downloads:
            return f"?page={quote(path.removesuffix('.html'))}"
        media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return f"data:{media_type};base64,{b64encode(self.downloads[path]).decode()}"
