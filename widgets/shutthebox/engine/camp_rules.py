"""The rules of Camp Dice: where a roll sends a player's markers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .checks import check_choice
from .dice import Roll, check_dice
from .errors import InvalidMoveError
from .settings import WHO_PLAYS, GameRules, rule
from .words import counted

DICE, SIDES = 5, 6
SEATS = range(2, 31)

Way = Literal["forward", "back", "kitty"]
# Any other number is safe. Markers are paid in this order.
WAYS: Mapping[int, Way] = {1: "forward", 2: "back", 3: "kitty"}


class Payment(NamedTuple):
    """How many markers go each way, and how many the player has left."""

    forward: int
    back: int
    kitty: int
    left: int


@dataclass(frozen=True, repr=False, eq=False)
class CampRules(GameRules):
    """Each 1 passes a marker forward, then each 2 passes one back, then each 3 feeds the kitty.

    >>> CampRules().pay(3, (1, 2, 2, 3, 3))
    Payment(forward=1, back=2, kitty=0, left=0)
    """

    RESULT = "winning seat"
    FIRST_SETTINGS = ("players", "markers", "kitty")
    PLAY = ("paid_dice", "pay", "destination")
    CHECKS = ("check_roll",)

    players: int = rule("Players", 4, SEATS, section=WHO_PLAYS)
    markers: int = rule("Markers each", 3, range(1, 11), section=WHO_PLAYS)
    kitty: str = rule("The kitty", "bowl", ("bowl", "fire"), affects_results=False)

    def paid_dice(self, holding: int, roll: Roll) -> Roll:
        """The dice that cost a marker, in the order paid, for as long as the markers last."""
        held = check_choice("holding", holding, range(self.players * self.markers + 1))
        return tuple(sorted(die for die in self.check_roll(roll) if die in WAYS))[:held]

    def pay(self, holding: int, roll: Roll) -> Payment:
        paid = self.paid_dice(holding, roll)
        forward, back, kitty = (paid.count(die) for die in WAYS)
        return Payment(forward, back, kitty, holding - len(paid))

    def destination(self, seat: int, way: Way) -> int | None:
        """The seat that a marker goes to. None is the kitty."""
        return None if way == "kitty" else (seat + (1 if way == "forward" else -1)) % self.players

    def check_roll(self, roll: object) -> Roll:
        dice = check_dice(roll, SIDES)
        if len(dice) != DICE:
            raise InvalidMoveError(
                f"Roll all {DICE} dice, however few markers you have. That was {len(dice)}."
            )
        return dice

    def _first_settings_in_words(self) -> list[str]:
        return [f"Camp Dice: {self.players} players", f"{counted(self.markers, 'marker')} each"]
