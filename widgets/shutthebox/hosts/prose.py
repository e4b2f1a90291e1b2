"""A notebook's text as HTML, for every host. It is the teacher's own, so it may hold markup."""

import base64
import html
import mimetypes
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import mistune
from markupsafe import Markup

from ..lesson.gallery.lessons import Lesson
from ..locale import ENGLISH, Language, Text, translate
from ..locale.direction import html_with_sums_in_order
from ..locale.messages import LESSON
from ..locale.paragraphs import translated_markdown
from ..runtime.sources import Cell
from .typesetting import STAND_IN, with_maths

_PICTURE = re.compile(r"""(<img\b[^>]*?\bsrc=)(["'])(.*?)\2""", re.IGNORECASE)


class _Renderer(mistune.HTMLRenderer):
    def heading(self, text: str, level: int, **attributes: Any) -> str:
        """Gives a heading the id that Jupyter would, so that links within the lesson work."""
        anchor = re.sub(rf"<.*?>|{STAND_IN.pattern}", "", text).replace(" ", "-")
        return super().heading(text, level, id=anchor)


_markdown = mistune.create_markdown(
    renderer=_Renderer(escape=False, allow_harmful_protocols=True),
    plugins=["strikethrough", "table", "url", "task_lists", "def_list"],
)


def prose_of(cells: Sequence[Cell], lesson: Lesson, language: Language = ENGLISH) -> list[str]:
    """Lists each cell's text as HTML, which is empty for a code cell."""
    return [
        html_of(markdown_in(language, lesson, LESSON, cell.words), lesson, cell.attachments)
        for cell in cells
    ]


def html_of(markdown: str, lesson: Lesson, attachments: Mapping[str, Any] | None = None) -> str:
    words = with_maths(markdown, lambda text: html_with_sums_in_order(str(_markdown(text))))
    return with_pictures(words, lesson.path.parent, attachments or {}).strip()


def as_image(svg: str, description: str) -> str:
    address = f"data:image/svg+xml,{quote(svg)}"
    return f'<img class="stb-figure" src="{address}" alt="{html.escape(description)}">'


def markdown_in(language: Language, lesson: Lesson, context: str, markdown: str) -> str:
    return translated_markdown(markdown, context, language) if lesson.is_translated else markdown


def own_language(lesson: Lesson, language: Language) -> Markup:
    """Gives HTML attributes for a lesson's untranslated text. A teacher's language is unknown."""
    if lesson.is_translated:
        return Markup()
    if lesson.is_ours:
        return Markup(' lang="en-GB" dir="ltr"')
    return Markup(' dir="auto"' if language is ENGLISH else ' lang="" dir="auto"')


def heading_of(title: str, language: Language) -> Markup:
    """Translates a lesson's title, or labels it as English if it has no translation."""
    is_ours = isinstance(title, Text)
    if is_ours and language is not ENGLISH and language.translation(LESSON, title) is None:
        return Markup('<bdi lang="en">{}</bdi>').format(title)
    return Markup("<bdi>{}</bdi>").format(translate(title, language))


def with_pictures(page: str, folder: Path, attachments: Mapping[str, Any]) -> str:
    """Embeds each picture in the HTML, as the server has no address for the teacher's files."""

    def embedded(found: re.Match[str]) -> str:
        address = _picture_data(unquote(html.unescape(found[3])), folder, attachments)
        return f'{found[1]}"{address}"' if address else found[0]

    return _PICTURE.sub(embedded, page)


def _picture_data(source: str, folder: Path, attachments: Mapping[str, Any]) -> str | None:
    if attachment := attachments.get(source.removeprefix("attachment:")):
        kind, data = next(iter(attachment.items()))
        return f"data:{kind};base64,{''.join(data)}"
    kind = mimetypes.guess_type(source)[0] or ""
    if source.startswith("data:") or not kind.startswith("image/"):
        return None
    try:
        return f"data:{kind};base64,{base64.b64encode((folder / source).read_bytes()).decode()}"
    except OSError:
        return None
