"""A pupil's Page's line to the teacher: rounds come in, and results go out."""

from collections.abc import Callable
from typing import Any

from .rounds import ContestGame, Report, Round


class ClassLine:
    def __init__(
        self,
        announce: Callable[[str, dict[str, Any]], None],
        report: Callable[[Report], None],
        report_progress: Callable[[ContestGame], None] = lambda game: None,
    ) -> None:
        """`announce` is told the kind and the settings of each game on the Page."""
        self.announce, self.report, self.report_progress = announce, report, report_progress
        self._round = Round()
        self._games: list[Callable[[Round], None]] = []

    def follow_rounds(self, join_round: Callable[[Round], None]) -> None:
        self._games.append(join_round)
        self._tell(len(self._games) - 1)

    def start(self, new: Round) -> None:
        self._round = new
        for place in range(len(self._games)):
            self._tell(place)

    def _tell(self, place: int) -> None:
        """A round's rules are for the first game. A lesson's later ones are there to differ."""
        self._games[place](self._round if place == 0 else Round(self._round.id))
