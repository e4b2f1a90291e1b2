"""A class's results as panels and charts, for each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...engine.camp_rules import CampRules
from ...engine.own_rules import RulesCache
from ...engine.rules import Rules
from ...engine.words import exact_chance, percent, rounded
from ...games.common.bench import panel, with_share
from ...games.common.result_charts import for_a_chart, score_charts, seat_chart
from ...locale import decimal, grouped, say, say_count
from ...maths.arrays import Array, np
from ...maths.camp_chain import CampOdds, camp_odds
from ...maths.estimates import Estimate, best_estimate, estimate
from ...maths.evaluation import evaluate
from ...maths.limits import why_too_big
from ...maths.odds import Odds
from ...runtime.presenter import Untyped
from ...strategies import LABELS

PanelsAndCharts = tuple[list[Untyped], list[Untyped]]
THE_CLASS, BOXES_SHUT, MEAN_SCORE = say("The class"), say("Boxes shut"), say("Mean score")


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
    return {LABELS[name]: for_a_chart(rules, evaluate(rules, name)) for name in ("random", "best")}


_lately_worked_out = RulesCache(_random_and_best, maxsize=2)


def _scores(rules: Rules, scores: Array, exact: dict[str, Odds] | None) -> PanelsAndCharts:
    shut = int(np.count_nonzero(scores == 0))
    ours: dict[str, str] = {
        BOXES_SHUT: with_share(grouped(shut), shut / len(scores)),
        MEAN_SCORE: rounded(scores.mean(), 1),
    }
    panels = [panel(THE_CLASS, "", ours)]
    if exact is None:
        alone: dict[str, tuple[Array, Odds | None]] = {say("The class's scores"): (scores, None)}
        return panels, score_charts(rules, alone, same_colour=True)
    for label, odds in exact.items():
        chance = float(odds.shut_chance)
        facts: dict[str, str] = {
            # Translators: How many this strategy would shut, in as many turns as the class played.
            say("Boxes shut, on average"): with_share(
                decimal(f"{chance * len(scores):,.1f}"), chance
            ),
            MEAN_SCORE: rounded(float(odds.mean_score), 1),
        }
        if isinstance(odds, Estimate):
            facts = {BOXES_SHUT: odds.shut_in_words, MEAN_SCORE: odds.mean_in_words}
        panels.append(panel(label, odds.source if isinstance(odds, Estimate) else "", facts))
    beside = {_beside(label): (scores, odds) for label, odds in exact.items()}
    return panels, score_charts(rules, beside, same_colour=True)


def _winning_seats(rules: CampRules, seats: Array, odds: CampOdds | None) -> PanelsAndCharts:
    wins = np.bincount(seats.astype(np.intp) - 1, minlength=rules.players)
    ours = {_seat(n): with_share(grouped(won), won / len(seats)) for n, won in enumerate(wins, 1)}
    panels = [panel(THE_CLASS, "", ours)]
    if odds:
        title = say("Exact chances") if odds.exact else _estimated_from(odds.games)
        spell = exact_chance if odds.exact else percent
        chances = {_seat(n): spell(chance) for n, chance in enumerate(odds.win_chances, 1)}
        panels.append(panel(title, "", chances))
    return panels, [seat_chart(wins, odds)]


def _beside(strategy: str) -> str:
    # Translators: A chart's title. {strategy} is a strategy's name, such as "random play".
    return say("The class, beside {strategy}", strategy=strategy)


def _seat(seat: int) -> str:
    return say("Seat {number}", number=seat)


def _estimated_from(games: int) -> str:
    return say_count(
        "Estimated from {count} game", "Estimated from {count} games", games, count=grouped(games)
    )


POOLING = {
    Rules.RESULT: Pooling(
        say("Type or paste scores"),
        say("Type each turn's score, with spaces between. A shut box is 0."),
        _exact_scores,
        _scores,
    ),
    CampRules.RESULT: Pooling(
        say("Type or paste winning seats"),
        say("Type the winning seats, with spaces between. Seat 1 rolled first."),
        camp_odds,
        _winning_seats,
    ),
}
