"""Stand-ins for what the widget libraries import and a site cannot use. They go in first."""

import sys
from functools import cache
from types import ModuleType
from typing import Any

# IPython is huge, and ipywidgets needs only a few names from it.
IPYTHON = ("IPython", "IPython.core.getipython")
# Only Jupyter can draw these, and making their classes would add a sixth to a page's start.
_STOCK = """
    interaction widget_bool widget_box widget_button widget_color widget_controller widget_date
    widget_datetime widget_float widget_int widget_media widget_output widget_selection
    widget_selectioncontainer widget_string widget_tagsinput widget_templates widget_time
    widget_upload
"""
STOCK_WIDGETS = tuple(f"ipywidgets.widgets.{name}" for name in _STOCK.split())


class NotOnTheSiteError(Exception):
    """The message says why."""


@cache
def put_in_place() -> None:
    ipython, display = ModuleType("IPython"), ModuleType("IPython.display")
    vars(ipython).update(get_ipython=_nothing, display=display)
    # The notebook runner puts its own `display` here.
    vars(display).update(display=_nothing)
    stock = ModuleType("stock widgets")
    vars(stock).update(__getattr__=_stock_widget)
    sys.modules.update(dict.fromkeys(IPYTHON, ipython) | dict.fromkeys(STOCK_WIDGETS, stock))
    sys.modules["IPython.display"] = display
    # anywidget watches files for edits, and looks up its version for Jupyter. Both load slowly.
    signals, version = ModuleType("psygnal"), ModuleType("anywidget._version")
    vars(signals).update(Signal=_nothing)
    vars(version).update(__version__="", _ANYWIDGET_SEMVER_VERSION="")
    sys.modules.update({module.__name__: module for module in (signals, version)})
    # So that `from shutthebox import *` works.
    gallery = ModuleType("shutthebox.lesson.gallery.notebook")
    vars(gallery).update(Gallery=_no_gallery)
    sys.modules[gallery.__name__] = gallery


def _no_gallery() -> None:
    raise NotOnTheSiteError("It shows a Gallery, and the site has its own.")


def _nothing(*arguments: object, **options: object) -> None:
    return None


def _stock_widget(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments: object, **options: object) -> None:
        raise NotOnTheSiteError(f"It uses ipywidgets.{name}, which only Jupyter can draw.")

    return type(name, (), {"__init__": refuse})
