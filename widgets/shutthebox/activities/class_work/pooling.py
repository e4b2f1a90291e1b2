"""The games in a class's files, as one chart."""

from collections.abc import Iterable

from ...engine.words import counted
from ...maths.arrays import whole_numbers
from ...page.marks import Result
from ...page.presenter import View, button
from ...page.work import Work
from ...results.export import read_rules
from ..results.findings import POOLING
from .marking import MarkedFile


def results_by_rules(files: Iterable[MarkedFile]) -> dict[str, list[Result]]:
    """The commonest rules first. A game that is in two files counts once."""
    once: dict[str, Result] = {}
    for file in files:
        for result in file.results:
            once.setdefault(result.id, result)
    grouped: dict[str, list[Result]] = {}
    for result in once.values():
        grouped.setdefault(result.rules, []).append(result)
    return dict(sorted(grouped.items(), key=lambda pair: -len(pair[1])))


def pooled_view(grouped: dict[str, list[Result]], chosen: str, revealed: bool, work: Work) -> View:
    spelt = chosen if chosen in grouped else next(iter(grouped))
    rules, results = read_rules(spelt), grouped[spelt]
    values = [result.value for result in results if not result.is_left_out]
    note = f"{rules.in_words()}: {counted(len(values), rules.RESULT)}."
    if left_out := len(results) - len(values):
        note += f" Left out, for the coach's help or for dice that were typed in: {left_out}."
    pooling = POOLING[rules.RESULT]
    exact = work(pooling.exact, rules) if revealed and values else None
    panels, charts = pooling.findings(rules, whole_numbers(values), exact) if values else ([], [])
    options = [{"value": one, "label": read_rules(one).in_words()} for one in grouped]
    menu = {"kind": "select", "name": "rules", "label": "Show", "options": options, "value": spelt}
    reveal = button("Hide the exact answers" if revealed else "Show the exact answers", "reveal")
    return {
        "title": "The class's games",
        "note": note,
        "controls": [menu] if len(options) > 1 else [],
        "charts": charts,
        "panels": panels,
        "buttons": [reveal] if values else [],
    }
