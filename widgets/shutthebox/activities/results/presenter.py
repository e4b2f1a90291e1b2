"""A class's results, typed or uploaded, in one chart."""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError, ResultsError, SaveError
from ...engine.settings import GameRules
from ...engine.words import counted, isolated, listed
from ...page.links import Visit
from ...page.presenter import Action, Message, Presenter, View, button
from ...results.entries import TYPED, Entry
from ...results.export import results_csv
from ...results.kinds import possible_results
from ...results.reading import Reading, read_file, read_typing
from ...results.sheets import LARGEST_FILE, TOO_BIG
from ..shared.bench import bench_view
from ..shared.dialogs import values_in
from .findings import POOLING, PanelsAndCharts

MOST_RESULTS, MOST_ENTRIES, LONGEST_NAME = 20_000, 600, 60
# More than this, pasted at once, are removed together rather than one by one.
MOST_KEPT_APART = 200

Columns = dict[str, Sequence[int | str]]


class ClassResultsPresenter(Presenter):
    KIND = "class-results"

    def __init__(self, rules: GameRules) -> None:
        super().__init__()
        self.rules = rules
        self._entries: tuple[Entry, ...] = ()
        self._before_removing: tuple[Entry, ...] = ()
        self._additions = 0
        self.revealed = False
        # The entries in each file that was downloaded from here, by its fingerprint.
        self._downloaded: dict[str, tuple[Entry, ...]] = {}
        self._downloading: tuple[Action, Columns, GameRules, tuple[Entry, ...]] | None = None

    @property
    def results(self) -> tuple[int, ...]:
        return tuple(value for entry in self._entries for value in entry.values)

    @property
    def begun(self) -> bool:
        return bool(self._entries)

    @property
    def _what(self) -> str:
        return self.rules.RESULT

    @property
    def _can_undo(self) -> bool:
        return bool(self._before_removing)

    def on_add(self, action: Action) -> None:
        typed = str(values_in(action).get("typed", ""))
        values = self.work(read_typing, typed, self.rules, shared=False).values
        apart = len(values) <= MOST_KEPT_APART
        self._add([Entry(TYPED, (one,)) for one in values] if apart else [Entry("pasted", values)])
        self._additions += 1

    def on_upload(self, action: Action) -> None:
        files = _files_in(action)
        readings = self.work(_read_files, files, self.rules, shared=False)
        entries: list[Entry] = []
        notes = []
        for (name, _), reading in zip(files, readings, strict=True):
            if reason := self._why_a_repeat(reading, entries):
                raise _refusal(name, reason)
            entries.append(Entry(name, reading.values, reading.fingerprint))
            if rows := reading.passed_over:
                which = counted(len(rows), "row") if len(rows) > 5 else f"row {listed(rows)}"
                notes.append(f"Left out as blank or a total: {which} of {isolated(name)}.")
        self._add(entries, notes)

    def on_remove(self, action: Action) -> None:
        """One entry, or all of them if no place is given."""
        place = action.get("place")
        kept = tuple(one for n, one in enumerate(self._entries) if place is not None and n != place)
        removed = len(self.results) - sum(len(entry.values) for entry in kept)
        self._before_removing, self._entries = self._entries, kept
        self.step += 1
        self.feedback = Message(f"Removed {counted(removed, self._what)}.")

    def on_undo(self, action: Action) -> None:
        self._entries, self._before_removing = self._before_removing or self._entries, ()
        self.step += 1

    def on_reveal(self, action: Action) -> None:
        if not self.revealed:
            self._expect_results()
            self.expect_unlocked()
        self.revealed = not self.revealed

    def on_download(self, action: Action) -> None:
        self._expect_results()
        # Results that arrive while the file is being made would otherwise start it again.
        if self._downloading is None or self._downloading[0] is not action:
            self._downloading = action, self._columns(), self.rules, self._entries
        _, columns, rules, entries = self._downloading
        text, fingerprint = self.work(_write_file, columns, rules, shared=False)
        self._downloaded[fingerprint] = entries
        self.offer_file("class.csv", text)

    def _why_a_repeat(self, reading: Reading, adding: Sequence[Entry]) -> str | None:
        if {*self._downloaded.get(reading.fingerprint, ())} & {*self._entries}:
            return "It came from this chart, so its results are here already."
        for earlier in (*self._entries, *adding):
            if earlier.fingerprint == reading.fingerprint:
                return f"It is the same as {isolated(earlier.source)}, which is here already."
        return None

    def _columns(self) -> Columns:
        sources = [entry.source for entry in self._entries for _ in entry.values]
        return {"from": sources, self._what: self.results}

    def _expect_results(self) -> None:
        if not self.results:
            raise IllegalMoveError("Add some results first.")

    def _add(self, entries: list[Entry], notes: Sequence[str] = ()) -> None:
        count = sum(len(entry.values) for entry in entries)
        added = [entry for entry in (*self._entries, *entries) if not entry.played]
        if len(added) > MOST_ENTRIES or sum(len(entry.values) for entry in added) > MOST_RESULTS:
            raise ResultsError(
                f"Nothing was added. There is room for {MOST_RESULTS:,} results, "
                f"of which {MOST_ENTRIES} can be typed."
            )
        self._keep(entries)
        self.step += 1
        self.feedback = Message(" ".join([f"Added {counted(count, self._what)}.", *notes]), "good")

    def _keep(self, entries: list[Entry]) -> None:
        self._entries, self._before_removing = (*self._entries, *entries), ()

    def _advice(self) -> str:
        return POOLING[self.rules.RESULT].advice

    def _removable(self) -> list[View]:
        buttons = [
            button(f"Remove {entry_name(one)}", "remove", place=n)
            for n, one in enumerate(self._entries)
        ]
        return [{"label": "", "buttons": buttons}] if self.begun else []

    def _view(self) -> View:
        what, results = self._what, self.results
        panels, drawn = self._findings()
        message = self.feedback or Message(self._advice())
        figures = " ".join(
            f"{one['title']}: {', '.join(f'{name} {value}' for name, value in one['facts'])}."
            for one in panels
        )
        reveal = "Hide the exact answers" if self.revealed else "Show the exact answers"
        extras = [
            button(reveal, "reveal", ready=bool(results) and self.unlocked()),
            button("Download CSV", "download", ready=bool(results)),
        ]
        if self.begun:
            extras.append(button("Remove all", "remove"))
        if self._can_undo:
            extras.append(button("Undo", "undo", icon="undo"))
        return bench_view(
            "Class results",
            self.rules.in_words(),
            message,
            progress=counted(len(results), what),
            intake={
                "label": POOLING[what].box_label,
                "add": button("Add", "add"),
                "files": "Add CSV files",
                "limit": LARGEST_FILE,
                "additions": self._additions,
                "first": True,
            },
            entries={"title": "Remove a result or a file", "rows": self._removable()},
            panels=panels,
            charts=drawn,
            extras=extras,
            speech=f"{message.text} {figures}",
        )

    def _findings(self) -> PanelsAndCharts:
        if not self.results:
            return [], []
        pooling = POOLING[self.rules.RESULT]
        exact = self.work(pooling.exact, self.rules) if self.revealed else None
        return pooling.findings(self.rules, np.array(self.results, np.int64), exact)

    def _saved(self) -> dict[str, Any]:
        return {"entries": [entry[:3] for entry in self._entries], "revealed": self.revealed}

    def _restore(self, saved: dict[str, Any]) -> None:
        entries = tuple(
            Entry(str(name), tuple(values), str(mark)) for name, values, mark in saved["entries"]
        )
        possible = possible_results(self.rules)
        if not all(
            type(one) is int and one in possible for entry in entries for one in entry.values
        ):
            raise SaveError("The saved results are not possible under these rules.")
        self.revealed = check_choice("revealed", saved["revealed"], (True, False))
        self._entries = entries


