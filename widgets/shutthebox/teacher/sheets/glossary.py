"""Translates a sheet's headings and labels into the English that words.py knows."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from ...locale.selection import SETTING, is_a_file, language_in
from .spelling import words_in

LONGEST_PHRASE = 4


def meaning(text: str) -> str:
    """The text's words, in English as far as they are known: "Tura 2" is "turn 2"."""
    return _meaning(text, os.environ.get(SETTING, ""))


def is_translated(text: str) -> bool:
    return meaning(text) != " ".join(words_in(text))


@lru_cache(maxsize=1000)
def _meaning(text: str, language_setting: str) -> str:
    phrases, words, english = _phrases(language_setting), words_in(text), []
    while words:
        # The longest phrase that is known wins. An unknown word stays as it is.
        lengths = range(min(len(words), LONGEST_PHRASE), 1, -1)
        length = next((one for one in lengths if " ".join(words[:one]) in phrases), 1)
        phrase, words = " ".join(words[:length]), words[length:]
        english.append(phrases.get(phrase, phrase))
    return " ".join(filter(None, english))


@cache
def _phrases(language_setting: str) -> dict[str, str]:
    """Those of the shipped languages, and of someone's own catalogue if `--lang` names one."""
    from .shipped_words import WORDS

    languages: list[Mapping[str, str]] = [*WORDS.values()]
    if is_a_file(language_setting):
        from .headings import words_of

        languages.append(words_of(language_in(Path(language_setting))))
    return {
        phrase: english
        for words in languages
        for english, phrases in words.items()
        for phrase in phrases.split(",")
    }
