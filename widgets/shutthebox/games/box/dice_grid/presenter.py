"""Every roll, set against the cards showing. The pupil marks the rolls that allow a move."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.dice import Roll
from ....engine.errors import IllegalMoveError, OwnRulesError, SaveError
from ....engine.own_rules import possible_rolls
from ....engine.picture import cards
from ....engine.rules import Cards, Rules
from ....engine.saving import parse, unpacking
from ....engine.words import listed, percent
from ....lesson.question_pane import (
    CHECK,
    START_AGAIN,
    TRIES_BEFORE_HELP,
    question_pane,
    question_still,
)
from ....lesson.tries import RIGHT, Tries
from ....locale import filled, say, say_count, sentences
from ....runtime.earlier import Earlier
from ....runtime.marks import Mark, Result, Slip, State, Task
from ....runtime.presenter import Presenter
from ....ui.stills import StillPart
from ....ui.views import Message, button
from ...common.dice import face
from .checking import first_fault, working_rolls
from .view import LABEL, LABEL_FOR_THREE, DiceGridView, RollsView, SquareView, grid_picture

# Translators: To "go" is to be able to turn a card over.
QUESTION = say("Which rolls let you go?")
# Translators: A roll "works" if it allows a move. "Check" is a button's name.
HOW_TO_START = say("Tap every roll that works, then press Check.")
MOST_CHECKS_KEPT = 6
TRY_OTHER_DICE = {1: say("Try one die"), 2: say("Try two dice"), 3: say("Try three dice")}


class DiceGridPresenter(Presenter):
    KIND = "dice-grid"

    marked: frozenset[Roll] = frozenset()
    finished: bool
    _queried: Roll
    _tries: int
    _news: str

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
        # Translators: The answer to "Which rolls let you go?", such as "10 of the 36 rolls".
        answer = say_count(
            "{working} of the {count} roll",
            "{working} of the {count} rolls",
            len(every),
            working=len(good),
        )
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
            return say("A dice grid had been finished.")
        if not self.begun:
            return ""
        return say_count(
            "One roll had been marked on a dice grid.",
            "{count} rolls had been marked on a dice grid.",
            len(self.marked),
        )

    def follow(self, rules: Rules, showing: Cards) -> None:
        """Keeps up with a board. Marks that were brought back stay until the board next moves."""
        self.set_aside()
        self.followed = rules, showing
        self.ask_about(rules, showing)

    def ask_about(self, rules: Rules, showing: Cards, dice: int | None = None) -> None:
        count = dice or rules.dice_count(showing)
        if count > rules.dice or possible_rolls(rules, count) != Rules.rolls(rules, count):
            raise OwnRulesError(
                # Translators: {name} is the name of some rules that were written in Python.
                say(
                    "{name} has dice of its own, and a grid shows only plain dice.",
                    name=rules.class_name,
                )
            )
        self.rules, self.showing, self._dice = rules, showing, count
        self._rolls = rules.rolls(count)
        self._working = working_rolls(rules, showing, count)
        self._become(frozenset())

    def on_mark(self, roll: Sequence[int]) -> None:
        roll = tuple(roll)
        if roll in self._rolls and not self.finished:
            self.marked, self._queried = self.marked ^ {roll}, ()
            if roll in self.marked:
                # Translators: For a screen reader. The square for a roll ("2 and 5") is now ticked.
                change = say("{roll} marked.", roll=listed(roll))
            else:
                # Translators: For a screen reader. The square for a roll has lost its tick.
                change = say("{roll} cleared.", roll=listed(roll))
            # Translators: How many squares of a grid are ticked.
            in_all = say_count("{count} in all.", "{count} in all.", len(self.marked))
            self._news = sentences(change, in_all)

    def on_check(self) -> None:
        self._checks.add(self._saved())
        if not (fault := first_fault(self.rules, self.showing, self._dice, self.marked)):
            self._become(self.marked, finished=True)
            return
        self._tries += 1
        self._queried = fault.roll
        # Translators: How many squares of a grid are wrong.
        wrong = say_count("{count} square to change.", "{count} squares to change.", fault.squares)
        raise IllegalMoveError(sentences(wrong, fault.slip.reason))

    def on_show(self) -> None:
        if self._tries >= TRIES_BEFORE_HELP:
            self._checks.add(RIGHT)
            self._was_shown = True
            self._become(self._working, finished=True)

    def on_other_dice(self) -> None:
        for dice in self._other_dice:
            self.set_aside()
            self.ask_about(self.rules, self.showing, dice)

    @property
    def _other_dice(self) -> list[int]:
        return [dice for dice in self.rules.dice_choices(self.showing) if dice != self._dice]

    def on_again(self) -> None:
        self.set_aside()
        self._become(frozenset())

    def _become(self, marked: frozenset[Roll], finished: bool = False) -> None:
        self.marked, self.finished = marked, finished
        self._queried = ()
        self._tries, self._news = 0, ""
        self.revision += 1

    def still(self, view: DiceGridView) -> list[StillPart]:
        return question_still(view, grid_picture(view["grid"]).svg())

    def _view(self) -> DiceGridView:
        message = Message("" if self.marked else HOW_TO_START)
        extras = [button(say("Show me"), "show")] if self._tries >= TRIES_BEFORE_HELP else []
        if not self.begun:
            # Translators: A button. The marks are the ticks that the pupil put on a grid.
            extras += self.way_back(say("Bring back my marks"))
        sentence = ""
        if self.finished:
            good, every = len(self._working), len(self._rolls)
            spellings = [f"{good}/{every}", str(Fraction(good, every))]
            sentence = " = ".join(dict.fromkeys(spellings))
            message = Message(_conclusion(good, every), "good")
            extras = [button(START_AGAIN, "again", icon="again")]
        if self.showing:
            extras += [button(TRY_OTHER_DICE[dice], "other_dice") for dice in self._other_dice]
        # Translators: How many squares of a grid are ticked. Keep it short.
        so_far = say_count("{count} marked", "{count} marked", len(self.marked))
        pane = question_pane(
            # Translators: The activity's name. It has a square for each roll of the dice.
            say("Dice grid"),
            QUESTION,
            self.feedback or message,
            picture=cards(self.showing, self.rules.cards),
            primary=None if self.finished else button(CHECK, "check"),
            extras=extras,
            news=self._news,
            sentence=sentence,
            progress=so_far if self.marked else "",
            done=self.finished,
        )
        return {**pane, "grid": self._grid()}

    def _grid(self) -> RollsView:
        sides = self.rules.sides
        squares: list[SquareView] = [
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
        for_three = [filled(LABEL_FOR_THREE, number=number) for number in numbers]
        return {
            "labels": for_three if self._dice == 3 else [LABEL],
            # Translators: Heads a grid. A picture of the first of three dice follows it.
            "first_die": say("First die"),
            "faces": [face(number, sides) for number in numbers],
            "rows": [squares[start : start + sides] for start in range(0, len(squares), sides)],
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
            raise SaveError(say("The saved marks are not rolls of these dice."))
        return rules, showing, dice, marked


def _conclusion(good: int, every: int) -> str:
    # Translators: {every} is how many rolls there are, such as 36. To "go" is to have a move.
    how_many = say_count(
        "{count} of the {every} equally likely rolls let you go.",
        "{count} of the {every} equally likely rolls let you go.",
        good,
        every=every,
    )
    # Translators: "The chance is 5/18 (27.8%)."
    chance = say(
        "The chance is {fraction} ({percentage}).",
        fraction=str(Fraction(good, every)),
        percentage=percent(good / every),
    )
    return sentences(how_many, chance)
