"""The small charts of how many markers each seat has held, roll by roll."""

from typing import NamedTuple, Self

from ....engine.camp_game import CampGame


class Trace(NamedTuple):
    # SVG path commands: along to each roll that changed the number, then up or down to it.
    path: str = ""
    most: int = 0
    now: int | None = None

    def extended(self, roll: int, held: int) -> Self:
        if held == self.now:
            return self
        return type(self)(f"{self.path}H{roll}V{held}", max(self.most, held), held)


class Traces:
    """Adds each roll of a game once, so that drawing a long game costs no more than a short one."""

    def __init__(self, game: CampGame) -> None:
        self._game = game
        self._traces = [Trace()] * len(game.players)
        self._rolls = 0

    def ending_with(self, markers: tuple[int, ...]) -> list[Trace]:
        """Gives each seat's trace. It ends at `markers`, as a child may still be moving them."""
        for turn in self._game.finished[self._rolls :]:
            self._traces = self._extended(turn.before)
            self._rolls += 1
        return self._extended(markers)

    def _extended(self, markers: tuple[int, ...]) -> list[Trace]:
        seats = zip(self._traces, markers, strict=True)
        return [trace.extended(self._rolls, held) for trace, held in seats]
