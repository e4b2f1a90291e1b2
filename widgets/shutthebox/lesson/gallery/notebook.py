"""The gallery as a notebook shows it."""

import os
from pathlib import Path

from ...runtime.page import current_page
from .html import Addresses, gallery_html
from .lessons import lessons_in

# Our server extension sets these, and its kernels inherit them.
BASE_URL, ROOT = "SHUTTHEBOX_BASE_URL", "SHUTTHEBOX_ROOT"
# A hub sets this to "teacher" or "pupil".
ROLE = "SHUTTHEBOX_ROLE"


def is_for_a_pupil() -> bool:
    return os.environ.get(ROLE, "") not in ("", "teacher")


class Gallery:
    """The lessons that are beside this notebook, with links to their notes and printables.

    >>> from shutthebox import Gallery
    >>> gallery = Gallery()

    End a cell with it to show it. It is plain HTML, and not a widget.
    """

    def __init__(self) -> None:
        self._folder = Path.cwd().resolve()

    def _repr_html_(self) -> str:
        addresses = Addresses(None, in_notebook=True)
        if ROOT in os.environ and self._folder.is_relative_to(os.environ[ROOT]):
            inside = "".join(
                f"{part}/" for part in self._folder.relative_to(os.environ[ROOT]).parts
            )
            addresses = Addresses(
                os.environ[BASE_URL],
                inside,
                in_notebook=True,
                for_pupils=is_for_a_pupil(),
                hosts_a_class=not is_for_a_pupil(),
            )
        return gallery_html(lessons_in(self._folder), addresses, current_page().language)
