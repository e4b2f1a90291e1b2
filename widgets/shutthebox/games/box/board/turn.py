"""The turn that a board is showing: whose it is, how far it has got, and the cards in hand."""

from collections.abc import Iterator
from typing import Literal, get_args

from ....engine.dice import Roll
from ....engine.errors import IllegalMoveError
from ....engine.game import NOTHING_TO_UNDO, Game, Turn
from ....engine.rules import Cards, Move
from ....locale import say, sentences
from ....strategies import Strategy
from ...common.game_setup import GameSetup
from ...common.words import ROLL_FIRST
from . import words
from .computer import ComputerPlayer

# The engine scores a turn at once. The board then stays on that turn, through these stages. Only
# "do it yourself" has the first two, where the child has yet to say "I can't go", or the score.
Review = Literal["claim", "score", "shown", "done"]
Phase = Literal["roll", "choose", "score", "ended", "over"]

WHAT_TO_DO = {
    "roll": ROLL_FIRST,
    "choose": say("Choose your cards first."),
    "score": say("Work out your score first."),
    # Translators: Names the button "Next turn".
    "ended": say("Press Next turn."),
    # Translators: Names the button "Play again".
    "over": say("Press Play again."),
}


class TurnOnShow:
    """The turn being played, or the one just finished until someone presses Next turn."""

    def __init__(self, setup: GameSetup[Game], computer: ComputerPlayer) -> None:
        self._setup, self._computer = setup, computer
        self.review: Review = "done"
        # The cards that have been lifted, and those that a hint points to.
        self.chosen: Move = ()
        self.hinted: Move = ()
        self._hints_given = 0

    @property
    def game(self) -> Game:
        return self._setup.game

    @property
    def reviewing(self) -> Turn | None:
        """The turn on show, if the engine has finished it."""
        return None if self.review == "done" else self.game.finished[-1]

    @property
    def scored(self) -> Turn | None:
        """The turn on show, if the pupil may see its score."""
        return self.reviewing if self.phase in ("ended", "over") else None

    @property
    def phase(self) -> Phase:
        if self.review == "done":
            return "choose" if self.game.must_move else "roll"
        if self.review != "shown" and self.by_yourself:
            return "choose" if self.review == "claim" else "score"
        return "over" if self.game.over else "ended"

    @property
    def index(self) -> int:
        """How many turns, by all of the players, came before this one."""
        return len(self.game.finished) - (1 if self.reviewing else 0)

    @property
    def number(self) -> int:
        """Which of its player's turns this is, from 1."""
        return self.index // len(self.game.players) + 1

    @property
    def seat(self) -> int:
        return (self.reviewing or self.game).seat

    @property
    def rolls(self) -> int:
        return (self.reviewing or self.game).rolls

    @property
    def showing(self) -> Cards:
        return self.reviewing.left if self.reviewing else self.game.showing

    @property
    def dice(self) -> Roll:
        return self.reviewing.roll if self.reviewing else self.game.dice

    @property
    def dice_choices(self) -> tuple[int, ...]:
        """The numbers of dice that may be rolled now. Empty if it is not time to roll."""
        return self.game.rules.dice_choices(self.showing) if self.phase == "roll" else ()

    @property
    def strategy(self) -> str | Strategy | None:
        """How the computer plays this turn. None if it is a person's."""
        return self._computer.strategy_at(self.seat)

    @property
    def computer_is_playing(self) -> bool:
        return self.review == "done" and not self._computer.paused and self.strategy is not None

    @property
    def by_yourself(self) -> bool:
        return bool(self._setup.options["do_it_yourself"]) and self.strategy is None

    @property
    def shows_totals(self) -> bool:
        return not (self.by_yourself or "totals" in self._setup.hidden) or self.strategy is not None

    @property
    def shows_points(self) -> bool:
        """A pupil who works out their own score is always shown it."""
        return self.by_yourself or "points" not in self._setup.hidden

    def follow_the_game(self) -> None:
        """Goes to the game's latest position, staying on a turn that has just finished."""
        game = self.game
        between_turns = game.finished and not game.rolls and game.events[-1].kind != "arrange"
        if not (game.over or between_turns):
            self.move_to("done")
            return
        self.move_to("shown")
        self._computer.paused = False
        if self.by_yourself and game.finished[-1].ending != "shut":
            self.review = "claim"

    def move_to(self, review: Review) -> None:
        self.review, self.chosen, self.hinted, self._hints_given = review, (), (), 0

    def restore(self, review: object) -> None:
        """Goes on to the stage that a save had reached, if the game allows that stage."""
        stages: tuple[Review, ...] = get_args(Review)
        for stage in stages[stages.index(self.review) :]:
            if stage == review and not (stage == "done" and self.game.over):
                self.review = stage

    def dice_to_roll(self, asked_for: int | None) -> int:
        """Gives the fewest dice that the rules allow if one was asked for, and else the most."""
        return self.dice_choices[0 if asked_for == 1 else -1]

    def expect(self, phase: Phase) -> None:
        """Raises, saying what to do instead, unless it is this phase of a person's turn."""
        self.expect_a_person()
        if self.phase == phase:
            return
        advice = WHAT_TO_DO[self.phase]
        # A child who taps on has missed why the turn ended, so the reason is given again.
        if turn := self.scored:
            advice = sentences(self.why_it_ended(turn), advice)
        raise IllegalMoveError(advice)

    def expect_a_person(self) -> None:
        if self.computer_is_playing:
            raise IllegalMoveError(say("It is the computer's turn. Watch what it does!"))

    def choose(self, card: int) -> None:
        """Lifts a card, or puts a lifted one back."""
        self.game.rules.check_cards([card])
        if card not in self.showing:
            # Translators: {card} is the number on a card.
            raise IllegalMoveError(say("{card} is already turned over.", card=card))
        others = tuple(other for other in self.chosen if other != card)
        self.chosen = others if card in self.chosen else (*others, card)

    def hint(self) -> str:
        """Gives the next hint, which tells a little more than the last."""
        if self.phase == "score":
            self._hints_given += 1
            return words.score_hint(self.game.rules, self.game.finished[-1], self._hints_given)
        self.expect("choose")
        if not (moves := self.game.moves):
            # Translators: A "way to go" is a move that can be made with this roll.
            return say("Look carefully. Is there a way to go at all?")
        self._hints_given += 1
        in_mind = {*self.chosen, *self.hinted}
        nearest = max(moves, key=lambda move: len(in_mind.intersection(move)))
        text, self.hinted = words.hint(moves, nearest, self._hints_given)
        return text

    def why_no_undo(self, in_class: bool) -> str:
        """Empty if the last move can be taken back, as it is a person's and is in this turn."""
        if not self.game.can_undo:
            return NOTHING_TO_UNDO
        if not (self.reviewing or self.game.rolls):
            # Translators: Why Undo is refused. A turn is one player's go.
            return say("The last turn is over, so its moves cannot be undone.")
        if self.strategy is not None:
            return say("That was the computer's move.")
        if self.reviewing and in_class:
            # Translators: Why Undo is refused. The pupil has just shut the box.
            return say("Your teacher has this score already, so it cannot be undone.")
        return ""

    def why_it_ended(self, turn: Turn) -> str:
        if self._computer.strategy_at(turn.seat) is None:
            return words.why_it_ended(self.game.rules, turn)
        return words.why_the_computer_stopped(turn)

    def peoples_turns(self) -> Iterator[tuple[int, Turn]]:
        """Lists the scored turns and their indexes, but not the computer's or any set by hand."""
        turns, seats = self.game.finished, range(len(self.game.players))
        people = [seat for seat in seats if self._computer.strategy_at(seat) is None]
        for index, turn in enumerate(turns if self.scored else turns[: self.index]):
            if not turn.arranged and turn.seat in people:
                yield index, turn
