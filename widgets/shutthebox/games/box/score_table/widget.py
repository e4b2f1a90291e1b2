"""The `ScoreEachWay` widget."""

from typing import Any

from ....runtime.widget import PresenterWidget, needed
from ..board.widget import ShutTheBox
from .presenter import ScoreTablePresenter


class ScoreEachWay(PresenterWidget[ScoreTablePresenter]):
    """A table of a board's finished game under every way of scoring."""

    def __init__(self, board: ShutTheBox, **kwargs: Any) -> None:
        followed = needed(board, ShutTheBox, self)._presenter
        super().__init__(ScoreTablePresenter(followed), None, **kwargs)
        self._follow(board)
        self._also_wait_for(board)
