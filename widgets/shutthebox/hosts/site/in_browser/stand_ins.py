"""Stand-ins for modules that the widget libraries import, but that a site leaves out."""

import sys
from functools import cache
from types import ModuleType

# Only Jupyter can draw these, and making their classes would add a sixth to a page's start.
_STOCK = """
    interaction widget_bool widget_box widget_button widget_color widget_controller widget_date
    widget_datetime widget_float widget_int widget_media widget_output widget_selection
    widget_selectioncontainer widget_string widget_tagsinput widget_templates widget_time
    widget_upload
"""
STOCK_WIDGETS = tuple(f"ipywidgets.widgets.{name}" for name in _STOCK.split())


@cache
def install_stand_ins() -> None:
    """Puts the stand-ins in `sys.modules`. Call it before anything imports ipywidgets."""
    # IPython is huge, and ipywidgets needs only a few names. The runner replaces `display`,
    # and any Markdown is in the page already.
    display = _stand_in("IPython.display", display=_do_nothing, Markdown=_do_nothing)
    for name in ("IPython", "IPython.core.getipython"):
        _stand_in(name, get_ipython=_do_nothing, display=display)
    for name in STOCK_WIDGETS:
        _stand_in(name, __getattr__=_unavailable_class)
    # anywidget uses these to watch files for edits and to find its version. Both load slowly.
    _stand_in("psygnal", Signal=_do_nothing)
    _stand_in("anywidget._version", __version__="", _ANYWIDGET_SEMVER_VERSION="")
    # `from shutthebox import *` imports Gallery, whose package is left out.
    _stand_in("shutthebox.lesson.gallery.notebook", __getattr__=_unavailable_class)


def _stand_in(name: str, **attributes: object) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(attributes)
    return module


def _do_nothing(*arguments: object, **options: object) -> None:
    return None


def _unavailable_class(name: str) -> type:
    """Makes a class that can be imported, but not used. The build refuses a lesson that uses it."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*arguments: object, **options: object) -> None:
        raise NotImplementedError(f"The site has no {name}, which only Jupyter can draw.")

    return type(name, (), {"__init__": refuse})
