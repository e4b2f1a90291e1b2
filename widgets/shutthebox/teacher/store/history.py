"""The download of every result of every class and round."""

from typing import NamedTuple

from ...games.common.export import HISTORY_FORMAT, HISTORY_VERSION, table_csv
from .results import EntryRow, ResultSet, parse_entry
from .store import ClassStore, PastRound

HEADINGS = ("started", "lesson", "round", "from", "result", "marked", "rules", "id")


class History(NamedTuple):
    """The database's rows, unparsed, so that a worker can do the slow part."""

    rounds: dict[int, PastRound]
    rows: dict[ResultSet, list[EntryRow]]


def read_history(store: ClassStore) -> History:
    rows = {results: store.results.rows(results) for results in sorted(store.results.sets())}
    return History(store.past_rounds(), {results: some for results, some in rows.items() if some})


def write_history(history: History) -> str:
    """Writes the history as CSV, or gives "" if it has no results."""
    lines = []
    for results, rows in history.rows.items():
        past = history.rounds[results.round]
        for entry in map(parse_entry, rows):
            when, flags = (past.started, past.lesson, past.number), ", ".join(entry.flags)
            lines += [
                (*when, entry.source, value, flags, results.rules, result_id)
                for value, result_id in zip(entry.values, entry.ids, strict=True)
            ]
    if not lines:
        return ""
    columns = dict(zip(HEADINGS, zip(*lines, strict=True), strict=True))
    return table_csv(columns, {"format": f"{HISTORY_FORMAT} {HISTORY_VERSION}"})


def history_csv(store: ClassStore) -> str:
    return write_history(read_history(store))
