"""Words for a page's HTML. A translation is text, so no markup in one is ever obeyed."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup, escape

from .direction import bidi_isolated
from .language import Language
from .messages import PLACEHOLDER, say, say_as, say_count
from .text import Text, translate, translate_view

# All that a message can ask for.
_MARKS = {
    re.compile(r"`([^`]+)`"): r'<code dir="ltr">\1</code>',
    re.compile(r"\*\*(.+?)\*\*"): r"<strong>\1</strong>",
    re.compile(r"(?<![\w*])\*([^\s*](?:[^*]*[^\s*])?)\*"): r"<em>\1</em>",
}


@lru_cache(maxsize=1024)
def as_html(words: str) -> Markup:
    """Escaped, but for `code`, **strong** and *stressed* words."""
    html = str(escape(words))
    for mark, tags in _MARKS.items():
        html = mark.sub(tags, html)
    return Markup(html)


def for_a_template(language: Language) -> dict[str, Any]:
    """The three that say something give HTML, and a value that is HTML stays so."""
    return {
        "language": language,
        "say": partial(_said, say, language),
        "say_as": partial(_said, say_as, language),
        "say_count": partial(_said, say_count, language),
        "translated": partial(translate_view, language=language),
        "strong": Markup("<strong><bdi>{}</bdi></strong>").format,
        "link": Markup('<a href="{}">{}</a>').format,
    }


def _said(
    maker: Callable[..., Text], language: Language, /, *message: Any, **values: Any
) -> Markup:
    def value_for(placeholder: re.Match[str]) -> str:
        value = values[placeholder[1]]
        if isinstance(value, Text):
            value = translate(value, language)
        elif isinstance(value, str) and not isinstance(value, Markup):
            value = bidi_isolated(value, language.direction)
        return escape(value)

    # The values go in last, so that an asterisk in one is only an asterisk.
    return Markup(PLACEHOLDER.sub(value_for, as_html(translate(maker(*message), language))))
