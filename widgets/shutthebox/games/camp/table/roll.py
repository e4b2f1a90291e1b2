"""Where a Camp Dice table has got to: the markers moved by hand, and the tally of games."""

from functools import cached_property
from typing import Literal

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ...common.game_setup import Values, names_in
from ...common.presenter import GamePresenter
from .settings import SETTINGS, SWITCHES
from .traces import Traces

Phase = Literal["roll", "move", "over"]
# For each game, the seat that won and the seat that started.
Tally = tuple[tuple[int, int], ...]


class CampState(GamePresenter[CampGame]):
    KIND = "camp-table"
    GAME = CampGame
    SETTINGS = SETTINGS
    RULES = CampRules
    SWITCHES = SWITCHES
    PARTS = ("autoplay", "scores", "teacher", "read_aloud")

    autoplay = False
    # The engine moves a roll's markers at once. In "you move them" the table shows only as many
    # moved as the child has moved. None once the child has pressed Done.
    moved: int | None
    _earlier_games: Tally = ()

    @cached_property
    def traces(self) -> Traces:
        return Traces(self.game)

    @property
    def phase(self) -> Phase:
        if self.moved is not None and self.options["you_move_them"]:
            return "move"
        return "over" if self.game.over else "roll"

    @property
    def wins(self) -> tuple[int, ...]:
        """Games won by each seat under these rules, this one included."""
        winners = [winner for winner, _ in self._games]
        return tuple(map(winners.count, range(len(self.game.players))))

    @property
    def _games(self) -> Tally:
        if self.phase == "over":
            return (*self._earlier_games, (self.game.seat, self.game.first))
        return self._earlier_games

    @property
    def can_autoplay(self) -> bool:
        by_hand = self.options["you_move_them"] or self.options["real_dice"]
        return not (by_hand or "autoplay" in self.hidden)

    def new_game(self, settings: Values | None = None) -> None:
        old, games, finished = self.game, self._games, self.phase == "over"
        game = self.make_game(settings or self.settings, self._next_seed)
        if game.rules == old.rules:
            first = (old.first + 1) % len(old.players) if finished else old.first
            identity = self.identity
            self._sit_down(CampGame(game.rules, game.players, game.seed, first), games)
            # A table's games share one identity for as long as they share a tally.
            self.identity = identity
        else:
            self.play(game)

    def take_up(self, game: CampGame) -> None:
        self._sit_down(game, ())

    def _game_with(self, rules: CampRules, settings: Values, seed: int) -> CampGame:
        return CampGame(rules, names_in(settings), seed)

    def settings_of(self, game: CampGame) -> Values:
        return game.rules.to_settings() | {"names": game.players}

    def _sit_down(self, game: CampGame, games: Tally) -> None:
        self._earlier_games, self.autoplay, self.traces = games, False, Traces(game)
        super().take_up(game)

    def _moved_on(self) -> None:
        self.moved = 0 if self.game.finished and self.options["you_move_them"] else None
        self.autoplay = self.autoplay and not self.game.over

    def _results(self) -> dict[str, int]:
        """Winning seats, where seat 1 is whoever rolled first in that game."""
        return {
            f"{self.identity}-{number}": self.seat_number(winner, first)
            for number, (winner, first) in enumerate(self._games, start=1)
        }

    def _has_results(self) -> bool:
        return bool(self._games)

    def result_id(self, place: int) -> str:
        return super().result_id(len(self._earlier_games) + place)

    def _outcomes(self) -> list[int]:
        return [self.seat_number(self.game.seat, self.game.first)] if self.game.over else []

    def seat_number(self, seat: int, first: int) -> int:
        return (seat - first) % len(self.game.players) + 1
