"""Every roll, set against the cards showing. The pupil marks the rolls that allow a move."""

from fractions import Fraction
from typing import Any

from ...engine.checks import YES_OR_NO, check_choice
from ...engine.dice import Roll
from ...engine.errors import IllegalMoveError, OwnRulesError, SaveError
from ...engine.own_rules import allowed_moves, possible_rolls
from ...engine.picture import cards
from ...engine.rules import Cards, Rules
from ...engine.saving import parse, unpacking
from ...engine.words import counted, listed, percent
from ...page.earlier import Earlier
from ...page.presenter import Action, Message, Presenter, View, button
from ..shared.card import TRIES_BEFORE_HELP, card_view
from ..shared.dice import face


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

    def ask_about(self, rules: Rules, showing: Cards) -> None:
        count = rules.dice_count(showing)
        if count > 2 or possible_rolls(rules, count) != Rules.rolls(rules, count):
            raise OwnRulesError(
                f"{rules.class_name} has dice of its own, and a grid shows one or two plain dice."
            )
        self.rules, self.showing = rules, showing
        self._rolls = rules.rolls(count)
        self._working = frozenset(roll for roll in self._rolls if rules.moves(showing, roll))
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
        if not (wrong := sorted(self.marked ^ self._working)):
            self._become(self.marked, finished=True)
            return
        self._tries += 1
        extra = [roll for roll in wrong if roll in self.marked]
        self._queried = (extra or wrong)[0]
        reason = self._why_it_is_wrong(self._queried)
        raise IllegalMoveError(f"{counted(len(wrong), 'square')} to change. {reason}")

    def _why_it_is_wrong(self, roll: Roll) -> str:
        rules = self.rules
        # What we say about totals, doubles and turned-round dice could be untrue of a subclass.
        is_usual = not rules.own_play
        dice = rules.way.read_dice(roll) if is_usual else listed(roll)
        if moves := allowed_moves(rules, self.showing, roll):
            if is_usual and roll[::-1] in self.marked:
                return f"You have {listed(roll[::-1])}. What about {listed(roll)}?"
            return f"With {dice}, you could turn over {listed(moves[0])}."
        if is_usual and rules.stops_on(roll):
            return f"{listed(roll)} is a double, and a double ends the turn."
        if is_usual and len(roll) == 2 and (target := rules.target(roll)):
            return f"{dice} = {target}, and these cards can't make {target}."
        return f"These cards have no move for {dice}."

    def on_show(self, action: Action) -> None:
        if self._tries >= TRIES_BEFORE_HELP:
            self._become(self._working, finished=True)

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
        return card_view(
            "Dice grid",
            "Which rolls let you go?",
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
        return {
            "label": "Rolls: the first die down the side, the second along the top",
            "faces": [face(number, sides) for number in range(1, sides + 1)],
            "rows": [cells[start : start + sides] for start in range(0, len(cells), sides)],
        }

    def _saved(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_saved(),
            "showing": sorted(self.showing),
            "brought_back": (self.rules, self.showing) != self.followed,
            "marked": sorted(self.marked),
            "finished": self.finished,
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        if saved.get("brought_back") or not self._has_moved_on_from(saved):
            self._mark_again(saved)

    def _resumed(self, saved: dict[str, Any]) -> None:
        if saved.get("marked") and not self.begun:
            marks = {name: value for name, value in saved.items() if name != "earlier"}
            self.earlier = (Earlier(self._packed(marks)),)

    def _take_back(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            self._mark_again(saved)

    def _has_moved_on_from(self, saved: dict[str, Any]) -> bool:
        """A link can give the board that the grid follows another game."""
        rules, showing = self.followed
        same_rules = saved.get("rules") in (None, rules.to_saved())
        return not (same_rules and saved["showing"] == sorted(showing))

    def _mark_again(self, saved: dict[str, Any]) -> None:
        rules = self.followed[0]
        if saved.get("rules") not in (None, rules.to_saved()):
            rules = rules.with_settings(Rules.from_saved(saved["rules"]).to_settings())
        showing = rules.check_cards(saved["showing"])
        rolls = rules.rolls(rules.dice_count(showing))
        marked = frozenset(roll for roll in rolls if list(roll) in saved["marked"])
        if len(marked) != len(saved["marked"]):
            raise SaveError("The saved marks are not rolls of these dice.")
        finished = check_choice("finished", saved["finished"], YES_OR_NO)
        self.ask_about(rules, showing)
        self._become(marked, finished and marked == self._working)
