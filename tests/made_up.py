"""A made-up language, longer than English and with no plain letter, so that any English shows."""

import re
import string
import tempfile
from functools import cache
from pathlib import Path

from scripts.catalogues import template
from shutthebox.locale import translate_view
from shutthebox.locale.catalogue_files import forms_of, read_language
from shutthebox.locale.catalogue_updates import as_text

ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
# Placeholders, code and a link's address must stay as they are.
KEPT = re.compile(r"(\{\w+\}|`[^`]*`|\]\([^)]*\))")
# A page does not show what is under these keys.
UNSEEN = {"action", "value"}
A_NAME = re.compile(r"[a-z0-9_:.-]+|\w+://\S+|data:.*")


def made_up(english):
    pieces = KEPT.split(english)
    for place in range(0, len(pieces), 2):
        pieces[place] = re.sub("[aeou]", r"\g<0>\g<0>", pieces[place]).translate(ACCENTED)
    return "".join(pieces)


def write_catalogue(path):
    """Named ar_XB.po, it runs from right to left. Named fr_XA.po, it has decimal commas."""
    catalogue = template()
    for message in catalogue:
        if message.id:
            forms = [made_up(form) for form in forms_of(message.id)]
            message.string = tuple(forms) if message.pluralizable else forms[0]
    path.write_text(as_text(catalogue), encoding="utf-8")
    return path


@cache
def language():
    with tempfile.TemporaryDirectory() as folder:
        read = read_language(write_catalogue(Path(folder) / "fr_XA.po"), "fr-XA")
    lists = {
        joiner: [re.sub("[a-z]+", lambda word: made_up(word[0]), one) for one in patterns]
        for joiner, patterns in read.list_patterns.items()
    }
    return read._replace(list_patterns=lists)


def english_left_in(view):
    """Each string that is still English once translated. One lower-case word is taken as a name
    for the script, such as a tone or an icon; the browser's walk finds any that is shown."""
    return sorted(set(_english_in(translate_view(view, language()))))


def _english_in(view):
    if isinstance(view, dict):
        for key, part in view.items():
            if key not in UNSEEN:
                yield from _english_in(part)
    elif isinstance(view, list):
        for part in view:
            yield from _english_in(part)
    elif isinstance(view, str) and view.startswith("<svg"):
        for label, words in re.findall(r'aria-label="([^"]*)"|>([^<]+)<', view):
            if re.search("[A-Za-z]{2}", re.sub(r"&#?\w+;", "", label + words)):
                yield label + words
    elif isinstance(view, str) and re.search("[A-Za-z]{2}", view) and not A_NAME.fullmatch(view):
        yield view
