"""A pool holds the results behind one chart. A lesson's is here, and a live class's in live.py."""

from collections.abc import Sequence
from typing import Protocol, TypedDict

from ...engine.settings import GameRules
from ...games.common.export import Columns
from ...games.registry import spec_for
from ...locale import grouped, joined, listed, say
from ...ui.views import ButtonView, button
from ..entries import TYPED, Entry, shown_source, values_of

MOST_UNDOS = 50


class EntryRowView(TypedDict):
    """A row of buttons, each of which removes one entry."""

    label: str
    buttons: list[ButtonView]


class Pool(Protocol):
    rules: GameRules
    # Every entry, including any that the chart leaves out.
    entries: tuple[Entry, ...]

    @property
    def results(self) -> tuple[int, ...]:
        """The results that the chart counts."""

    @property
    def can_undo(self) -> bool: ...

    def add(self, entries: Sequence[Entry], replaced: Sequence[Entry]) -> None:
        """Adds some entries and removes those that they replace, as one change to undo."""

    def remove(self, key: int | None) -> Sequence[Entry]:
        """Removes the entry that a button of `entry_rows` names, or all, and lists what went."""

    def undo(self) -> None: ...

    def columns(self) -> Columns:
        """Gives the columns of the chart's download."""

    def advice(self) -> str:
        """Gives the message to show when there is no news."""

    def entry_rows(self) -> list[EntryRowView]: ...


class SavedPool:
    """Results that were typed or uploaded, and that are kept in the activity's save."""

    def __init__(self, rules: GameRules) -> None:
        self.load(rules, ())

    def load(self, rules: GameRules, entries: tuple[Entry, ...]) -> None:
        """Starts again from these rules and entries, with nothing to undo."""
        self.rules, self.entries = rules, entries
        self._undo_stack: list[tuple[Entry, ...]] = []

    @property
    def results(self) -> tuple[int, ...]:
        return values_of(self.entries)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def add(self, entries: Sequence[Entry], replaced: Sequence[Entry]) -> None:
        self._change_to((*(entry for entry in self.entries if entry not in replaced), *entries))

    def remove(self, key: int | None) -> Sequence[Entry]:
        numbered = [*enumerate(self.entries)]
        self._change_to(tuple(entry for index, entry in numbered if key not in (None, index)))
        return [entry for index, entry in numbered if key in (None, index)]

    def undo(self) -> None:
        if self._undo_stack:
            self.entries = self._undo_stack.pop()

    def columns(self) -> Columns:
        return {
            "from": [entry.source for entry in self.entries for _ in entry.values],
            self.rules.RESULT: self.results,
            "id": [result_id for entry in self.entries for result_id in entry.ids],
        }

    def advice(self) -> str:
        return spec_for(self.rules).result.words.advice

    def entry_rows(self) -> list[EntryRowView]:
        buttons = [remove_button(entry, index) for index, entry in enumerate(self.entries)]
        return [{"label": "", "buttons": buttons}] if buttons else []

    def _change_to(self, entries: tuple[Entry, ...]) -> None:
        self._undo_stack = [*self._undo_stack, self.entries][-MOST_UNDOS:]
        self.entries = entries


def remove_button(entry: Entry, key: int) -> ButtonView:
    if entry.played:
        name = str(entry.values[0])
    elif entry.source == TYPED and len(entry.values) == 1:
        name = listed(entry.values)
    else:
        name = joined("", [shown_source(entry.source), " (", grouped(len(entry.values)), ")"])
    # Translators: A button. {entry} is one result, such as 12, or a file, such as "7B.csv (28)".
    return button(say("Remove {entry}", entry=name), "remove", entry=key)
