"""Which language a page is in, and all that its template needs in order to be so."""

import re
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from tornado import web

from ..locale import ENGLISH, Language
from ..locale.html import for_a_template
from ..locale.selection import (
    SHIPPED,
    best_match,
    catalogues,
    codes,
    language_for,
    problem_with,
    usual_code,
)
from .prose import heading_of
from .words import STEP_WORDS

# It lasts until the browser is closed. language-menu.js sets it too.
COOKIE = "stb-lang"
# So that an English page need not load Babel. A test holds them to Babel's.
NAMES = {ENGLISH.code: ENGLISH.name, "ar": "العربية", "es": "Español", "pl": "Polski"}


class Offered(NamedTuple):
    code: str
    name: str


def language_of(handler: web.RequestHandler, lessons_own: str = "") -> Language:
    """A link's, or the last one chosen, or the notebook's, or `--lang`, or the browser's."""
    linked = handler.request.query_arguments.get("lang", [b""])[-1].decode(errors="replace")
    chosen = handler.get_cookie(COOKIE) or ""
    browsers = in_order_of_liking(handler.request.headers.get("Accept-Language", ""))
    return language_for(linked, chosen, lessons_own, usual_code(), *browsers)


def remember_the_links_language(handler: web.RequestHandler) -> None:
    """For a request that leads to another page. A page's own script does the same."""
    if code := best_match([handler.get_query_argument("lang", "")], codes()):
        handler.set_cookie(COOKIE, code, samesite="Lax")


def in_order_of_liking(header: str) -> list[str]:
    """
    >>> in_order_of_liking("en;q=0.5, pl, ar;q=0")
    ['pl', 'en']
    """
    liking = {}
    for code, weight in re.findall(r"([\w-]+)(?:\s*;\s*q=([\d.]+))?", header):
        with suppress(ValueError):
            liking[code] = float(weight or 1)
    return sorted((code for code in liking if liking[code]), key=lambda code: -liking[code])


def offered() -> list[Offered]:
    return [Offered(code, _name_of(code)) for code in codes()]


def page_words(language: Language) -> dict[str, Any]:
    own = [path for path in catalogues().values() if path.parent != SHIPPED]
    return for_a_template(language) | {
        "languages": offered(),
        "step_words": STEP_WORDS,
        "heading_of": partial(heading_of, language=language),
        "broken_catalogue": " ".join(map(problem_with, own)),
    }


@cache
def _name_of(code: str) -> str:
    if code in NAMES:
        return NAMES[code]
    from ..locale.catalogue_files import name_of

    return name_of(code)
