"""The dice grid: a square for every roll. The pupil marks the rolls that allow a move."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.dice import Roll
from ....engine.errors import IllegalMoveError
from ....engine.picture import cards
from ....engine.rules import Cards, Rules
from ....engine.saving import parse, unpacking
from ....engine.words import percent
from ....lesson.question_pane import (
    CHECK,
    START_AGAIN,
    TRIES_BEFORE_HELP,
    question_pane,
    question_still,
)
from ....lesson.tries import RIGHT, Tries
from ....locale import listed, say, say_count, sentences
from ....runtime.earlier import Earlier
from ....runtime.marks import Mark, Result, Slip, State, Task
from ....runtime.presenter import Presenter
from ....ui.stills import StillPart
from ....ui.views import Message, button
from .checking import GridPuzzle, read_saved_grid
from .migrations import migrated
from .view import DiceGridView, grid_picture, rolls_view

# Translators: To "go" is to be able to turn a card over.
QUESTION = say("Which rolls let you go?")
# Translators: A roll "works" if it allows a move. "Check" is a button's name.
HOW_TO_START = say("Tap every roll that works, then press Check.")
MOST_CHECKS_KEPT = 6
TRY_OTHER_DICE = {1: say("Try one die"), 2: say("Try two dice"), 3: say("Try three dice")}


class GivenPosition(NamedTuple):
    """What the notebook asks about: its own choice, or the present position of a board."""

    rules: Rules
    showing: Cards


class DiceGridPresenter(Presenter[DiceGridView]):
    KIND = "dice-grid"

    marked: frozenset[Roll]
    finished: bool
    # This is about the given position, unless earlier work on another has been brought back.
    puzzle: GridPuzzle
    # The wrong square that the last check pointed to.
    _wrong_roll: Roll | None
    _wrong_checks: int
    # What a screen reader says about the last tap on a square.
    _news: str

    def __init__(self, rules: Rules, showing: Cards) -> None:
        super().__init__()
        self.given = GivenPosition(rules, showing)
        self._first_puzzle = GridPuzzle(rules, showing)
        self._checks, self._was_shown = Tries(self._slip_in, MOST_CHECKS_KEPT), False
        self._ask(self._first_puzzle)

    def tasks(self) -> list[Task]:
        puzzle = self._first_puzzle
        picture = cards(puzzle.showing, puzzle.rules.cards)
        # Translators: The answer to "Which rolls let you go?", such as "10 of the 36 rolls".
        answer = say_count(
            "{working} of the {count} roll",
            "{working} of the {count} rolls",
            len(puzzle.rolls),
            working=len(puzzle.working),
        )
        return [Task("grid", QUESTION, answer, (), picture.description, picture.svg())]

    def marks(self) -> list[Mark]:
        mark = self._checks.mark(self.begun, self.finished)
        return [mark._replace(state=State.SHOWN) if self._was_shown and self.finished else mark]

    def _slip_in(self, attempt: dict[str, Any]) -> Slip | None:
        puzzle, marked = read_saved_grid(attempt, self.given.rules)
        wrong = puzzle.first_wrong_square(marked)
        return wrong.slip if wrong else None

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
        """Moves on to a board's new position, and sets aside the work on the last one."""
        self.set_aside()
        self.given = GivenPosition(rules, showing)
        self._ask(GridPuzzle(rules, showing))

    def _ask(self, puzzle: GridPuzzle) -> None:
        self.puzzle = puzzle
        self._set_marked(frozenset())

    def on_toggle(self, roll: Sequence[int]) -> None:
        roll = tuple(roll)
        if roll in self.puzzle.rolls and not self.finished:
            self.marked, self._wrong_roll = self.marked ^ {roll}, None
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
        if not (wrong := self.puzzle.first_wrong_square(self.marked)):
            self._set_marked(self.marked, finished=True)
            return
        self._wrong_checks += 1
        self._wrong_roll = wrong.roll
        # Translators: How many squares of a grid are wrong.
        to_change = say_count(
            "{count} square to change.", "{count} squares to change.", wrong.wrong_in_all
        )
        raise IllegalMoveError(sentences(to_change, wrong.slip.reason))

    def on_show(self) -> None:
        if self._wrong_checks >= TRIES_BEFORE_HELP:
            self._checks.add(RIGHT)
            self._was_shown = True
            self._set_marked(self.puzzle.working, finished=True)

    def on_other_dice(self, dice: int) -> None:
        if dice in self.puzzle.other_dice:
            self.set_aside()
            self._ask(GridPuzzle(self.puzzle.rules, self.puzzle.showing, dice))

    def on_again(self) -> None:
        self.set_aside()
        self._set_marked(frozenset())

    def _set_marked(self, marked: frozenset[Roll], finished: bool = False) -> None:
        self.marked, self.finished = marked, finished
        self._wrong_roll, self._wrong_checks, self._news = None, 0, ""
        self.revision += 1

    def still(self, view: DiceGridView) -> list[StillPart]:
        return question_still(view, grid_picture(view["grid"]).svg())

    def _view(self) -> DiceGridView:
        puzzle = self.puzzle
        message = Message("" if self.marked else HOW_TO_START)
        extras = [button(say("Show me"), "show")] if self._wrong_checks >= TRIES_BEFORE_HELP else []
        if not self.begun:
            # Translators: A button. The marks are the ticks that the pupil put on a grid.
            extras += self.way_back(say("Bring back my marks"))
        sentence = ""
        if self.finished:
            good, every = len(puzzle.working), len(puzzle.rolls)
            spellings = [f"{good}/{every}", str(Fraction(good, every))]
            sentence = " = ".join(dict.fromkeys(spellings))
            message = Message(_conclusion(good, every), "good")
            extras = [button(START_AGAIN, "again", icon="again")]
        if puzzle.showing:
            extras += [
                button(TRY_OTHER_DICE[dice], "other_dice", dice=dice) for dice in puzzle.other_dice
            ]
        # Translators: How many squares of a grid are ticked. Keep it short.
        so_far = say_count("{count} marked", "{count} marked", len(self.marked))
        pane = question_pane(
            # Translators: The activity's name. It has a square for each roll of the dice.
            say("Dice grid"),
            QUESTION,
            self.feedback or message,
            picture=cards(puzzle.showing, puzzle.rules.cards),
            primary=None if self.finished else button(CHECK, "check"),
            extras=extras,
            news=self._news,
            sentence=sentence,
            progress=so_far if self.marked else "",
            done=self.finished,
        )
        return {**pane, "grid": rolls_view(puzzle, self.marked, self._wrong_roll, self.finished)}

    # Saving. These override the methods of `Presenter`, which says when each is called.

    def _saved(self) -> dict[str, Any]:
        rules, showing, dice = self.puzzle.rules, self.puzzle.showing, self.puzzle.dice
        return {
            **({} if dice == rules.dice_count(showing) else {"dice": dice}),
            "rules": rules.to_saved(),
            "showing": sorted(showing),
            "brought_back": (rules, showing) != self.given,
            "marked": sorted(map(list, self.marked)),
            "finished": self.finished,
        }

    def _migrated(self, saved: dict[str, Any]) -> dict[str, Any]:
        return migrated(saved, self.given.rules)

    def _restore(self, saved: dict[str, Any]) -> None:
        """Loads a save if it is about the given position, or if the pupil had brought it back.

        Any other save is out of date: a link has put a different game on the grid's board.
        """
        rules, showing = self.given
        has_given_rules = saved["rules"] == rules.to_saved()
        if saved.get("brought_back") or (has_given_rules and saved["showing"] == sorted(showing)):
            puzzle, marked = read_saved_grid(saved, rules)
            finished = check_choice("finished", saved["finished"], YES_OR_NO)
            self._ask(puzzle)
            self._set_marked(marked, finished and marked == puzzle.working)

    def _resumed(self, saved: dict[str, Any]) -> None:
        """Keeps an out-of-date save, which `_restore` did not load, as earlier work."""
        if saved.get("marked") and not self.begun:
            skipped = {name: value for name, value in saved.items() if name != "earlier"}
            self.earlier = (Earlier(self._packed(skipped)),)

    def _restore_earlier(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            self._restore(self._migrated(saved) | {"brought_back": True})

    def _history(self) -> dict[str, Any]:
        return self._checks.saved() | ({"shown": True} if self._was_shown else {})

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._checks.restore(saved)
        self._was_shown = saved.get("shown") is True

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        # One presenter marks every hand-in, and `_restore` may load nothing. So this clears the
        # squares that the previous hand-in left marked.
        self._ask(GridPuzzle(*self.given))
        return super().mark_hand_in(text)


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
