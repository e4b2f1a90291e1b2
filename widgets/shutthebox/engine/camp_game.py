"""A game of Camp Dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Self

from ..locale import say, say_count
from .camp_rules import DICE, SEATS, SIDES, WAYS, CampRules
from .checks import check_choice
from .dice import Roll, throw, unpacked
from .errors import IllegalMoveError, InvalidMoveError, OwnRulesError, SettingError
from .names import check_players, shown_name
from .picture import game_picture, markers_held
from .recorded import Event, RecordedGame, saved_rules
from .words import quoted


@dataclass(frozen=True)
class Pass:
    """One marker that moved, and what each seat then holds. `to` is None for the kitty."""

    die: int
    to: int | None
    markers: tuple[int, ...]


@dataclass(frozen=True)
class CampTurn:
    """One roll of Camp Dice and all that it did, as listed in `CampGame.finished`.

    `before` and `after` are the markers that each seat held, and `passes` is each marker that
    moved.

    >>> from shutthebox import CampGame
    >>> camp = CampGame()
    >>> roll = camp.roll(1, 2, 2, 3, 3)
    >>> turn = camp.finished[0]
    >>> turn.before, turn.after, turn.unpaid
    ((3, 3, 3, 3), (0, 4, 3, 5), (3, 3))
    """

    seat: int
    roll: Roll
    before: tuple[int, ...]
    passes: tuple[Pass, ...]
    # The seats that were then skipped, as they had no markers.
    skipped: tuple[int, ...]

    @property
    def after(self) -> tuple[int, ...]:
        """How many markers each seat holds after this roll."""
        return self.passes[-1].markers if self.passes else self.before

    @property
    def unpaid(self) -> Roll:
        """The 1s, 2s and 3s that came up after the markers had run out."""
        return tuple(sorted(die for die in self.roll if die in WAYS))[len(self.passes) :]


class CampGame(RecordedGame):
    """A game of Camp Dice: roll until only one player has markers.

    >>> from shutthebox import CampGame, CampRules
    >>> camp = CampGame(CampRules(players=4, markers=3))
    >>> camp.roll(1, 1, 3, 5, 5)
    (1, 1, 3, 5, 5)
    >>> camp.markers, camp.kitty
    ((0, 5, 3, 3), 1)
    """

    FORMAT = "camp-game"
    VERSION = 1

    def __init__(
        self,
        rules: CampRules | None = None,
        players: Sequence[str] | None = None,
        seed: int | None = None,
        first: int = 0,
    ) -> None:
        """`players` are names, `seed` makes the dice repeatable, and seat `first` starts."""
        if not isinstance(rules, CampRules | None):
            raise SettingError(f"Give the rules like CampRules(players=3), not {quoted(rules)}.")
        given = (rules or CampRules()).players if players is None else players
        names = check_players(given, SEATS)
        self._rules = rules or CampRules(players=len(names))
        if len(names) != self._rules.players:
            raise SettingError(
                say_count(
                    "The rules are for {count} player, not {given}.",
                    "The rules are for {count} players, not {given}.",
                    self._rules.players,
                    given=len(names),
                )
            )
        super().__init__(names, seed)
        self._first: int = check_choice("first", first, range(len(names)))
        # The turns and the events are replaced together, so other threads see both or neither.
        self._played: tuple[tuple[CampTurn, ...], tuple[Event, ...]] = ((), ())

    @property
    def rules(self) -> CampRules:
        return self._rules

    @property
    def first(self) -> int:
        """The seat that rolled first, counting from 0."""
        return self._first

    @property
    def finished(self) -> tuple[CampTurn, ...]:
        """The turns played so far, in order."""
        return self._played[0]

    @property
    def events(self) -> tuple[Event, ...]:
        return self._played[1]

    @property
    def markers(self) -> tuple[int, ...]:
        """How many markers each seat holds."""
        return self.finished[-1].after if self.finished else self._dealt

    @property
    def history(self) -> list[tuple[int, ...]]:
        """`markers` at the start, and after each roll."""
        return [self._dealt, *(turn.after for turn in self.finished)]

    @property
    def kitty(self) -> int:
        """How many markers have gone into the bowl or the fire."""
        return sum(self._dealt) - sum(self.markers)

    @property
    def over(self) -> bool:
        return _count_holders(self.markers) == 1

    @property
    def seat(self) -> int:
        """Whose turn it is, counting from 0. Once the game is over, the winner's seat."""
        if not self.finished:
            return self.first
        return next(
            seat for seat in self._seats_after(self.finished[-1].seat) if self.markers[seat]
        )

    @property
    def player(self) -> str:
        """The name of the player in `seat`."""
        return self.players[self.seat]

    @property
    def winner(self) -> str | None:
        """The winner's name, or None until the game is over."""
        return self.player if self.over else None

    @property
    def winners(self) -> tuple[str, ...]:
        """The winner in a tuple, as `Game` has it. Empty until the game is over."""
        return (self.player,) if self.over else ()

    @property
    def prize(self) -> int:
        """What the winner takes from the middle: all of a bowl, and nothing from a fire."""
        return self.kitty if self.over and self.rules.kitty == "bowl" else 0

    def roll(self, *dice: int | Iterable[int]) -> Roll:
        """Throws five dice, or takes the numbers on real ones, and moves the markers."""
        if self.over:
            raise IllegalMoveError(say("The game is over. Start a new one to play again."))
        rules, seat, before = self.rules, self.seat, self.markers
        if dice:
            roll = rules.check_roll(unpacked(dice))
        else:
            roll = throw(self.seed, len(self.finished), 0, DICE, SIDES)
        held, passes = list(before), []
        for die in _dice_to_pay(rules, held[seat], roll):
            to = rules.destination(seat, WAYS[die])
            if to is not None and to not in range(rules.players):
                raise OwnRulesError(f"{rules.class_name}.destination gave {quoted(to)}, no seat.")
            held[seat] -= 1
            if to is not None:
                held[to] += 1
            passes.append(Pass(die, to, tuple(held)))
        following = self._seats_after(seat) if _count_holders(held) > 1 else []
        skipped = tuple(takewhile(lambda other: not held[other], following))
        turn = CampTurn(seat, roll, before, tuple(passes), skipped)
        event = Event("typed" if dice else "roll", roll)
        self._played = ((*self.finished, turn), (*self.events, event))
        self._changed()
        return roll

    def __repr__(self) -> str:
        return f"<CampGame: {self._caption()}; markers {self.markers}, kitty {self.kitty}>"

    def _repr_svg_(self) -> str:
        rows = [*zip(map(shown_name, self.players), self.markers, strict=True)]
        roll = self.finished[-1].roll if self.finished else ()
        kitty = say("The bowl") if self.rules.kitty == "bowl" else say("The fire")
        top = markers_held([*rows, (kitty, self.kitty)])
        return game_picture(top, roll, SIDES, [self._caption()])

    @property
    def _dealt(self) -> tuple[int, ...]:
        return (self.rules.markers,) * self.rules.players

    def _seats_after(self, seat: int) -> list[int]:
        """Lists the seats in order of play after this one, ending with the seat itself."""
        return [(seat + offset) % self.rules.players for offset in range(1, self.rules.players + 1)]

    def _caption(self) -> str:
        name = shown_name(self.player)
        if self.over:
            return say("{name} has won", name=name)
        # Translators: It is this player's turn to roll the dice.
        return say("{name} to roll", name=name)

    def _settings(self) -> dict[str, Any]:
        return {"rules": self.rules.to_saved(), "first": self.first}

    @classmethod
    def _from_settings(cls, saved: dict[str, Any]) -> Self:
        rules = saved_rules(CampRules, saved)
        return cls(rules, saved["players"], saved["seed"], saved["first"])

    def _replay(self, kind: str, numbers: list[int]) -> None:
        if kind == "roll":
            self.roll()
        elif kind == "typed":
            self.roll(numbers)
        else:
            # Translators: About a damaged save. Keep the quoted words in English.
            raise InvalidMoveError(say("An event is 'roll' or 'typed'."))


def _dice_to_pay(rules: CampRules, holding: int, roll: Roll) -> Roll:
    """Returns `rules.paid_dice`, validated if the rules are a subclass."""
    paid = tuple(rules.paid_dice(holding, roll))
    if not rules.own_play:
        return paid
    if len(paid) > holding or not WAYS.keys() >= set(paid):
        raise OwnRulesError(
            f"{rules.class_name}.paid_dice gave {quoted(paid)}. "
            f"It must give only 1s, 2s and 3s, and no more than the {holding} held."
        )
    if "pay" in rules.own_play and rules.pay(holding, roll) != CampRules.pay(rules, holding, roll):
        raise OwnRulesError(
            f"{rules.class_name} changes pay, but a game follows paid_dice. Change that instead."
        )
    return paid


def _count_holders(markers: Iterable[int]) -> int:
    return len([held for held in markers if held])
