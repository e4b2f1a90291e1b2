"""A game's part in a class: the round that it is in, and the results that it reports."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ...engine.recorded import RecordedGame
from ...locale import say
from ...runtime.identities import new_identity
from ...runtime.rounds import (
    BY_HAND,
    COACHED,
    COMPUTER,
    FLAGS,
    REAL_DICE,
    ContestGame,
    Report,
    Round,
)
from .export import write_rules
from .game_setup import GameSetup

PRACTICE_IS_LEFT_OUT = say(
    "This game is just for practice, so it is left out of the class's chart."
)
LEFT_OUT = {
    COACHED: say("The coach helped with this turn, so it is left out of the class's chart."),
    # Translators: "This" is a turn or a game, whose dice or cards someone chose.
    BY_HAND: say("This was set up by hand, so it is left out of the class's chart."),
    # Translators: "This" is the result. The pupil may be of any gender.
    REAL_DICE: say(
        "You used real dice, so your teacher chooses if this goes on the class's chart."
    ),
}


class Scorekeeper:
    """Reports each result as it comes, with a flag for any help that it had."""

    def __init__(self, setup: GameSetup[Any], identity: str) -> None:
        self._setup = setup
        # In a class, the widget connects these to the server.
        self.report: Callable[[Report], None] = lambda report: None
        self.report_progress: Callable[[ContestGame], None] = lambda game: None
        # Whether it is in a class, but has a rule in Python that no result or round can hold.
        self.is_apart = False
        self.round = Round()
        # The seed cannot serve for this, as a link or a contest gives a whole class the same one.
        self.identity = identity
        # How many results the game had when it last changed.
        self.counted = 0
        # The flags of the result that is being played for, and those of the one before.
        self.flags: tuple[str, ...] = ()
        self.last_flags: tuple[str, ...] = ()

    @property
    def in_class(self) -> bool:
        return bool(self.round.id)

    @property
    def in_contest(self) -> bool:
        """Whether this is the pupil's one game of a contest, and not a game for practice."""
        return self._game.seed == self.round.seed

    @property
    def why_left_out(self) -> str:
        """Says why the pupil's latest result is not on the class's chart. Empty if it is."""
        if not self.in_class:
            return ""
        if self.round.is_only_practice or (self.round.seed is not None and not self.in_contest):
            return PRACTICE_IS_LEFT_OUT
        if not self.last_flags or COMPUTER in self.last_flags:
            return ""
        return LEFT_OUT.get(self.last_flags[0], "")

    def start_from(self, results: Sequence[int]) -> None:
        """Begins on another game. Any results that it has were reported when they were played."""
        self.identity = new_identity()
        self.counted, self.flags, self.last_flags = len(results), (), ()

    def add_flags(self, flags: Iterable[str]) -> None:
        self.flags = known_flags([*self.flags, *flags])

    def keep_score(self, results: Sequence[int], result_id: Callable[[int], str]) -> None:
        """Follows one event or one undo, after which the game has these results."""
        latest = self._game.events[-1].kind
        if latest == "typed" and self._setup.options.get("real_dice"):
            self.add_flags([REAL_DICE])
        elif latest in ("typed", "arrange"):
            self.add_flags([BY_HAND])
        if len(results) > self.counted:
            self._report(results[-1], result_id(self.counted))
        elif len(results) < self.counted:
            # Undo has reopened the turn, which keeps the flags that it had.
            self.add_flags(self.last_flags)
        self.counted = len(results)
        self.send_contest_game()

    def send_contest_game(self) -> None:
        """The server holds each pupil's contest game, so that no older save can replace it."""
        if self.in_contest:
            game = ContestGame(self.round.id, self.identity, self._game.to_dict()["events"])
            self.round = self.round.with_game(game)
            self.report_progress(game)

    def saved(self) -> dict[str, Any]:
        if not self.in_class:
            return {}
        return {"round": self.round.start, "marks": self.flags, "last_marks": self.last_flags}

    def missed_a_round(self, saved: dict[str, Any]) -> bool:
        """Whether a round has started since this save was made."""
        return bool(self.round.start) and saved.get("round") != self.round.start

    @property
    def _game(self) -> RecordedGame:
        game: RecordedGame = self._setup.game
        return game

    def _report(self, result: int, result_id: str) -> None:
        rules = write_rules(self._game.rules)
        # The key is hashed, because a pupil can type any seed into a link.
        key = hashlib.sha256(f"{self._game.seed}/{self.counted}/{rules}".encode()).hexdigest()[:16]
        seat = self._setup.seat_of_result(self.counted)
        self.report(
            Report(self.round.id, key, rules, result, self.flags, self.in_contest, result_id, seat)
        )
        self.last_flags, self.flags = self.flags, ()


def known_flags(flags: Iterable[object]) -> tuple[str, ...]:
    """Puts flags in their usual order, dropping repeats and anything that is not a flag."""
    given = list(flags)
    return tuple(flag for flag in FLAGS if flag in given)
