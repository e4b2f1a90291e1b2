"""Where a designer has got to: its designs, its brief, and the figures that it has found."""

from collections.abc import Mapping
from typing import Any

from ...engine.errors import SettingError
from ...engine.rules import Rules
from ...locale import say
from ...maths.limits import is_long_to_solve
from ...page.work import StillWorkingError
from ..board.presenter import BoardPresenter
from ..shared.dialogs import DialogPresenter
from ..shared.games.words import fixed_by_the_lesson
from .briefs import BRIEFS, Brief, OneIn
from .figures import Figures, figures

MOST_KEPT = 5


class DesignerState(DialogPresenter):
    KIND = "designer"
    # Translators: An order, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("design a game")

    def __init__(
        self,
        rules: Rules,
        locked: frozenset[str] = frozenset(),
        target: int | None = None,
        briefs: bool = False,
    ) -> None:
        super().__init__()
        self.rules, self.lessons_own, self.locked = rules, rules, locked
        self.kept: tuple[Rules, ...] = ()
        self.offers_briefs, self.chosen_brief = briefs, ""
        self._target = OneIn(target) if target else None
        # With a brief, each design's figures wait for a guess. A chosen one also waits to be asked.
        self.guessed: tuple[Rules, str] | None = None
        self.revealed: Rules | None = None
        self.finished = self.has_played = False
        # The latest design that met its brief, and the brief, if it was a chosen one.
        self.hit: tuple[Rules, str] | None = None
        self.name = ""
        self.board: BoardPresenter | None = None
        self.is_playing = self.is_a_friends = False
        # Long work: whether the pupil has stopped it, how far it has got, and its answers.
        self.is_stopped = False
        self.share_done: float | None = None
        self._found: dict[tuple[Rules, bool], Figures] = {}

    @property
    def brief(self) -> Brief | None:
        return BRIEFS.get(self.chosen_brief, self._target)

    @property
    def has_guessed(self) -> bool:
        return self.guessed is not None and self.guessed[0] == self.rules

    @property
    def figures_on_show(self) -> bool:
        if self.rules in self.kept:
            return True
        if self.offers_briefs:
            return self.unlocked() and self.revealed == self.rules
        return self.unlocked() and (self.has_guessed or self.brief is None)

    def figures_of(self, rules: Rules) -> Figures | None:
        """None while long work is going on, or has been stopped."""
        asked = rules, bool(self.brief and self.brief.needs_skill)
        if not is_long_to_solve(rules):
            return self.work(figures, *asked)
        if asked not in self._found and not self.is_stopped:
            try:
                found = self.work(figures, *asked, long=True)
            except StillWorkingError as waiting:
                self.share_done = max(self.share_done or 0, waiting.share_done)
            else:
                latest = [*self._found.items()][-2 * MOST_KEPT :]
                self._found = dict(latest) | {asked: found}
        return self._found.get(asked)

    def with_changes(self, changes: Mapping[str, Any]) -> Rules:
        rules = self.rules
        if changes.keys() == {"cards"} and "start" not in self.locked:
            rules = rules.with_cards(Rules.settings()["cards"].check(changes["cards"]))
        return self.if_allowed(rules.with_settings(changes))

    def if_allowed(self, rules: Rules) -> Rules:
        for name in sorted(self.locked):
            if getattr(rules, name) != getattr(self.rules, name):
                raise SettingError(fixed_by_the_lesson([name], Rules.settings()))
        return rules

    def new_board(self, rules: Rules) -> BoardPresenter:
        board = BoardPresenter(rules.in_use(), rules=rules)
        # The warning would give a guess away.
        board.hidden = board.named(["rules", "teacher", "warning"], parts=True)
        board.spells_out_the_rules = True
        board.work = lambda *job, **how: self.work(*job, **how)
        return board
