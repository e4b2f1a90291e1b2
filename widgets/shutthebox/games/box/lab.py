"""The simulation lab, for Shut the Box."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...engine.checks import check_known
from ...engine.errors import StrategyError, TooBigError
from ...engine.rules import Rules
from ...engine.settings import Setting, by_name
from ...engine.words import exact_chance, rounded
from ...locale import english, grouped, joined, say, say_as, say_count, sentences
from ...maths.arrays import Array, np
from ...maths.estimates import mean_with_margin, shut_with_margin
from ...maths.evaluation import evaluate
from ...maths.limits import is_long_to_solve, why_too_big
from ...maths.odds import Odds
from ...maths.races import Race
from ...maths.simulation import Simulation, simulate_all
from ...maths.table_cache import expect_usual_scores
from ...runtime.work import Pending
from ...strategies import LABELS, Strategy, label_of, name_of
from ...ui.controls import ControlView, Values, control
from ..common.bench import panel, with_share
from ..common.lab.experiment import Experiment, LabFindings
from ..common.lab.presenter import LabPresenter, LabWords
from ..common.result_charts import for_a_chart, score_charts

# The value of the "Compare with" menu when there is no second strategy.
NOTHING = "nothing"
# Translators: "It" is a strategy that someone wrote in Python.
UNSTEADY = say("It has no exact answer here, as it does not always choose the same move.")
# Translators: The second "these" is the figures below. A margin is a margin of error.
TOO_BIG = say(
    "These rules are too big to work out exactly, so these are simulated, with 95% margins."
)
# Translators: “biggest card” is a strategy's name, which has a message of its own.
NO_BEST_PLAY = say("Best play is too big to work out for these rules, so “biggest card” stands in.")
NEED_THE_SOLVER = ("best", "best_shut")


class Racer(NamedTuple):
    """A strategy in the lab's menus. Saves and CSV headings use its name."""

    name: str
    label: str
    strategy: str | Strategy


STAND_IN = Racer("biggest_card", LABELS["biggest_card"], "biggest_card")


@dataclass(frozen=True)
class BoxExperiment(Experiment):
    TRIAL = "turn"
    # Translators: Names a chart's axis, and heads a column.
    PLAYED = say("turns played")
    # Translators: The hops are arrows along a chart's axis, which goes 1, 10, 100.
    ABOUT_THE_SCALE = say(
        "Each hop means 10 times as many turns. That leaves room to see the first few turns too."
    )

    rules: Rules
    strategy: Racer
    rival: Racer | None = None

    @property
    def racers(self) -> list[Racer]:
        """The strategies that really play: no repeats, and a stand-in for any that is too slow."""
        chosen = [self.strategy, *([self.rival] if self.rival else [])]
        if why_too_big(self.rules):
            chosen = [STAND_IN if racer.strategy in NEED_THE_SOLVER else racer for racer in chosen]
        return list({racer.name: racer for racer in chosen}.values())

    @property
    def is_long(self) -> bool:
        # A notebook's own code is never long work, so that its action can be refused if it fails.
        has_a_function = any(callable(racer.strategy) for racer in self.racers)
        return is_long_to_solve(self.rules) and not (self.rules.own_code or has_a_function)

    def play(self, trials: int, seed: int) -> Array:
        strategies = [racer.strategy for racer in self.racers]
        played = simulate_all(self.rules, strategies, trials, seed, progress=False)
        return np.array([row for turns in played for row in (turns.scores, turns.rolls)])

    def columns(self, results: Array) -> dict[str, Array]:
        # Each heading starts with our own word, so a spreadsheet never takes it for a formula.
        headings = [f"{what}: {racer.name}" for racer in self.racers for what in ("score", "rolls")]
        return dict(zip(headings, results, strict=True))

    def findings(self, results: Array, exact: Sequence[Odds | str] | None) -> LabFindings:
        played, panels, chances = {}, [], []
        titled: dict[str, tuple[Array, Odds | None]] = {}
        for index, racer in enumerate(self.racers):
            scores, rolls = results[2 * index : 2 * index + 2]
            answer = exact[index] if exact else ""
            odds, note = (None, answer) if isinstance(answer, str) else (answer, "")
            played[racer.label] = Simulation(self.rules, racer.name, 0, scores, rolls)
            facts = _facts(played[racer.label], odds)
            if note == TOO_BIG:
                facts |= _estimates(played[racer.label])
            panels.append(panel(racer.label, note, facts))
            # Translators: A chart's title. {strategy} is a name, such as "random play".
            titled[say("Scores with {strategy}", strategy=racer.label)] = scores, odds
            chances.append(float(odds.shut_chance) if odds else None)
        hits = {label: turns.shut for label, turns in played.items()}
        settling = self.settling_chart(say("How often the box was shut"), hits, chances)

        chosen = self.strategy, self.rival
        has_a_stand_in = any(racer and racer not in self.racers for racer in chosen)
        sentence = sentences(
            _outcome(played),
            _exact_sentence(self.racers[0], chances[0]),
            NO_BEST_PLAY if has_a_stand_in else "",
        )
        return LabFindings(sentence, panels, [*score_charts(self.rules, titled), settling])


def _outcome(played: dict[str, Simulation]) -> str:
    first, *rivals = played.values()
    if rivals:
        # Translators: "Both" are two strategies that are being compared.
        return sentences(say("Both met the same dice."), Race(played).verdict)
    shut, turns = grouped(first.shut.sum()), grouped(first.turns)
    return sentences(
        say("The last turn scored {score}.", score=grouped(first.scores[-1])),
        # Translators: "Shut boxes: 7 of 100." The box was shut in 7 turns out of 100.
        say("Shut boxes: {shut} of {turns}.", shut=shut, turns=turns),
    )


