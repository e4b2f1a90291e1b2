"""The Camp Dice table: what each tap does."""

from dataclasses import asdict
from typing import Any, Literal

from ...engine.camp_game import CampGame
from ...engine.camp_rules import CAMP_CHOICES, DICE, SIDES, CampRules
from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError
from ...page.presenter import Action, View, button
from ..shared.dialogs import dialog, section
from ..shared.dice import all_dice_entered, dice_dialog
from ..shared.games.presenter import GamePresenter, Values
from . import words
from .settings import SETTINGS
from .view import camp_view

Phase = Literal["roll", "move", "over"]
# For each game, the seat that won and the seat that started.
Tally = tuple[tuple[int, int], ...]


class CampPresenter(GamePresenter[CampGame]):
    KIND = "camp-table"
    GAME = CampGame
    SETTINGS = SETTINGS
    RULES = tuple(CAMP_CHOICES)
    PARTS = ("autoplay", "scores", "teacher", "read_aloud")

    autoplay = False
    # The engine moves a roll's markers at once. In "you move them" the table shows only as many
    # moved as the child has moved. None once the child has pressed Done.
    moved: int | None
    _earlier_games: Tally = ()

    @property
    def phase(self) -> Phase:
        if self.moved is not None and self._options["you_move_them"]:
            return "move"
        return "over" if self.game.over else "roll"

    @property
    def wins(self) -> tuple[int, ...]:
        """Games won by each seat under these rules, this one included."""
        winners = [winner for winner, _ in self._games]
        return tuple(map(winners.count, range(len(self.game.players))))

    @property
    def _games(self) -> Tally:
        this_one = [(self.game.seat, self.game.first)] * (self.phase == "over")
        return (*self._earlier_games, *this_one)

    @property
    def can_autoplay(self) -> bool:
        by_hand = self._options["you_move_them"] or self._options["real_dice"]
        return not (by_hand or "autoplay" in self.hidden)

    def new_game(self, settings: Values | None = None) -> None:
        old, games, finished = self.game, self._games, self.phase == "over"
        game = self._new_game(settings or self.settings, self._next_seed)
        if game.rules == old.rules:
            first = (old.first + finished) % len(old.players)
            self._take_up(CampGame(game.rules, game.players, game.seed, first), games)
        else:
            self.play(game)

    def play(self, game: CampGame) -> None:
        self._take_up(game, ())

    def on_roll(self, action: Action) -> None:
        if self._options["real_dice"]:
            self.on_set_dice(action)
        elif self.phase == "roll":
            self.game.roll()

    def on_set_dice(self, action: Action) -> None:
        self._expect_a_roll()
        self._dialog = dice_dialog(DICE, SIDES)

    def on_real_dice(self, action: Action) -> None:
        self._expect_a_roll()
        if self._options["real_dice"] or "teacher" not in self.hidden:
            self.game.roll(all_dice_entered(action, DICE))

    def on_send(self, action: Action) -> None:
        if self.phase != "move" or self.moved is None:
            raise IllegalMoveError("Roll the dice first.")
        turn, to = self.game.finished[-1], action.get("to")
        if self.moved == len(turn.passes) or turn.passes[self.moved].to != to:
            raise IllegalMoveError(words.why_not_there(self.game, turn, self.moved, to))
        self.moved += 1
        self.step += 1

    def on_done(self, action: Action) -> None:
        if self.phase != "move" or self.moved is None:
            return
        if owing := self.game.finished[-1].passes[self.moved :]:
            raise IllegalMoveError(f"Not yet! You still have a {owing[0].die} to pay.")
        self.moved = None
        self.step += 1

    def on_autoplay(self, action: Action) -> None:
        if self.phase == "over":
            self.new_game()
        self.autoplay = self.can_autoplay

    def on_tick(self, action: Action) -> None:
        if self.autoplay and self.can_autoplay:
            self.game.roll()

    def on_pause(self, action: Action) -> None:
        self.autoplay = False

    def _take_up(self, game: CampGame, games: Tally) -> None:
        self._earlier_games, self.autoplay = games, False
        super().play(game)

    def _expect_a_roll(self) -> None:
        if self.phase == "move":
            raise IllegalMoveError("Finish moving the markers first.")
        if self.phase == "over":
            raise IllegalMoveError("This game is over. Press Play again.")

    def _moved_on(self) -> None:
        self.moved = 0 if self.game.finished and self._options["you_move_them"] else None
        self.autoplay = self.autoplay and not self.game.over

    def _new_game(self, settings: Values, seed: int) -> CampGame:
        rules = CampRules(**{name: settings[name] for name in self.RULES})
        return CampGame(rules, self._names_in(settings), seed)

    def _settings_of(self, game: CampGame) -> Values:
        return asdict(game.rules) | {"names": game.players}

    def _settings_dialog(self) -> View:
        sections = [
            section("Who is playing", self._controls("players", "markers", "names")),
            section("How we play", self._controls("marker_kind", "pace", "real_dice")),
        ]
        return dialog("settings", "Settings", sections=sections, submit=button("Done", "change"))

    def _results(self) -> list[int]:
        """Winning seats, where seat 1 is whoever rolled first in that game."""
        return [self.seat_number(winner, first) for winner, first in self._games]

    def _outcomes(self) -> list[int]:
        return [self.seat_number(self.game.seat, self.game.first)] * self.game.over

    def seat_number(self, seat: int, first: int) -> int:
        return (seat - first) % len(self.game.players) + 1

    def _teacher_tools(self) -> list[View]:
        return [button("Set the dice", "set_dice", icon="dice")]

    def _view(self) -> View:
        return self._frame() | camp_view(self)

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"moved": self.moved, "games": self._earlier_games}

    def _restore(self, saved: dict[str, Any]) -> None:
        seats = range(len(saved["game"]["players"]))
        games = tuple(
            (check_choice("A winner", winner, seats), check_choice("first", first, seats))
            for winner, first in saved["games"]
        )
        moved = (
            None
            if saved["moved"] is None
            else check_choice("moved", saved["moved"], range(DICE + 1))
        )
        super()._restore(saved)
        self._earlier_games, turns = games, self.game.finished
        self.moved = min(moved, len(turns[-1].passes)) if turns and moved is not None else None
