"""The gallery's HTML."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from urllib.parse import quote, urlencode

import jinja2

from ... import pictures
from ...locale import ENGLISH, Language
from ...locale.html import for_a_template
from ...printing.worksheets import NOTEBOOKS_WITH_PRINTABLES
from .lessons import CLASS_WORK, Lesson, is_class_work

AGE_BANDS = ((5, 7), (8, 10), (11, 13), (14, 18))
# A shorter gallery is not narrowed by age.
FEWEST_TO_NARROW = 7

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True
)


@dataclass(frozen=True)
class Addresses:
    """Makes the addresses that a gallery links to."""

    # The server's path. With None there is no server, and links go only to files in the folder.
    base: str | None
    # The lessons' folder within the server's, as a path with a final slash, or empty.
    folder: str = ""
    in_notebook: bool = False
    # Whether the server has JupyterLab.
    has_lab: bool = False
    for_pupils: bool = False
    # Whether a teacher can start a live class on the server.
    hosts_a_class: bool = False

    on_a_site: ClassVar[bool] = False

    @property
    def has_printables(self) -> bool:
        return self.base is not None and not self.for_pupils

    def printable(self, file_name: str) -> str:
        return self.ours(f"printables/{quote(file_name)}")

    def page(self, lesson: Lesson) -> str:
        start = "" if self.in_notebook else f"{self.base}voila/render/{quote(self.folder)}"
        return start + quote(lesson.path.name)

    def class_work(self, lessons: Sequence[Lesson]) -> str:
        """Gives Class work's address, or "". Our servers supply it to a folder that lacks it."""
        if self.for_pupils or not lessons:
            return ""
        path = lessons[0].path.with_name(CLASS_WORK)
        can_be_lent = not (self.has_lab or self.in_notebook or path.exists())
        return self.page(Lesson(path, "")) if can_be_lent or is_class_work(path) else ""

    def notebook(self, lesson: Lesson) -> str:
        return f"{self.base}lab/tree/{quote(self.folder + lesson.path.name)}"

    def notes(self, lesson: Lesson) -> str:
        if self.base is None:
            return quote(f"{lesson.name}.md")
        return self.ours(f"notes/{quote(lesson.name)}")

    def ours(self, route: str) -> str:
        """Gives the address of one of our server extension's routes."""
        query = f"?{urlencode({'folder': self.folder.rstrip('/')})}" if self.folder else ""
        return f"{self.base}shutthebox/{route}{query}"


def gallery_html(
    lessons: Sequence[Lesson], addresses: Addresses, language: Language = ENGLISH
) -> str:
    return _templates.get_template("gallery.html").render(
        lessons=lessons,
        to=addresses,
        class_work=addresses.class_work(lessons),
        with_printables=NOTEBOOKS_WITH_PRINTABLES,
        age_bands=AGE_BANDS if len(lessons) >= FEWEST_TO_NARROW else (),
        plain=pictures.dice(5, 3),
        is_english=language is ENGLISH,
        **for_a_template(language),
    )
