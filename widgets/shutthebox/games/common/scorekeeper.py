"""Reports each result to the class server as it comes, with any help that it had."""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from ...engine.recorded import RecordedGame
from ...locale import say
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
    def __init__(self) -> None:
        self.report: Callable[[Report], None] = lambda report: None
        self.report_progress: Callable[[ContestGame], None] = lambda game: None
        # How many results the game had when last seen, and so the place of the one being played.
        self.place = 0
        self.flags: tuple[str, ...] = ()
        # In a class, but with a rule that its results and rounds cannot hold.
        self.is_apart = False
        # Those of the latest result.
        self.last_flags: tuple[str, ...] = ()

    @property
    def why_left_out(self) -> str:
        """Blank if the latest result is on the class's chart, or was never the pupil's own."""
        if not self.last_flags or COMPUTER in self.last_flags:
            return ""
        return LEFT_OUT.get(self.last_flags[0], "")

    def take_up(self, results: Sequence[int]) -> None:
        """A resumed game's results are not sent again: each was stored before its page saw it."""
        self.place, self.flags, self.last_flags = len(results), (), ()

    def note(self, flags: Iterable[str]) -> None:
        given = [*self.flags, *flags]
        self.flags = tuple(flag for flag in FLAGS if flag in given)

    def follow(
        self,
        game: RecordedGame,
        results: Sequence[int],
        during: Round,
        result_id: Callable[[int], str],
    ) -> None:
        if len(results) > self.place:
            rules = write_rules(game.rules)
            # Hashed, because a seed can be typed into a link.
            turn = hashlib.sha256(f"{game.seed}/{self.place}/{rules}".encode()).hexdigest()[:16]
            in_contest = game.seed == during.seed
            name = result_id(self.place)
            self.report(Report(during.id, turn, rules, results[-1], self.flags, in_contest, name))
            self.last_flags, self.flags = self.flags, ()
        elif len(results) < self.place:
            # Undo has reopened the turn, and the help that it had still stands.
            self.note(self.last_flags)
        self.place = len(results)
