"""Translates the Markdown of one of our lessons, or of its notes, a paragraph at a time."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import mistune
from markupsafe import escape
from mistune.plugins.table import table

from .direction import with_sums_in_order
from .html import as_html
from .language import ENGLISH, Language
from .phrases import number

# These are escaped in a translation, or Markdown would read them as a link, a picture, a table's
# edge or typeset maths.
_SPECIAL = re.compile(r"[][*_`$\\|~:]")


class Paragraph(NamedTuple):
    """One unit of translation: a paragraph, heading, list item or table cell, on one line."""

    words: str
    is_a_heading: bool

    @property
    def has_words(self) -> bool:
        return bool(re.search(r"[^\W\d]", self.words))


def paragraphs_of(markdown: str) -> list[Paragraph]:
    reader = mistune.Markdown(plugins=[table])
    state = reader.block.state_cls()
    state.process(f"{markdown}\n")
    reader.block.parse(state)
    return [paragraph for paragraph in _paragraphs_among(state.tokens) if paragraph.words]


def translated_markdown(markdown: str, context: str, language: Language) -> str:
    """Translates each paragraph. One that is not in the catalogue stays, tagged as English."""
    if language is ENGLISH:
        return markdown
    pieces, rest = [], markdown
    for paragraph in paragraphs_of(markdown):
        if found := re.search(r"\s+".join(map(re.escape, paragraph.words.split())), rest):
            pieces += [rest[: found.start()], translated_paragraph(paragraph, context, language)]
            rest = rest[found.end() :]
    return "".join([*pieces, rest])


def translated_paragraph(paragraph: Paragraph, context: str, language: Language) -> str:
    """Returns a paragraph's translation as inline HTML."""
    words = language.translation(context, paragraph.words)
    if not paragraph.has_words:
        words = re.sub(
            r"\d[\d,.]*\d", lambda found: number.write(language, found[0]), paragraph.words
        )
    if words is None:
        return f'<span lang="en" dir="ltr">{paragraph.words}</span>'
    if language.is_right_to_left:
        words = with_sums_in_order(words)
    html = _SPECIAL.sub(lambda letter: f"&#{ord(letter[0])};", as_html(" ".join(words.split())))
    if paragraph.is_a_heading:
        # The id keeps links to the English heading working.
        return f'<span id="{escape(paragraph.words.replace(" ", "-"))}">{html}</span>'
    return f"<span>{html}</span>"


def _paragraphs_among(tokens: list[dict[str, Any]]) -> Iterator[Paragraph]:
    for token in tokens:
        if "text" in token:
            yield Paragraph(" ".join(token["text"].split()), token["type"] == "heading")
        yield from _paragraphs_among(token.get("children", []))
