"""What a notebook shows when it cannot draw a widget: a still picture, and what to install.

This is a separate output. nbconvert, and a Jupyter that lacks anywidget, would both choose the
widget over anything else in the same output, and then fail to draw it. loader.js hides it.
"""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

import anywidget
import ipywidgets

from ..locale import Language, say, translate
from ..ui.stills import StillPart
from .page import current_page
from .still import still_of

# Only a running Jupyter has `.lm-Widget`. There, the picture is hidden for 3 seconds, as the real
# widget is probably on its way.
_STYLES = (
    "<style>.stb-stand-in img{max-width:100%;height:auto}"
    ".stb-stand-in .stb-what-to-install pre{margin:1em}"
    ".stb-stand-in:not(.lm-Widget *) .stb-what-to-install{display:none}"
    ".lm-Widget .stb-stand-in{animation:stb-wait 3s step-end}"
    "@keyframes stb-wait{from{height:0;overflow:hidden;visibility:hidden}}</style>"
)
_ONLY_A_PICTURE = say("This is only a picture. To use it, run this notebook in Jupyter.")
# Translators: A command for the terminal follows.
_HOW_TO_INSTALL = say(
    "If you have just run it, then Jupyter cannot draw it yet. Stop Jupyter, and run this "
    "in the environment that you start Jupyter from:"
)
# Translators: "Cell", "kernel" and "environment" are Jupyter's and Python's own terms.
_AFTERWARDS = say(
    "Then start Jupyter again, and reload this page. Installing from a cell will not help, "
    "as that goes to the kernel’s environment."
)


def stand_in(
    parts: Iterable[StillPart], library_id: str, language: Language | None = None
) -> dict[str, str]:
    """Makes the output's MIME bundle. `language` is the view's: by default, the Page's."""
    language = language or current_page().language
    still = still_of(parts, language)
    only_a_picture, how_to_install, afterwards = (
        f"<p>{escape(translate(words, language))}</p>"
        for words in (_ONLY_A_PICTURE, _HOW_TO_INSTALL, _AFTERWARDS)
    )
    address = f"data:image/svg+xml;base64,{b64encode(still.svg.encode()).decode()}"
    needed = f"anywidget=={anywidget.__version__} ipywidgets=={ipywidgets.__version__}"
    html = (
        f'<div class="stb-stand-in stb-for-{library_id}" lang="{escape(language.code)}" '
        f'dir="{language.direction}">{_STYLES}'
        f'<img src="{address}" alt="{escape(still.description)}">{only_a_picture}'
        f'<div class="stb-what-to-install">{how_to_install}'
        f'<pre dir="ltr">python -m pip install {needed}</pre>{afterwards}</div></div>'
    )
    return {"text/html": html, "text/plain": still.description}
