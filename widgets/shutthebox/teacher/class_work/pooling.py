"""Charts the results of the games in a class's hand-ins."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from ...games.common.bench import ChartView, PanelView
from ...games.registry import read_rules, spec_for
from ...locale import say, say_as, sentences
from ...runtime.marks import Result
from ...runtime.work import Work
from ...ui.controls import OptionView, SelectControl, select
from ...ui.views import ButtonView
from ..class_results.presenter import findings, reveal_button
from .batches import MarkedFile


class PooledView(TypedDict):
    title: str
    note: str
    controls: list[SelectControl]
    charts: Sequence[ChartView]
    panels: Sequence[PanelView]
    buttons: list[ButtonView]


def results_by_rules(files: Iterable[MarkedFile]) -> dict[str, list[Result]]:
    """Groups the results by rules, commonest first. A game that is in two files counts once."""
    by_id: dict[str, Result] = {}
    for file in files:
        for result in file.results:
            by_id.setdefault(result.id, result)
    by_rules: dict[str, list[Result]] = {}
    for result in by_id.values():
        by_rules.setdefault(result.rules, []).append(result)
    return dict(sorted(by_rules.items(), key=lambda pair: -len(pair[1])))


def pooled_view(
    by_rules: dict[str, list[Result]], chosen: str, revealed: bool, work: Work
) -> PooledView:
    """Charts the results under the chosen rules, or else under the commonest."""
    shown = chosen if chosen in by_rules else next(iter(by_rules))
    rules, results = read_rules(shown), by_rules[shown]
    values = [result.value for result in results if not result.is_left_out]
    spec = spec_for(rules)
    panels, charts = findings(rules, values, revealed, work)
    options = [OptionView(value=spelt, label=read_rules(spelt).in_words()) for spelt in by_rules]
    menu = select("rules", say_as("label of a menu", "Show"), options, shown)
    how_many = spec.result.words.how_many_under(len(values), rules.in_words())
    return {
        "title": say("The class's games"),
        "note": sentences(how_many, _left_out(len(results) - len(values))),
        "controls": [menu] if len(options) > 1 else [],
        "charts": charts,
        "panels": panels,
        "buttons": [reveal_button(revealed)] if values and spec.exact else [],
    }


def _left_out(count: int) -> str:
    if not count:
        return ""
    # Translators: {number} is how many results are not in the chart.
    return say(
        "Left out, for the coach's help or for dice that were typed in: {number}.", number=count
    )
