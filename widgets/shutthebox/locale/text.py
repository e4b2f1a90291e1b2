"""`Text` is an English string that remembers how it was made, and so can be made in any language.

Saves, marks and cached answers therefore have no language. A frame is translated just before it is
sent. Anything that makes a new string from a `Text`, such as an f-string, gives plain English.

Python's own errors and results stay in English, unless the notebook calls `use_language`.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Self, TypeVar, cast

from .direction import has_right_to_left_letters, is_a_sum, with_sums_in_order
from .language import ENGLISH, Language

# The browser sends these keys' values back in actions, so they must not be translated.
_SENT_BACK = ("action", "value")
_NEVER_TRANSLATED = frozenset[type]({bool, int, float, type(None)})

Words = TypeVar("Words", bound=str | None)


class Wording:
    """A function that writes some parts in any language. Calling it with them gives a `Text`."""

    # Every wording by its name, so that a serialised `Text` can be rebuilt.
    known: "dict[str, Wording]" = {}  # noqa: RUF012

    def __init__(self, write: Callable[..., str], is_markup: bool) -> None:
        self.write, self.is_markup = write, is_markup
        self.name, self.__module__ = write.__name__, write.__module__
        if self.known.setdefault(self.name, self) is not self:
            raise ValueError(f"Two wordings are called {self.name}.")

    def __call__(self, *parts: Any) -> "Text":
        return Text(self.write(ENGLISH, *parts), self, parts)

    def __reduce__(self) -> str:
        """Pickles by name, as a function does."""
        return self.name


def wording(write: Callable[..., str]) -> Wording:
    """Makes a `Wording` of `write(language, *parts)`.

    The class's database stores the function's name and parts, so neither may change.
    """
    return Wording(write, is_markup=False)


def markup_wording(write: Callable[..., str]) -> Wording:
    """Like `wording`, for a function that writes SVG. It must translate and escape its own text."""
    return Wording(write, is_markup=True)


class Text(str):
    """An English string, with the `wording` and `parts` that can write it in another language."""

    __slots__ = ("parts", "wording")
    wording: Wording
    parts: tuple[Any, ...]

    def __new__(cls, shown: str, wording: Wording, parts: tuple[Any, ...]) -> Self:
        text = super().__new__(cls, shown)
        text.wording, text.parts = wording, parts
        return text

    def __str__(self) -> str:
        """Returns the `Text` itself, so that `str(error)` can still be translated."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str.__str__(self), self.wording, self.parts)


class TranslatedText(Text):
    """A `Text` whose own characters are in the notebook's language, and not in English."""

    __slots__ = ()


def written(part: object, language: Language) -> str:
    """Writes one part of a longer text, for a wording to use. It adds no isolates to sums."""
    if not isinstance(part, Text):
        return str(part)
    if language is ENGLISH and type(part) is Text:
        return str.__str__(part)
    return part.wording.write(language, *part.parts)


def translate(text: str, language: Language) -> str:
    """Returns a plain string in this language, ready to show. Only a `Text` changes its words."""
    words = written(text, language)
    if isinstance(text, Text) and text.wording.is_markup:
        return words
    # An author may write in Arabic for a page whose own language is English.
    may_be_reversed = language.is_right_to_left or has_right_to_left_letters(words)
    return with_sums_in_order(words) if may_be_reversed else words


def english(text: str) -> str:
    """Returns a plain English string, which will never be translated."""
    return written(text, ENGLISH)


def translate_view(view: Any, language: Language) -> Any:
    """Returns a copy with each `Text` translated, except under the keys "action" and "value"."""
    # Most of a view is plain values, and skipping the call for them saves most of the time.
    unchanged = _NEVER_TRANSLATED if language.is_right_to_left else _NEVER_TRANSLATED | {str}
    return _translate_part(view, language, unchanged)


def _translate_part(view: Any, language: Language, unchanged: frozenset[type]) -> Any:
    if isinstance(view, dict):
        copy = view.copy()
        for key, part in view.items():
            if type(part) not in unchanged and key not in _SENT_BACK:
                copy[key] = _translate_part(part, language, unchanged)
        return copy
    if isinstance(view, Text):
        is_ready = language is ENGLISH and not has_right_to_left_letters(view)
        return view if is_ready else translate(view, language)
    if isinstance(view, (list, tuple)):
        return [_translate_part(part, language, unchanged) for part in view]
    if isinstance(view, str) and language.is_right_to_left and is_a_sum(view):
        return with_sums_in_order(view)
    return view


@dataclass
class NotebookLanguage:
    """The language that a notebook's cells asked for with `use_language`. Each Page has one."""

    language: Language = ENGLISH


# A kernel has just one Page, so its cells need no context to be set.
KERNEL_LANGUAGE = NotebookLanguage()
current_notebook_language = ContextVar("notebook_language", default=KERNEL_LANGUAGE)


def in_notebook_language(text: Words) -> Words:
    """Translates text that Python code will read, such as an error, into the notebook's language.

    The result is still a `Text`, so a page can show it in any other language.
    """
    language = current_notebook_language.get().language
    if language is ENGLISH or not isinstance(text, Text):
        return text
    return cast(Words, TranslatedText(translate(text, language), text.wording, text.parts))
