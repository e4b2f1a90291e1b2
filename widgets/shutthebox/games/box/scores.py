"""A turn's score as a result: which are possible, how a class's are charted, and the words."""

import re
from collections.abc import Container
from functools import cached_property
from typing import Any

from ...engine.own_rules import RulesCache
from ...engine.rules import Rules
from ...engine.sums import SMALL_BOX
from ...engine.words import rounded
from ...locale import decimal, grouped, say, say_count
from ...maths.arrays import Array, np
from ...maths.estimates import Estimate, best_estimate, estimate
from ...maths.evaluation import evaluate
from ...maths.limits import is_long_to_solve, why_too_big
from ...maths.odds import Odds
from ...strategies import LABELS
from ..common.bench import panel, with_share
from ..common.result_charts import for_a_chart, score_charts
from ..common.spec import PanelsAndCharts, ResultKind, ResultWords, SheetPatterns

THE_CLASS, BOXES_SHUT, MEAN_SCORE = say("The class"), say("Boxes shut"), say("Mean score")


class _ScoresOfAnyCards:
    """Holds whatever any cards could score. It is used where the solver would be too slow."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __contains__(self, score: Any) -> bool:
        rules, box = self._rules, sorted(self._rules.full_box)
        if score == 0:
            return True
        if rules.scores_the_dice:
            return score in self._scores_of_the_dice
        if rules.scoring == "digital":
            return re.fullmatch("".join(f"({card})?" for card in box), str(score)) is not None
        return bool(0 < score <= rules.score_unchecked(box, ()))

    @cached_property
    def _scores_of_the_dice(self) -> set[int]:
        rolls = [roll for count in self._rules.dice_counts for roll in self._rules.rolls(count)]
        return {self._rules.score_unchecked((1,), roll) for roll in rolls}


def _possible_scores(rules: Rules) -> Container[int]:
    is_long = len(rules.full_box) > SMALL_BOX or is_long_to_solve(rules)
    if is_long and not rules.own_play:
        return _ScoresOfAnyCards(rules)
    # Random play makes every move sometimes, so it meets every score that anyone can.
    return frozenset(evaluate(rules, "random").distribution)


def exact_scores(rules: Rules) -> dict[str, Odds]:
    """Gives the odds of random play and of best play, each under its label."""
    return _cached_odds(rules)


def _random_and_best(rules: Rules) -> dict[str, Odds]:
    if why_too_big(rules):
        found = estimate(rules, "random"), best_estimate(rules)
        return {LABELS[odds.strategy]: odds for odds in found}
    return {LABELS[name]: for_a_chart(rules, evaluate(rules, name)) for name in ("random", "best")}


_cached_odds = RulesCache(_random_and_best, maxsize=2)


def _findings(rules: Rules, scores: Array, exact: dict[str, Odds] | None) -> PanelsAndCharts:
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


def _beside(strategy: str) -> str:
    # Translators: A chart's title. {strategy} is a strategy's name, such as "random play".
    return say("The class, beside {strategy}", strategy=strategy)


_WORDS = ResultWords(
    box_label=say("Type or paste scores"),
    advice=say("Type each turn's score, with spaces between. A shut box is 0."),
    # Translators: Follows "Row 5 (cell B5):".
    impossible=say("no turn can score {number} under these rules."),
    not_a_number=say("A shut box scores 0."),
    # Translators: "This" is a spreadsheet, or some typing.
    none_found=say("There is no score in this."),
    nothing_typed=say("Type or paste at least one score first."),
    how_many=lambda count: say_count("{count} score", "{count} scores", count),
    # Translators: A button that adds results to the chart. It is not arithmetic.
    add=lambda count: say_count("Add {count} score", "Add {count} scores", count),
    # Translators: They were added to the chart.
    added=lambda count: say_count("Added {count} score.", "Added {count} scores.", count),
    removed=lambda count: say_count("Removed {count} score.", "Removed {count} scores.", count),
    # Translators: {rules} describes the game. Each turn that was played has a score.
    how_many_under=lambda count, rules: say_count(
        "{rules}: {count} score.", "{rules}: {count} scores.", count, rules=rules
    ),
)
SCORES = ResultKind(
    words=_WORDS,
    patterns=SheetPatterns(
        heading="(turn |my |final )?(scores?|points|results?)",
        mention="scores?|scored|points|results?",
        tally="frequency|frequencies|freq|tally",
    ),
    possible=RulesCache(_possible_scores, maxsize=4),
    findings=_findings,
    runs_to_thousands=lambda rules: rules.scoring == "digital",
)
