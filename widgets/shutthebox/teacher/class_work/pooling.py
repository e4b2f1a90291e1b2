"""The games in a class's files, as one chart."""

from collections.abc import Iterable

from ...engine.camp_rules import CampRules
from ...engine.settings import GameRules
from ...games.common.export import read_rules
from ...locale import say, say_as, say_count, sentences
from ...maths.arrays import whole_numbers
from ...runtime.marks import Result
from ...runtime.presenter import Untyped
from ...runtime.work import Work
from ...ui.views import button
from ..class_results.findings import POOLING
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
    pooling = POOLING[rules.RESULT]
    exact = work(pooling.exact, rules) if revealed and values else None
    panels, charts = pooling.findings(rules, whole_numbers(values), exact) if values else ([], [])
    options = [{"value": one, "label": read_rules(one).in_words()} for one in grouped]
    label = say_as("label of a menu", "Show")
    menu = {"kind": "select", "name": "rules", "label": label, "options": options, "value": spelt}
    reveal = button(
        say("Hide the exact answers") if revealed else say("Show the exact answers"), "reveal"
    )
    return {
        "title": say("The class's games"),
        "note": sentences(_how_many(rules, len(values)), _left_out(len(results) - len(values))),
        "controls": [menu] if len(options) > 1 else [],
        "charts": charts,
        "panels": panels,
        "buttons": [reveal] if values else [],
    }


def _how_many(rules: GameRules, count: int) -> str:
    about = rules.in_words()
    if isinstance(rules, CampRules):
        # Translators: {rules} describes the game. Each game's result is which seat won it.
        return say_count(
            "{rules}: {count} winning seat.", "{rules}: {count} winning seats.", count, rules=about
        )
    # Translators: {rules} describes the game. Each turn that was played has a score.
    return say_count("{rules}: {count} score.", "{rules}: {count} scores.", count, rules=about)


def _left_out(count: int) -> str:
    if not count:
        return ""
    # Translators: {number} is how many results are not in the chart.
    return say(
        "Left out, for the coach's help or for dice that were typed in: {number}.", number=count
    )
