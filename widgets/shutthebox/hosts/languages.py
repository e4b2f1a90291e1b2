"""Chooses a page's language, and gives its template what it needs to write in that language."""

import re
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, TypedDict

from tornado import web

from ..locale import ENGLISH, Language, say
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
from ..runtime.sources import FIRST_STEP
from .prose import heading_of

# This cookie lasts until the browser is closed. language-menu.js sets it too.
COOKIE = "stb-lang"
# These spare an English page from importing Babel. A test checks them against Babel's.
NAMES = {
    ENGLISH.code: ENGLISH.name,
    "ar": "العربية",
    "es": "Español",
    "es-MX": "Español (México)",
    "pl": "Polski",
}


class StepWords(TypedDict):
    """What the bar of steps says. The browser fills in the values."""

    start: str
    end: str
    where: str
    wait: str
    numbered: str
    finished: str
    first: str
    later: str
    go: str


STEP_WORDS: StepWords = {
    "start": FIRST_STEP,
    # Translators: The name of a lesson's last step.
    "end": say("The end"),
    "where": say("Step {number} of {count}"),
    "wait": say("Wait here for your teacher."),
    "numbered": "{number}. {title}",
    # Translators: Beside a step that has been finished.
    "finished": say("✓ Done"),
    "first": say("First finish step {number}, “{title}”."),
    "later": say("This needs step {number}, “{title}”. Ask your teacher."),
    "go": say("Go to step {number}"),
}


class OfferedLanguage(NamedTuple):
    code: str
    name: str


def language_of(handler: web.RequestHandler, lessons_own: str = "") -> Language:
    return language_for(language_code_of(handler, lessons_own))


def language_code_of(handler: web.RequestHandler, lessons_own: str = "") -> str:
    """Takes the link's, or else the last chosen, the notebook's, `--lang` or the browser's."""
    linked = handler.request.query_arguments.get("lang", [b""])[-1].decode(errors="replace")
    chosen = handler.get_cookie(COOKIE) or ""
    browsers = in_order_of_liking(handler.request.headers.get("Accept-Language", ""))
    wanted = linked, chosen, lessons_own, usual_code(), *browsers
    return best_match(wanted, codes()) or ENGLISH.code


def remember_the_links_language(handler: web.RequestHandler) -> None:
    """Keeps `?lang=` in the cookie across a redirect. On a page, a script does that."""
    if code := best_match([handler.get_query_argument("lang", "")], codes()):
        handler.set_cookie(COOKIE, code, samesite="Lax")


def in_order_of_liking(header: str) -> list[str]:
    """Lists the codes in an Accept-Language header, from the most wanted.

    >>> in_order_of_liking("en;q=0.5, pl, ar;q=0")
    ['pl', 'en']
    """
    liking = {}
    for code, weight in re.findall(r"([\w-]+)(?:\s*;\s*q=([\d.]+))?", header):
        with suppress(ValueError):
            liking[code] = float(weight or 1)
    return sorted((code for code in liking if liking[code]), key=lambda code: -liking[code])


def offered() -> list[OfferedLanguage]:
    return [OfferedLanguage(code, _name_of(code)) for code in codes()]


def page_words(language: Language) -> dict[str, Any]:
    """The values and functions that every page's template is given."""
    own = {path for path in catalogues().values() if path.parent != SHIPPED}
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
