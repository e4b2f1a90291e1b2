"""A class's results, typed or uploaded, in one chart."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from ...engine.camp_rules import CampRules
from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError, ResultsError, SaveError
from ...engine.rules import Rules
from ...engine.words import counted, isolated, listed, percent, rounded
from ...maths.camp_chain import camp_odds
from ...maths.evaluation import evaluate
from ...maths.odds import Odds
from ...page.presenter import Action, Message, Presenter, View, button
from ...results.entries import TYPED, Entry
from ...results.export import heading_for, results_csv
from ...results.reading import possible_results, read_file, read_typing
from ...results.sheets import LARGEST_FILE, TOO_BIG
from ...strategies import LABELS
from ..shared.bench import bench_view, panel
from ..shared.dialogs import values_in
from ..shared.result_charts import score_charts, seat_chart
from ..shared.rule_words import rules_in_words

MOST_RESULTS, MOST_ENTRIES, LONGEST_NAME = 20_000, 600, 60
# More than this, pasted at once, are removed together rather than one by one.
MOST_KEPT_APART = 200


class ClassResultsPresenter(Presenter):
    KIND = "class-results"

    def __init__(self, rules: Rules | CampRules) -> None:
        super().__init__()
        self.rules = rules
        self._entries: tuple[Entry, ...] = ()
        self._before_removing: tuple[Entry, ...] = ()
        self._additions = 0
        self.revealed = False
        # The entries in each file that was downloaded from here, by its fingerprint.
        self._downloaded: dict[str, tuple[Entry, ...]] = {}

    @property
    def results(self) -> tuple[int, ...]:
        return tuple(value for entry in self._entries for value in entry.values)

    @property
    def begun(self) -> bool:
        return bool(self._entries)

    @property
    def _what(self) -> str:
        return heading_for(self.rules)

    @property
    def _can_undo(self) -> bool:
        return bool(self._before_removing)

    def on_add(self, action: Action) -> None:
        values = read_typing(str(values_in(action).get("typed", "")), self.rules).values
        apart = len(values) <= MOST_KEPT_APART
        self._add([Entry(TYPED, (one,)) for one in values] if apart else [Entry("pasted", values)])
        self._additions += 1

    def on_upload(self, action: Action) -> None:
        entries: list[Entry] = []
        notes = ""
        for name, data in _files_in(action):
            try:
                reading = read_file(data, self.rules)
                if {*self._downloaded.get(reading.fingerprint, ())} & {*self._entries}:
                    raise ResultsError("It came from this chart, so its results are here already.")
                for earlier in (*self._entries, *entries):
                    if earlier.fingerprint == reading.fingerprint:
                        raise ResultsError(
                            f"It is the same as {isolated(earlier.source)}, which is here already."
                        )
            except ResultsError as error:
                raise ResultsError(
                    f"Nothing was added, because of {isolated(name)}. {error}"
                ) from None
            entries.append(Entry(name, reading.values, reading.fingerprint))
            if rows := reading.passed_over:
                which = counted(len(rows), "row") if rows[5:] else f"row {listed(rows)}"
                notes += f" Left out as blank or a total: {which} of {isolated(name)}."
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
        text = results_csv(self._columns(), self.rules)
        # A file that is too big to be read back cannot be added twice.
        with suppress(ResultsError):
            self._downloaded[read_file(text.encode(), self.rules).fingerprint] = self._entries
        self.offer_file("class.csv", text)

    def _columns(self) -> dict[str, Sequence[int | str]]:
        sources = [entry.source for entry in self._entries for _ in entry.values]
        return {"from": sources, self._what: self.results}

    def _expect_results(self) -> None:
        if not self.results:
            raise IllegalMoveError("Add some results first.")

    def _add(self, entries: list[Entry], notes: str = "") -> None:
        count = sum(len(entry.values) for entry in entries)
        added = [entry for entry in (*self._entries, *entries) if not entry.played]
        if len(added) > MOST_ENTRIES or sum(len(entry.values) for entry in added) > MOST_RESULTS:
            raise ResultsError(
                f"Nothing was added. There is room for {MOST_RESULTS:,} results, "
                f"of which {MOST_ENTRIES} can be typed."
            )
        self._keep(entries)
        self.step += 1
        self.feedback = Message(f"Added {counted(count, self._what)}.{notes}", "good")

    def _keep(self, entries: list[Entry]) -> None:
        self._entries, self._before_removing = (*self._entries, *entries), ()

    def _advice(self) -> str:
        if isinstance(self.rules, Rules):
            return "Type each turn's score, with spaces between. A shut box is 0."
        return "Type the winning seats, with spaces between. Seat 1 rolled first."

    def _removable(self) -> list[View]:
        buttons = [
            button(f"Remove {entry_name(one)}", "remove", place=n)
            for n, one in enumerate(self._entries)
        ]
        return [{"label": "", "buttons": buttons}] * self.begun

    def _view(self) -> View:
        what, results = self._what, np.array(self.results, np.int64)
        panels, drawn = self._findings(results) if len(results) else ([], [])
        message = self.feedback or Message(self._advice())
        figures = " ".join(
            f"{one['title']}: {', '.join(f'{name} {value}' for name, value in one['facts'])}."
            for one in panels
        )
        extras = [
            button(
                f"{'Hide' if self.revealed else 'Show'} the exact answers",
                "reveal",
                ready=bool(self.results) and self.unlocked(),
            ),
            button("Download CSV", "download", ready=bool(self.results)),
            *[button("Remove all", "remove")] * self.begun,
            *[button("Undo", "undo", icon="undo")] * self._can_undo,
        ]
        return bench_view(
            "Class results",
            rules_in_words(self.rules),
            message,
            progress=counted(len(results), what),
            intake={
                "label": f"Type or paste {what}s",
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

    def _findings(self, results: Any) -> tuple[list[View], list[View]]:
        rules = self.rules
        if isinstance(rules, CampRules):
            odds = camp_odds(rules) if self.revealed else None
            wins = np.bincount(results - 1, minlength=rules.players)
            panels = [
                panel(
                    "The class",
                    "",
                    {
                        f"Seat {n + 1}": f"{won:,} ({percent(won / len(results))})"
                        for n, won in enumerate(wins)
                    },
                )
            ]
            if odds:
                title = "Exact chances" if odds.exact else f"Estimated from {odds.games:,} games"
                panels.append(
                    panel(
                        title,
                        "",
                        {f"Seat {n + 1}": percent(one) for n, one in enumerate(odds.win_chances)},
                    )
                )
            return panels, [seat_chart(wins, odds)]

        shut = int((results == 0).sum())
        ours = {
            "Boxes shut": f"{shut:,} ({percent(shut / len(results))})",
            "Mean score": rounded(results.mean(), 1),
        }
        panels = [panel("The class", "", ours)]
        if not self.revealed:
            return panels, score_charts(
                rules, {"The class's scores": (results, None)}, same_colour=True
            )
        exact = exact_odds(rules)
        for label, one in exact.items():
            expected = f"{one.shut_chance * len(results):,.1f} ({percent(float(one.shut_chance))})"
            panels.append(
                panel(
                    label,
                    "",
                    {
                        "Boxes shut, on average": expected,
                        "Mean score": rounded(float(one.mean_score), 1),
                    },
                )
            )
        beside = {f"The class, beside {label}": (results, one) for label, one in exact.items()}
        return panels, score_charts(rules, beside, same_colour=True)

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


class SentToTheTeacher(ClassResultsPresenter):
    """The card on a pupil's page in a live class, where a second chart would only mislead."""

    def _view(self) -> View:
        note = Message("Each result goes there by itself, so there is nothing to type or hand in.")
        return bench_view("Class results", "Look at your teacher's screen!", note)


@lru_cache(maxsize=2)
def exact_odds(rules: Rules) -> dict[str, Odds]:
    return {LABELS[name]: evaluate(rules, name) for name in ("random", "best")}


def entry_name(entry: Entry) -> str:
    if entry.source == TYPED and not entry.fingerprint:
        return listed(entry.values)
    return f"{isolated(entry.source)} ({len(entry.values):,})"


def _files_in(action: Action) -> list[tuple[str, bytes]]:
    """The browser sends no contents at all if the files are over the limit."""
    try:
        files = [(str(name), base64.b64decode(data)) for name, data in action["files"] or ()]
    except (KeyError, TypeError, ValueError):
        raise ResultsError("The files did not arrive whole. Try again.") from None
    if not files or sum(len(data) for _, data in files) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    return [(name.encode(errors="replace").decode()[:LONGEST_NAME], data) for name, data in files]
