"""Validates values and names that people type, with errors that say what to type instead."""

import operator
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from ..locale import grouped, listed, say, sentences
from .errors import SettingError
from .words import quoted

Choices = range | tuple[Any, ...]

YES_OR_NO = (True, False)
# Looking for a close match to a huge name would be slow.
_LONGEST_COMPARED = 40


def whole_number(value: Any) -> int | None:
    """Returns the value as an int, or else None. NumPy's integers count; True and 3.0 do not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def check_choice(name: str, value: object, choices: Choices) -> Any:
    """Returns the value if it is one of the choices, or raises a `SettingError` about `name`."""
    if isinstance(choices, range):
        number = whole_number(value)
        if number is not None and number in choices:
            return number
        raise SettingError(
            # Translators: {setting} is its name in Python and in links, such as "cards", and stays
            # in English.
            say(
                "{setting} must be a whole number from {lowest} to {highest}, not {given}.",
                setting=name,
                lowest=choices[0],
                highest=grouped(choices[-1]),
                given=quoted(value),
            )
        )
    if isinstance(value, type(choices[0])) and value in choices:
        return value
    raise SettingError(must_be_one_of(name, map(repr, choices), value))


def must_be_one_of(name: str, spellings: Iterable[str], given: object) -> str:
    choices = listed(spellings, "or")
    # Translators: The name and the choices stay in English: "kitty must be bowl or fire, not
    # 'pot'."
    return say(
        "{setting} must be {choices}, not {given}.",
        setting=name,
        choices=choices,
        given=quoted(given),
    )


def check_known(names: Iterable[object], known: Iterable[str], what: str = "setting") -> None:
    """Refuses the first name that is not known, and suggests a close match."""
    known = list(known)
    for name in names:
        if name not in known:
            raise SettingError(sentences(_there_is_no(what, name), _what_to_try(name, known)))


def _there_is_no(what: str, name: object) -> str:
    if what == "setting":
        return say("There is no setting called {name}.", name=quoted(name))
    # Only a programmer can meet the other kinds of name, so this is not translated.
    return f"There is no {what} called {quoted(name)}."


def _what_to_try(name: object, known: list[str]) -> str:
    if close := get_close_matches(str(name)[:_LONGEST_COMPARED], known, n=1):
        # Translators: {name} is the right spelling of a setting, such as 'cards'.
        return say("Did you mean {name}?", name=repr(close[0]))
    # Translators: The settings that there are, such as "cards, sides or dice".
    return say("Try {names}.", names=listed(known, "or"))
