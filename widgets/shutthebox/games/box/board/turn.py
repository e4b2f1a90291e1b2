"""Where a board has got to: the turn on show, whose it is, and the cards that are lifted."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Literal

from ....engine.game import NOTHING_TO_UNDO, PLAYERS, Game, Turn
from ....engine.rules import Move, Rules
from ....engine.settings import Setting
from ....locale import say
from ....runtime.presenter import Untyped
from ....runtime.rounds import COACHED, COMPUTER
from ....strategies import Strategy
from ...common.game_setup import Values, names_in
from ...common.presenter import GamePresenter
from . import words
from .computer import LEVELS
from .settings import SETTINGS, SWITCHES, switches_for

# The engine scores a turn at once. The board stays on it, through these stages, until a tap.
# Only "do it yourself" has the first two: the child has yet to say "I can't go", or the score.
Review = Literal["claim", "score", "shown", "done"]
Phase = Literal["roll", "choose", "score", "ended", "over"]


class BoardState(GamePresenter[Game]):
    KIND = "board"
    GAME = Game
    SETTINGS = SETTINGS
    RULES = Rules
    SWITCHES = SWITCHES
    PARTS = ("totals", "hint", "undo", "scores", "warning", "teacher", "read_aloud")

    # The seats that a notebook has given to strategies.
    strategies: Mapping[int, str | Strategy] = MappingProxyType({})
    # While the computer is paused, anyone can play its cards.
    paused = False
    # Even the usual ones. House rules are always spelt out.
    spells_out_the_rules = False
    chosen: Move
    hinted: Move
    _hints: int
    _review: Review

    @property
    def reviewing(self) -> Turn | None:
        """The finished turn that the board is still showing, if any."""
        return None if self._review == "done" else self.game.finished[-1]

    @property
    def phase(self) -> Phase:
        if self._review == "done":
            return "choose" if self.game.must_move else "roll"
        if self._review != "shown" and self.by_yourself:
            return "choose" if self._review == "claim" else "score"
        return "over" if self.game.over else "ended"

    @property
    def shows_totals(self) -> bool:
        return self.strategy is not None or not (self.by_yourself or "totals" in self.hidden)

    @property
    def by_yourself(self) -> bool:
        return bool(self.options["do_it_yourself"]) and self.strategy is None

    @property
    def strategy(self) -> str | Strategy | None:
        """How the computer plays the turn that is on show. None if it is a person's."""
        return self.strategy_at(self.reviewing.seat if self.reviewing else self.game.seat)

    @property
    def computer_is_playing(self) -> bool:
        return self.strategy is not None and not self.paused and self.reviewing is None

    @property
    def why_no_undo(self) -> str:
        """Empty if the last move can be taken back: a person's own, in the turn that is on show."""
        if not self.game.can_undo:
            return NOTHING_TO_UNDO
        if not (self.reviewing or self.game.rolls):
            # Translators: Why Undo is refused. A turn is one player's go.
            return say("The last turn is over, so its moves cannot be undone.")
        if self.strategy is not None:
            return say("That was the computer's move.")
        if self.reviewing and self.round.id:
            # Translators: Why Undo is refused. The pupil has just shut the box.
            return say("Your teacher has this score already, so it cannot be undone.")
        return ""

    def why_it_ended(self, turn: Turn) -> str:
        if self.strategy_at(turn.seat) is None:
            return words.why_it_ended(self.game.rules, turn)
        return words.why_the_computer_stopped(turn)

    def reconciled(self, values: Values, chosen: Collection[str] = ()) -> Values:
        """The computer is an opponent, so it never has the only seat."""
        if values["computer"] not in LEVELS or values["players"] > 1:
            return values
        if "computer" not in chosen and ("players" in chosen or self._is_for_one_player):
            return values | {"computer": "none"}
        return values | {"players": 2}

    @property
    def _is_for_one_player(self) -> bool:
        return "players" in self.fixed and self.lessons_own["players"] == 1

    def starts_again(self, changes: Mapping[str, Any]) -> bool:
        """A seat that has played cannot change hands, or its scores would be someone else's."""
        game, level = self.game, self.options["computer"]
        last = len(game.players) - 1
        changes_hands = (level in LEVELS) != (changes.get("computer", level) in LEVELS)
        has_played = len(game.finished) > last or (game.seat == last and game.rolls > 0)
        return super().starts_again(changes) or (changes_hands and has_played)

    def offered(self, name: str) -> Setting:
        setting, values = self.SETTINGS[name], self.settings
        if name in self.fixed:
            return setting
        has_a_computer, is_alone = values["computer"] in LEVELS, values["players"] == 1
        if name == "computer" and "players" in self.fixed and is_alone and not has_a_computer:
            return replace(setting, choices=("none",))
        if name == "players" and "computer" in self.fixed and has_a_computer and not is_alone:
            return replace(setting, choices=PLAYERS[1:])
        return setting

    def play(self, game: Game) -> None:
        values = self.reconciled(self.options | self.settings_of(game), chosen=["players"])
        self.options = self.options_in(values)
        super().play(game)

    def switch_options(self) -> Mapping[str, list[Untyped]]:
        return switches_for(self.game.rules)

    def strategy_at(self, seat: int) -> str | Strategy | None:
        level = self.options["computer"]
        is_its_seat = level in LEVELS and seat == len(self.game.players) - 1
        return self.strategies.get(seat, level if is_its_seat else None)

    @property
    def runs_a_strategy(self) -> bool:
        return any(map(callable, self.strategies.values()))

    def _game_with(self, rules: Rules, settings: Values, seed: int) -> Game:
        return Game(rules, names_in(settings), settings["turns"], seed)

    def settings_of(self, game: Game) -> Values:
        players = {"players": len(game.players), "names": game.players}
        return game.rules.to_settings() | players | {"turns": game.turns}

    def _moved_on(self) -> None:
        game = self.game
        self.chosen, self.hinted, self._hints = (), (), 0
        between_turns = game.finished and not game.rolls and game.events[-1].kind != "arrange"
        if not (game.over or between_turns):
            self._review = "done"
            return
        self._review, self.paused = "shown", False
        if self.by_yourself and game.finished[-1].ending != "shut":
            self._review = "claim"

    def _results(self) -> dict[str, int]:
        return {self.result_id(place): turn.score for place, turn in self._own_turns()}

    def _has_results(self) -> bool:
        return any(self._own_turns())

    def _own_turns(self) -> Iterator[tuple[int, Turn]]:
        """People's own turns: not the computer's, nor any set by hand or still to be scored."""
        turns = self.game.finished
        scored = turns[:-1] if self.reviewing and self.phase in ("choose", "score") else turns
        people = [seat for seat in range(len(self.game.players)) if self.strategy_at(seat) is None]
        return (
            (place, turn)
            for place, turn in enumerate(scored)
            if not turn.arranged and turn.seat in people
        )

    def _outcomes(self) -> list[int]:
        return [turn.score for turn in self.game.finished]

    def _help_switched_on(self) -> list[str]:
        game, place = self.game, self.scorekeeper.place
        if not game.rolls and len(game.finished) <= place:
            return []
        seat = min(place, len(game.finished)) % len(game.players)
        flags = []
        if self.options["coach"]:
            flags.append(COACHED)
        if self.strategy_at(seat):
            flags.append(COMPUTER)
        return flags
