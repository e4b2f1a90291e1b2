"""`say` and its relatives, which make a `Text` that is looked up in a catalogue.

`scripts/catalogues.py` extracts their first arguments from the source, so those must be literals.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from .direction import bidi_isolated, has_right_to_left_letters
from .language import ENGLISH, Language
from .text import Text, wording, written

PLACEHOLDER = re.compile(r"\{(\w+)\}")

# The gettext contexts of text that comes from our own lessons' notebooks and notes.
LESSON, NOTES = "lesson", "teacher notes"
QUESTION, CHANGE = "question to talk about", "change to the rules"


def say(text: str, /, **values: object) -> Text:
    """Makes a translatable sentence, with each `{placeholder}` filled from `values`.

    >>> say("You rolled {total}.", total=8)
    'You rolled 8.'
    """
    return message("", text, values) if values else _without_values("", text)


def say_as(context: str, text: str, /, **values: object) -> Text:
    """Like `say`, with a gettext context, for English that has two meanings, such as "Roll"."""
    return message(context, text, values) if values else _without_values(context, text)


def say_count(one: str, many: str, count: int, /, **values: object) -> Text:
    """Like `say`, in the plural form that each language needs for `count`.

    `{count}` is filled in too, unless `values` gives it.

    >>> say_count("{count} card is left.", "{count} cards are left.", 3)
    '3 cards are left.'
    """
    return counted_message(one, many, int(count), {"count": count, **values})


def filled(text: str, /, **values: object) -> Text:
    """Fills the placeholders of a message that was declared without values, as in a table."""
    if not (isinstance(text, Text) and text.wording is message):
        return message("", text, values)
    context, source, earlier = text.parts
    return message(context, source, {**earlier, **values})


@wording
def message(language: Language, context: str, text: str, values: Mapping[str, object]) -> str:
    return _with_values(language.translation(context, text), text, values, language)


@wording
def counted_message(
    language: Language, one: str, many: str, count: int, values: Mapping[str, object]
) -> str:
    source = one if count == 1 else many
    return _with_values(language.translation("", one, count), source, values, language)


@lru_cache(maxsize=4096)
def _without_values(context: str, text: str) -> Text:
    return message(context, text, {})


def part_of_a_sentence(value: object, language: Language) -> str:
    """Writes a value that goes inside a sentence."""
    if language is ENGLISH or not isinstance(value, str) or isinstance(value, Text):
        return written(value, language)
    # A plain string, such as a name, can be in any script.
    return bidi_isolated(value, language.direction)


def _with_values(
    translation: str | None, source: str, values: Mapping[str, object], language: Language
) -> str:
    """Fills the translation, or else the English. The browser fills any placeholder left over."""
    if translation and not values:
        return translation
    pieces = list(_pieces_of(translation or source))
    for index in range(1, len(pieces), 2):
        name = pieces[index]
        if name not in values:
            pieces[index] = f"{{{name}}}"
        else:
            pieces[index] = part_of_a_sentence(values[name], language)
    words = "".join(pieces)
    if translation is None and language.is_right_to_left:
        return bidi_isolated(words, language.direction)
    return words


@lru_cache(maxsize=4096)
def _pieces_of(text: str) -> tuple[str, ...]:
    """Splits a message into literal text, at even indices, and placeholders, at odd ones."""
    return tuple(PLACEHOLDER.split(text))


def lesson_words(context: str, text: str) -> str:
    """Makes text from a notebook translatable. Only our own lessons are in the catalogues.

    A question's sentence starter and choices use that question as their `context`.
    """
    return text if isinstance(text, Text) else message(context, text, {})


def authors_words(text: str) -> str:
    """Returns an author's untranslated text, as a `Text` if it has right-to-left letters.

    Only a `Text` has its sums put in isolates, as a plain string in a view may be data.
    """
    needs_ordering = not isinstance(text, Text) and has_right_to_left_letters(text)
    return as_written(text) if needs_ordering else text


@wording
def as_written(language: Language, text: str) -> str:
    return part_of_a_sentence(text, language)
