"""Every result of every class and round, as one table."""

from ...games.common.export import HISTORY_FORMAT, HISTORY_VERSION, table_csv
from .store import ClassStore

HEADINGS = ("started", "lesson", "round", "from", "result", "marked", "rules", "id")


def history_csv(store: ClassStore) -> str:
    """Blank if there are no results."""
    rounds = store.past_rounds()
    rows = []
    for results in sorted(store.result_sets()):
        past = rounds[results.round]
        for entry in store.entries(results):
            when, flags = (past.started, past.lesson, past.number), ", ".join(entry.flags)
            rows += [
                (*when, entry.source, value, flags, results.rules, result_id)
                for value, result_id in zip(entry.values, entry.ids, strict=True)
            ]
    if not rows:
        return ""
    columns = dict(zip(HEADINGS, zip(*rows, strict=True), strict=True))
    return table_csv(columns, {"format": f"{HISTORY_FORMAT} {HISTORY_VERSION}"})
