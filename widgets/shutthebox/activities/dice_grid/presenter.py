"""Every roll, set against the cards showing. The pupil marks the rolls that allow a move."""

from fractions import Fraction
from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.dice import Roll
from ...engine.errors import IllegalMoveError, OwnRulesError, SaveError
from ...engine.own_rules import possible_rolls
from ...engine.picture import cards
from ...engine.rules import Cards, Rules
from ...engine.saving import parse, unpacking
from ...engine.words import counted, listed, percent
from ...page.earlier import Earlier
from ...page.marks import Mark, Result, Slip, State, Task
from ...page.presenter import Action, Message, Presenter, View, button
from ..shared.card import TRIES_BEFORE_HELP, card_view
from ..shared.dice import face
from ..shared.tries import RIGHT, Tries
from .checking import first_fault, working_rolls

QUESTION = "Which rolls let you go?"
MOST_CHECKS_KEPT = 6
TRY_OTHER_DICE = {1: "Try one die", 2: "Try two dice", 3: "Try three dice"}
LABEL = "Rolls: the first die down the side, the second along the top"
LABEL_FOR_THREE = "Rolls with a first die of {}: the second down the side, the third along the top"


class DiceGridPresenter(Presenter):
    KIND = "dice-grid"

    marked: frozenset[Roll] = frozenset()
    finished: bool
    _queried: Roll
    _tries: int

    def __init__(self, rules: Rules, showing: Cards) -> None:
        super().__init__()
        self.followed = rules, showing
        self.ask_about(rules, showing)
        self._checks, self._was_shown = Tries(self._slip_in, MOST_CHECKS_KEPT), False
        self._first_asked = rules, showing

    def tasks(self) -> list[Task]:
        rules, showing = self._first_asked
        dice = rules.dice_count(showing)
        good, every = working_rolls(rules, showing, dice), rules.rolls(dice)
        picture = cards(showing, rules.cards)
        answer = f"{len(good)} of the {len(every)} rolls"
        return [Task("grid", QUESTION, answer, (), picture.description, picture.svg())]

    def marks(self) -> list[Mark]:
        mark = self._checks.mark(self.begun, self.finished)
        return [mark._replace(state=State.SHOWN) if self._was_shown and self.finished else mark]

    def _slip_in(self, attempt: dict[str, Any]) -> Slip | None:
        fault = first_fault(*self._read(attempt))
        return fault.slip if fault else None

    @property
    def begun(self) -> bool:
        return bool(self.marked)

    def progress(self) -> str:
        if self.finished and self.begun:
            return "A dice grid had been finished."
        if len(self.marked) == 1:
            return "One roll had been marked on a dice grid."
        return f"{len(self.marked)} rolls had been marked on a dice grid." if self.begun else ""

    def follow(self, rules: Rules, showing: Cards) -> None:
        """Keeps up with a board. Marks that were brought back stay until the board next moves."""
        self.set_aside()
        self.followed = rules, showing
        self.ask_about(rules, showing)

    def ask_about(self, rules: Rules, showing: Cards, dice: int | None = None) -> None:
        count = dice or rules.dice_count(showing)
        if count > rules.dice or possible_rolls(rules, count) != Rules.rolls(rules, count):
            raise OwnRulesError(
                f"{rules.class_name} has dice of its own, and a grid shows only plain dice."
            )
        self.rules, self.showing, self._dice = rules, showing, count
        self._rolls = rules.rolls(count)
        self._working = working_rolls(rules, showing, count)
        self._become(frozenset())

    def on_mark(self, action: Action) -> None:
        roll = next((one for one in self._rolls if list(one) == action.get("roll")), None)
        if roll and not self.finished:
            self.marked, self._queried = self.marked ^ {roll}, ()
            if roll in self.marked:
                self._news = f"{listed(roll)} marked. {len(self.marked)} in all."
            else:
                self._news = f"{listed(roll)} cleared. {len(self.marked)} in all."

    def on_check(self, action: Action) -> None:
        self._checks.add(self._saved())
        if not (fault := first_fault(self.rules, self.showing, self._dice, self.marked)):
            self._become(self.marked, finished=True)
            return
        self._tries += 1
        self._queried = fault.roll
        raise IllegalMoveError(f"{counted(fault.squares, 'square')} to change. {fault.slip.reason}")

    def on_show(self, action: Action) -> None:
        if self._tries >= TRIES_BEFORE_HELP:
            self._checks.add(RIGHT)
            self._was_shown = True
            self._become(self._working, finished=True)

    def on_other_dice(self, action: Action) -> None:
        for dice in self._other_dice:
            self.set_aside()
            self.ask_about(self.rules, self.showing, dice)

    @property
    def _other_dice(self) -> list[int]:
        return [dice for dice in self.rules.dice_choices(self.showing) if dice != self._dice]

    def on_again(self, action: Action) -> None:
        self.set_aside()
        self._become(frozenset())

    def _become(self, marked: frozenset[Roll], finished: bool = False) -> None:
        self.marked, self.finished = marked, finished
        self._queried = ()
        self._tries, self._news = 0, ""
        self.step += 1

    def _view(self) -> View:
        message = Message("" if self.marked else "Tap every roll that works, then press Check.")
        extras = [button("Show me", "show")] if self._tries >= TRIES_BEFORE_HELP else []
        if not self.begun:
            extras += self.way_back("Bring back my marks")
        sentence = ""
        if self.finished:
            good, every = len(self._working), len(self._rolls)
            spellings = [f"{good}/{every}", str(Fraction(good, every))]
            sentence = " = ".join(dict.fromkeys(spellings))
            message = Message(
                f"{good} of the {every} equally likely rolls let you go. "
                f"The chance is {spellings[-1]} ({percent(good / every)}).",
                "good",
            )
            extras = [button("Start again", "again", icon="again")]
        if self.showing:
            extras += [button(TRY_OTHER_DICE[dice], "other_dice") for dice in self._other_dice]
        return card_view(
            "Dice grid",
            QUESTION,
            self.feedback or message,
            picture=cards(self.showing, self.rules.cards),
            primary=None if self.finished else button("Check", "check"),
            extras=extras,
            news=self._news,
            sentence=sentence,
            progress=f"{len(self.marked)} marked" if self.marked else "",
            grid=self._grid(),
            done=self.finished,
        )

    def _grid(self) -> View:
        sides = self.rules.sides
        cells = [
            {
                "roll": roll,
                "label": listed(roll),
                "marked": roll in self.marked,
                "queried": roll == self._queried,
                "text": str(self.rules.target(roll) or "") if self.finished else "",
            }
            for roll in self._rolls
        ]
        numbers = range(1, sides + 1)
        return {
            # Three dice have a table for each face of the first.
            "labels": [*map(LABEL_FOR_THREE.format, numbers)] if self._dice == 3 else [LABEL],
            "first_die": "First die",
            "faces": [face(number, sides) for number in numbers],
            "rows": [cells[start : start + sides] for start in range(0, len(cells), sides)],
        }

    def _saved(self) -> dict[str, Any]:
        is_the_usual = self._dice == self.rules.dice_count(self.showing)
        return {
            **({} if is_the_usual else {"dice": self._dice}),
            "rules": self.rules.to_saved(),
            "showing": sorted(self.showing),
            "brought_back": (self.rules, self.showing) != self.followed,
            "marked": sorted(map(list, self.marked)),
            "finished": self.finished,
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        if saved.get("brought_back") or not self._has_moved_on_from(saved):
            self._take_up(saved)

    def _resumed(self, saved: dict[str, Any]) -> None:
        if saved.get("marked") and not self.begun:
            marks = {name: value for name, value in saved.items() if name != "earlier"}
            self.earlier = (Earlier(self._packed(marks)),)

    def _take_back(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            self._take_up(saved)

    def _has_moved_on_from(self, saved: dict[str, Any]) -> bool:
        """A link can give the board that the grid follows another game."""
        rules, showing = self.followed
        same_rules = saved.get("rules") in (None, rules.to_saved())
        return not (same_rules and saved["showing"] == sorted(showing))

    def _history(self) -> dict[str, Any]:
        return self._checks.saved() | ({"shown": True} if self._was_shown else {})

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._checks.restore(saved)
        self._was_shown = saved.get("shown") is True

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        # Marks for another position would leave the last pupil's here.
        self.ask_about(*self.followed)
        return super().mark_again(text)

    def _take_up(self, saved: dict[str, Any]) -> None:
        rules, showing, dice, marked = self._read(saved)
        finished = check_choice("finished", saved["finished"], YES_OR_NO)
        self.ask_about(rules, showing, dice)
        self._become(marked, finished and marked == self._working)

    def _read(self, saved: dict[str, Any]) -> tuple[Rules, Cards, int, frozenset[Roll]]:
        rules = self.followed[0]
        if saved.get("rules") not in (None, rules.to_saved()):
            rules = rules.with_saved(saved["rules"])
        showing = rules.check_cards(saved["showing"])
        choices = rules.dice_choices(showing)
        dice = check_choice("dice", saved.get("dice", choices[-1]), choices)
        marked = frozenset(rules.rolls(dice)).intersection(map(tuple, saved["marked"]))
        if len(marked) != len(saved["marked"]):
            raise SaveError("The saved marks are not rolls of these dice.")
        return rules, showing, dice, marked
