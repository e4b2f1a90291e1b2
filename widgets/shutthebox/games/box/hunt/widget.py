"""The `FindAllWays` widget."""

from collections.abc import Collection
from typing import Any

from ....runtime.widget import PresenterWidget, StateTrait
from .presenter import HuntPresenter


class FindAllWays(PresenterWidget[HuntPresenter]):
    """Find every way to make `total`, from cards 1 to `cards` or from a set of cards."""

    found = StateTrait()
    finished = StateTrait()

    def __init__(self, total: int, cards: int | Collection[int] = 9, **kwargs: Any) -> None:
        presenter = HuntPresenter(total, cards)
        super().__init__(presenter, (total, sorted(presenter.showing)), **kwargs)
