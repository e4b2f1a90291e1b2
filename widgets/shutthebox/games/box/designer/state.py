"""Where a designer has got to: its designs, its brief, and the figures that it has found."""

from collections.abc import Mapping
from typing import Any

from ....engine.errors import SettingError
from ....engine.rules import Rules
from ....locale import english, say
from ....maths.limits import is_long_to_solve
from ....runtime.presenter import Presenter
from ....runtime.work import StillWorkingError
from ...common.words import fixed_by_the_lesson
from .board import DesignersBoard
from .briefs import BRIEFS, Brief, OneIn
from .designs import KIND, MOST_KEPT, VERSION, Design, EarlierDesign, designs_in
from .figures import Figures, figures


class DesignerState(Presenter):
    KIND, VERSION = KIND, VERSION
    MOST_EARLIER = 40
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
        self.kept_designs: tuple[Design, ...] = ()
        # Whether the pupil's latest change was the one that set the newest earlier design aside.
        self.can_undo = False
        self.offers_briefs, self.chosen_brief = briefs, ""
        self._target = OneIn(target) if target else None
        # With a brief, each design's figures wait for a guess. A chosen one also waits to be asked.
        self.guessed: tuple[Rules, str] | None = None
        self.revealed: Rules | None = None
        self.finished = self.has_played = False
        # The latest design that met its brief, and the brief, if it was a chosen one.
        self.hit: tuple[Rules, str] | None = None
        self.name = ""
        # Whether the rules have been changed since the design was given its name.
        self.is_reworked = False
        self.board: DesignersBoard | None = None
        self.is_playing = False
        # The rules that have come in links, the newest first.
        self.friends_rules: tuple[Rules, ...] = ()
        # A friend may have made the same rules as the pupil, and then only this tells them apart.
        self.opened_as_a_friends = False
        self.chance_asked_for: Rules | None = None
        # Long work: whether the pupil has stopped it, how far it has got, and its answers.
        self.is_stopped = False
        self.share_done: float | None = None
        self._found: dict[tuple[Rules, bool], Figures] = {}

    @property
    def design(self) -> Design:
        return Design(self.rules, self.name)

    @property
    def kept(self) -> tuple[Rules, ...]:
        return tuple(design.rules for design in self.kept_designs)

    @property
    def is_own_game(self) -> bool:
        """Whether the board has the design that is in hand."""
        is_a_friends = self.opened_as_a_friends and self.rules in self.friends_rules
        return self.board is not None and self.board.game.rules == self.rules and not is_a_friends

    @property
    def is_a_friends(self) -> bool:
        has_come_in_a_link = self.board is not None and self.board.game.rules in self.friends_rules
        return has_come_in_a_link and not self.is_own_game

    @property
    def earlier_designs(self) -> list[EarlierDesign]:
        return [one for entry in self.earlier for one in designs_in(entry.saved, self.lessons_own)]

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
            return self.gate.is_open and self.revealed == self.rules
        return self.gate.is_open and (self.has_guessed or self.brief is None)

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

    def in_hand(self) -> EarlierDesign:
        guess = english(self.guessed[1]) if self.guessed and self.has_guessed else None
        return EarlierDesign(self.design, self.chosen_brief, guess, self.revealed == self.rules)

    def take_in_hand(self, taken: EarlierDesign) -> None:
        """The caller sets aside the design that this replaces."""
        (self.rules, self.name), self.is_reworked = taken.design, False
        self.chosen_brief = taken.brief if self.offers_briefs else ""
        guesses = self.brief.guesses_by_english if self.brief else {}
        self.guessed = (self.rules, guesses[taken.guess]) if taken.guess in guesses else None
        self.revealed = self.rules if taken.revealed else None

    def set_aside(self) -> None:
        """A design that is kept can be had back with Edit, so it needs no other way."""
        self.can_undo = self.design not in self.kept_designs
        if self.can_undo:
            self.add_to_earlier(self.in_hand())

    def add_to_earlier(self, added: EarlierDesign) -> None:
        others = [one for one in self.earlier_designs if one.design != added.design]
        self.earlier = self._newest([one.packed() for one in [added, *others]])

    def use_board(self, board: DesignersBoard) -> DesignersBoard:
        self.board, board.work = board, self.work
        return board
