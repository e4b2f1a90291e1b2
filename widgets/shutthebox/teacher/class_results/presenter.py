"""The presenters of class results. Each holds a `Pool` of results, and an `Intake` for new ones."""

from collections.abc import Sequence
from typing import Any, TypedDict

from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError, ResultsError, SaveError
from ...engine.settings import GameRules
from ...games.common.bench import BenchView, PanelView, bench_still, bench_view
from ...games.common.export import Columns, results_csv
from ...games.common.spec import PanelsAndCharts
from ...games.registry import possible_results, spec_for
from ...locale import grouped, joined, say, say_count, sentences
from ...maths.arrays import whole_numbers
from ...runtime.identities import pack_ids, unpack_ids
from ...runtime.links import Visit
from ...runtime.presenter import Presenter
from ...runtime.work import Work
from ...ui.controls import Values
from ...ui.stills import StillPart
from ...ui.views import ButtonView, Message, button
from ..entries import Entry, values_of
from ..sheets.ledger import Role
from ..sheets.sheet import MOST_RESULTS
from . import migrations
from .additions import Addition, changes_in
from .intake import Intake, IntakeView
from .pool import EntryRowView, Pool, SavedPool
from .review import ReviewView

MOST_ENTRIES = 600
TITLE = say("Class results")


class EntriesView(TypedDict):
    title: str
    rows: list[EntryRowView]


class ClassResultsView(BenchView):
    # All three are None on a pupil's page in a live class.
    intake: IntakeView | None
    review: ReviewView | None
    entries: EntriesView | None


class ResultsPresenter(Presenter[ClassResultsView]):
    """The chart and its actions, for any pool. In an action, `sheet` is a waiting sheet's index."""

    KIND = "class-results"

    def __init__(self, pool: Pool) -> None:
        super().__init__()
        self.pool, self.intake = pool, Intake(pool, self.work)
        self.revealed = False

    @property
    def results(self) -> tuple[int, ...]:
        return self.pool.results

    def on_add(self, values: Values) -> None:
        if addition := self.intake.open_typing(str(values.get("typed", ""))):
            self._add([addition])
        self.revision += 1

    def on_upload(self, files: Sequence[tuple[str, str]] | None) -> None:
        self.intake.open_files(files)
        self.revision += 1

    def on_look(self, sheet: int) -> None:
        self.intake.show(sheet)

    def on_answer(self, sheet: int, answer: int) -> None:
        self.intake.answer(sheet, answer)
        # A second tap must not answer the next question.
        self.revision += 1

    def on_correct(self, sheet: int, line: str, role: Role) -> None:
        self.intake.correct(sheet, line, role)

    def on_select(self, sheet: int, cell: str) -> None:
        self.intake.select(sheet, cell)

    def on_leave_out(self, sheet: int) -> None:
        self.intake.leave_out(sheet)

    def on_reset(self, sheet: int) -> None:
        self.intake.choose(sheet, {})

    def on_accept(self) -> None:
        self._add(self.intake.settled_additions())
        self.revision += 1

    def on_cancel(self) -> None:
        self.intake.clear()
        self.revision += 1
        self.feedback = Message(say("Nothing was added."))

    def on_remove(self, entry: int | None = None) -> None:
        """Removes one entry, or all of them if none is named."""
        count = len(values_of(self.pool.remove(entry)))
        self.revision += 1
        self.feedback = Message(spec_for(self.pool.rules).result.words.removed(count))

    def on_undo(self) -> None:
        self.pool.undo()
        self.revision += 1

    def on_reveal(self) -> None:
        if not self.revealed:
            self._expect_results()
            self.gate.expect_open()
        self.revealed = not self.revealed

    def on_download(self) -> None:
        self._expect_results()
        text = self.work.wait_for(results_csv, *self._table_to_download(), shared=False)
        self.offer_file("class.csv", text)

    def _table_to_download(self) -> tuple[Columns, GameRules]:
        return self.pool.columns(), self.pool.rules

    def _expect_results(self) -> None:
        if not self.results:
            raise IllegalMoveError(say("Add some results first."))

    def _add(self, additions: Sequence[Addition]) -> None:
        entries, replaced = changes_in(additions)
        _expect_room_for([*(old for old in self.pool.entries if old not in replaced), *entries])
        self.pool.add(entries, replaced)
        self.intake.finish(additions)
        words = spec_for(self.pool.rules).result.words
        removed = words.removed(len(values_of(replaced))) if replaced else ""
        self.feedback = Message(sentences(removed, words.added(len(values_of(entries)))), "good")

    def still(self, view: ClassResultsView) -> list[StillPart]:
        return bench_still(view)

    def _view(self) -> ClassResultsView:
        rules, results = self.pool.rules, self.results
        panels, charts = findings(rules, results, self.revealed, self.work)
        # The bench's own message may be a screen away from a review, so the review shows it.
        review = self.intake.review_view(self.feedback.text if self.feedback else "")
        message = Message("") if review else self.feedback or Message(self.pool.advice())
        bench = bench_view(
            TITLE,
            rules.in_words(),
            message,
            progress=spec_for(rules).result.words.how_many(len(results)),
            panels=panels,
            charts=charts,
            extras=self._buttons(has_results=bool(results)),
        )
        speech = _spoken(review) if review else sentences(message.text, *map(_figures_in, panels))
        return {
            **bench,
            "intake": self.intake.view(),
            "review": review,
            "entries": {"title": say("Remove a result or a file"), "rows": self.pool.entry_rows()},
            "speech": speech,
        }

    def _buttons(self, has_results: bool) -> list[ButtonView]:
        buttons = []
        if spec_for(self.pool.rules).exact:
            buttons.append(reveal_button(self.revealed, ready=has_results and self.gate.is_open))
        buttons.append(button(say("Download CSV"), "download", ready=has_results))
        if self.pool.entries:
            # Translators: A button that takes every result off the chart.
            buttons.append(button(say("Remove all"), "remove"))
        if self.pool.can_undo:
            buttons.append(button(say("Undo"), "undo", icon="undo"))
        return buttons + self.way_back(say("Bring back my last results"))


