"""Translates a sheet's headings and labels into the English that words.py knows."""

import os
import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from ...locale import Language, translate
from ...locale.direction import without_bidi_controls
from ...locale.selection import SETTING, is_a_file, language_in

LONGEST_PHRASE = 4
LONGEST_HEADING = 200
# These letters need more than their accents removed. A hamza on ya stays, because it tells
# "winner" from a name.
_ALIKE = str.maketrans("łةىئ", "lهيء", "\N{ARABIC TATWEEL}¿¡؟")  # noqa: RUF001
_ARABIC_THE = re.compile(r"\b(ال|لل)+(?=\w\w)")


def plain(text: str) -> str:
    """Lowercases a heading, and tidies its spaces and punctuation."""
    words = text[:LONGEST_HEADING].lower().replace("_", " ").replace("’", "'").split()
    return " ".join(words).strip("#*.:!? ")


def words_in(text: str) -> list[str]:
    """Splits text into words and numbers, with no capitals, accents or Arabic article."""
    letters = unicodedata.normalize("NFKD", plain(text).translate(_ALIKE))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d]+|[%×]", _ARABIC_THE.sub("", bare))


def meaning(text: str) -> str:
    """Translates the words that are known into English: "Tura 2" gives "turn 2"."""
    return _meaning(text, os.environ.get(SETTING, ""))


def is_translated(text: str) -> bool:
    return meaning(text) != " ".join(words_in(text))


@lru_cache(maxsize=1000)
def _meaning(text: str, language_setting: str) -> str:
    """The setting is a parameter, so that it is part of the cache's key."""
    phrases, words, english = _phrases(language_setting), words_in(text), []
    while words:
        # The longest phrase that is known wins. An unknown word stays as it is.
        lengths = range(min(len(words), LONGEST_PHRASE), 1, -1)
        length = next((size for size in lengths if " ".join(words[:size]) in phrases), 1)
        phrase, words = " ".join(words[:length]), words[length:]
        english.append(phrases.get(phrase, phrase))
    return " ".join(filter(None, english))


@cache
def _phrases(language_setting: str) -> dict[str, str]:
    """Maps phrases to English, for the shipped languages and any catalogue that `--lang` names."""
    from .shipped_words import WORDS

    languages: list[Mapping[str, str]] = [*WORDS.values()]
    if is_a_file(language_setting):
        languages.append(words_of(language_in(Path(language_setting))))
    return {
        phrase: english
        for words in languages
        for english, phrases in words.items()
        for phrase in phrases.split(",")
    }


def words_of(language: Language) -> dict[str, str]:
    """Gives one language's phrases for each meaning, normalised and joined by commas."""
    # The site leaves this module out.
    from .headings import HEADINGS

    lists = {meaning: _listed_in(message, language) for meaning, message in HEADINGS.items()}
    return {meaning: ",".join(sorted(phrases)) for meaning, phrases in lists.items() if phrases}


def _listed_in(message: str, language: Language) -> set[str]:
    words = without_bidi_controls(translate(message, language))
    if words == message:
        return set()
    phrases = re.split("[,;،、，]", words)  # noqa: RUF001
    return {" ".join(words_in(phrase)) for phrase in phrases} - {""}
