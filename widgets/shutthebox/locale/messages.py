"""Sentences that are looked up in a catalogue, whose template is made from these calls."""

import re
from collections.abc import Mapping
from functools import lru_cache

from .direction import bidi_isolated, has_right_to_left_letters
from .language import ENGLISH, Language
from .text import Text, wording, written

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def say(text: str, /, **values: object) -> Text:
    """
    >>> say("You rolled {total}.", total=8)
    'You rolled 8.'
    """
    return message("", text, values) if values else _without_values("", text)


def say_as(context: str, text: str, /, **values: object) -> Text:
    """For English words that have two meanings, such as "Back" or "Roll"."""
    return message(context, text, values) if values else _without_values(context, text)


def say_count(one: str, many: str, count: int, /, **values: object) -> Text:
    """Each language has its own plural forms. `{count}` is filled in, unless it is given.

    >>> say_count("{count} card is left.", "{count} cards are left.", 3)
    '3 cards are left.'
    """
    return counted_message(one, many, int(count), {"count": count, **values})


def filled(text: str, /, **values: object) -> Text:
    """Gives its values to a message that was declared without them, as in a table."""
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
    if language is ENGLISH or not isinstance(value, str) or isinstance(value, Text):
        return written(value, language)
    # Someone's own words, such as a name, can be in any script.
    return bidi_isolated(value, language.direction)


def _with_values(
    translation: str | None, source: str, values: Mapping[str, object], language: Language
) -> str:
    """A placeholder with no value stays, for the browser to fill in."""
    if translation and not values:
        return translation
    pieces = list(_pieces_of(translation or source))
    for place in range(1, len(pieces), 2):
        name = pieces[place]
        if name not in values:
            pieces[place] = f"{{{name}}}"
        else:
            pieces[place] = part_of_a_sentence(values[name], language)
    words = "".join(pieces)
    if translation is None and language.is_right_to_left:
        return bidi_isolated(words, language.direction)
    return words


@lru_cache(maxsize=4096)
def _pieces_of(text: str) -> tuple[str, ...]:
    """Words and the names of values, by turns."""
    return tuple(PLACEHOLDER.split(text))


LESSON, NOTES = "lesson", "teacher notes"
QUESTION, CHANGE = "question to talk about", "change to the rules"


def lesson_words(context: str, text: str) -> str:
    """A question's own starter and choices have that question as their context."""
    return text if isinstance(text, Text) else message(context, text, {})


def authors_words(text: str) -> str:
    """Returns words that are never translated, as a `Text` if their sums need keeping in order."""
    needs_ordering = not isinstance(text, Text) and has_right_to_left_letters(text)
    return as_written(text) if needs_ordering else text


@wording
def as_written(language: Language, text: str) -> str:
    return part_of_a_sentence(text, language)