class ClassResultsPresenter(ResultsPresenter):
    """Class results in a lesson, where the browser saves them."""

    VERSION = migrations.VERSION
    pool: SavedPool

    def __init__(self, rules: GameRules) -> None:
        super().__init__(SavedPool(rules))
        self._first_rules = rules

    @property
    def rules(self) -> GameRules:
        return self.pool.rules

    @rules.setter
    def rules(self, rules: GameRules) -> None:
        """Starts an empty chart. Any results were for the old rules, so they are set aside."""
        self.set_aside()
        self.pool.load(rules, ())
        self.revealed, self.feedback = False, None
        self.intake.clear()
        self.revision += 1

    @property
    def begun(self) -> bool:
        return bool(self.pool.entries)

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

    def _saved(self) -> dict[str, Any]:
        entries = [
            (entry.source, entry.values, entry.origin, pack_ids(entry.ids))
            for entry in self.pool.entries
        ]
        # The activity's identity stands for its first rules, so only others need saving.
        rules = {} if self.rules == self._first_rules else {"rules": self.rules.to_saved()}
        return {"entries": entries, "revealed": self.revealed} | rules

    def _migrated(self, saved: dict[str, Any]) -> dict[str, Any]:
        return migrations.migrate(saved)

    def _restore(self, saved: dict[str, Any]) -> None:
        entries = tuple(
            Entry(str(source), tuple(values), unpack_ids(ids, len(values)), str(origin))
            for source, values, origin, ids in saved["entries"]
        )
        rules = self.rules.with_saved(saved["rules"]) if "rules" in saved else self._first_rules
        possible = self.work.wait_for(possible_results, rules) if entries else ()
        if not all(type(value) is int and value in possible for value in values_of(entries)):
            raise SaveError(say("The saved results are not possible under these rules."))
        self.revealed = check_choice("revealed", saved["revealed"], (True, False))
        self.pool.load(rules, entries)
        self.intake.clear()


class SentToTheTeacher(Presenter[ClassResultsView]):
    """Class results on a pupil's page in a live class, where a second chart would mislead."""

    KIND = ResultsPresenter.KIND
    results, revealed = (), False

    def __init__(self, rules: GameRules) -> None:
        super().__init__()
        self.rules = rules

    def arrive(self, visit: Visit) -> bool:
        """Keeps any save from outside the class unread, so that `save` hands it back unharmed."""
        self.visit = visit
        return True

    def save(self) -> str:
        return self.visit.saved

    def still(self, view: ClassResultsView) -> list[StillPart]:
        return bench_still(view)

    def _view(self) -> ClassResultsView:
        # Translators: "There" is the teacher's screen.
        note = say("Each result goes there by itself, so there is nothing to type or hand in.")
        bench = bench_view(TITLE, say("Look at your teacher's screen!"), Message(note))
        return {**bench, "intake": None, "review": None, "entries": None}


def findings(
    rules: GameRules, results: Sequence[int], revealed: bool, work: Work
) -> PanelsAndCharts:
    """Describes some results in panels and charts, beside the exact answers if `revealed`."""
    if not results:
        return [], []
    spec = spec_for(rules)
    exact = work.wait_for(spec.exact, rules) if spec.exact and revealed else None
    return spec.result.findings(rules, whole_numbers(results), exact)


def reveal_button(revealed: bool, ready: bool = True) -> ButtonView:
    label = say("Hide the exact answers") if revealed else say("Show the exact answers")
    return button(label, "reveal", ready=ready)


def _expect_room_for(entries: Sequence[Entry]) -> None:
    """Raises if there are too many results. Those that pupils played have a limit of their own."""
    added = [entry for entry in entries if not entry.played]
    if len(added) > MOST_ENTRIES or len(values_of(added)) > MOST_RESULTS:
        # Translators: {limit} is always 20,000, and {typed} is always 600.
        problem = say(
            "Nothing was added. There is room for {limit} results, of which {typed} can be typed.",
            limit=grouped(MOST_RESULTS),
            typed=MOST_ENTRIES,
        )
        raise ResultsError(problem)


def _spoken(review: ReviewView) -> str:
    # Translators: Read out as a question. {action} is a button's words, such as "Add 3 scores".
    offer = say("{action}?", action=review["accept"]["label"])
    return review["refusal"] or review["question"] or offer


def _figures_in(panel: PanelView) -> str:
    facts = joined(", ", [joined(" ", fact) for fact in panel["facts"]])
    return say("{label}: {figure}.", label=panel["title"], figure=facts)
