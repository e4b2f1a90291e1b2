"""A pupil's progress with a brief: guess, perhaps play, see the figures, and try to meet it."""

from dataclasses import dataclass
from typing import NamedTuple

from ....engine.checks import check_choice
from ....engine.rules import Rules
from ....locale import english
from ....runtime.gate import Gate
from ....runtime.marks import Mark, unmarked
from ...common.export import write_rules
from .briefs import BRIEFS, Brief
from .designs import Design, Designs, EarlierDesign
from .figures import FigureFinder


class Guess(NamedTuple):
    rules: Rules
    label: str


class Hit(NamedTuple):
    """Rules that met a brief."""

    rules: Rules
    # The brief's key in BRIEFS. It is empty for the lesson's own target.
    brief: str


@dataclass
class Challenge:
    """A lesson gives a target, or offers a choice of briefs, or does neither."""

    target: Brief | None
    offers_briefs: bool
    # A key of BRIEFS, or empty.
    chosen_brief: str = ""
    # The latest guess, and the latest rules whose answer was asked for. Each counts only while
    # its rules are the current ones.
    guess: Guess | None = None
    revealed: Rules | None = None
    # Whether a turn of any design has been played to its end.
    has_played: bool = False
    finished: bool = False
    latest_hit: Hit | None = None

    @property
    def brief(self) -> Brief | None:
        return BRIEFS.get(self.chosen_brief, self.target)

    @property
    def needs_skill(self) -> bool:
        return self.brief is not None and self.brief.needs_skill

    def guess_about(self, rules: Rules) -> str | None:
        return self.guess.label if self.guess and self.guess.rules == rules else None

    def is_ready_to_reveal(self, rules: Rules) -> bool:
        return self.has_played and self.guess_about(rules) is not None

    def shows_figures(self, designs: Designs, gate: Gate) -> bool:
        """Whether the pupil has earned the current design's figures."""
        rules = designs.rules
        if rules in designs.kept_rules:
            return True
        if self.offers_briefs:
            return gate.is_open and self.revealed == rules
        return gate.is_open and (self.brief is None or self.guess_about(rules) is not None)

    def choose_brief(self, key: str) -> None:
        self.chosen_brief = check_choice("A brief", key, ("", *BRIEFS))
        self.guess = self.revealed = None

    def record_any_hit(self, rules: Rules, finder: FigureFinder) -> None:
        """Records the rules if they meet the brief.

        This may wait for a job, so an action must call it before changing anything.
        """
        if brief := self.brief:
            found = finder.find(rules, brief.needs_skill)
            if found and brief.is_met(rules, found):
                self.finished, self.latest_hit = True, Hit(rules, self.chosen_brief)

    def mark(self, designs: Designs, begun: bool) -> Mark:
        """Marks the task. The mark lists the pupil's designs, with the latest last."""
        latest = self.latest_hit.rules if self.latest_hit else designs.rules
        every = [*(rules for rules in designs.kept_rules if rules != latest), latest]
        own = [rules for rules in every if rules != designs.lessons_own]
        found = tuple(write_rules(rules) for rules in own if not rules.own_code)
        finished = bool(self.latest_hit if self.brief or self.offers_briefs else designs.kept)
        return Mark(unmarked(begun, finished), found=found)

    def progress_with(self, design: Design) -> EarlierDesign:
        """Records how far the pupil has got with a design, so that it can be saved or set aside."""
        guess = self.guess_about(design.rules)
        is_revealed = self.revealed == design.rules
        return EarlierDesign(design, self.chosen_brief, guess and english(guess), is_revealed)

    def carry_on_with(self, earlier: EarlierDesign) -> None:
        """Goes back to what `progress_with` recorded."""
        rules = earlier.design.rules
        self.chosen_brief = earlier.brief if self.offers_briefs else ""
        labels = self.brief.guesses_by_english if self.brief else {}
        self.guess = Guess(rules, labels[earlier.guess]) if earlier.guess in labels else None
        self.revealed = rules if earlier.revealed else None
