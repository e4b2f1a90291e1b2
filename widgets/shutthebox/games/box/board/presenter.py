"""The Shut the Box board: what each tap does."""

from collections.abc import Iterable
from typing import Any, get_args

from ....engine import instructions
from ....engine.errors import IllegalMoveError, OwnRulesError, StrategyError
from ....engine.game import Game
from ....engine.reach import winnable
from ....engine.recorded import with_rules
from ....engine.rules import Rules
from ....lesson.answers import read_whole_number
from ....locale import listed, say, sentences
from ....runtime.actions import Action
from ....runtime.presenter import Untyped
from ....runtime.work import StillWorkingError
from ....ui.dialogs import dialog, section, values_in
from ....ui.stills import StillPart
from ....ui.views import Message, button
from ...common.controls import control_for
from ...common.dice import all_dice_entered, dice_controls, dice_dialog, dice_entered
from ...common.printout import print_dialog
from ...common.rule_controls import house_rules_fold, is_a_house_rule
from ...common.words import ROLL_FIRST, with_a_figure
from . import words
from .computer import computer_dice, computer_move
from .marking import MarkedBoard
from .settings import preset_buttons
from .still import board_still
from .turn import Phase, Review
from .view import board_view

# Translators: What "Print this game" prints: a page of rules, number cards, and a sheet for scores.
TO_PRINT = say("A rule card, cards and a score sheet")
# Translators: A teacher's button and its dialog, to choose what the dice and the cards show.
SET_UP = say("Set dice and cards")
WHAT_TO_DO = {
    "roll": ROLL_FIRST,
    "choose": say("Choose your cards first."),
    "score": say("Work out your score first."),
    # Translators: Names the button "Next turn".
    "ended": say("Press Next turn."),
    # Translators: Names the button "Play again".
    "over": say("Press Play again."),
}
A_PLAYERS_OWN = ("roll", "turn_over", "choose", "hint", "undo", "cannot_go")


