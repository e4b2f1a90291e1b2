"""The rule designer: change a setting, see what it does to the game, and keep designs."""

from dataclasses import replace
from typing import Any

from ...engine.checks import check_choice, check_known
from ...engine.errors import IllegalMoveError, SettingError
from ...engine.rules import SCORINGS, Rules
from ...page.marks import Mark, Result, Task, unmarked
from ...page.presenter import Action, Message, Presenter, View, button
from ...page.settings import control
from ...results.export import write_rules
from ..shared.bench import bench_view, panel
from ..shared.dialogs import values_in
from .figures import FACTS, figures

MOST_KEPT = 5
GUESSES = {"Never": 0, "Under 5%": 0.05, "5% to 20%": 0.2, "Over 20%": 1}
ASSUMING = "The chance assumes best play for shutting. The means assume best play for a low score."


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
        # The latest design that hit the target.
        self._hit: Rules | None = None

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

    @property
    def waits(self) -> bool:
        return not self.finished

    @property
    def _brief(self) -> str:
        if self._target:
            return f"Make a game that is shut about 1 time in {self._target}."
        return "Change a rule. What happens to the game?"

    def tasks(self) -> list[Task]:
        return [Task("design", self._brief)]

    def marks(self) -> list[Mark]:
        designs = [*self.kept, self._hit or self.rules]
        own = [one for one in designs if one != self._lessons_own and not one.own_play]
        finished = bool(self._hit if self._target else self.kept)
        found = tuple(dict.fromkeys(map(write_rules, own)))
        return [Mark(unmarked(self.begun, finished), found=found)]

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        self._open(text)
        if self._hit and self.work(figures, self._hit).one_in != self._target:
            self._hit = None
        return self.marks(), []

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
        if one_in == self._target:
            self.finished, self._hit = True, self.rules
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
            self._brief,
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

    def _history(self) -> dict[str, Any]:
        return {"hit": self._hit.to_saved()} if self._hit else {}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        hit = saved.get("hit")
        self._hit = self._with(Rules.from_saved(hit).to_settings()) if hit else None


def _described(rules: Rules) -> str:
    return f"{rules.summary()}; {rules.sides}-sided dice; {SCORINGS[rules.scoring].lower()}"
