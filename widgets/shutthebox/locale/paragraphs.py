"""Translates one of our lessons, or its notes, a paragraph at a time."""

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

# Markdown would make a link, a picture, a table's edge or typeset maths from one of these.
_SPECIAL = re.compile(r"[][*_`$\\|~:]")


class Paragraph(NamedTuple):
    """Or a heading, an item in a list or a cell of a table. Its lines are joined."""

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
    return [one for one in _paragraphs_among(state.tokens) if one.words]


def translated_markdown(markdown: str, context: str, language: Language) -> str:
    """A paragraph that has been changed, or that the catalogue lacks, is marked as English."""
    if language is ENGLISH:
        return markdown
    pieces, rest = [], markdown
    for paragraph in paragraphs_of(markdown):
        if found := re.search(r"\s+".join(map(re.escape, paragraph.words.split())), rest):
            pieces += [rest[: found.start()], translated_paragraph(paragraph, context, language)]
            rest = rest[found.end() :]
    return "".join([*pieces, rest])


def translated_paragraph(paragraph: Paragraph, context: str, language: Language) -> str:
    words = language.translation(context, paragraph.words)
    if not paragraph.has_words:
        words = re.sub(r"\d[\d,.]*\d", lambda one: number.write(language, one[0]), paragraph.words)
    if words is None:
        return f'<span lang="en" dir="ltr">{paragraph.words}</span>'
    if language.is_right_to_left:
        words = with_sums_in_order(words)
    html = _SPECIAL.sub(lambda letter: f"&#{ord(letter[0])};", as_html(" ".join(words.split())))
    if paragraph.is_a_heading:
        # A link to the English heading still finds it.
        return f'<span id="{escape(paragraph.words.replace(" ", "-"))}">{html}</span>'
    return f"<span>{html}</span>"


def _paragraphs_among(tokens: list[dict[str, Any]]) -> Iterator[Paragraph]:
    for token in tokens:
        if "text" in token:
            yield Paragraph(" ".join(token["text"].split()), token["type"] == "heading")
        yield from _paragraphs_among(token.get("children", []))