class BoardPresenter(MarkedBoard):
    # The dialog to show when the one for printing is closed.
    _after_printing: Untyped | None = None

    def act(self, action: Action) -> None:
        if self.computer_is_playing and action.get("type") in A_PLAYERS_OWN:
            hurry = action["type"] in ("roll", "turn_over")
            action = {**action, "type": "tick" if hurry else "wait"}
        super().act(action)

    def on_tick(self) -> None:
        """The computer's next step: roll, lift its cards, or turn them over."""
        if not self.computer_is_playing or self.strategy is None:
            return
        try:
            if not self.game.must_move:
                self.game.roll(count=computer_dice(self.game, self.strategy, self.work))
            elif self.game.can_turn_over(self.chosen):
                self.game.turn_over(self.chosen)
            else:
                self.chosen = computer_move(self.game, self.strategy, self.work)
                self.revision += 1
        except (StrategyError, OwnRulesError) as error:
            self.paused, self.trouble = True, str(error)
            self.revision += 1
        except StillWorkingError as waiting:
            # Long work must not hold up Pause. The view ticks again when it is done.
            if not waiting.is_long:
                raise

    def on_wait(self) -> None:
        raise IllegalMoveError(say("It is the computer's turn. Watch what it does!"))

    def on_pause(self) -> None:
        self.paused = True

    def on_carry_on(self) -> None:
        self.paused = False

    def on_roll(self, action: Action) -> None:
        self._expect("roll")
        if self.options["real_dice"]:
            self.dialog = dice_dialog(self._dice_count(action), self.game.rules.sides)
        else:
            self.game.roll(count=self._dice_count(action))

    def on_real_dice(self, action: Action) -> None:
        self._expect("roll")
        if self.options["real_dice"]:
            self.game.roll(all_dice_entered(action, self._dice_count(action)))

    def on_choose(self, action: Action) -> None:
        self._expect("choose")
        (card,) = self.game.rules.check_cards([action.get("card")])
        if card not in (self.reviewing.left if self.reviewing else self.game.showing):
            # Translators: {card} is the number on a card.
            raise IllegalMoveError(say("{card} is already turned over.", card=card))
        others = tuple(other for other in self.chosen if other != card)
        self.chosen = others if card in self.chosen else (*others, card)

    def on_turn_over(self) -> None:
        self._expect("choose")
        self._note_the_try("move", *self.chosen)
        if turn := self.reviewing:
            raise IllegalMoveError(self.game.rules.why_not(turn.left, turn.roll, self.chosen))
        self.game.turn_over(self.chosen)

    def on_hint(self) -> None:
        if self.phase == "score" and (turn := self.reviewing):
            self._hints += 1
            self.feedback = Message(words.score_hint(self.game.rules, turn, self._hints), "hint")
            return
        self._expect("choose")
        if not (moves := self.game.moves):
            # Translators: A "way to go" is a move that can be made with this roll.
            self.feedback = Message(say("Look carefully. Is there a way to go at all?"), "hint")
            return
        self._hints += 1
        in_mind = {*self.chosen, *self.hinted}
        nearest = max(moves, key=lambda move: len(in_mind.intersection(move)))
        text, self.hinted = words.hint(moves, nearest, self._hints)
        self.feedback = Message(text, "hint")

    def on_undo(self) -> None:
        if self.chosen:
            self.chosen = ()
        elif self.why_no_undo:
            raise IllegalMoveError(self.why_no_undo)
        else:
            self.game.undo()
            self.feedback = Message(say("The cards are back. Choose again."))

    def on_cannot_go(self) -> None:
        self._expect("choose")
        self._note_the_try("cannot_go")
        if not self.reviewing:
            # Translators: To "go" is to make a move.
            raise IllegalMoveError(say("You can go! Have another look, or ask for a hint."))
        self._advance("score")

    def on_check_score(self, action: Action) -> None:
        self._expect("score")
        turn = self.game.finished[-1]
        answer = read_whole_number(values_in(action).get("answer"))
        self._note_the_try("score", answer)
        if answer != turn.score:
            raise IllegalMoveError(words.why_not(self.game.rules, turn, answer))
        self._advance("shown")

    def on_next(self) -> None:
        self._expect("ended")
        self._advance("done")

    def on_make_winnable(self) -> None:
        self.on_change({"values": winnable(self.game.rules).to_settings()})

    def on_print(self, action: Action) -> None:
        """Uses the settings as Done does, but any question about a new game waits till after."""
        self.on_change(action)
        values = self.settings | self.changes_for(self._proposed if self.dialog else {})
        rules, players, turns = self.rules_with(values), values["players"], values["turns"]
        printing = print_dialog(rules, players=players, turns=turns)
        self._after_printing, self.dialog = self.dialog, printing

    def on_close(self) -> None:
        if self.is_asking("print"):
            self.dialog = self._after_printing
        else:
            super().on_close()

    def on_set_up(self) -> None:
        rules = self.game.rules
        showing = rules.full_box if self.game.over else self.game.showing
        # Translators: The cards that are face up, and so still in play.
        cards: Untyped = {"kind": "cards", "name": "showing", "label": say("Cards showing")}
        controls = [
            *dice_controls(rules.dice, rules.sides),
            cards | {"numbers": sorted(rules.full_box), "value": sorted(showing)},
        ]
        # Translators: "Over" is turned over, face down.
        text = say(
            "Choose the dice, or leave them to be rolled. Tap any cards that should be over."
        )
        if self.game.rolls and not self.game.over:
            # Translators: "They" are the dice and cards that are chosen in this dialog.
            warning = say(
                "They take the place of the dice and cards in the turn that you are playing."
            )
            text = sentences(text, warning)
        # Translators: A button that lays out the game with the dice and cards that were chosen.
        submit = button(say("Set the board"), "arrange")
        self.dialog = dialog("set_up", SET_UP, text, controls, submit=submit)

    def on_arrange(self, action: Action) -> None:
        if not self._has_teacher_tools:
            return
        values = values_in(action)

        def set_up(game: Game) -> None:
            game.arrange(values.get("showing", ()))
            if dice := dice_entered(values, game.rules.dice):
                game.roll(dice)

        # A rehearsal, so that wrong dice do not leave the cards changed.
        set_up(Game(self.game.rules))
        if self.game.over:
            self.new_game()
        set_up(self.game)

    def _dice_count(self, action: Action) -> int:
        choices = self.game.rules.dice_choices(self.game.showing)
        return choices[0] if action.get("count") == 1 else choices[-1]

    def _expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        advice = WHAT_TO_DO[self.phase]
        # A child who taps on has missed why the turn ended, so it is said again.
        if self.reviewing and self.phase in ("ended", "over"):
            advice = sentences(self.why_it_ended(self.reviewing), advice)
        raise IllegalMoveError(advice)

    def _advance(self, review: Review) -> None:
        self._moved_on()
        self._review = review
        self.revision += 1

    def _ready_made_games(self) -> list[Untyped]:
        if self.fixed & Rules.settings().keys():
            return []
        presets: Untyped = {
            "kind": "buttons",
            "name": "presets",
            "buttons": preset_buttons(house=False),
        }
        # Translators: A heading over buttons, each of which chooses a whole set of rules.
        return [section(say("Ready-made games"), [presets])]

    def _house_rules(self) -> list[Untyped]:
        rules = self.game.rules
        names = [*self.SWITCHES, *(one for one in rules.settings() if is_a_house_rule(rules, one))]
        controls = [control_for(self, name) for name in names if name not in self.hidden]
        buttons = preset_buttons(house=True) if self._ready_made_games() else []
        buttons.append(button(say("Print this game"), "print") | {"note": TO_PRINT})
        more = {"kind": "buttons", "name": "more", "buttons": buttons}
        if not controls:
            return []
        # Translators: {rules} is several whole sentences.
        now = say("The rules now: {rules}", rules=sentences(*instructions.how_to_play(rules)))
        return [house_rules_fold([*controls, more], rules.has_house_rules, now)]

    def _teacher_tools(self) -> list[Untyped]:
        return [button(SET_UP, "set_up", icon="dice")]

    def _how_far(self) -> str:
        game = self.game
        if not self.begun:
            return ""
        if self.phase == "over":
            # Translators: Describes saved work.
            return say("A game of Shut the Box had been played to the end.")
        turns_before = len(game.finished) - 1 if self.reviewing else len(game.finished)
        showing = self.reviewing.left if self.reviewing else game.showing
        return words.how_far(turns_before // len(game.players) + 1, game.turns, len(showing))

    def _scores_so_far(self) -> str:
        # In "do it yourself" the last score may still be the child's to find.
        if not self.game.finished or (self.reviewing and self.phase in ("choose", "score")):
            return ""
        scores = self.game.scores
        totals = listed(with_a_figure(name, sum(scores[name])) for name in scores if scores[name])
        # Translators: {totals} is such as "Red 12 and Blue 20".
        return say("Scores: {totals}.", totals=totals)

    def _still_of_the_table(self, view: Untyped) -> Iterable[StillPart]:
        return board_still(view)

    def _view(self) -> Untyped:
        return self._surroundings() | board_view(self)

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"review": self._review}

    def _restore(self, saved: dict[str, Any]) -> None:
        review = saved["review"]
        super()._restore(saved | {"game": with_rules(saved["game"], self.game.rules)})
        later = get_args(Review)[get_args(Review).index(self._review) :]
        if review in later and not (review == "done" and self.game.over):
            self._review = review
