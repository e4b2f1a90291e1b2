"""The class-results card on the teacher's page, fed from the class's store."""

from collections import Counter
from collections.abc import Callable

from ...engine.settings import GameRules
from ...games.common.bench import panel
from ...games.common.export import Columns, write_rules
from ...games.registry import read_rules, spec_for
from ...locale import grouped, joined, listed, say, say_as, say_count, sentences
from ...runtime.actions import Action
from ...runtime.presenter import Untyped
from ...runtime.rounds import FLAGS
from ...ui.dialogs import values_in
from ...ui.views import Message, button
from ..entries import Entry
from ..nicknames import shown_nickname
from ..presenter import TeachersPresenter
from ..store.store import ClassStore, PastRound, ResultSet
from .presenter import ClassResultsPresenter, entry_name
from .words import COUNT_THEM, SHOWN_FLAGS, number_flagged, remove, removed

MOST_IN_THE_MENU, MOST_IN_A_ROW, PLACES = 60, 40, 5
CHART_CHANGED = say("The chart changed before that could be added. Please add it again.")


class LiveResultsPresenter(TeachersPresenter, ClassResultsPresenter):
    def __init__(self, store: ClassStore, expected: Callable[[], GameRules]) -> None:
        """`expected` gives the rules to show until someone has played."""
        super().__init__(expected())
        self._store, self._expected = store, expected
        self._shown = ResultSet(store.round.id, write_rules(self.rules))
        # The teacher's choice from the menu, and the round that was on when it was made.
        self._chosen: tuple[ResultSet, int] | None = None
        self._counted: set[str] = set()
        self.project: Callable[[], None] = lambda: None
        self.project_button: Callable[[], list[Untyped]] = list
        # Each addition to this chart, with the number of the last removal before it, and whether
        # that removal was of what the addition replaced.
        self._additions: list[tuple[int, tuple[Entry, ...], bool]] = []

    @property
    def results(self) -> tuple[int, ...]:
        return tuple(value for entry in self._included for value in entry.values)

    @property
    def _included(self) -> list[Entry]:
        return [entry for entry in self._entries if self._counted.issuperset(entry.flags)]

    @property
    def _can_undo(self) -> bool:
        return bool(self._additions or self._store.latest_removal(self._shown))

    def act(self, action: Action) -> None:
        self._catch_up()
        if action.get("type") in ("add", "upload") and action.get("revision") != self.revision:
            self._refused(CHART_CHANGED)
            return
        super().act(action)
        self._catch_up()

    def view(self) -> Untyped:
        self._catch_up()
        return super().view()

    def on_change(self, action: Action) -> None:
        for name, value in values_in(action).items():
            if name in FLAGS:
                self._counted = self._counted | {name} if value else self._counted - {name}
            elif chosen := next((one for one in self._menu() if _key(one) == value), None):
                self._chosen, self._waiting = (chosen, self._store.round.id), []

    def on_project(self) -> None:
        self.project()

    def on_remove(self, action: Action) -> None:
        wanted = action.get("entry")
        going = [entry for entry in self._entries if wanted in (None, entry.key)]
        self._store.remove(going)
        self.revision += 1
        count = sum(len(entry.values) for entry in going)
        self.feedback = Message(removed(count, self.rules))

    def on_undo(self) -> None:
        if self._additions and self._additions[-1][0] >= self._store.latest_removal(self._shown):
            _, entries, has_replaced = self._additions.pop()
            self._store.take_back(entries)
            if has_replaced:
                self._store.undo_removal(self._shown)
        else:
            self._store.undo_removal(self._shown)
        self.revision += 1

    def _columns(self) -> Columns:
        entries = [entry for entry in self._included for _ in entry.values]
        return {
            "from": [entry.source for entry in entries],
            self._what: self.results,
            "marked": [", ".join(entry.flags) for entry in entries],
            "id": [one for entry in self._included for one in entry.ids],
        }

    def _keep(self, entries: list[Entry], replaced: list[Entry]) -> None:
        if replaced:
            self._store.remove(replaced)
        self._store.add(self._shown, entries)
        stored = self._store.entries(self._shown)[-len(entries) :]
        self._additions.append((self._store.latest_removal(self._shown), stored, bool(replaced)))

    def _catch_up(self) -> None:
        shown = self._to_show()
        entries = self._store.entries(shown)
        if shown != self._shown:
            # An action that was meant for the other chart is stale, and its answers are a secret.
            self.revision += 1
            self._shown, self.rules, self.revealed = shown, read_rules(shown.rules), False
            self.feedback = Message(CHART_CHANGED, "again") if self._waiting else None
            self._waiting, self._additions = [], []
        elif not self._store.result_sets(since_round=shown.round):
            # Everything has been deleted.
            self._additions = []
        elif any(entry.played for entry in entries[len(self._entries) :]):
            self.feedback = (
                self.feedback if self.feedback and self.feedback.tone == "again" else None
            )
        self._entries = entries

    def _to_show(self) -> ResultSet:
        now = self._store.round.id
        if self._waiting and self._shown.round == now:
            return self._shown
        if self._chosen and self._chosen[1] == now and self._chosen[0] in self._menu():
            return self._chosen[0]
        # A pupil who wanders off to the other game must not take the projector along.
        expected = self._expected()
        sizes = {
            one: size
            for one, size in self._store.result_sets(since_round=now).items()
            if one.round == now and spec_for(read_rules(one.rules)) is spec_for(expected)
        }
        if self._store.round.settings or not sizes:
            return ResultSet(now, write_rules(expected))
        # The rules that most are using. A near tie must not flick the projector to and fro.
        return max(sizes, key=lambda one: sizes[one] * (1.5 if one == self._shown else 1))

    def _menu(self) -> list[ResultSet]:
        expected = ResultSet(self._store.round.id, write_rules(self._expected()))
        return [*dict.fromkeys([expected, *self._store.result_sets()])][:MOST_IN_THE_MENU]

    def _advice(self) -> str:
        # One reason for each, so that the numbers add up.
        reasons = Counter(
            next((flag for flag in entry.flags if flag not in self._counted), None)
            for entry in self._entries
        )
        left_out = [number_flagged(reasons[flag], flag) for flag in FLAGS if reasons[flag]]
        sizes = self._store.result_sets(since_round=self._shown.round)
        others = len(
            [one for one in sizes if one.round == self._shown.round and one != self._shown]
        )
        news = [
            "" if self._entries else say("Results appear here as pupils finish."),
            # Translators: {results} is like "3 coached and 1 practice".
            say("Left out: {results}.", results=listed(left_out)) if left_out else "",
            # Translators: "Show" is the label of a menu.
            say_count(
                "This round has {count} other set of rules, under Show.",
                "This round has {count} other sets of rules, under Show.",
                others,
            )
            if others
            else "",
        ]
        return sentences(*news)

    def _removable(self) -> list[Untyped]:
        rows: dict[str, list[Untyped]] = {}
        for entry in self._entries:
            name = str(entry.values[0]) if entry.played else entry_name(entry)
            # Translators: A heading, over the results that the teacher typed or uploaded.
            whose = shown_nickname(entry.source) if entry.played else say("Added by you")
            flags = joined(", ", [SHOWN_FLAGS.get(flag, flag) for flag in entry.flags])
            rows.setdefault(whose, []).append(
                button(remove(name), "remove", entry=entry.key) | {"note": flags}
            )
        return [{"label": label, "buttons": row[-MOST_IN_A_ROW:]} for label, row in rows.items()]

    def _controls(self) -> list[Untyped]:
        rounds, menu = self._store.past_rounds(), self._menu()
        options = [{"value": _key(one), "label": _title(one, rounds[one.round])} for one in menu]
        label = say_as("label of a menu", "Show")
        show = {"kind": "select", "name": "show", "label": label, "options": options}
        flagged = {flag for entry in self._entries for flag in entry.flags}
        ticks = [
            {
                "kind": "tick",
                "name": flag,
                "label": words,
                "value": flag in self._counted,
            }
            for flag, words in COUNT_THEM.items()
            if flag in flagged
        ]
        if len(menu) > 1:
            return [show | {"value": _key(self._shown)}, *ticks]
        return ticks

    def _contest(self) -> list[Untyped]:
        """Only the best few are named, as this is on the projector."""
        turns = self._store.past_rounds()[self._shown.round].turns
        scores: dict[str, list[int]] = {}
        for entry in self._included:
            if entry.in_contest:
                scores.setdefault(entry.source, []).extend(entry.values)
        shut_wins = self.rules.to_settings().get("shut_wins")
        totals = {name: sum(each) for name, each in scores.items() if len(each) == turns}
        won = [name for name, each in scores.items() if shut_wins and 0 in each]
        # A shut box beats any total, and an earlier one beats a later one.
        totals |= {name: scores[name].index(0) - turns for name in won}
        places = {
            name: 1 + len([other for other in totals.values() if other < total])
            for name, total in sorted(totals.items(), key=lambda pair: pair[1])
        }
        # Translators: Stands in place of a total, in a contest's results: this pupil did so.
        shut = say_as("what a pupil did", "Shut the box")
        best: dict[str, str] = {
            _placed(place, name): shut if name in won else grouped(totals[name])
            for name, place in places.items()
            if place <= PLACES
        }
        note = sentences(
            # Translators: Under "Lowest totals". "Over" means across, and not more than.
            say_count(
                "Over {count} turn with the same dice.",
                "Over {count} turns with the same dice.",
                turns,
            ),
            # Translators: How many pupils have finished.
            say_count("{count} finished so far.", "{count} finished so far.", len(totals)),
        )
        return [panel(say("Lowest totals"), note, best)] if scores else []

    def _view(self) -> Untyped:
        view = super()._view()
        if not (self.feedback or self._waiting):
            # Reading out every result as it came would drown all else.
            view["speech"] = say("Showing the exact answers.") if self.revealed else ""
        return view | {
            "controls": self._controls(),
            "panels": view["panels"] + self._contest(),
            "intake": view["intake"] | {"first": False},
            "extras": [*self.project_button(), *view["extras"]]
            if view["charts"]
            else view["extras"],
        }


def _placed(place: int, nickname: str) -> str:
    # Translators: A line in a contest's results, such as "1. Brave Otter".
    return say("{place}. {nickname}", place=place, nickname=shown_nickname(nickname))


def _key(results: ResultSet) -> str:
    return f"{results.round} {results.rules}"


def _title(results: ResultSet, during: PastRound) -> str:
    rules = read_rules(results.rules).in_words()
    if during.of_this_class:
        return say("Round {number}: {rules}", number=during.number, rules=rules)
    # Translators: In a menu of earlier classes' results. {lesson} is a file's name.
    return say(
        "{date}, {lesson}, round {number}: {rules}",
        date=during.started,
        lesson=during.lesson,
        number=during.number,
        rules=rules,
    )
