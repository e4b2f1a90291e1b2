"""The `ScoreEachWay` widget."""

from typing import Any

from ....runtime.widget import PresenterWidget, check_instance
from ..board.widget import ShutTheBox
from .presenter import ScoreTablePresenter


class ScoreEachWay(PresenterWidget[ScoreTablePresenter]):
    """A table of a board's finished game under each of the three usual ways of scoring.

    >>> from shutthebox import ScoreEachWay, ShutTheBox
    >>> board = ShutTheBox(players=2)
    >>> ScoreEachWay(board)
    <ScoreEachWay>

    board  the `ShutTheBox` whose game is scored
    """

    def __init__(self, board: ShutTheBox, **kwargs: Any) -> None:
        presenter = ScoreTablePresenter(check_instance(board, ShutTheBox, self)._presenter)
        super().__init__(presenter, None, **kwargs)
        self._depend_on(board)
