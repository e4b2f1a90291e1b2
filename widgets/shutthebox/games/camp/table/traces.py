"""The small charts of how many markers each seat has held, roll by roll."""

from typing import NamedTuple, Self

from ....engine.camp_game import CampGame


class Trace(NamedTuple):
    # SVG path commands: along to each roll that changed the number, then up or down to it.
    steps: str = ""
    most: int = 0
    now: int | None = None

    def then(self, roll: int, held: int) -> Self:
        if held == self.now:
            return self
        return type(self)(f"{self.steps}H{roll}V{held}", max(self.most, held), held)


class Traces:
    """Adds each roll of a game once, so that drawing a long game costs no more than a short one."""

    def __init__(self, game: CampGame) -> None:
        self._game = game
        self._traces = [Trace()] * len(game.players)
        self._rolls = 0

    def ending_with(self, markers: tuple[int, ...]) -> list[Trace]:
        """`markers` is what the table shows, as a child may not have moved them all yet."""
        for turn in self._game.finished[self._rolls :]:
            self._traces = self._extended(turn.before)
            self._rolls += 1
        return self._extended(markers)

    def _extended(self, markers: tuple[int, ...]) -> list[Trace]:
        seats = zip(self._traces, markers, strict=True)
        return [trace.then(self._rolls, held) for trace, held in seats]
