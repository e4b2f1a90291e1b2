"""The `Practice` widget."""

from typing import Any

from ....engine.checks import check_choice
from ....runtime.page import current_page
from ....runtime.widget import PresenterWidget, state
from .presenter import PracticePresenter
from .skills import SKILLS


class Practice(PresenterWidget[PracticePresenter]):
    """A dozen short puzzles on the box, chosen from what the pupil knows, and then a real game.

    >>> from shutthebox import Practice
    >>> practice = Practice("bonds_to_10")
    >>> practice.skill, practice.rounds, practice.finished
    ('bonds_to_10', 0, False)

    skill  "dots", "bonds_to_5", "adding", "differences", "bonds_to_10", "bonds_to_12", "totals"
           or "products". With none, the pupil climbs through them in that order

    The read-only traits are `skill`, `rounds` and `finished`.
    """

    def __init__(self, skill: str | None = None, **kwargs: Any) -> None:
        chosen = None if skill is None else SKILLS[check_choice("skill", skill, tuple(SKILLS))]
        presenter, line = PracticePresenter(chosen), current_page().class_line
        presenter.limits = lambda: line.limits if line else None
        super().__init__(presenter, skill, **kwargs)

    @state
    def skill(self) -> str:
        """The skill that the pupil is working on."""
        return (self._presenter.assigned_skill or self._presenter.whole.own_skill).name

    @state
    def rounds(self) -> int:
        """How many rounds of puzzles the pupil has ever finished."""
        return len(self._presenter.whole.rounds)

    @state
    def finished(self) -> bool:
        """Whether a round of puzzles has been finished here."""
        return self._presenter.finished
