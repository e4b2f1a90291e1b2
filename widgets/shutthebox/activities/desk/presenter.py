"""The teacher's controls for a live class: who is here, new rounds, and the stored results."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict
from typing import Any

from ...engine.camp_rules import CampRules
from ...engine.errors import IllegalMoveError
from ...engine.reach import why_never_shut
from ...engine.rules import CHOICES, Rules
from ...engine.words import counted
from ...page.presenter import Action, Message, Presenter, View, button
from ...results.export import table_csv
from ...results.store import ClassStore
from ..board.presenter import BoardPresenter
from ..camp.presenter import CampPresenter
from ..shared.dialogs import dialog, section, values_in
from ..shared.rule_words import rules_in_words

HISTORY_FORMAT = "shutthebox/class-history 1"
# A contest is fair only if each device plays the same turns, unaided.
CONTEST = {"players": 1, "computer": "none", "coach": False, "real_dice": False}
FULL = (
    "The class is full. Ask pupils to close any spare tabs, "
    "or stop the command and run it again with a bigger --pupils."
)
OFFERED = {BoardPresenter.KIND: (*CHOICES, "turns"), CampPresenter.KIND: ("players", "markers")}


class DeskPresenter(Presenter):
    KIND = "desk"

    def __init__(self, store: ClassStore, here: Callable[[], Collection[str]]) -> None:
        """`here` gives the devices that are connected now."""
        super().__init__()
        self._store, self._here = store, here
        self._dialog: View | None = None
        self.is_full: Callable[[], bool] = lambda: False
        self.use_lesson(BoardPresenter.KIND, asdict(Rules()) | {"turns": 1})

    def use_lesson(self, game: str, settings: Mapping[str, Any]) -> None:
        """Takes the lesson's first board or table as the class's game."""
        self._game = CampPresenter if game == CampPresenter.KIND else BoardPresenter
        self._lessons_own = {name: settings[name] for name in OFFERED[game]}

    @property
    def _settings(self) -> dict[str, Any]:
        now = self._store.round
        return self._lessons_own | dict(now.settings if now.game == self._game.KIND else {})

    def rules(self) -> Rules | CampRules:
        kind = Rules if self._game is BoardPresenter else CampRules
        settings = self._settings
        return kind(**{name: settings[name] for name in self._game.RULES if name in settings})

    def on_new_round(self, action: Action) -> None:
        settings, is_board = self._settings, self._game is BoardPresenter
        rules = [
            self._game.SETTINGS[name].control(settings[name], locked=False)
            for name in OFFERED[self._game.KIND]
        ]
        same_dice = self._store.round.seed is not None
        ticks = [
            _tick("same_rules", "Everyone plays by these rules", True),
            *[_tick("same_dice", "The same dice for all: a contest", same_dice)] * is_board,
        ]
        self._dialog = dialog(
            "round",
            f"Round {self._store.round.number + 1}",
            "Everyone on this lesson starts a new game, and the chart starts empty. "
            "Earlier results are kept.",
            sections=[section("", ticks), section("Rules", rules)],
            submit=button("Start the round", "start_round"),
        )

    def on_start_round(self, action: Action) -> None:
        values = values_in(action)
        same_rules, same_dice = (
            values.pop(name, None) is True for name in ("same_rules", "same_dice")
        )
        settings = self._game.check({name: values.get(name) for name in OFFERED[self._game.KIND]})
        if same_dice:
            settings |= self._game.check(CONTEST)
        self._store.start_round(
            self._game.KIND, settings if same_rules or same_dice else {}, same_dice
        )
        self._done(f"Round {self._store.round.number} has started.")

    def on_download(self, action: Action) -> None:
        rounds = self._store.past_rounds()
        rows = [
            (
                past.started,
                past.lesson,
                past.number,
                entry.source,
                value,
                ", ".join(entry.marks),
                results.rules,
            )
            for results in sorted(self._store.result_sets())
            for past in [rounds[results.round]]
            for entry in self._store.entries(results)
            for value in entry.values
        ]
        if not rows:
            raise IllegalMoveError("There are no results to download yet.")
        headings = ("started", "lesson", "round", "from", "result", "marked", "rules")
        columns = dict(zip(headings, zip(*rows, strict=True), strict=True))
        self.offer_file("all-results.csv", table_csv(columns, {"format": HISTORY_FORMAT}))

    def on_delete(self, action: Action) -> None:
        text = "This deletes the results of this class and of every earlier one. There is no undo."
        submit = button("Delete them all", "confirm")
        self._dialog = dialog(
            "delete", "Delete all results?", text, submit=submit, close="Keep them"
        )

    def on_confirm(self, action: Action) -> None:
        if self._dialog and self._dialog["name"] == "delete":
            self._store.delete_everything()
            self._done("All results have been deleted.")

    def on_close(self, action: Action) -> None:
        self._dialog = None

    def _done(self, news: str) -> None:
        self._dialog, self.feedback = None, Message(news, "good")
        self.step += 1

    def _refused(self, reason: str) -> None:
        if self._dialog:
            self._dialog = self._dialog | {"error": reason}
        else:
            super()._refused(reason)

    def _about_the_round(self) -> str:
        now, rules = self._store.round, self.rules()
        dice = "Everyone has their own dice." if now.seed is None else "Everyone has the same dice."
        if not now.settings:
            return f"The rules are as the lesson has them. {dice}"
        hopeless = isinstance(rules, Rules) and why_never_shut(rules)
        return f"{rules_in_words(rules)}. {dice}" + " This box cannot be shut." * bool(hopeless)

    def _view(self) -> View:
        here, played = self._here(), self._store.played()
        pupils = [
            {
                "name": name,
                "note": str(played.get(name) or "") if device in here else "away",
                "here": device in here,
            }
            for device, name in self._store.nicknames.items()
        ]
        present = sum(device in here for device in self._store.nicknames)
        return {
            "label": "The class",
            "title": f"Round {self._store.round.number}",
            "text": self._about_the_round(),
            "primary": button("New round", "new_round", icon="again"),
            "message": (
                Message(FULL, "again") if self.is_full() else self.feedback or Message("")
            ).view(),
            "joined": f"{counted(present, 'pupil')} here" if pupils else "Nobody has joined yet",
            "key": "The numbers show how many results each has sent." * any(played.values()),
            "pupils": pupils,
            "tools": [
                button("Download all results", "download", icon="download"),
                button("Delete all results", "delete"),
            ],
            "dialog": self._dialog,
            "speech": self.feedback.text if self.feedback else "",
        }


def _tick(name: str, label: str, value: bool) -> View:
    return {"kind": "tick", "name": name, "label": label, "value": value}