class SentToTheTeacher(Presenter):
    """The card on a pupil's page in a live class, where a second chart would only mislead."""

    KIND = ClassResultsPresenter.KIND
    results, revealed = (), False

    def arrive(self, visit: Visit) -> bool:
        """Whatever the tab holds from outside the class goes back to it as it came."""
        self.visit = visit
        return True

    def save(self) -> str:
        return self.visit.saved

    def _view(self) -> View:
        note = Message("Each result goes there by itself, so there is nothing to type or hand in.")
        return bench_view("Class results", "Look at your teacher's screen!", note)


def entry_name(entry: Entry) -> str:
    if entry.source == TYPED and not entry.fingerprint:
        return listed(entry.values)
    return f"{isolated(entry.source)} ({len(entry.values):,})"


def _read_files(files: list[tuple[str, bytes]], rules: GameRules) -> list[Reading]:
    readings = []
    for name, data in files:
        try:
            readings.append(read_file(data, rules))
        except ResultsError as error:
            raise _refusal(name, str(error)) from None
    return readings


def _refusal(file_name: str, reason: str) -> ResultsError:
    return ResultsError(f"Nothing was added, because of {isolated(file_name)}. {reason}")


def _write_file(columns: Columns, rules: GameRules) -> tuple[str, str]:
    """The text, and the fingerprint by which it is known if it is added again."""
    text = results_csv(columns, rules)
    try:
        return text, read_file(text.encode(), rules).fingerprint
    except ResultsError:
        # A file that is too big to be read back cannot be added twice.
        return text, ""


def _files_in(action: Action) -> list[tuple[str, bytes]]:
    """The browser sends no contents at all if the files are over the limit."""
    try:
        files = [(str(name), base64.b64decode(data)) for name, data in action["files"] or ()]
    except (KeyError, TypeError, ValueError):
        raise ResultsError("The files did not arrive whole. Try again.") from None
    if not files or sum(len(data) for _, data in files) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    return [(name.encode(errors="replace").decode()[:LONGEST_NAME], data) for name, data in files]
