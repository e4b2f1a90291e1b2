"""The Shut the Box board: what each tap does."""

from collections.abc import Iterable, Mapping
from typing import Any

from ....engine.errors import IllegalMoveError, OwnRulesError, StrategyError
from ....engine.game import Game
from ....engine.reach import winnable
from ....engine.settings import GameRules
from ....lesson.tries import Tries
from ....locale import listed, say
from ....questions.typed_numbers import read_whole_number
from ....runtime.marks import Mark
from ....runtime.rounds import COACHED, COMPUTER
from ....runtime.work import Pending
from ....ui.controls import Values
from ....ui.dialogs import DialogView
from ....ui.stills import StillPart
from ....ui.views import ButtonView, Message, button
from ...common.dice import all_dice_entered, dice_dialog, dice_entered
from ...common.presenter import GamePresenter
from ...common.words import with_a_figure
from ..printout import print_dialog
from . import words
from .computer import ComputerPlayer
from .dialogs import SET_UP, board_settings_dialog, set_up_dialog
from .settings import BoardSetup
from .slips import saved_try, slip_in
from .still import board_still
from .turn import Phase, Review, TurnOnShow
from .view import BoardScene, BoardView

MOST_TRIES_KEPT = 30


class BoardPresenter(GamePresenter[Game, BoardView]):
    KIND = "board"
    NAME = words.GAME
    SETUP = BoardSetup
    # Whether even the usual rules are shown beside the box. House rules always are.
    spells_out_the_rules = False

    def __init__(
        self,
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
        rules: GameRules | None = None,
    ) -> None:
        super().__init__(settings, seed, rules)
        self.computer = ComputerPlayer(self.setup)
        self.turn = TurnOnShow(self.setup, self.computer)
        self._tries = Tries(lambda attempt: slip_in(self.game.rules, attempt), MOST_TRIES_KEPT)
        # The dialog to show when the one for printing is closed.
        self._after_printing: DialogView | None = None

    # Playing

    def on_roll(self, count: int | None = None) -> None:
        """`count` is 1 for the second button, where the rules give a choice of dice."""
        if self.turn.computer_is_playing:
            self.on_tick()
            return
        self.turn.expect("roll")
        if self.setup.options["real_dice"]:
            self.dialog = dice_dialog(self.turn.dice_to_roll(count), self.game.rules.sides)
        else:
            self.game.roll(count=self.turn.dice_to_roll(count))

    def on_real_dice(self, values: Values, count: int | None = None) -> None:
        self.turn.expect("roll")
        if self.setup.options["real_dice"]:
            self.game.roll(all_dice_entered(values, self.turn.dice_to_roll(count)))

    def on_choose(self, card: int) -> None:
        self.turn.expect("choose")
        self.turn.choose(card)

    def on_turn_over(self) -> None:
        turn = self.turn
        if turn.computer_is_playing:
            self.on_tick()
            return
        turn.expect("choose")
        if turn.chosen:
            self._note_the_try("move", *turn.chosen)
        if turn.reviewing:
            raise IllegalMoveError(self.game.rules.why_not(turn.showing, turn.dice, turn.chosen))
        self.game.turn_over(turn.chosen)

    def on_hint(self) -> None:
        self.feedback = Message(self.turn.hint(), "hint")

    def on_undo(self) -> None:
        self.turn.expect_a_person()
        if self.turn.chosen:
            self.turn.chosen = ()
        elif reason := self.turn.why_no_undo(self.scorekeeper.in_class):
            raise IllegalMoveError(reason)
        else:
            self.game.undo()
            self.feedback = Message(say("The cards are back. Choose again."))

    def on_cannot_go(self) -> None:
        self.turn.expect("choose")
        self._note_the_try("cannot_go")
        if not self.turn.reviewing:
            # Translators: To "go" is to make a move.
            raise IllegalMoveError(say("You can go! Have another look, or ask for a hint."))
        self._move_to("score")

    def on_check_score(self, values: Values) -> None:
        self.turn.expect("score")
        finished, answer = self.game.finished[-1], read_whole_number(values.get("answer"))
        self._note_the_try("score", answer)
        if answer != finished.score:
            raise IllegalMoveError(words.why_the_score_is_wrong(self.game.rules, finished, answer))
        self._move_to("shown")

    def on_next(self) -> None:
        self.turn.expect("ended")
        self._move_to("done")

    def _move_to(self, review: Review) -> None:
        self.turn.move_to(review)
        self.revision += 1

    def _note_the_try(self, kind: str, *given: int) -> None:
        # A pupil who plays the computer's cards is only showing someone.
        if self.turn.strategy is None:
            self._tries.add(
                saved_try(kind, self.game.rules, self.turn.showing, self.turn.dice, given)
            )

    # The computer

    def on_tick(self) -> None:
        """Has the computer roll, lift its cards, or turn them over.

        While a long job is pending nothing happens, so Pause gets through. The view ticks again.
        """
        if not self.turn.computer_is_playing:
            return
        try:
            if not self.game.must_move:
                if not isinstance(count := self.computer.dice(self.work, may_wait=True), Pending):
                    self.game.roll(count=count)
            elif self.game.can_turn_over(self.turn.chosen):
                self.game.turn_over(self.turn.chosen)
            elif not isinstance(move := self.computer.move(self.work, may_wait=True), Pending):
                self.turn.chosen = move
                self.revision += 1
        except (StrategyError, OwnRulesError) as error:
            self.computer.paused, self.trouble = True, str(error)
            self.revision += 1

    def on_pause(self) -> None:
        self.computer.paused = True

    def on_carry_on(self) -> None:
        self.computer.paused = False

    @property
    def runs_a_strategy(self) -> bool:
        return any(map(callable, self.computer.strategies.values()))

    # Settings and the teacher's tools

    def on_settings(self) -> None:
        self.dialog = board_settings_dialog(self.setup)

    def on_make_winnable(self) -> None:
        self.on_change(winnable(self.game.rules).to_settings())

    def on_print(self, values: Values | None = None) -> None:
        """Applies the settings as Done does, but leaves any question about a new game till last."""
        self.on_change(values)
        wanted = self.settings | self.setup.changes_for(self._proposed if self.dialog else {})
        rules, players, turns = self.setup.rules_with(wanted), wanted["players"], wanted["turns"]
        printing = print_dialog(rules, players=players, turns=turns)
        self._after_printing, self.dialog = self.dialog, printing

    def on_close(self) -> None:
        if self.is_asking("print"):
            self.dialog = self._after_printing
        else:
            super().on_close()

    def on_set_up(self) -> None:
        self.dialog = set_up_dialog(self.game)

    def on_arrange(self, values: Values) -> None:
        if not self._has_teacher_tools:
            return
        # The engine validates the cards.
        showing: Any = values.get("showing", ())

        def set_up(game: Game) -> None:
            game.arrange(showing)
            if dice := dice_entered(values, game.rules.dice):
                game.roll(dice)

        # It is tried on a spare game first, so that wrong dice do not leave the cards changed.
        set_up(Game(self.game.rules))
        if self.game.over:
            self.new_game()
        set_up(self.game)

    def _teacher_tools(self) -> list[ButtonView]:
        return [button(SET_UP, "set_up", icon="dice")]

    # What `GamePresenter` asks of a game

    @property
    def phase(self) -> Phase:
        return self.turn.phase

    def _moved_on(self) -> None:
        self.turn.follow_the_game()

    def _outcomes(self) -> list[int]:
        return [turn.score for turn in self.game.finished]

    def _results(self) -> Iterable[tuple[str, int]]:
        return ((self._result_id(index), turn.score) for index, turn in self.turn.peoples_turns())

    def _is_left_out(self, result_id: str) -> bool:
        return super()._is_left_out(result_id) or bool(self.setup.options["coach"])

    def _flags_for_help(self) -> list[str]:
        game, counted = self.game, self.scorekeeper.counted
        if not game.rolls and len(game.finished) <= counted:
            return []
        # The scorekeeper may not have counted the turn that has just finished.
        seat = min(counted, len(game.finished)) % len(game.players)
        is_on = {COACHED: self.setup.options["coach"], COMPUTER: self.computer.strategy_at(seat)}
        return [flag for flag in is_on if is_on[flag]]

    def how_far(self) -> str:
        if not self.begun:
            return ""
        if self.phase == "over":
            # Translators: Describes saved work.
            return say("A game of Shut the Box had been played to the end.")
        return words.how_far(self.turn.number, self.game.turns, len(self.turn.showing))

    def _scores_so_far(self) -> str:
        # In "do it yourself" the last score may still be the child's to find.
        if not self.game.finished or (self.turn.reviewing and not self.turn.scored):
            return ""
        scores = self.game.scores
        totals = listed(with_a_figure(name, sum(scores[name])) for name in scores if scores[name])
        # Translators: {totals} is such as "Red 12 and Blue 20".
        return say("Scores: {totals}.", totals=totals)

    def _view(self) -> BoardView:
        scene = BoardScene(self.setup, self.turn, self.computer, self.scorekeeper, self.work)
        was_refused = bool(self.feedback and self.feedback.tone == "again")
        return {
            **self._game_view(scene.play(self.feedback)),
            **scene.box(self.spells_out_the_rules, bool(self.earlier), was_refused),
        }

    def _still_of_the_table(self, view: BoardView) -> Iterable[StillPart]:
        return board_still(view)

    def marks(self) -> list[Mark]:
        return [self._tries.mark(self.begun or bool(self.earlier), self.finished)]

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"review": self.turn.review}

    def _restore(self, saved: dict[str, Any]) -> None:
        review = saved["review"]
        super()._restore(saved)
        self.turn.restore(review)

    def _history(self) -> dict[str, Any]:
        return self._tries.saved()

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._tries.restore(saved)
