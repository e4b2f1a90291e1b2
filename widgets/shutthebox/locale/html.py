"""Translated text for HTML templates. Any HTML in a translation is escaped, and never obeyed."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup, escape

from .direction import bidi_isolated
from .language import Language
from .messages import PLACEHOLDER, say, say_as, say_count
from .text import Text, translate, translate_view

# This is the only markup that a message can use.
_MARKUP = {
    re.compile(r"`([^`]+)`"): r'<code dir="ltr">\1</code>',
    re.compile(r"\*\*(.+?)\*\*"): r"<strong>\1</strong>",
    re.compile(r"(?<![\w*])\*([^\s*](?:[^*]*[^\s*])?)\*"): r"<em>\1</em>",
}


@lru_cache(maxsize=1024)
def as_html(words: str) -> Markup:
    """Escapes text, and then converts its `code`, **strong** and *stressed* words to tags."""
    html = str(escape(words))
    for pattern, tags in _MARKUP.items():
        html = pattern.sub(tags, html)
    return Markup(html)


def for_a_template(language: Language) -> dict[str, Any]:
    """Returns the globals that a Jinja template needs to write in this language.

    `say`, `say_as` and `say_count` give HTML here, and do not escape a value that is `Markup`.
    """
    return {
        "language": language,
        "say": partial(_say_as_html, say, language),
        "say_as": partial(_say_as_html, say_as, language),
        "say_count": partial(_say_as_html, say_count, language),
        "translated": partial(translate_view, language=language),
        "strong": Markup("<strong><bdi>{}</bdi></strong>").format,
        "link": Markup('<a href="{}">{}</a>').format,
    }


def _say_as_html(
    say_function: Callable[..., Text], language: Language, /, *message: Any, **values: Any
) -> Markup:
    def value_for(placeholder: re.Match[str]) -> str:
        value = values[placeholder[1]]
        if isinstance(value, Text):
            value = translate(value, language)
        elif isinstance(value, str) and not isinstance(value, Markup):
            value = bidi_isolated(value, language.direction)
        return escape(value)

    # The values go in after the markup is converted, so that an asterisk in a value stays one.
    return Markup(PLACEHOLDER.sub(value_for, as_html(translate(say_function(*message), language))))
