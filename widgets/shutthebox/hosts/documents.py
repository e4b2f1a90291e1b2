"""Renders the templates, and the pages that every host has: the notes and the printables."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
import mistune
from tornado import web

from ..lesson.gallery.html import Addresses
from ..lesson.gallery.lessons import Lesson, is_ours, read_notes
from ..locale import ENGLISH, Language, say, sentences, translate
from ..locale.direction import html_with_sums_in_order
from ..locale.messages import NOTES
from ..locale.paragraphs import translated_markdown
from ..locale.selection import SHIPPED, catalogues, codes, language_for
from ..printing.errors import PrintError
from ..printing.worksheets import SHUT_THE_BOX_WORKSHEETS, WORKSHEETS
from .languages import page_words
from .prose import own_language, with_pictures
from .typesetting import with_maths

if TYPE_CHECKING:
    from ..printing.printables import Printable

TEMPLATE = Path(__file__).with_name("template")
_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}

_folders = [
    TEMPLATE,
    *(TEMPLATE.parent / host / "templates" for host in ("classroom", "relay", "site")),
]
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_folders), autoescape=True)
# Arabic would take three times the room as escapes.
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
_markdown = mistune.create_markdown(escape=True, plugins=["table"])
_markdown_with_tags = mistune.create_markdown(escape=False, plugins=["table"])


def render(template: str, language: Language, **values: Any) -> str:
    return _templates.get_template(template).render(**page_words(language), **values)


def notes_page(
    name: str, lessons: Sequence[Lesson], to: Addresses, language: Language, **values: Any
) -> str:
    lesson = next((lesson for lesson in lessons if lesson.name == name), None)
    if lesson is None or lesson.notes is None:
        raise web.HTTPError(404)
    return render("notes.html", language, to=to, **about_the_notes(lesson, language), **values)


def about_the_notes(lesson: Lesson, language: Language) -> dict[str, Any]:
    """The values for notes.html."""
    return {
        "lesson": lesson,
        "notes": notes_of(lesson, language),
        "own_language": own_language(lesson, language),
        "has_worksheet": lesson.name in WORKSHEETS,
        "explains_the_box": lesson.name in SHUT_THE_BOX_WORKSHEETS,
    }


def notes_of(lesson: Lesson, language: Language = ENGLISH) -> str:
    """Gives a lesson's notes as HTML, without their first heading, as the page has its own."""
    path = lesson.path.with_suffix(".md")
    english = re.sub(r"\A\s*# .*", "", read_notes(path))
    if language is ENGLISH or not lesson.is_translated:
        html = with_maths(english, lambda text: html_with_sums_in_order(str(_markdown(text))))
        return with_pictures(html, path.parent, {})
    # The translation brings tags of its own, so any in the notes are made harmless first.
    notes = translated_markdown(english.replace("<", "&lt;"), NOTES, language)
    return with_pictures(str(_markdown_with_tags(notes)), path.parent, {})


def _printables_with(lessons: Sequence[Lesson]) -> "list[Printable]":
    # The PDF and Word libraries load only if someone prints.
    from ..printing.printables import printables
    from .own_worksheets import own_printables

    own = (own_printables(lesson) for lesson in lessons if lesson.has_own_worksheet)
    return [*chain.from_iterable(own), *printables()]


def printables_page(
    lessons: Sequence[Lesson], to: Addresses, language: Language, **values: Any
) -> str:
    why_not = why_not_printed_in(language)
    about = about_printables(_printables_with(lessons), ENGLISH if why_not else language)
    return render("printables.html", language, to=to, why_not=why_not, **about, **values)


@lru_cache(maxsize=8)
def why_not_printed_in(language: Language) -> str:
    """Says if a user's own catalogue has letters that the font lacks. Tests check ours."""
    from ..printing.printables import PAPERS, printables

    if language is ENGLISH or catalogues()[language.code].parent == SHIPPED:
        return ""
    try:
        for printable, paper in product(printables(), PAPERS):
            printable.make(paper, language)
    except PrintError as error:
        return sentences(str(error), say("These are in English instead."))
    return ""


def about_printables(chosen: "Sequence[Printable]", printed_in: Language) -> dict[str, Any]:
    """The values for printables.html."""
    from ..printing.printables import PAPERS

    groups: dict[str, list[object]] = {}
    for printable in chosen:
        groups.setdefault(printable.group, []).append(printable)
    return {"groups": groups, "papers": PAPERS, "printed_in": printed_in, "is_ours": is_ours}


def printable_file(lessons: Sequence[Lesson], file_name: str) -> tuple[str, bytes]:
    """Gives a printable's content type and contents, in the language that its name has.

    For one that cannot be made, it gives the reason as plain text.
    """
    from ..printing.printables import PAPERS

    language = language_for(*[code for code in codes() if f"-{code}." in file_name])
    for printable, paper in product(_printables_with(lessons), PAPERS):
        if printable.file_name(paper, language) == file_name:
            try:
                return _TYPES[printable.suffix], printable.make(paper, language)
            except PrintError as error:
                # The list of printables says why ours cannot be made, and has no link to them.
                if not is_ours(printable.group):
                    return "text/plain; charset=utf-8", translate(str(error), language).encode()
    raise web.HTTPError(404)
