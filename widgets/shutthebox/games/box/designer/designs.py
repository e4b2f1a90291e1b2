"""A pupil's designs: the current one, the kept ones, and those in "Earlier designs"."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ....engine.checks import check_choice
from ....engine.errors import IllegalMoveError, SettingError
from ....engine.rules import Rules
from ....engine.saving import pack, parse, unpacking
from ....lesson.typed_text import read_own_words
from ....locale import say, say_count
from ....runtime.earlier import Earlier
from ....ui.controls import Values
from ...common.words import fixed_by_the_lesson
from .briefs import BRIEFS

KIND, VERSION = "designer", 2
MOST_KEPT, LONGEST_NAME = 5, 40


class Design(NamedTuple):
    """Rules and their name. The two move together, so a name cannot land on a friend's rules."""

    rules: Rules
    name: str = ""


class EarlierDesign(NamedTuple):
    """A design as earlier work, with how far the pupil had got with it."""

    design: Design
    # The key of the chosen brief, the guess in English, and whether the answer had been shown.
    brief: str = ""
    guess: str | None = None
    revealed: bool = False
    # Its index among the kept designs, if that is where it was removed from.
    kept_at: int | None = None

    @classmethod
    def unpacked(cls, entry: Earlier, lessons_own: Rules) -> Self:
        with unpacking(parse(entry.saved), KIND, VERSION) as saved:
            return cls.from_saved(saved, lessons_own)

    @classmethod
    def from_saved(cls, saved: dict[str, Any], lessons_own: Rules) -> Self:
        """Reads an earlier design, or the current design in a designer's own save."""
        name, index = read_own_words(saved.get("name"), LONGEST_NAME), saved.get("place")
        return cls(
            Design(lessons_own.with_saved(saved["rules"]), name),
            check_choice("brief", saved.get("brief", ""), ("", *BRIEFS)),
            saved["guess"] if isinstance(saved.get("guess"), str) else None,
            saved.get("revealed") is True,
            None if index is None else check_choice("place", index, range(MOST_KEPT)),
        )

    def packed(self) -> Earlier:
        optional = {
            "brief": self.brief or None,
            "guess": self.guess,
            "revealed": self.revealed or None,
            "place": self.kept_at,
        }
        saved: dict[str, object] = {"rules": self.design.rules.to_saved(), "name": self.design.name}
        saved |= {key: value for key, value in optional.items() if value is not None}
        return Earlier(json.dumps(pack(KIND, VERSION, saved), separators=(",", ":")))


@dataclass
class Designs:
    """The design that a pupil is working on, and those that have been kept to compare with it."""

    lessons_own: Rules
    # The names of the rules that a pupil cannot change.
    locked: Collection[str]
    rules: Rules
    name: str = ""
    # Whether the rules have been changed since the design was given its name.
    is_reworked: bool = False
    kept: tuple[Design, ...] = ()

    @property
    def current(self) -> Design:
        return Design(self.rules, self.name)

    @property
    def kept_rules(self) -> tuple[Rules, ...]:
        return tuple(design.rules for design in self.kept)

    def make_current(self, design: Design) -> None:
        self.rules, self.name, self.is_reworked = design.rules, design.name, False

    def rules_with(self, changes: Values) -> Rules:
        """Applies changes to a copy of the current rules, or raises if they are not allowed."""
        rules = self.rules
        if changes.keys() == {"cards"} and "start" not in self.locked:
            rules = rules.with_cards(Rules.settings()["cards"].check(changes["cards"]))
        return self.if_allowed(rules.with_settings(changes))

    def if_allowed(self, rules: Rules) -> Rules:
        """Gives the rules back, or raises if they change a locked rule."""
        for name in sorted(self.locked):
            if getattr(rules, name) != getattr(self.rules, name):
                raise SettingError(fixed_by_the_lesson([name], Rules.settings()))
        return rules

    def rename(self, typed: str) -> None:
        """Names the current design, and also its kept copy if it has one."""
        renamed = Design(self.rules, " ".join(read_own_words(typed, LONGEST_NAME).split()))
        self.kept = tuple(renamed if design == self.current else design for design in self.kept)
        self.make_current(renamed)

    def keep(self) -> None:
        if self.rules in self.kept_rules:
            number = self.kept_rules.index(self.rules) + 1
            # Translators: The pupil has kept these very rules before, as "Design 2".
            raise IllegalMoveError(say("That is design {number} already.", number=number))
        if len(self.kept) == MOST_KEPT:
            raise IllegalMoveError(
                say_count(
                    "You can keep {count} design. Remove one first.",
                    "You can keep {count} designs. Remove one first.",
                    MOST_KEPT,
                )
            )
        self.kept = (*self.kept, self.current)

    def remove(self, index: int) -> EarlierDesign:
        removed = EarlierDesign(self.kept[index], kept_at=index)
        self.kept = (*self.kept[:index], *self.kept[index + 1 :])
        return removed

    def put_back(self, earlier: EarlierDesign) -> bool:
        """Undoes `remove`. False if the design was never kept, is kept again, or does not fit."""
        index, design = earlier.kept_at, earlier.design
        if index is None or len(self.kept) == MOST_KEPT or design.rules in self.kept_rules:
            return False
        self.kept = (*self.kept[:index], design, *self.kept[index:])
        return True

    def without_names(self) -> Self:
        return replace(self, name="", kept=tuple(map(Design, self.kept_rules)))

    def read_rules(self, saved: dict[str, Any]) -> Rules:
        return self.if_allowed(self.lessons_own.with_saved(saved))

    def read_kept(self, saved: dict[str, Any]) -> tuple[Design, ...]:
        """Reads the kept designs in a designer's save, which has names only if one is named."""
        rules = [*map(self.read_rules, saved["kept"][:MOST_KEPT])]
        names = [read_own_words(name, LONGEST_NAME) for name in saved.get("kept_names", ())]
        return tuple(map(Design, rules, [*names, *[""] * MOST_KEPT]))
