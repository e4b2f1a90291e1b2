"""Carries the activities' script and styles to the browser, once for each Page."""

from functools import cache
from pathlib import Path

import ipywidgets
import traitlets

from .page import Page

BUILT = Path(__file__).parents[1] / "built"


@cache
def built(name: str) -> str:
    """Reads one of the files that the build wrote."""
    return (BUILT / name).read_text(encoding="utf-8")


class Library(ipywidgets.Widget):  # type: ignore[misc]
    """A hidden widget that holds the large script. Each visible widget's loader.js finds it."""

    _script = traitlets.Unicode(read_only=True).tag(sync=True)
    _styles = traitlets.Unicode(read_only=True).tag(sync=True)

    @traitlets.default("_script")
    def _read_script(self) -> str:
        return built("jupyter.js")

    @traitlets.default("_styles")
    def _read_styles(self) -> str:
        return built("activities.css")


def library_of(page: Page) -> Library:
    """Finds the Page's open Library, or makes one."""
    for widget in page.widgets:
        # A notebook may have closed all of its widgets.
        if isinstance(widget, Library) and widget.comm:
            return widget
    library = Library()
    page.keep(library)
    return library
