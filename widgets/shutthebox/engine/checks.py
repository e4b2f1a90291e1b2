"""Checks on what people type. Each returns a clean value or says what was wrong."""

import operator
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import count
from typing import Any

from ..locale import english, say_as
from .errors import SettingError
from .words import isolated, listed, quoted

Choices = range | tuple[Any, ...]

YES_OR_NO = (True, False)
LONGEST_NAME = 40
# theme.css has each one's colour. Most are short, to fit when 30 seats share a phone.
COLOURS: tuple[str, ...] = (
    # Translators: Each player is called by a colour. Keep all 30 short, and different.
    say_as("player's name", "Red"),
    say_as("player's name", "Blue"),
    say_as("player's name", "Green"),
    say_as("player's name", "Gold"),
    say_as("player's name", "Purple"),
    say_as("player's name", "Orange"),
    say_as("player's name", "Teal"),
    say_as("player's name", "Pink"),
    say_as("player's name", "Lime"),
    say_as("player's name", "Navy"),
    say_as("player's name", "Coral"),
    say_as("player's name", "Mint"),
    say_as("player's name", "Plum"),
    say_as("player's name", "Sky"),
    say_as("player's name", "Sand"),
    say_as("player's name", "Ruby"),
    say_as("player's name", "Olive"),
    say_as("player's name", "Lilac"),
    say_as("player's name", "Rust"),
    say_as("player's name", "Aqua"),
    say_as("player's name", "Peach"),
    say_as("player's name", "Moss"),
    say_as("player's name", "Berry"),
    say_as("player's name", "Lemon"),
    say_as("player's name", "Slate"),
    say_as("player's name", "Cocoa"),
    say_as("player's name", "Jade"),
    say_as("player's name", "Rose"),
    say_as("player's name", "Ice"),
    say_as("player's name", "Amber"),
)
_SHOWN_COLOURS = {colour: colour for colour in COLOURS}


def whole_number(value: Any) -> int | None:
    """The value as an int, or None. NumPy's integers count; True and 3.0 do not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def check_choice(name: str, value: object, choices: Choices) -> Any:
    if isinstance(choices, range):
        number = whole_number(value)
        if number is not None and number in choices:
            return number
        allowed = f"a whole number from {choices[0]} to {choices[-1]:,}"
    else:
        if isinstance(value, type(choices[0])) and value in choices:
            return value
        allowed = listed(map(repr, choices), "or")
    raise SettingError(f"{name} must be {allowed}, not {quoted(value)}.")


def check_known(names: Iterable[object], known: Iterable[str], what: str = "setting") -> None:
    known = list(known)
    for name in names:
        if name not in known:
            close = get_close_matches(str(name)[:LONGEST_NAME], known, n=1)
            advice = f"Did you mean {close[0]!r}?" if close else f"Try {listed(known, 'or')}."
            raise SettingError(f"There is no {what} called {quoted(name)}. {advice}")


def default_name(seat: int) -> str:
    return english(COLOURS[seat]) if seat < len(COLOURS) else f"Player {seat + 1}"


def shown_name(name: str) -> str:
    """A game keeps a seat's own name in English, and a page shows it in its language."""
    return _SHOWN_COLOURS.get(name) or isolated(name)


def check_names(names: object) -> tuple[str, ...]:
    """Names as typed, less the spaces around them. A blank one takes its seat's own name."""
    if isinstance(names, str | bytes | Mapping) or not isinstance(names, Sequence):
        raise SettingError(f"Give the names as a list, like ['Red', 'Blue'], not {quoted(names)}.")
    if len(names) > len(COLOURS):
        raise SettingError(f"No game has {len(names)} players.")
    for typed in names:
        if not isinstance(typed, str):
            raise SettingError(f"A player's name must be text, not {quoted(typed)}.")
    given = [typed.strip() for typed in names]
    clean: list[str] = []
    for seat, name in enumerate(given):
        spare = (other for other in map(default_name, count(seat)) if other not in given + clean)
        name = name or next(spare)
        if len(name) > LONGEST_NAME:
            raise SettingError(
                f"Player {seat + 1}'s name is too long. Use {LONGEST_NAME} letters or fewer."
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise SettingError(f"Player {seat + 1}'s name has a character that cannot be shown.")
        if name in clean:
            raise SettingError(f"Two players are called {name}. Add a letter to tell them apart.")
        clean.append(name)
    return tuple(clean)


def check_players(players: object, counts: range) -> tuple[str, ...]:
    """Everyone's name, from a number of players or from a list of names."""
    if not isinstance(players, Sequence):
        players = [""] * check_choice("players", players, counts)
    elif not isinstance(players, str) and len(players) not in counts:
        raise SettingError(f"A game has {counts[0]} to {counts[-1]} players, not {len(players)}.")
    return check_names(players)