def _exact_sentence(racer: Racer, chance: float | None) -> str:
    if chance is None:
        return ""
    # Translators: {strategy} is a name, such as "random play". {chance} is like "13.9% (5/36)".
    return say(
        "With {strategy}, the exact chance of shutting is {chance}.",
        strategy=racer.label,
        chance=exact_chance(chance),
    )


def _facts(played: Simulation, odds: Odds | None) -> dict[str, str]:
    facts: dict[str, str] = {
        # Translators: Labels a figure: in how many turns the box was shut.
        say("Boxes shut"): with_share(grouped(played.shut.sum()), played.shut_rate),
        say("Mean score"): rounded(played.mean_score, 2),
    }
    if odds:
        facts[say("Exact chance of shutting")] = exact_chance(float(odds.shut_chance))
        facts[say("Exact mean score")] = rounded(float(odds.mean_score), 2)
    return facts


def _estimates(played: Simulation) -> dict[str, str]:
    return {
        say("Estimated chance of shutting"): shut_with_margin(played),
        say("Estimated mean score"): mean_with_margin(played),
    }


def _exact_odds(rules: Rules, strategy: str | Strategy) -> Odds | str:
    """Gives a strategy's odds, or else a sentence that says why there are none."""
    try:
        return for_a_chart(rules, evaluate(rules, strategy))
    except TooBigError:
        return TOO_BIG
    except StrategyError:
        return UNSTEADY


class BoxLabPresenter(LabPresenter):
    WORDS = LabWords(
        # Translators: "Run" begins the name of each of four buttons, such as "Run 100".
        start=say("Press a Run button, and the computer plays that many turns."),
        run_first=say("Run some turns first."),
        estimate_first=say("Run some turns first, and make your own estimate."),
        trials=lambda turns: say_count(
            "{count} turn", "{count} turns", turns, count=grouped(turns)
        ),
        full=lambda turns: say_count(
            "The lab holds {count} turn. Press Start again.",
            "The lab holds {count} turns. Press Start again.",
            turns,
            count=grouped(turns),
        ),
        were_run=lambda turns: say_count(
            "The lab had played {count} turn.",
            "The lab had played {count} turns.",
            turns,
            count=grouped(turns),
        ),
    )
    KEEPS_THE_DICE = True

    _experiment: BoxExperiment

    def __init__(
        self, rules: Rules, strategies: Sequence[str | Strategy], seed: int | None
    ) -> None:
        self._offered = {name: Racer(name, label, name) for name, label in LABELS.items()}
        given = [self._offer(strategy) for strategy in strategies] or [self._offered["random"]]
        labels = {name: racer.label for name, racer in self._offered.items()}
        # Translators: The first choice in the menu "Compare with": no second strategy.
        rivals = {NOTHING: say_as("compare with", "nothing"), **labels}
        self._settings = by_name(
            Setting("strategy", say("Strategy"), "random", tuple(labels), labels),
            # Translators: Labels a menu of strategies.
            Setting("rival", say("Compare with"), NOTHING, tuple(rivals), rivals),
        )
        expect_usual_scores(rules)
        super().__init__(BoxExperiment(rules, *given[:2]), seed)

    @property
    def runs_a_strategy(self) -> bool:
        return any(callable(racer.strategy) for racer in self._offered.values())

    def _offer(self, strategy: str | Strategy) -> Racer:
        """Puts a strategy in the menus, under a name that no other has."""
        name, label = english(name_of(strategy)), label_of(strategy)
        while name == NOTHING or (
            name in self._offered and self._offered[name].strategy != strategy
        ):
            name, label = f"{name}'", joined("", [label, "'"])
        return self._offered.setdefault(name, Racer(name, label, strategy))

    def _experiment_with(self, rules: Rules, choices: Values) -> BoxExperiment:
        expect_usual_scores(rules)
        check_known(choices, self._settings)
        changes = {name: self._settings[name].check(value) for name, value in choices.items()}
        names = {**self._choices(), **changes}
        strategy, rival = str(names["strategy"]), str(names["rival"])
        return BoxExperiment(rules, self._offered[strategy], self._offered.get(rival))

    def _choices(self) -> Values:
        strategy, rival = self._experiment.strategy, self._experiment.rival
        return {"strategy": strategy.name, "rival": rival.name if rival else NOTHING}

    def _heading(self) -> str:
        return self._experiment.rules.summary()

    def _controls(self) -> list[ControlView]:
        return [control(self._settings[name], value) for name, value in self._choices().items()]

    def _exact(self) -> list[Odds | str] | Pending:
        strategies = [racer.strategy for racer in self._experiment.racers]
        if not self._experiment.is_long or why_too_big(self.rules):
            return [self.work.wait_for(_exact_odds, self.rules, chosen) for chosen in strategies]
        answers = []
        for strategy in strategies:
            answer = self.work.poll(_exact_odds, self.rules, strategy, long=True)
            if isinstance(answer, Pending):
                return answer
            answers.append(answer)
        return answers

    def _saved(self) -> dict[str, Any]:
        # A linked designer can change the rules, and may be restored later than the lab.
        return super()._saved() | {"rules": self.rules.to_saved()}

    def _saved_rules(self, saved: dict[str, Any]) -> Rules:
        rules: Rules = self.rules.with_saved(saved["rules"])
        return rules
