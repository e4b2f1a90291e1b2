"""Class results on the teacher's page in a live class, where they come from a period's store."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.settings import GameRules
from ...games.common.bench import PanelView
from ...games.common.export import Columns, write_rules
from ...games.registry import read_rules, spec_for
from ...locale import joined, listed, say, say_as, say_count, sentences
from ...runtime.actions import Action
from ...runtime.links import Visit
from ...runtime.rounds import BY_HAND, COACHED, COMPUTER, FLAGS, PRACTICE, REAL_DICE, Round
from ...runtime.views import View
from ...ui.controls import ControlView, OptionView, Values, select, tick
from ...ui.views import ButtonView, Message, button
from ..entries import Entry, shown_players, values_of
from ..presenter import Snapshot, TeachersPresenter
from ..store.ids import lasting_id
from ..store.period import PastRound, PeriodStore
from ..store.results import ResultSet
from .contest import contest_panels
from .pool import EntryRowView, remove_button
from .presenter import ClassResultsView, ResultsPresenter

MOST_IN_THE_MENU = 60
# A pupil's row has Remove buttons for its latest results, until the teacher asks for the rest.
# A big class shares the buttons out, as each takes time to draw and to send.
MOST_IN_A_ROW, MOST_BUTTONS = 40, 1200
# Other rules need this many times the results before the chart switches to them by itself.
LEAD_TO_SWITCH = 1.5
CHART_CHANGED = say("The chart changed before that could be added. Please add it again.")
# Translators: A button, before a row of the latest results that can be removed from a chart.
SHOW_EARLIER = say("Show earlier results")
COUNT_THEM = {
    # Translators: A tick box. "Count" means include in the chart.
    COMPUTER: say("Count the computer's turns"),
    # Translators: A tick box. "Count" means include. The coach helped with these turns.
    COACHED: say("Count coached turns"),
    # Translators: A tick box. "Count" means include. Someone set up the cards for these turns.
    BY_HAND: say("Count those set by hand"),
    # Translators: A tick box: include the results that were played with real dice.
    REAL_DICE: say("Count real dice"),
    # Translators: A tick box. "Count" means include. These were played outside the contest.
    PRACTICE: say("Count practice games"),
}
SHOWN_FLAGS = {
    # Translators: A short tag. The computer played it.
    COMPUTER: say_as("tag on a result", "computer"),
    # Translators: A short tag. The coach helped.
    COACHED: say_as("tag on a result", "coached"),
    # Translators: A short tag. Someone set up the cards.
    BY_HAND: say_as("tag on a result", "set by hand"),
    # Translators: A short tag. It was played with real dice.
    REAL_DICE: say_as("tag on a result", "real dice"),
    # Translators: A short tag. It was played outside the contest.
    PRACTICE: say_as("tag on a result", "practice"),
}


class AdditionToUndo(NamedTuple):
    entries: Sequence[Entry]
    # The number of the chart's latest removal at the time, which puts the two kinds in order.
    after_removal: int
    # Whether that removal was of the entries that this addition replaced.
    has_replaced: bool


class LivePool:
    """The `Pool` for one of the store's result sets. `refresh` chooses which."""

    def __init__(
        self, store: PeriodStore, expected: Callable[[], GameRules], now: Callable[[], Round]
    ) -> None:
        self._store, self._results, self._expected, self._now = store, store.results, expected, now
        self.rules = expected()
        self.entries: tuple[Entry, ...] = ()
        self._shown = ResultSet(now().id, write_rules(self.rules))
        # The teacher's choice from the menu, and the id of the round in which it was made.
        self._chosen: tuple[ResultSet, int] | None = None
        # A flagged result is left out, unless all of its flags are here.
        self.counted_flags: set[str] = set()
        self._additions: list[AdditionToUndo] = []
        # The row of Remove buttons that is shown in full: a nickname, or "" for the teacher's own.
        self.whole_row: str | None = None

    @property
    def results(self) -> tuple[int, ...]:
        return values_of(self._counted())

    @property
    def can_undo(self) -> bool:
        return bool(self._additions or self._results.latest_removal(self._shown))

    def refresh(self, prefer_to_stay: bool) -> bool:
        """Reads the store again, and says whether the chart has switched to another result set."""
        shown = self._set_to_show(prefer_to_stay)
        has_switched = shown != self._shown
        if has_switched:
            self._shown, self.rules = shown, read_rules(shown.rules)
        self.entries = self._results.entries(shown)
        # Once all results have been deleted, there are no sets, and nothing is left to undo.
        if has_switched or not self._results.sets_in(shown.round):
            self._additions = []
        return has_switched

    def choose(self, key: object) -> bool:
        """Takes a choice from the menu of result sets, and says whether it is still there."""
        chosen = next((results for results in self._menu() if _key(results) == key), None)
        if chosen:
            self._chosen = chosen, self._now().id
        return chosen is not None

    def add(self, entries: Sequence[Entry], replaced: Sequence[Entry]) -> None:
        if replaced:
            self._results.remove(replaced)
        stored = self._results.add(self._shown, entries)
        latest = self._results.latest_removal(self._shown)
        self._additions.append(AdditionToUndo(stored, latest, bool(replaced)))

    def remove(self, key: int | None) -> Sequence[Entry]:
        if key is None:
            self._results.remove_all(self._shown)
            return self.entries
        removed = [entry for entry in self.entries if entry.key == key]
        self._results.remove(removed)
        return removed

    def undo(self) -> None:
        """Undoes the latest addition or removal, whichever came last."""
        latest_removal = self._results.latest_removal(self._shown)
        if self._additions and self._additions[-1].after_removal >= latest_removal:
            addition = self._additions.pop()
            self._results.delete(addition.entries)
            if not addition.has_replaced:
                return
        self._results.undo_removal(self._shown)

    def columns(self) -> Columns:
        counted = self._counted()
        rows = [entry for entry in counted for _ in entry.values]
        return {
            "from": [entry.source for entry in rows],
            self.rules.RESULT: values_of(counted),
            "marked": [", ".join(entry.flags) for entry in rows],
            "id": [result_id for entry in counted for result_id in entry.ids],
            "pupil id": [" ".join(map(lasting_id, entry.pupils)) for entry in rows],
            **{heading: [text] * len(rows) for heading, text in self._store.about.items()},
        }

    def advice(self) -> str:
        waiting = "" if self.entries else say("Results appear here as pupils finish.")
        return sentences(waiting, self._about_the_left_out(), self._about_other_rules())

    def entry_rows(self) -> list[EntryRowView]:
        """Gives a row for each pupil, and one for the teacher's own additions."""
        by_pupil: dict[str, list[Entry]] = {}
        for entry in self.entries:
            by_pupil.setdefault(entry.source if entry.played else "", []).append(entry)
        pupils = max(len(by_pupil.keys() - {""}), 1)
        share = min(max(MOST_BUTTONS // pupils, 2), MOST_IN_A_ROW)
        rows: list[EntryRowView] = []
        for nickname, entries in by_pupil.items():
            # Translators: A heading, over the results that the teacher typed or uploaded.
            label = shown_players(nickname) if nickname else say("Added by you")
            room = share if nickname else MOST_IN_A_ROW
            if len(entries) <= room or nickname == self.whole_row:
                buttons = [*map(_flagged_button, entries)]
            else:
                earlier = button(SHOW_EARLIER, "show_row", nickname=nickname)
                buttons = [earlier, *map(_flagged_button, entries[-(room - 1) :])]
            rows.append({"label": label, "buttons": buttons})
        return rows

    def controls(self) -> list[ControlView]:
        """Gives the menu of result sets, and a tick box for each flag that is in use."""
        controls: list[ControlView] = []
        rounds, menu = self._store.past_rounds(), self._menu()
        if len(menu) > 1:
            lesson = rounds[self._now().id].lesson
            options = [
                OptionView(
                    value=_key(results), label=_title(results, rounds[results.round], lesson)
                )
                for results in menu
            ]
            label = say_as("label of a menu", "Show")
            controls.append(select("show", label, options, _key(self._shown)))
        in_use = {flag for entry in self.entries for flag in entry.flags}
        for flag, label in COUNT_THEM.items():
            if flag in in_use:
                controls.append(tick(flag, label, flag in self.counted_flags))
        return controls

    def contest_panels(self) -> list[PanelView]:
        turns = self._store.past_rounds()[self._shown.round].turns
        return contest_panels(self._counted(), turns, self.rules)

    def _counted(self) -> list[Entry]:
        counts = self.counted_flags.issuperset
        return [entry for entry in self.entries if not entry.flags or counts(entry.flags)]

    def _set_to_show(self, prefer_to_stay: bool) -> ResultSet:
        now = self._now().id
        if prefer_to_stay and self._shown.round == now:
            return self._shown
        if self._chosen and self._chosen[1] == now and self._chosen[0] in self._menu():
            return self._chosen[0]
        expected = self._expected()
        if self._now().settings:
            return ResultSet(now, write_rules(expected))
        # The chart follows the commonest rules, but never to another game. The set on show has a
        # head start, so that a near tie does not flick the projector to and fro.
        sizes = {
            results: size * (LEAD_TO_SWITCH if results == self._shown else 1)
            for results, size in self._results.sets_in(now).items()
            if spec_for(read_rules(results.rules)) is spec_for(expected)
        }
        return max(sizes, key=sizes.__getitem__, default=ResultSet(now, write_rules(expected)))

    def _menu(self) -> list[ResultSet]:
        expected = ResultSet(self._now().id, write_rules(self._expected()))
        return [*dict.fromkeys([expected, *self._results.sets()])][:MOST_IN_THE_MENU]

    def _about_the_left_out(self) -> str:
        # Each entry is counted under only one of its flags, so that the numbers add up.
        reasons = Counter(
            next((flag for flag in entry.flags if flag not in self.counted_flags), None)
            for entry in self.entries
            if entry.flags
        )
        left_out = [
            # Translators: How many results have a tag, listed in "Left out: 3 coached and 1
            # practice." If a number cannot come before the tag, write "{tag} ({number})".
            say("{number} {tag}", number=reasons[flag], tag=SHOWN_FLAGS[flag])
            for flag in FLAGS
            if reasons[flag]
        ]
        # Translators: {results} is like "3 coached and 1 practice".
        return say("Left out: {results}.", results=listed(left_out)) if left_out else ""

    def _about_other_rules(self) -> str:
        others = len(self._results.sets_in(self._shown.round).keys() - {self._shown})
        if not others:
            return ""
        # Translators: "Show" is the label of a menu.
        return say_count(
            "This round has {count} other set of rules, under Show.",
            "This round has {count} other sets of rules, under Show.",
            others,
        )


class LiveResultsPresenter(ResultsPresenter):
    """The teacher's chart. It has no save, as the store keeps its results."""

    CONNECTION = TeachersPresenter.CONNECTION
    pool: LivePool

    def __init__(
        self, store: PeriodStore, expected: Callable[[], GameRules], now: Callable[[], Round]
    ) -> None:
        """`now` gives the round to show, and `expected` its rules until someone has played."""
        super().__init__(LivePool(store, expected, now))
        # The teacher's page connects these two to the projector.
        self.project: Callable[[], None] = lambda: None
        self.project_button: Callable[[], list[ButtonView]] = list
        self._download = Snapshot[tuple[Columns, GameRules]]()
        self._latest_view: ClassResultsView | None = None

    def arrive(self, visit: Visit) -> bool:
        return True

    def save(self) -> str:
        return ""

    def act(self, action: Action) -> None:
        self._download.follow(action)
        self._refresh()
        if action.get("type") in ("add", "upload") and action.get("revision") != self.revision:
            # A stale action is usually dropped in silence, but here the teacher would lose results.
            self._refused(CHART_CHANGED)
            return
        super().act(action)
        self._refresh()

    def view(self) -> View:
        self._refresh()
        return super().view()

    def latest_view(self) -> ClassResultsView:
        """Gives the view that was last drawn, so that the projector need not chart it again."""
        return self._latest_view or self._view()

    def on_change(self, values: Values) -> None:
        for name, value in values.items():
            if name in FLAGS and value:
                self.pool.counted_flags.add(name)
            elif name in FLAGS:
                self.pool.counted_flags.discard(name)
            elif self.pool.choose(value):
                self.intake.clear()

    def on_show_row(self, nickname: str) -> None:
        self.pool.whole_row = nickname

    def on_project(self) -> None:
        self.project()

    def _table_to_download(self) -> tuple[Columns, GameRules]:
        return self._download.of(super()._table_to_download)

    def _refresh(self) -> None:
        count = len(self.pool.entries)
        if self.pool.refresh(prefer_to_stay=bool(self.intake.waiting)):
            # Actions for the old chart are stale, and the new chart's answers are still a secret.
            self.revision += 1
            self.revealed = False
            self.feedback = Message(CHART_CHANGED, "again") if self.intake.waiting else None
            self.intake.clear()
        elif self.feedback and self.feedback.tone != "again":
            # A pupil's new result makes old news give way to the advice, but a refusal stays.
            has_new_result = any(entry.played for entry in self.pool.entries[count:])
            self.feedback = None if has_new_result else self.feedback

    def _view(self) -> ClassResultsView:
        view = super()._view()
        view["controls"] = self.pool.controls()
        view["panels"] = [*self.pool.contest_panels(), *view["panels"]]
        # Results come in by themselves here, so typing them comes last.
        view["intake"] = {**self.intake.view(), "first": False}
        if view["charts"]:
            view["extras"] = [*self.project_button(), *view["extras"]]
        if not (self.feedback or self.intake.waiting):
            # A screen reader that announced every new result would drown out everything else.
            view["speech"] = say("Showing the exact answers.") if self.revealed else ""
        self._latest_view = view
        return view


@lru_cache(maxsize=2 * MOST_BUTTONS)
def _flagged_button(entry: Entry) -> ButtonView:
    flags = joined(", ", [SHOWN_FLAGS.get(flag, flag) for flag in entry.flags])
    return {**remove_button(entry, entry.key), "note": flags}


def _key(results: ResultSet) -> str:
    return f"{results.round} {results.rules}"


def _title(results: ResultSet, during: PastRound, lesson: str) -> str:
    rules = read_rules(results.rules).in_words()
    title = say("Round {number}: {rules}", number=during.number, rules=rules)
    return title if during.lesson == lesson else joined(", ", [during.lesson, title])
