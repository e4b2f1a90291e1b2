"""Dice that depend only on a seed and on which roll this is.

So a game that is loaded again throws what it would have thrown anyway, on any Python, and two games
with one seed meet the same dice however they are played.
"""

import hashlib
import secrets
from collections.abc import Iterable, Sequence

from ..locale import listed, say
from .checks import whole_number
from .errors import InvalidMoveError, SettingError
from .words import quoted

Roll = tuple[int, ...]

# Where the dots go on each face, as cells 0 to 8 of a three by three grid.
DOTS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def check_seed(seed: object) -> int:
    """Validates a seed, or makes a new one for None."""
    if seed is None:
        return secrets.randbits(48)
    number = whole_number(seed)
    if number is None or number.bit_length() > 256:
        raise SettingError(
            # Translators: Keep "seed", a setting's name, in English.
            say("seed must be a whole number, like 7, not {given}.", given=quoted(seed))
        )
    return number


def throw(seed: int, turn: int, roll: int, count: int, sides: int) -> Roll:
    """Returns the dice for one roll of one turn. Saves rely on this never changing."""
    number = _hashed(seed, turn, roll)
    return tuple(number // sides**index % sides + 1 for index in range(count))


def throw_one_of(seed: int, turn: int, roll: int, rolls: Sequence[Roll]) -> Roll:
    """Like `throw`, but picks one of the given `rolls`, for a subclass with its own dice."""
    return rolls[_hashed(seed, turn, roll) % len(rolls)]


def _hashed(seed: int, turn: int, roll: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}/{turn}/{roll}".encode()).digest(), "big")


def is_double(roll: Roll) -> bool:
    """Whether a roll has two or more dice, all alike."""
    return len(roll) > 1 and len(set(roll)) == 1


def why_a_double_ends(roll: Roll) -> str:
    if len(roll) == 2:
        # Translators: A double is two dice with the same number. {dice} is like "4 and 4".
        return say("{dice} is a double, and a double ends the turn.", dice=listed(roll))
    # Translators: Three dice, such as "4, 4 and 4".
    return say(
        "{dice} are all alike. That counts as a double, and a double ends the turn.",
        dice=listed(roll),
    )


def check_dice(dice: object, sides: int) -> Roll:
    """Returns the dice as a tuple, if each shows a number from 1 to `sides`."""
    # A lone number is one die, since (4) is how a beginner writes (4,).
    faces = tuple(dice) if isinstance(dice, Iterable) and not isinstance(dice, str) else (dice,)
    roll = []
    for face in faces:
        number = whole_number(face)
        if number is None or not 1 <= number <= sides:
            raise InvalidMoveError(
                say(
                    "A die shows a number from 1 to {highest}, not {given}.",
                    highest=sides,
                    given=quoted(face),
                )
            )
        roll.append(number)
    return tuple(roll)


def unpacked(arguments: tuple[object, ...]) -> tuple[object, ...]:
    """Returns a method's numbers, whether they were given as f(1, 8) or as f((1, 8))."""
    match arguments:
        case (Iterable() as only,) if not isinstance(only, str):
            return tuple(only)
    return arguments
