"""The rule designer: change a setting, see what it does to the game, and keep designs."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ...engine.checks import check_choice, check_known
from ...engine.errors import IllegalMoveError, SettingError
from ...engine.reach import stuck_cards
from ...engine.rules import SCORINGS, Rules
from ...engine.words import percent, rounded, spans
from ...maths.solver import solve
from ...page.presenter import Action, Message, Presenter, View, button
from ...page.settings import control
from ..shared.bench import bench_view, panel
from ..shared.dialogs import values_in

MOST_KEPT = 5
GUESSES = {"Never": 0, "Under 5%": 0.05, "5% to 20%": 0.2, "Over 20%": 1}
FACTS = (
    "Best chance of shutting",
    "Best mean score",
    "Mean rolls in a turn",
    "Cards that can never go",
)
ASSUMING = "The chance assumes best play for shutting. The means assume best play for a low score."


class Figures(NamedTuple):
    shut_chance: float
    # In the order of FACTS.
    values: tuple[str, ...]

    @property
    def facts(self) -> dict[str, str]:
        return dict(zip(FACTS, self.values, strict=True))

    @property
    def one_in(self) -> int | None:
        return round(1 / self.shut_chance) if self.shut_chance else None


@lru_cache(maxsize=32)
def figures(rules: Rules) -> Figures:
    solution = solve(rules)
    chance, odds = float(solution.shut_chance), solution.odds()
    shut = percent(chance) if chance else "Impossible"
    if 0 < chance <= 0.5:
        shut = f"{percent(chance)}, about 1 in {round(1 / chance):,}"
    means = rounded(float(odds.mean_score), 1), rounded(float(odds.mean_rolls), 1)
    return Figures(chance, (shut, *means, spans(stuck_cards(rules)) or "None"))


class DesignerPresenter(Presenter):
    KIND = "designer"

    def __init__(
        self, rules: Rules, locked: frozenset[str] = frozenset(), target: int | None = None
    ) -> None:
        super().__init__()
        self.rules, self._lessons_own, self._locked = rules, rules, locked
        self.kept: tuple[Rules, ...] = ()
        # With a target, such as 10 for "1 in 10", each design's figures wait for a guess.
        self._target = target
        self._guessed: tuple[Rules, str] | None = None
        self.finished = False

    @property
    def begun(self) -> bool:
        changed = self.rules != self._lessons_own
        return bool(self.kept or self._guessed or self.finished or changed)

    def progress(self) -> str:
        if len(self.kept) == 1:
            return "One design had been kept."
        if self.kept:
            return f"{len(self.kept)} designs had been kept."
        return "A game was being designed." if self.begun else ""

    def on_change(self, action: Action) -> None:
        self.rules, self.earlier = self._with(values_in(action)), ()

    def on_bring_back(self, action: Action) -> None:
        """Undo lasts until the next change, as it would take that back too."""
        super().on_bring_back(action)
        self.earlier = ()

    def on_guess(self, action: Action) -> None:
        self.expect_unlocked()
        guess = check_choice("A guess", action.get("guess"), tuple(GUESSES))
        one_in = self.work(figures, self.rules).one_in
        self._guessed, self.earlier = (self.rules, guess), ()
        self.finished = self.finished or one_in == self._target
        self.step += 1

    @property
    def _figures_on_show(self) -> bool:
        guessed = self._guessed is not None and self._guessed[0] == self.rules
        return self.rules in self.kept or (self.unlocked() and (guessed or self._target is None))

    def _message(self) -> Message:
        if not self._figures_on_show:
            return Message(
                "Guess first. With best play, how often is this box shut?"
                if self.unlocked()
                else self.not_yet
            )
        if self._target is None:
            return Message(ASSUMING)
        found = self.work(figures, self.rules)
        chance, one_in = found.shut_chance, found.one_in
        truth = next(name for name, most in GUESSES.items() if chance <= most)
        opening = (
            "Good guess!" if self._guessed == (self.rules, truth) else f"It is “{truth.lower()}”."
        )
        if one_in == self._target:
            return Message(
                f"{opening} About 1 in {one_in} hits the target! Is there another way?",
                "good",
            )
        if one_in is None:
            return Message("This box can never be shut. Try making the game easier.", "end")
        if abs(one_in - self._target) <= self._target / 5:
            easier = "So close! Make it a tiny bit easier."
            harder = "So close! Make it a tiny bit harder."
        else:
            easier = f"To hit 1 in {self._target}, make the game easier."
            harder = f"To hit 1 in {self._target}, make the game harder."
        return Message(f"{opening} {easier if one_in > self._target else harder}", "end")

    def on_keep(self, action: Action) -> None:
        if not self._figures_on_show:
            raise IllegalMoveError("Make your guess first.")
        if self.rules in self.kept:
            raise IllegalMoveError(f"That is design {self.kept.index(self.rules) + 1} already.")
        if len(self.kept) == MOST_KEPT:
            raise IllegalMoveError(f"You can keep {MOST_KEPT} designs. Remove one first.")
        self.kept, self.earlier = (*self.kept, self.rules), ()
        self.step += 1
        self.feedback = Message(f"Kept as design {len(self.kept)}. Now change something.", "good")

    def on_use(self, action: Action) -> None:
        if self.rules not in self.kept:
            self.set_aside()
        self.rules = next(
            (one for n, one in enumerate(self.kept) if n == action.get("place")), self.rules
        )

    def on_remove(self, action: Action) -> None:
        self.set_aside()
        self.kept = tuple(
            one for place, one in enumerate(self.kept) if place != action.get("place")
        )
        self.step += 1
        self.feedback = Message("Removed.")

    def _with(self, changes: dict[str, Any]) -> Rules:
        check_known(changes, Rules.settings())
        rules = replace(self.rules, **changes)
        for name in self._locked:
            if getattr(rules, name) != getattr(self.rules, name):
                raise SettingError(f"This lesson has fixed {name}.")
        return rules

    def _view(self) -> View:
        shown, message = self._figures_on_show, self.feedback or self._message()
        now = self.work(figures, self.rules).facts if shown else dict.fromkeys(FACTS, "?")
        example = self.rules.way.example
        panels = [
            panel(
                "These rules",
                f"{_described(self.rules)}. {example}",
                now,
                [button("Keep this design", "keep")],
            )
        ]
        for place, rules in enumerate(self.kept):
            buttons = [
                button(f"Edit {place + 1}", "use", place=place),
                button(f"Remove {place + 1}", "remove", place=place),
            ]
            facts = self.work(figures, rules).facts
            panels.append(panel(f"Design {place + 1}", _described(rules), facts, buttons))
        spoken = " ".join(f"{name}: {value}." for name, value in now.items())
        speech = message.text
        if shown and not self.feedback:
            speech = f"{message.text} {spoken}" if self._target else spoken
        return bench_view(
            "Rule designer",
            f"Make a game that is shut about 1 time in {self._target}."
            if self._target
            else "Change a rule. What happens to the game?",
            message,
            runs=[
                button(name, "guess", guess=name, ready=self.unlocked())
                for name in GUESSES
                if self._target and not shown
            ],
            controls=[
                control(setting, getattr(self.rules, name), name in self._locked)
                for name, setting in Rules.settings().items()
            ],
            panels=panels,
            extras=self.way_back("Undo"),
            speech=speech,
            reading=spoken if shown else message.text,
        )

    def _saved(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_saved(),
            "kept": [rules.to_saved() for rules in self.kept],
            "guess": self._guessed[1] if self._guessed and self._guessed[0] == self.rules else None,
            "finished": self.finished,
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        designs = map(Rules.from_saved, [saved["rules"], *saved["kept"][:MOST_KEPT]])
        rules, *kept = [self._with(design.to_settings()) for design in designs]
        self.rules, self.kept = rules, tuple(kept)
        guess, self.finished = saved.get("guess"), saved.get("finished") is True
        self._guessed = (self.rules, guess) if guess in list(GUESSES) else None


def _described(rules: Rules) -> str:
    return f"{rules.summary()}; {rules.sides}-sided dice; {SCORINGS[rules.scoring].lower()}"
