"""`Text` is an English string that remembers how it was made, and so can be made in any language.

Saves, marks and shared answers therefore have no language. A frame gets one just before it is sent.
Anything that makes a new string from a `Text`, such as an f-string, gives plain English.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Self, TypeVar, cast

from .direction import has_right_to_left_letters, is_a_sum, with_sums_in_order
from .language import ENGLISH, Language

# Python is sent these back, and must know them again.
_SENT_BACK = ("action", "value")


class Wording:
    """A way to write some parts in a language. Calling it with the parts gives a `Text`."""

    known: "dict[str, Wording]" = {}  # noqa: RUF012

    def __init__(self, write: Callable[..., str], is_markup: bool) -> None:
        self.write, self.is_markup = write, is_markup
        self.name, self.__module__ = write.__name__, write.__module__
        if self.known.setdefault(self.name, self) is not self:
            raise ValueError(f"Two wordings are called {self.name}.")

    def __call__(self, *parts: Any) -> "Text":
        return Text(self.write(ENGLISH, *parts), self, parts)

    def __reduce__(self) -> str:
        return self.name


def wording(write: Callable[..., str]) -> Wording:
    """Decorates `write(language, *parts)`. The class's database keeps its name, in marks."""
    return Wording(write, is_markup=False)


def markup_wording(write: Callable[..., str]) -> Wording:
    """The same for SVG, which must `translate` and escape each piece of text in it."""
    return Wording(write, is_markup=True)


class Text(str):
    __slots__ = ("parts", "wording")
    wording: Wording
    parts: tuple[Any, ...]

    def __new__(cls, shown: str, wording: Wording, parts: tuple[Any, ...]) -> Self:
        text = super().__new__(cls, shown)
        text.wording, text.parts = wording, parts
        return text

    def __str__(self) -> str:
        """So `str(error)` and `str(choice)` can still be translated."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str.__str__(self), self.wording, self.parts)


class TranslatedText(Text):
    """One whose own characters are in the language that a notebook asked for."""

    __slots__ = ()


def written(part: object, language: Language) -> str:
    """One part of something longer, for a wording to use."""
    if not isinstance(part, Text):
        return str(part)
    if language is ENGLISH and type(part) is Text:
        return str.__str__(part)
    return part.wording.write(language, *part.parts)


def translate(text: str, language: Language) -> str:
    """As a plain string, ready to be shown. One that is not a `Text` keeps its own words."""
    words = written(text, language)
    if isinstance(text, Text) and text.wording.is_markup:
        return words
    # An author may write in Arabic for a page whose own language is English.
    may_be_reversed = language.is_right_to_left or has_right_to_left_letters(words)
    return with_sums_in_order(words) if may_be_reversed else words


def english(text: str) -> str:
    """As a plain string, that will stay the same in every language."""
    return written(text, ENGLISH)


def translate_view(view: Any, language: Language) -> Any:
    """A copy, with each `Text` translated but for any under the key "action" or "value"."""
    if isinstance(view, Text):
        is_ready = language is ENGLISH and not has_right_to_left_letters(view)
        return view if is_ready else translate(view, language)
    if isinstance(view, str):
        return with_sums_in_order(view) if language.is_right_to_left and is_a_sum(view) else view
    if isinstance(view, dict):
        return {
            key: part if key in _SENT_BACK else translate_view(part, language)
            for key, part in view.items()
        }
    if isinstance(view, list | tuple):
        return [translate_view(part, language) for part in view]
    return view


Words = TypeVar("Words", bound=str | None)


@dataclass
class NotebookLanguage:
    """Each Page has one."""

    language: Language = ENGLISH


KERNEL_LANGUAGE = NotebookLanguage()
current_notebook_language = ContextVar("asked", default=KERNEL_LANGUAGE)


def in_notebook_language(text: Words) -> Words:
    """For what a program is given to read. A page can still show it in any language."""
    language = current_notebook_language.get().language
    if language is ENGLISH or not isinstance(text, Text):
        return text
    return cast(Words, TranslatedText(translate(text, language), text.wording, text.parts))
