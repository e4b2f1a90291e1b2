"""Checks and redirects a lesson's links to other lessons, notes and files in its own folder."""

import html
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from ...lesson.gallery.lessons import INDEX_NOTEBOOK, Lesson
from .addresses import HOME, SiteAddresses, notes_path, own_file_path, page_path
from .downloads import Files

# Every device caches each linked file, so they must be small.
LARGEST_FILE_MB = 10
_LINK = re.compile(
    r"""(?P<start><a\s(?:[^<>]*?\s)?href=)(?P<quote>["'])"""
    r"""(?![a-z][a-z\d+.-]*:|//)"""  # Not a full web address.
    r"""(?P<path>(?:(?!(?P=quote))[^?#<>])+)(?P<rest>.*?)(?P=quote)""",
    re.IGNORECASE,
)


class OwnLinks:
    def __init__(self, folder: Path, lessons: Sequence[Lesson], for_teachers: bool) -> None:
        self._folder, self.for_teachers = folder, for_teachers
        self._pages = {f"{INDEX_NOTEBOOK}.ipynb": HOME}
        self._pages |= {lesson.path.name: page_path(lesson) for lesson in lessons}
        notes = {lesson.notes.name: notes_path(lesson) for lesson in lessons if lesson.notes}
        self._left_out = set() if for_teachers else {name.casefold() for name in notes}
        if for_teachers:
            self._pages |= notes

    def why_broken(self, markup: str) -> str:
        """Says why a link in the HTML would lead nowhere on the site. Empty if none would."""
        for name in self._files_named_in(markup):
            path = self._folder / name
            if name.casefold() in self._left_out:
                return f"It links to the notes in {name}, which only --for-teachers includes."
            if Path(name).anchor or ".." in Path(name).parts or not path.is_file():
                return f"It links to {name}, which is not a file in the notebooks' folder."
            if path.stat().st_size > LARGEST_FILE_MB * 1e6:
                return f"It links to {name}, which is over {LARGEST_FILE_MB} MB."
        return ""

    def files_for(self, markup: str) -> Files:
        """Reads the files that the HTML links to, and gives each its path in the site."""
        names = self._files_named_in(markup)
        return {own_file_path(name): (self._folder / name).read_bytes() for name in names}

    def redirected(self, markup: str, to: SiteAddresses) -> str:
        """Points each link in the HTML at the site's own page or copy."""

        def to_the_site(link: re.Match[str]) -> str:
            name = _name_in(link)
            if name not in self._pages:
                saved_as = html.escape(posixpath.basename(name))
                return f'{link["start"]}"{to.of(own_file_path(name))}" download="{saved_as}"'
            address, rest = to.of(self._pages[name]), html.unescape(link["rest"])
            if "?" in address and rest.startswith("?"):
                rest = rest.replace("?", "&", 1)
            return f'{link["start"]}"{html.escape(address + rest)}"'

        return _LINK.sub(to_the_site, markup)

    def _files_named_in(self, markup: str) -> list[str]:
        return [name for name in map(_name_in, _LINK.finditer(markup)) if name not in self._pages]


def _name_in(link: re.Match[str]) -> str:
    return posixpath.normpath(unquote(html.unescape(link["path"])))
