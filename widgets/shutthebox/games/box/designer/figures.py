"""What a design does to the game: exactly, or by simulation if it is too big for that."""

from heapq import merge
from itertools import groupby
from typing import NamedTuple

from ....engine.errors import GameError, TooBigError
from ....engine.own_rules import RulesCache
from ....engine.reach import can_shut, stuck_cards
from ....engine.rules import Rules
from ....engine.words import exact_chance, percent, rounded, spans
from ....locale import grouped, say, say_as, sentences
from ....maths import progress
from ....maths.estimates import (
    IMPOSSIBLE,
    TURNS,
    Estimate,
    best_estimate,
    estimate,
    share_with_margin,
    with_margin,
)
from ....maths.evaluation import evaluate
from ....maths.limits import is_long_to_solve
from ....maths.odds import Odds
from ....maths.sampling import share_interval
from ....maths.solver import solve
from ....runtime.work import Pending, Work

FACTS: tuple[str, ...] = (
    # Translators: Labels a figure: the chance of shutting the box, with best play.
    say("Best chance of shutting"),
    # Translators: Labels a figure: the mean score, with best play.
    say("Best mean score"),
    say("Mean rolls in a turn"),
    # Translators: Labels a list of the cards that no roll can ever turn over.
    say("Cards that can never go"),
)
SIMULATED_FACTS = (say("Simulated chance of shutting"), say("Simulated mean score"), *FACTS[2:])
RANDOM_MEAN = say("Mean score of random play")
# Translators: Labels a percentage: how often that happens.
SKILL = say("Best play beats random play")
# Translators: Labels a percentage: how often a simple strategy does better than random play.
SIMULATED_SKILL = say("Simple play beats random play")
# Translators: Stands where a list of cards would.
NO_CARDS = say_as("cards that can never go", "None")


class Figures(NamedTuple):
    """What one design does to the game."""

    shut_chance: float
    mean_rolls: float
    # The figures as they are shown, by their labels. The chance of shutting is first.
    facts: dict[str, str]
    # This is proved, whereas a simulated `shut_chance` of 0 may only be too small to see.
    can_be_shut: bool
    # The chance that a turn of best play beats one of random play, a tie counting half.
    skill: float = 0
    # Where simulated figures came from. Empty for exact ones.
    source: str = ""
    # The 95% margins of simulated figures.
    shut_margin: float = 0
    rolls_margin: float = 0
    skill_margin: float = 0

    @property
    def one_in(self) -> int | None:
        return round(1 / self.shut_chance) if self.shut_chance else None


def figures(rules: Rules, with_skill: bool = False) -> Figures:
    """Works out a design's figures. Measuring skill takes longer, so it must be asked for."""
    return (cached_with_skill if with_skill else cached_figures)(rules)


class FigureFinder:
    """Gets a designer's figures. Those of a big box are long work, which the pupil can stop."""

    def __init__(self, work: Work, cache_size: int) -> None:
        self._work, self._cache_size = work, cache_size
        # The answers of long work.
        self._cache: dict[tuple[Rules, bool], Figures] = {}
        self.is_stopped = False
        # How far pending long work has got. A view sets this to None before it asks for figures.
        self.share_done: float | None = None

    def find(self, rules: Rules, with_skill: bool) -> Figures | None:
        """Gives None while long work is pending or stopped. It waits for any other work."""
        if not is_long_to_solve(rules):
            return self._work.wait_for(figures, rules, with_skill)
        key = rules, with_skill
        if key not in self._cache and not self.is_stopped:
            found = self._work.poll(figures, rules, with_skill, long=True)
            if isinstance(found, Pending):
                self.share_done = max(self.share_done or 0, found.share_done)
            else:
                self._cache = dict([*self._cache.items(), (key, found)][-self._cache_size :])
        return self._cache.get(key)


def chance_in_words(rules: Rules, work: Work) -> str:
    """Says a design's chance of being shut, or why that is not known."""
    try:
        if is_long_to_solve(rules):
            found = work.poll(figures, rules, False, long=True)
        else:
            found = work.wait_for(figures, rules, False)
    except GameError as error:
        return str(error)
    if isinstance(found, Pending):
        # Translators: The chance of shutting the box, in a game that a pupil has designed.
        return say("Its chance is being worked out.")
    return as_a_sentence(*next(iter(found.facts.items())))


def as_a_sentence(label: str, figure: str) -> str:
    # Translators: Only the punctuation can change: "Best mean score: 12.5."
    return say("{label}: {figure}.", label=label, figure=figure)


def _work_out(rules: Rules) -> Figures:
    return _figures_and_best_odds(rules)[0]


def _figures_and_best_odds(rules: Rules) -> tuple[Figures, Odds]:
    try:
        solution = solve(rules)
    except TooBigError:
        found = best_estimate(rules)
        return _simulated(rules, found), found
    odds, chance = solution.odds(), float(solution.shut_chance)
    shut = exact_chance(chance) if chance else IMPOSSIBLE
    if 0 < chance <= 0.5:
        # Translators: One chance, said in two ways: "9.8%, about 1 in 10".
        shut = say("{chance}, about 1 in {number}", chance=shut, number=grouped(round(1 / chance)))
    mean_rolls = float(odds.mean_rolls)
    values = shut, rounded(float(odds.mean_score), 1), rounded(mean_rolls, 1), _stuck_cards(rules)
    return Figures(chance, mean_rolls, dict(zip(FACTS, values, strict=True)), chance > 0), odds


def _simulated(rules: Rules, found: Estimate) -> Figures:
    rolls = with_margin(float(found.mean_rolls), found.rolls_margin)
    values = found.shut_in_words, found.mean_in_words, rolls, _stuck_cards(rules)
    return Figures(
        float(found.shut_chance),
        float(found.mean_rolls),
        dict(zip(SIMULATED_FACTS, values, strict=True)),
        can_shut(rules),
        source=sentences(found.source, say("Best play would do at least as well.")),
        shut_margin=found.shut_margin,
        rolls_margin=found.rolls_margin,
    )


def _stuck_cards(rules: Rules) -> str:
    return spans(stuck_cards(rules)) or NO_CARDS


def _with_skill(rules: Rules) -> Figures:
    with progress.part(0, of=2):
        found, best = _figures_and_best_odds(rules)
    with progress.part(1, of=2):
        random = estimate(rules, "random") if found.source else evaluate(rules, "random")
    skill, margin = _chance_of_less(best, random), 0.0
    more: dict[str, str]
    if isinstance(random, Estimate):
        margin = share_interval(skill * TURNS, TURNS).margin_round(skill)
        more = {
            RANDOM_MEAN: random.mean_in_words,
            SIMULATED_SKILL: share_with_margin(skill, margin),
        }
    else:
        more = {RANDOM_MEAN: rounded(float(random.mean_score), 1), SKILL: percent(round(skill, 12))}
    return found._replace(facts=found.facts | more, skill=skill, skill_margin=margin)


def _chance_of_less(ours: Odds, theirs: Odds) -> float:
    """Gives the chance that our score is the lower of the two, with a tie counting half."""
    chance, theirs_is_more = 0.0, 1.0
    for score, _ in groupby(merge(ours.distribution, theirs.distribution)):
        tie = float(theirs.distribution.get(score, 0))
        theirs_is_more -= tie
        chance += float(ours.distribution.get(score, 0)) * (theirs_is_more + tie / 2)
    return chance


cached_figures = RulesCache(_work_out, maxsize=32)
cached_with_skill = RulesCache(_with_skill, maxsize=32)
