"""The `FindAllWays` widget."""

from collections.abc import Collection
from typing import Any

from ....runtime.widget import PresenterWidget, state
from .presenter import HuntPresenter


class FindAllWays(PresenterWidget[HuntPresenter]):
    """A hunt for every set of cards that adds up to a total.

    >>> from shutthebox import FindAllWays
    >>> hunt = FindAllWays(7, cards=6)
    >>> hunt.found, hunt.finished
    ((), False)

    total  the number to make, in 30 ways at most
    cards  the biggest card, or a set of cards

    The read-only traits are `found` and `finished`.
    """

    def __init__(self, total: int, cards: int | Collection[int] = 9, **kwargs: Any) -> None:
        presenter = HuntPresenter(total, cards)
        super().__init__(presenter, (total, sorted(presenter.showing)), **kwargs)

    @state
    def found(self) -> tuple[tuple[int, ...], ...]:
        """The ways that the pupil has found, in the order found."""
        return self._presenter.found

    @state
    def finished(self) -> bool:
        """Whether the pupil has found every way, and has said so."""
        return self._presenter.finished
