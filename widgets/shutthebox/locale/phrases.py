"""Numbers, lists and runs of sentences, each written as its language writes them.

Each public function calls a `@wording`, whose name and parts are stored, and so cannot change.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal

from .language import Language
from .messages import part_of_a_sentence
from .text import Text, wording, written


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> Text:
    """Writes a list, such as "1, 2 and 3"."""
    return list_of(tuple(items), joiner)


def joined(separator: str, parts: Iterable[object]) -> Text:
    """Like `separator.join(parts)`, but translatable, and skipping empty parts.

    Never build one sentence with this, as other languages order their words differently.
    """
    return run_of(separator, tuple(part for part in parts if part != ""))


def sentences(*whole_sentences: str) -> Text:
    """Joins whole sentences with spaces, skipping any that are empty."""
    return joined(" ", whole_sentences)


def decimal(figures: str) -> Text:
    """Localises the separators of a number that is written the English way, such as "1,234.5"."""
    return number(figures)


def figures(number: int | Decimal) -> str:
    """Writes a number with a true minus sign, and with the reader's decimal separator."""
    plain = str(number) if isinstance(number, int) else f"{number:f}"
    text = plain.replace("-", "−" if number else "")
    return decimal(text) if "." in text else text


def grouped(count: int) -> Text:
    """Writes a whole number with thousands separators, such as "10,000"."""
    return number(f"{count:,}")


def percentage(figures: str) -> Text:
    """Adds the language's per cent sign to a number such as "12.5"."""
    return percent_of(figures)


@wording
def with_no_full_stop(language: Language, sentence: str) -> str:
    """Turns a picture's description into a name that can go inside another sentence."""
    return part_of_a_sentence(sentence, language).rstrip(".")


@wording
def number(language: Language, figures: str) -> str:
    separators = {ord("."): language.decimal_separator, ord(","): language.thousands_separator}
    return figures.translate(separators)


@wording
def percent_of(language: Language, figures: str) -> str:
    return language.percent_pattern.format(number.write(language, figures))


@wording
def run_of(language: Language, separator: str, parts: Sequence[object]) -> str:
    return written(separator, language).join(part_of_a_sentence(part, language) for part in parts)


@wording
def list_of(language: Language, items: Sequence[object], joiner: str) -> str:
    words = [part_of_a_sentence(item, language) for item in items]
    pair, start, middle, end = language.list_patterns[joiner]
    if len(words) < 2:
        return "".join(words)
    if language.code.partition("-")[0] == "es":
        pair, end = (_with_spanish_conjunction(pattern, words[-1]) for pattern in (pair, end))
    if len(words) == 2:
        return pair.format(*words)
    first, *between, last_but_one, last = words
    rest = end.format(last_but_one, last)
    for word in reversed(between):
        rest = middle.format(word, rest)
    return start.format(first, rest)


def _with_spanish_conjunction(pattern: str, last: str) -> str:
    """Changes "o" to "u" and "y" to "e" before the same sound: "7 u 8", "Ana e Inés".

    CLDR has no data for this rule, and leaves it to code.
    """
    if re.match(r"(?i)h?o|8|11\b", last):
        return pattern.replace(" o ", " u ")
    return pattern.replace(" y ", " e ") if re.match("(?i)h?[ií](?![aeo])", last) else pattern
