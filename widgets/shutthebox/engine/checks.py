"""Checks on what people type. Each returns a clean value or says what was wrong."""

import operator
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import count
from typing import Any

from ..locale import english, grouped, say, say_as, say_count, sentences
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
    known = list(known)
    for name in names:
        if name not in known:
            raise SettingError(sentences(_there_is_no(what, name), _what_to_try(name, known)))


def _there_is_no(what: str, name: object) -> str:
    if what == "setting":
        return say("There is no setting called {name}.", name=quoted(name))
    # Only a program can ask for the other kinds by name.
    return f"There is no {what} called {quoted(name)}."


def _what_to_try(name: object, known: list[str]) -> str:
    if close := get_close_matches(str(name)[:LONGEST_NAME], known, n=1):
        # Translators: {name} is the right spelling of a setting, such as 'cards'.
        return say("Did you mean {name}?", name=repr(close[0]))
    # Translators: The settings that there are, such as "cards, sides or dice".
    return say("Try {names}.", names=listed(known, "or"))


def default_name(seat: int) -> str:
    return english(COLOURS[seat] if seat < len(COLOURS) else _numbered_player(seat + 1))


def _numbered_player(number: int) -> str:
    return say("Player {number}", number=number)


def shown_name(name: str) -> str:
    """For a sentence."""
    return isolated(name_on_its_own(name))


def name_on_its_own(name: str) -> str:
    """A game keeps a seat's own name in English, and a page shows it in its language."""
    numbered = re.fullmatch(r"Player ([1-9][0-9])", name)
    if numbered and int(numbered[1]) > len(COLOURS):
        return _numbered_player(int(numbered[1]))
    return _SHOWN_COLOURS.get(name, name)


def check_names(names: object) -> tuple[str, ...]:
    """Names as typed, less the spaces around them. A blank one takes its seat's own name."""
    if isinstance(names, str | bytes | Mapping) or not isinstance(names, Sequence):
        raise SettingError(f"Give the names as a list, like ['Red', 'Blue'], not {quoted(names)}.")
    if len(names) > len(COLOURS):
        raise SettingError(
            say_count("No game has {count} player.", "No game has {count} players.", len(names))
        )
    for typed in names:
        if not isinstance(typed, str):
            raise SettingError(
                say("A player's name must be text, not {given}.", given=quoted(typed))
            )
    given = [typed.strip() for typed in names]
    clean: list[str] = []
    for seat, name in enumerate(given):
        spare = (other for other in map(default_name, count(seat)) if other not in given + clean)
        name = name or next(spare)
        if len(name) > LONGEST_NAME:
            raise SettingError(
                say_count(
                    "Player {number}'s name is too long. Use {count} letter or fewer.",
                    "Player {number}'s name is too long. Use {count} letters or fewer.",
                    LONGEST_NAME,
                    number=seat + 1,
                )
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise SettingError(
                say("Player {number}'s name has a character that cannot be shown.", number=seat + 1)
            )
        if name in clean:
            raise SettingError(
                say(
                    "Two players are called {name}. Add a letter to tell them apart.",
                    name=_SHOWN_COLOURS.get(name, name),
                )
            )
        clean.append(name)
    return tuple(clean)


def check_players(players: object, counts: range) -> tuple[str, ...]:
    """Everyone's name, from a number of players or from a list of names."""
    if not isinstance(players, Sequence):
        players = [""] * check_choice("players", players, counts)
    elif not isinstance(players, str) and len(players) not in counts:
        raise SettingError(
            say_count(
                "A game has {fewest} to {count} player, not {given}.",
                "A game has {fewest} to {count} players, not {given}.",
                counts[-1],
                fewest=counts[0],
                given=len(players),
            )
        )
    return check_names(players)
