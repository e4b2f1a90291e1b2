"""The Shut the Box board: what each tap does."""

from collections.abc import Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import Any, Literal, get_args

from ...engine.errors import IllegalMoveError, StrategyError
from ...engine.game import Game, Turn
from ...engine.reach import winnable
from ...engine.rules import CHOICES, Move, Rules
from ...page.presenter import Action, Message, View, button
from ...page.rounds import COACHED, COMPUTER
from ...questions.scoring import why_not_the_score, working
from ...strategies import Strategy
from ..shared.answers import read_whole_number
from ..shared.dialogs import dialog, section, values_in
from ..shared.dice import all_dice_entered, dice_controls, dice_dialog, dice_entered
from ..shared.games.presenter import GamePresenter, Values
from . import words
from .opponents import LEVELS, computer_move
from .settings import SETTINGS, preset_buttons
from .view import board_view

# The engine scores a turn at once. The board stays on it, through these stages, until a tap.
# Only "do it yourself" has the first two: the child has yet to say "I can't go", or the score.
Review = Literal["claim", "score", "shown", "done"]
Phase = Literal["roll", "choose", "score", "ended", "over"]
A_PLAYERS_OWN = ("roll", "turn_over", "choose", "hint", "undo", "cannot_go")


class BoardPresenter(GamePresenter[Game]):
    KIND = "board"
    GAME = Game
    SETTINGS = SETTINGS
    RULES = tuple(CHOICES)
    PARTS = ("totals", "hint", "undo", "scores", "warning", "teacher", "read_aloud")

    # The seats that a notebook has given to strategies.
    strategies: Mapping[int, str | Strategy] = MappingProxyType({})
    # While the computer is paused, anyone can play its cards.
    paused = False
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
            return "choose" if self.game.moves else "roll"
        if self._review != "shown" and self.by_yourself:
            return "choose" if self._review == "claim" else "score"
        return "over" if self.game.over else "ended"

    @property
    def shows_totals(self) -> bool:
        return self.strategy is not None or not (self.by_yourself or "totals" in self.hidden)

    @property
    def by_yourself(self) -> bool:
        return bool(self._options["do_it_yourself"]) and self.strategy is None

    @property
    def strategy(self) -> str | Strategy | None:
        """How the computer plays the turn that is on show. None if it is a person's."""
        return self.strategy_at(self.reviewing.seat if self.reviewing else self.game.seat)

    @property
    def computer_is_playing(self) -> bool:
        return self.strategy is not None and not self.paused and self.reviewing is None

    def strategy_at(self, seat: int) -> str | Strategy | None:
        level = self._options["computer"]
        is_its_seat = level in LEVELS and seat == len(self.game.players) - 1
        return self.strategies.get(seat, level if is_its_seat else None)

    def act(self, action: Action) -> None:
        if self.computer_is_playing and action.get("type") in A_PLAYERS_OWN:
            hurry = action["type"] in ("roll", "turn_over")
            action = {**action, "type": "tick" if hurry else "wait"}
        super().act(action)

    def on_tick(self, action: Action) -> None:
        """The computer's next step: roll, lift its cards, or turn them over."""
        if not self.computer_is_playing or self.strategy is None:
            return
        if not self.game.moves:
            self.game.roll()
        elif tuple(sorted(self.chosen)) in self.game.moves:
            self.game.turn_over(self.chosen)
        else:
            try:
                self.chosen = computer_move(self.game, self.strategy)
            except StrategyError as error:
                self.paused, self.trouble = True, str(error)
            self.step += 1

    def on_wait(self, action: Action) -> None:
        raise IllegalMoveError("It is the computer's turn. Watch what it does!")

    def on_pause(self, action: Action) -> None:
        self.paused = True

    def on_carry_on(self, action: Action) -> None:
        self.paused = False

    def on_roll(self, action: Action) -> None:
        self._expect("roll")
        if self._options["real_dice"]:
            self._dialog = dice_dialog(self._dice_count, self.game.rules.sides)
        else:
            self.game.roll()

    def on_real_dice(self, action: Action) -> None:
        self._expect("roll")
        if self._options["real_dice"]:
            self.game.roll(all_dice_entered(action, self._dice_count))

    def on_choose(self, action: Action) -> None:
        self._expect("choose")
        (card,) = self.game.rules.check_cards([action.get("card")])
        if card not in (self.reviewing.left if self.reviewing else self.game.showing):
            raise IllegalMoveError(f"{card} is already turned over.")
        others = tuple(other for other in self.chosen if other != card)
        self.chosen = others if card in self.chosen else (*others, card)

    def on_turn_over(self, action: Action) -> None:
        self._expect("choose")
        if turn := self.reviewing:
            raise IllegalMoveError(self.game.rules.why_not(turn.left, turn.roll, self.chosen))
        self.game.turn_over(self.chosen)

    def on_hint(self, action: Action) -> None:
        if self.phase == "score" and (turn := self.reviewing):
            self._hints += 1
            sentence = working(self.game.rules.scoring, turn.left, turn.roll)
            self.feedback = Message(f"{sentence} {turn.score if self._hints > 1 else '?'}", "hint")
            return
        self._expect("choose")
        if not (moves := self.game.moves):
            self.feedback = Message("Look carefully. Is there a way to go at all?", "hint")
            return
        self._hints += 1
        nearest = max(moves, key=lambda move: len(set(move) & {*self.chosen, *self.hinted}))
        text, self.hinted = words.hint(moves, nearest, self._hints)
        self.feedback = Message(text, "hint")

    def on_undo(self, action: Action) -> None:
        if self.chosen:
            self.chosen = ()
        elif self._computer_just_shut:
            raise IllegalMoveError("That was the computer's move.")
        else:
            self.game.undo()
            self.feedback = Message("The cards are back. Choose again.")

    def on_cannot_go(self, action: Action) -> None:
        self._expect("choose")
        if not self.reviewing:
            raise IllegalMoveError("You can go! Have another look, or ask for a hint.")
        self._advance("score")

    def on_check_score(self, action: Action) -> None:
        self._expect("score")
        turn = self.game.finished[-1]
        answer = read_whole_number(values_in(action).get("answer"))
        if answer != turn.score:
            raise IllegalMoveError(
                why_not_the_score(self.game.rules.scoring, turn.left, turn.roll, answer)
            )
        self._advance("shown")

    def on_next(self, action: Action) -> None:
        self._expect("ended")
        self._advance("done")

    def on_make_winnable(self, action: Action) -> None:
        self.on_change({"values": asdict(winnable(self.game.rules))})

    def on_set_up(self, action: Action) -> None:
        rules = self.game.rules
        showing = rules.full_box if self.game.over else self.game.showing
        cards = {"kind": "cards", "name": "showing", "label": "Cards showing"}
        controls = [
            *dice_controls(2, rules.sides),
            cards | {"numbers": sorted(rules.full_box), "value": sorted(showing)},
        ]
        text = "Choose the dice, or leave them to be rolled. Tap any cards that should be over."
        submit = button("Set the board", "arrange")
        self._dialog = dialog("set_up", "Set dice and cards", text, controls, submit=submit)

    def on_arrange(self, action: Action) -> None:
        if not self._has_teacher_tools:
            return
        values = values_in(action)

        def set_up(game: Game) -> None:
            game.arrange(values.get("showing", ()))
            if dice := dice_entered(values, 2):
                game.roll(dice)

        # A rehearsal, so that wrong dice do not leave the cards changed.
        set_up(Game(self.game.rules))
        if self.game.over:
            self.new_game()
        set_up(self.game)

    @property
    def _computer_just_shut(self) -> bool:
        game = self.game
        just_shut = game.can_undo and (game.over or not game.rolls)
        return just_shut and self.strategy_at(game.finished[-1].seat) is not None

    @property
    def _dice_count(self) -> int:
        return self.game.rules.dice_count(self.game.showing)

    def _expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        advice = {
            "roll": "Roll the dice first.",
            "choose": "Choose your cards first.",
            "score": "Work out your score first.",
            "ended": "Press Next turn.",
            "over": "Press Play again.",
        }[self.phase]
        # A child who taps on has missed why the turn ended, so it is said again.
        if self.reviewing and self.phase in ("ended", "over"):
            advice = f"{words.why_it_ended(self.game.rules, self.reviewing)} {advice}"
        raise IllegalMoveError(advice)

    def _advance(self, review: Review) -> None:
        self._moved_on()
        self._review = review
        self.step += 1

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

    def _new_game(self, settings: Values, seed: int) -> Game:
        rules = Rules(**{name: settings[name] for name in self.RULES})
        return Game(rules, self._names_in(settings), settings["turns"], seed)

    def _settings_of(self, game: Game) -> Values:
        players = {"players": len(game.players), "names": game.players}
        return asdict(game.rules) | players | {"turns": game.turns}

    def _settings_dialog(self) -> View:
        presets = [{"kind": "buttons", "name": "presets", "buttons": preset_buttons()}]
        rules = self._controls("cards", "sides", "doubles_end_turn", "one_die_when_low")
        sections = [
            section("Ready-made games", [] if self.fixed & set(self.RULES) else presets),
            section("Rules", rules),
            section("Who is playing", self._controls("players", "turns", "computer", "names")),
            section(
                "How we play",
                self._controls("real_dice", "dots", "pictures", "do_it_yourself", "coach"),
            ),
        ]
        return dialog("settings", "Settings", sections=sections, submit=button("Done", "change"))

    def _results(self) -> list[int]:
        """People's own turns: not the computer's, nor any set by hand or still to be scored."""
        turns = self.game.finished
        scored = turns[:-1] if self.reviewing and self.phase in ("choose", "score") else turns
        return [
            turn.score
            for turn in scored
            if not turn.arranged and self.strategy_at(turn.seat) is None
        ]

    def _outcomes(self) -> list[int]:
        return [turn.score for turn in self.game.finished]

    def _help_switched_on(self) -> list[str]:
        game, place = self.game, self.scorekeeper.place
        if not game.rolls and len(game.finished) <= place:
            return []
        seat = min(place, len(game.finished)) % len(game.players)
        return [COACHED] * self._options["coach"] + [COMPUTER] * bool(self.strategy_at(seat))

    def _teacher_tools(self) -> list[View]:
        return [button("Set dice and cards", "set_up", icon="dice")]

    def _view(self) -> View:
        return self._frame() | board_view(self)

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"review": self._review}

    def _restore(self, saved: dict[str, Any]) -> None:
        review = saved["review"]
        super()._restore(saved)
        later = get_args(Review)[get_args(Review).index(self._review) :]
        if review in later and not (review == "done" and self.game.over):
            self._review = review
