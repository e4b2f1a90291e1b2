"""Reports each result to the class server as it comes, with any help that it had."""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from ....engine.recorded import RecordedGame
from ....page.rounds import MARKS, Report, Round
from ....results.export import write_rules


class Scorekeeper:
    def __init__(self) -> None:
        self.report: Callable[[Report], None] = lambda report: None
        # How many results the game had when last seen, and so the place of the one being played.
        self.place = 0
        self.marks: tuple[str, ...] = ()

    def take_up(self, results: Sequence[int]) -> None:
        """A resumed game's results are not sent again: each was stored before its page saw it."""
        self.place, self.marks = len(results), ()

    def note(self, marks: Iterable[str]) -> None:
        given = [*self.marks, *marks]
        self.marks = tuple(mark for mark in MARKS if mark in given)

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
            self.report(Report(during.id, turn, rules, results[-1], self.marks, in_contest, name))
            self.marks = ()
        self.place = len(results)
