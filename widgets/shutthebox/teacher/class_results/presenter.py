"""A class's results, typed or uploaded, in one chart."""

from typing import Any

from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError, ResultsError, SaveError
from ...engine.settings import GameRules
from ...games.common.bench import bench_still, bench_view
from ...games.common.export import Columns, results_csv
from ...games.common.spec import PanelsAndCharts
from ...games.registry import possible_results, spec_for
from ...locale import grouped, joined, listed, say, say_count, sentences
from ...maths.arrays import whole_numbers
from ...runtime.actions import Action
from ...runtime.identities import pack_ids, unpack_ids, with_new_ids
from ...runtime.links import Visit
from ...runtime.presenter import Presenter, Untyped
from ...ui.stills import StillPart
from ...ui.views import Message, button
from ..entries import TYPED, Entry, shown_source
from ..sheets.sheet import LARGEST_FILE, MOST_RESULTS
from .intake import AddingPresenter
from .words import ADD, added, number_of_results, remove, removed

MOST_ENTRIES, MOST_UNDONE = 600, 50
TITLE = say("Class results")


class ClassResultsPresenter(AddingPresenter):
    KIND = "class-results"
    VERSION = 2

    def __init__(self, rules: GameRules) -> None:
        super().__init__(rules)
        # The entries as they were before each addition or removal, the latest last.
        self._earlier: list[tuple[Entry, ...]] = []
        self.revealed = False
        self._downloading: tuple[Action, Columns, GameRules] | None = None

    @property
    def results(self) -> tuple[int, ...]:
        return tuple(value for entry in self._entries for value in entry.values)

    @property
    def begun(self) -> bool:
        return bool(self._entries)

    def progress(self) -> str:
        count = len(self.results)
        if not count:
            return ""
        return say_count(
            "The class's chart had {count} result.",
            "The class's chart had {count} results.",
            count,
            count=grouped(count),
        )

    @property
    def _what(self) -> str:
        return self.rules.RESULT

    @property
    def _can_undo(self) -> bool:
        return bool(self._earlier)

    def on_remove(self, action: Action) -> None:
        """One entry, or all of them if no place is given."""
        place = action.get("place")
        kept = tuple(one for n, one in enumerate(self._entries) if place is not None and n != place)
        count = len(self.results) - sum(len(entry.values) for entry in kept)
        self._change_to(kept)
        self.revision += 1
        self.feedback = Message(removed(count, self.rules))

    def on_undo(self) -> None:
        if self._earlier:
            self._entries = self._earlier.pop()
        self.revision += 1

    def on_reveal(self) -> None:
        if not self.revealed:
            self._expect_results()
            self.gate.expect_open()
        self.revealed = not self.revealed

    def on_download(self, action: Action) -> None:
        self._expect_results()
        # Results that arrive while the file is being made would otherwise start it again.
        if self._downloading is None or self._downloading[0] is not action:
            self._downloading = action, self._columns(), self.rules
        _, columns, rules = self._downloading
        self.offer_file("class.csv", self.work(results_csv, columns, rules, shared=False))

    def _columns(self) -> Columns:
        sources = [entry.source for entry in self._entries for _ in entry.values]
        ids = [one for entry in self._entries for one in entry.ids]
        return {"from": sources, self._what: self.results, "id": ids}

    def _expect_results(self) -> None:
        if not self.results:
            raise IllegalMoveError(say("Add some results first."))

    def _add(self, entries: list[Entry], replaced: list[Entry]) -> None:
        count = sum(len(entry.values) for entry in entries)
        kept = [entry for entry in self._entries if entry not in replaced]
        by_hand = [entry for entry in (*kept, *entries) if not entry.played]
        if (
            len(by_hand) > MOST_ENTRIES
            or sum(len(entry.values) for entry in by_hand) > MOST_RESULTS
        ):
            raise ResultsError(
                # Translators: {limit} is always 20,000, and {typed} is always 600.
                say(
                    "Nothing was added. There is room for {limit} results, "
                    "of which {typed} can be typed.",
                    limit=grouped(MOST_RESULTS),
                    typed=MOST_ENTRIES,
                )
            )
        self._keep(entries, replaced)
        self.revision += 1
        gone = sum(len(entry.values) for entry in replaced)
        news = sentences(removed(gone, self.rules) if gone else "", added(count, self.rules))
        self.feedback = Message(news, "good")

    def _keep(self, entries: list[Entry], replaced: list[Entry]) -> None:
        self._change_to((*(one for one in self._entries if one not in replaced), *entries))

    def _change_to(self, entries: tuple[Entry, ...]) -> None:
        self._earlier = [*self._earlier, self._entries][-MOST_UNDONE:]
        self._entries = entries

    def _advice(self) -> str:
        return spec_for(self.rules).result.words.advice

    def _removable(self) -> list[Untyped]:
        buttons = [
            button(remove(entry_name(one)), "remove", place=n)
            for n, one in enumerate(self._entries)
        ]
        return [{"label": "", "buttons": buttons}] if self.begun else []

    def still(self, view: Untyped) -> list[StillPart]:
        return bench_still(view)

    def _view(self) -> Untyped:
        spec, results = spec_for(self.rules), self.results
        panels, drawn = self._findings()
        review = self._review()
        message = Message("") if review else self.feedback or Message(self._advice())
        reveal = say("Hide the exact answers") if self.revealed else say("Show the exact answers")
        may_reveal = bool(results) and self.gate.is_open
        extras = [
            *([button(reveal, "reveal", ready=may_reveal)] if spec.exact else []),
            button(say("Download CSV"), "download", ready=bool(results)),
        ]
        if self.begun:
            # Translators: A button that takes every result off the chart.
            extras.append(button(say("Remove all"), "remove"))
        if self._can_undo:
            extras.append(button(say("Undo"), "undo", icon="undo"))
        bench = bench_view(
            TITLE,
            self.rules.in_words(),
            message,
            progress=number_of_results(len(results), self.rules),
            panels=panels,
            charts=drawn,
            extras=extras,
        )
        return {
            **bench,
            "intake": {
                "label": spec.result.words.box_label,
                "add": button(ADD, "add"),
                "files": say("Add CSV files"),
                # Translators: Follows the button "Add CSV files".
                "workbooks": say("or .xlsx"),
                "limit": LARGEST_FILE,
                "additions": self._typings_added,
                "first": True,
            },
            "review": review,
            "entries": {"title": say("Remove a result or a file"), "rows": self._removable()},
            "speech": _spoken(review)
            if review
            else sentences(message.text, *map(_figures_in, panels)),
        }

    def _findings(self) -> PanelsAndCharts:
        if not self.results:
            return [], []
        spec = spec_for(self.rules)
        exact = self.work.wait_for(spec.exact, self.rules) if spec.exact and self.revealed else None
        return spec.result.findings(self.rules, whole_numbers(self.results), exact)

    def _saved(self) -> dict[str, Any]:
        entries = [(one.source, one.values, one.origin, pack_ids(one.ids)) for one in self._entries]
        return {"entries": entries, "revealed": self.revealed}

    def _restore(self, saved: dict[str, Any]) -> None:
        entries = tuple(_saved_entry(*entry) for entry in saved["entries"])
        possible = self.work(possible_results, self.rules) if entries else ()
        if not all(
            type(one) is int and one in possible for entry in entries for one in entry.values
        ):
            raise SaveError(say("The saved results are not possible under these rules."))
        self.revealed = check_choice("revealed", saved["revealed"], (True, False))
        self._entries, self._earlier, self._waiting = entries, [], []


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

    def _view(self) -> Untyped:
        # Translators: "There" is the teacher's screen.
        note = say("Each result goes there by itself, so there is nothing to type or hand in.")
        return bench_view(TITLE, say("Look at your teacher's screen!"), Message(note))


def entry_name(entry: Entry) -> str:
    if entry.source == TYPED and len(entry.values) == 1:
        return listed(entry.values)
    return joined("", [shown_source(entry.source), " (", grouped(len(entry.values)), ")"])


def _saved_entry(
    source: object, values: list[int], origin: object, ids: str | None = None
) -> Entry:
    """Version 1 had no ids."""
    known = with_new_ids([""] * len(values)) if ids is None else unpack_ids(ids, len(values))
    return Entry(str(source), tuple(values), known, str(origin))


def _spoken(review: Untyped) -> str:
    # Translators: Read out as a question. {action} is a button's words, such as "Add 3 scores".
    offer = say("{action}?", action=review["accept"]["label"])
    return str(review["refusal"] or review["question"] or offer)


def _figures_in(panel: Untyped) -> str:
    facts = joined(", ", [joined(" ", fact) for fact in panel["facts"]])
    return say("{label}: {figure}.", label=panel["title"], figure=facts)
