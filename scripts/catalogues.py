"""Keeps the catalogues in step with the source.

python -m scripts.catalogues           remakes the template, and brings each language up to date
python -m scripts.catalogues --check   fails if any is stale, incomplete or wrong
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from shutthebox.locale.catalogue_files import forms_of, is_translated, read_catalogue, why_wrong
from shutthebox.locale.catalogue_updates import as_text
from shutthebox.locale.selection import SHIPPED, TEMPLATE

from .lesson_messages import lesson_messages
from .sheet_words import sheet_word_problems, update_sheet_words

PACKAGE = SHIPPED.parents[1]
KEYWORDS = {"say": (1,), "say_as": ((1, "c"), 2), "say_count": (1, 2)}
NOTE = "Translators:"
READERS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".j2": "jinja2.ext:babel_extract"}


def template() -> Catalog:
    """Every message. Each has its files but no line numbers, which would go stale at any edit."""
    found = Catalog(project="shutthebox", header_comment="# shutthebox's messages.", fuzzy=False)
    for path in sorted(PACKAGE.rglob("*"), key=Path.as_posix):
        if path.suffix not in READERS:
            continue
        place = [(path.relative_to(PACKAGE).as_posix(), 0)]
        for _, words, notes, context in extract_from_file(
            READERS[path.suffix],
            path,
            KEYWORDS,
            [NOTE],
            {"silent": "false"},
            strip_comment_tags=True,
        ):
            note = [" ".join(notes)] if notes else []
            found.add(words, locations=place, auto_comments=note, context=context)
    for file, context, words, advice in lesson_messages():
        note = [advice] if advice else []
        found.add(words, locations=[(file, 0)], auto_comments=note, context=context)
    for message in found:
        # Babel takes any % for a placeholder of the old kind.
        message.flags.discard("python-format")
    return found


def problems() -> Iterator[str]:
    wanted = _english_of(template())
    for path in [TEMPLATE, *sorted(SHIPPED.glob("*.po"))]:
        catalogue = read_catalogue(path)
        if _english_of(catalogue) != wanted:
            yield f"{path.name} is stale. Run python -m scripts.catalogues."
        for message in catalogue:
            if path != TEMPLATE and message.id:
                problem = why_wrong(message) if is_translated(message) else "It is not translated."
                if problem:
                    yield f"{path.name}, line {message.lineno}: {problem}"
    yield from sheet_word_problems()


def _english_of(catalogue: Catalog) -> set[tuple[object, ...]]:
    """All that comes from the source."""
    return {
        (
            message.context,
            *forms_of(message.id),
            " ".join(" ".join(message.auto_comments).split()),
            frozenset(file for file, _ in message.locations),
        )
        for message in catalogue
        if message.id
    }


def update() -> None:
    fresh = template()
    # So that a run that finds nothing new changes nothing.
    if TEMPLATE.exists():
        fresh.creation_date = read_catalogue(TEMPLATE).creation_date
    TEMPLATE.write_text(as_text(fresh), encoding="utf-8")
    for path in sorted(SHIPPED.glob("*.po")):
        catalogue = read_catalogue(path)
        catalogue.update(fresh, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.obsolete.clear()
        path.write_text(as_text(catalogue), encoding="utf-8")
    update_sheet_words()


if __name__ == "__main__":
    if "--check" in sys.argv:
        sys.exit("\n".join(problems()) or None)
    update()
