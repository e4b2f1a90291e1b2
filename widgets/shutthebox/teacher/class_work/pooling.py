"""The games in a class's files, as one chart."""

from collections.abc import Iterable

from ...games.registry import read_rules, spec_for
from ...locale import say, say_as, sentences
from ...maths.arrays import whole_numbers
from ...runtime.marks import Result
from ...runtime.presenter import Untyped
from ...runtime.work import Work
from ...ui.views import button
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


def pooled_view(
    grouped: dict[str, list[Result]], chosen: str, revealed: bool, work: Work
) -> Untyped:
    spelt = chosen if chosen in grouped else next(iter(grouped))
    rules, results = read_rules(spelt), grouped[spelt]
    values = [result.value for result in results if not result.is_left_out]
    spec = spec_for(rules)
    exact = work.wait_for(spec.exact, rules) if spec.exact and revealed and values else None
    panels, charts = (
        spec.result.findings(rules, whole_numbers(values), exact) if values else ([], [])
    )
    options = [{"value": one, "label": read_rules(one).in_words()} for one in grouped]
    label = say_as("label of a menu", "Show")
    menu = {"kind": "select", "name": "rules", "label": label, "options": options, "value": spelt}
    reveal = button(
        say("Hide the exact answers") if revealed else say("Show the exact answers"), "reveal"
    )
    how_many = spec.result.words.how_many_under(len(values), rules.in_words())
    return {
        "title": say("The class's games"),
        "note": sentences(how_many, _left_out(len(results) - len(values))),
        "controls": [menu] if len(options) > 1 else [],
        "charts": charts,
        "panels": panels,
        "buttons": [reveal] if values and spec.exact else [],
    }


def _left_out(count: int) -> str:
    if not count:
        return ""
    # Translators: {number} is how many results are not in the chart.
    return say(
        "Left out, for the coach's help or for dice that were typed in: {number}.", number=count
    )
