"""A class's results as panels and charts, for each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...engine.camp_rules import CampRules
from ...engine.own_rules import Remembered
from ...engine.rules import Rules
from ...engine.words import exact_chance, percent, rounded
from ...maths.arrays import Array, np
from ...maths.camp_chain import CampOdds, camp_odds
from ...maths.estimates import Estimate, best_estimate, estimate
from ...maths.evaluation import evaluate
from ...maths.limits import why_too_big
from ...maths.odds import Odds
from ...page.presenter import View
from ...strategies import LABELS
from ..shared.bench import panel
from ..shared.result_charts import score_charts, seat_chart

PanelsAndCharts = tuple[list[View], list[View]]


class Pooling(NamedTuple):
    box_label: str
    advice: str
    exact: Callable[[Any], Any]
    # Takes the rules, the results, and the exact answers if they are on show.
    findings: Callable[[Any, Array, Any], PanelsAndCharts]


def _exact_scores(rules: Rules) -> dict[str, Odds]:
    return _lately_worked_out(rules)


def _random_and_best(rules: Rules) -> dict[str, Odds]:
    if why_too_big(rules):
        found = estimate(rules, "random"), best_estimate(rules)
        return {LABELS[one.strategy]: one for one in found}
    return {LABELS[name]: evaluate(rules, name) for name in ("random", "best")}


_lately_worked_out = Remembered(_random_and_best, most=2)


def _scores(rules: Rules, scores: Array, exact: dict[str, Odds] | None) -> PanelsAndCharts:
    shut = int(np.count_nonzero(scores == 0))
    ours = {
        "Boxes shut": f"{shut:,} ({percent(shut / len(scores))})",
        "Mean score": rounded(scores.mean(), 1),
    }
    panels = [panel("The class", "", ours)]
    if exact is None:
        return panels, score_charts(rules, {"The class's scores": (scores, None)}, same_colour=True)
    for label, odds in exact.items():
        chance = float(odds.shut_chance)
        facts = {
            "Boxes shut, on average": f"{chance * len(scores):,.1f} ({percent(chance)})",
            "Mean score": rounded(float(odds.mean_score), 1),
        }
        if isinstance(odds, Estimate):
            facts = {"Boxes shut": odds.shut_in_words, "Mean score": odds.mean_in_words}
        panels.append(panel(label, odds.source if isinstance(odds, Estimate) else "", facts))
    beside = {f"The class, beside {label}": (scores, odds) for label, odds in exact.items()}
    return panels, score_charts(rules, beside, same_colour=True)


def _winning_seats(rules: CampRules, seats: Array, odds: CampOdds | None) -> PanelsAndCharts:
    wins = np.bincount(seats.astype(np.intp) - 1, minlength=rules.players)
    ours = {f"Seat {n}": f"{won:,} ({percent(won / len(seats))})" for n, won in enumerate(wins, 1)}
    panels = [panel("The class", "", ours)]
    if odds:
        title = "Exact chances" if odds.exact else f"Estimated from {odds.games:,} games"
        spell = exact_chance if odds.exact else percent
        chances = {f"Seat {n}": spell(chance) for n, chance in enumerate(odds.win_chances, 1)}
        panels.append(panel(title, "", chances))
    return panels, [seat_chart(wins, odds)]


POOLING = {
    Rules.RESULT: Pooling(
        "Type or paste scores",
        "Type each turn's score, with spaces between. A shut box is 0.",
        _exact_scores,
        _scores,
    ),
    CampRules.RESULT: Pooling(
        "Type or paste winning seats",
        "Type the winning seats, with spaces between. Seat 1 rolled first.",
        camp_odds,
        _winning_seats,
    ),
}
