"""The rules of Camp Dice: where a roll sends a player's markers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..locale import say, say_count
from .checks import check_choice
from .dice import Roll, check_dice
from .errors import InvalidMoveError
from .settings import WHO_PLAYS, GameRules, rule

DICE, SIDES = 5, 6
SEATS = range(2, 31)

Way = Literal["forward", "back", "kitty"]
# Where each face sends a marker, in the order that they are paid. Any other face is safe.
WAYS: Mapping[int, Way] = {1: "forward", 2: "back", 3: "kitty"}
_KITTIES = {
    # Translators: A choice of kitty. The winner takes the markers that are in it.
    "bowl": say("bowl"),
    # Translators: A choice of kitty: a campfire. The markers that go in it are lost.
    "fire": say("fire"),
}


class Payment(NamedTuple):
    """How many markers go each way, and how many the player has left."""

    forward: int
    back: int
    kitty: int
    left: int


@dataclass(frozen=True, repr=False, eq=False)
class CampRules(GameRules):
    """The rules of Camp Dice: 2 to 30 `players`, 1 to 10 `markers` each, and the `kitty`.

    Each 1 passes a marker forward, then each 2 passes one back, then each 3 puts one in the kitty.
    The winner takes a "bowl", and gets nothing from a "fire".

    >>> from shutthebox import CampRules
    >>> CampRules().pay(3, (1, 2, 2, 3, 3))
    Payment(forward=1, back=2, kitty=0, left=0)
    """

    RESULT = "winning seat"
    FIRST_SETTINGS = ("players", "markers", "kitty")
    PLAY = ("paid_dice", "pay", "destination")
    CHECKS = ("check_roll",)

    players: int = rule(say("Players"), 4, SEATS, section=WHO_PLAYS)
    # Translators: A setting: how many markers (counters, such as pebbles) each player starts with.
    markers: int = rule(say("Markers each"), 3, range(1, 11), section=WHO_PLAYS)
    # Translators: A setting: the pot in the middle that markers are paid into. It is not a cat.
    kitty: str = rule(say("The kitty"), "bowl", tuple(_KITTIES), _KITTIES, affects_results=False)

    def paid_dice(self, holding: int, roll: Roll) -> Roll:
        """Returns the dice that cost a marker, in the order paid, while the markers last."""
        held = check_choice("holding", holding, range(self.players * self.markers + 1))
        return tuple(sorted(die for die in self.check_roll(roll) if die in WAYS))[:held]

    def pay(self, holding: int, roll: Roll) -> Payment:
        """Counts the markers that go each way, when a player who is `holding` so many rolls."""
        paid = self.paid_dice(holding, roll)
        forward, back, kitty = (paid.count(die) for die in WAYS)
        return Payment(forward, back, kitty, holding - len(paid))

    def destination(self, seat: int, way: Way) -> int | None:
        """Returns the seat that a marker goes to, or None for the kitty."""
        return None if way == "kitty" else (seat + (1 if way == "forward" else -1)) % self.players

    def check_roll(self, roll: object) -> Roll:
        """Returns the roll as a tuple, if it is five dice. Raises `InvalidMoveError` if not."""
        dice = check_dice(roll, SIDES)
        if len(dice) != DICE:
            raise InvalidMoveError(
                # Translators: {count} is always 5. {given} is how many dice there were instead.
                say_count(
                    "Roll all {count} die, however few markers you have. That was {given}.",
                    "Roll all {count} dice, however few markers you have. That was {given}.",
                    DICE,
                    given=len(dice),
                )
            )
        return dice

    def _first_settings_in_words(self) -> list[str]:
        return [
            say_count("Camp Dice: {count} player", "Camp Dice: {count} players", self.players),
            # Translators: For each player, as in "Camp Dice: 4 players, 3 markers each".
            say_count("{count} marker each", "{count} markers each", self.markers),
        ]
