"""Puts a sheet's own words into the English that the rest of the reader knows.

A language is used only on a sheet that shows itself to be in it. Elsewhere, Suma is a pupil.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from ...locale.choosing import SETTING, is_a_file, language_in
from .numbers import whole_number
from .sheet import Cell
from .spelling import WORD_OR_NUMBER, as_listed, folded, plain
from .words import VOCABULARIES, numbered_stem

# The English for each word or phrase of one language.
Phrases = Mapping[str, str]

MOST_LOOKED_AT, LONGEST_PHRASE = 500, 5
# One heading with any of these meanings shows a sheet's language.
_TELLING = re.compile(r"name|pupil|player|seat( 1)?|scores?|points|results?|win.*|frequency")
_ORDINAL_AFTER = re.compile(r"\b(seat|player) (\d+)(st|nd|rd|th)\b")


class Glossary:
    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        """The texts of a sheet's first rows settle which languages it is in."""
        headings = _down_to_an_english_heading(rows)
        texts = [text for row in rows for text in row]
        self._phrases: dict[str, str] = {}
        for phrases in _languages():
            if any(_is_headed_in(row, phrases) for row in headings) or _spelt_in(texts, phrases):
                self._phrases.update(phrases)
        self._meanings: dict[str, str] = {}

    @property
    def is_only_english(self) -> bool:
        return not self._phrases

    def meaning(self, text: str) -> str:
        """Plain, and in English as far as its words are known: "Tura 2" is "turn 2"."""
        # A lone letter may be a slip for 0 or 1.
        if self.is_only_english or (len(text) == 1 and text.isascii()) or text.isdecimal():
            return plain(text)
        if text not in self._meanings:
            self._meanings[text] = _in_english(folded(text), self._phrases) or plain(text)
        return self._meanings[text]

    def result_in(self, text: str, wanted: str) -> int | None:
        """The score, or the seat, that a cell gives."""
        labelled = VOCABULARIES[wanted].labelled
        if labelled and (found := labelled.fullmatch(self.meaning(text))):
            return int(found[1] or found[2])
        return whole_number(text)


def glossary_for(cells: Sequence[Cell]) -> Glossary:
    rows = groupby(cells[:MOST_LOOKED_AT], lambda cell: cell.row)
    return Glossary([[cell.text for cell in row] for _, row in rows])


def _languages() -> list[Phrases]:
    """Those that are shipped, and someone's own catalogue if `--lang` was given one."""
    setting = os.environ.get(SETTING, "")
    if not is_a_file(setting):
        return _shipped()
    from .headings import words_of

    return [*_shipped(), _phrases_in(words_of(language_in(Path(setting))))]


@cache
def _shipped() -> list[Phrases]:
    # Most pages never read a sheet.
    from .shipped_words import WORDS

    return [_phrases_in(words) for words in WORDS.values()]


def _phrases_in(words: Mapping[str, str]) -> Phrases:
    return {phrase: meaning for meaning, some in words.items() for phrase in some.split(",")}


def _down_to_an_english_heading(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    for place, row in enumerate(rows):
        for text in map(plain, row):
            names_results = any(words.heading.fullmatch(text) for words in VOCABULARIES.values())
            if names_results or numbered_stem(text) == "turn":
                return rows[: place + 1]
    return rows


def _is_headed_in(row: Sequence[str], phrases: Phrases) -> bool:
    meanings = [meaning for text in row for *_, meaning in _found_in(folded(text), phrases)]
    if len([one for one in meanings if one in ("turn", "turn 1")]) > 1:
        # Unless they are numbered they could be pupils, such as Ronda.
        numbers = re.findall(r"\d+", " ".join(_in_english(folded(text), phrases) for text in row))
        if {"1", "2"} <= set(numbers):
            return True
    return any(map(_TELLING.fullmatch, meanings))


def _spelt_in(texts: Iterable[str], phrases: Phrases) -> list[str]:
    """Its words that cannot be English ones, as they have other letters."""
    words = [word for text in texts if not text.isascii() for word in re.findall(r"\w{3,}", text)]
    return [word for word in words if not word.isascii() and phrases.get(folded(word))]


def _found_in(text: str, phrases: Phrases) -> Iterator[tuple[int, int, str]]:
    """The start, end and meaning of each known phrase. The longest wins."""
    words = [*WORD_OR_NUMBER.finditer(text)]
    done = 0
    for place, first in enumerate(words):
        for last in reversed(words[place : place + LONGEST_PHRASE]):
            if first.start() < done:
                break
            phrase = text[first.start() : last.end()]
            meaning = phrases.get(as_listed(phrase))
            if meaning is not None and not re.search("[,;:(]", phrase):
                done = last.end()
                yield first.start(), done, meaning


def _in_english(text: str, phrases: Phrases) -> str:
    for start, end, meaning in reversed([*_found_in(text, phrases)]):
        if number := re.search(r"\d+", text[start:end]):
            meaning = meaning.replace("1", number[0])
        text = f"{text[:start]}{meaning}{text[end:]}"
    return _ORDINAL_AFTER.sub(r"\1 \2", " ".join(text.split()))
