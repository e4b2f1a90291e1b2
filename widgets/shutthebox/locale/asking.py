"""Python's own errors and results are in English, unless a notebook has asked for a language."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar, cast

from .language import ENGLISH, Language
from .text import AskedText, Text, translate

Words = TypeVar("Words", bound=str | None)


@dataclass
class Asked:
    """Each Page has one."""

    language: Language = ENGLISH


KERNELS_OWN = Asked()
current_asked = ContextVar("asked", default=KERNELS_OWN)


def as_asked(text: Words) -> Words:
    """For what a program is given to read. A page can still show it in any language."""
    language = current_asked.get().language
    if language is ENGLISH or not isinstance(text, Text):
        return text
    return cast(Words, AskedText(translate(text, language), text.wording, text.parts))
