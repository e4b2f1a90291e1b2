"""Writes catalogues: starts one for a new language, or brings a translator's own up to date."""

import io
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from .catalogue_files import is_translated, read_catalogue
from .selection import SHIPPED, TEMPLATE


def as_text(catalogue: Catalog) -> str:
    """Serialises a catalogue as the text of a .po file."""
    file = io.BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=False)
    return file.getvalue().decode().rstrip() + "\n"


def start_or_update(path: Path) -> tuple[int, int]:
    """Creates a translator's catalogue, or adds the latest messages to it, losing no translation.

    Returns how many messages are translated, and how many there are.
    """
    shipped = SHIPPED / path.name
    if path.exists() or shipped.exists():
        catalogue = read_catalogue(path if path.exists() else shipped)
    else:
        catalogue = _empty_catalogue(path.stem)
    obsolete = dict(catalogue.obsolete)
    catalogue.update(read_catalogue(TEMPLATE), no_fuzzy_matching=True)
    catalogue.obsolete.update(obsolete)
    path.write_text(as_text(catalogue), encoding="utf-8")
    messages = [message for message in catalogue if message.id]
    return len(list(filter(is_translated, messages))), len(messages)


def _empty_catalogue(code: str) -> Catalog:
    """Returns a new catalogue. If Babel does not know the language, it has English's plurals."""
    heading = "# shutthebox's messages."
    try:
        return Catalog(code, project="shutthebox", header_comment=heading, fuzzy=False)
    except (UnknownLocaleError, ValueError):
        return Catalog(project="shutthebox", header_comment=heading, fuzzy=False)
