"""The players' names: the default ones, checking those that are typed, and showing them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import count

from ..locale import english, say, say_as, say_count
from .checks import check_choice
from .errors import SettingError
from .words import isolated, quoted

LONGEST_NAME = 40
# The players' default names. theme.css gives each its colour. Most are short, to fit when 30 seats
# share a phone.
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
# A `Text` equals its English, so this finds the translatable form of a plain name.
_SHOWN_COLOURS = {colour: colour for colour in COLOURS}


def default_name(seat: int) -> str:
    """Returns a seat's default name in plain English, as a game stores it."""
    return english(COLOURS[seat] if seat < len(COLOURS) else _numbered_player(seat + 1))


def _numbered_player(number: int) -> str:
    return say("Player {number}", number=number)


def shown_name(name: str) -> str:
    """Returns a name for use inside a sentence, which a right-to-left name must not reorder."""
    return isolated(name_on_its_own(name))


def name_on_its_own(name: str) -> str:
    """Returns a name to show: translatable if it is a default one, or else as it was typed."""
    numbered = re.fullmatch(r"Player ([1-9][0-9])", name)
    if numbered and int(numbered[1]) > len(COLOURS):
        return _numbered_player(int(numbered[1]))
    return _SHOWN_COLOURS.get(name, name)


def check_names(names: object) -> tuple[str, ...]:
    """Validates the names, and strips their spaces. A blank one gets an unused default name."""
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
    """Returns everyone's name, from a number of players or from a list of names."""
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
