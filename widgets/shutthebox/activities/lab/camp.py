"""The simulation lab, for Camp Dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...engine.camp_rules import CampRules
from ...engine.checks import check_known
from ...engine.errors import SettingError
from ...engine.words import counted, exact_chance, listed, percent, rounded
from ...maths.arrays import Array, np
from ...maths.camp_chain import CampOdds, camp_odds
from ...maths.camp_simulation import simulate_camp
from ...page.presenter import View
from ...page.settings import control
from ..shared.bench import panel
from ..shared.result_charts import seat_chart, truth_of
from .experiment import MOST_TRIALS, Experiment, Findings
from .presenter import LabPresenter, LabWords

CONTROLS = {name: one for name, one in CampRules.settings().items() if one.affects_results}


@dataclass(frozen=True)
class CampExperiment(Experiment):
    TRIAL = "game"
    ABOUT_THE_STEPS = (
        "Each hop means 10 times as many games. That leaves room to see the first few games too."
    )

    rules: CampRules

    def play(self, trials: int, seed: int) -> Array:
        played = simulate_camp(self.rules, trials, seed, progress=False)
        return np.array([played.winners, played.rolls])

    def columns(self, results: Array) -> dict[str, Array]:
        return {"winning seat": results[0] + 1, "rolls": results[1]}

    def findings(self, results: Array, exact: CampOdds | None) -> Findings:
        (winners, rolls), players = results, self.rules.players
        wins = np.bincount(winners.astype(np.intp), minlength=players)
        leaders = (np.flatnonzero(wins == wins.max()) + 1).tolist()
        most = f"seats {listed(leaders)}" if len(leaders) > 1 else f"seat {leaders[0]}"
        sentence = f"Seat {winners[-1] + 1} won the last game. Most wins so far: {most}."
        facts = {
            "Most wins": f"{most} ({percent(wins.max() / len(winners))})",
            "Mean length": f"{rounded(rolls.mean(), 1)} rolls",
        }
        chances: list[float | None] = [None, None]
        if exact:
            chances = [exact.win_chances[0], exact.win_chances[-1]]
            sentence, more_facts = _revealed(exact)
            facts |= more_facts
        hits = {f"seat {seat + 1}": winners == seat for seat in (0, players - 1)}
        settling = self.settling_chart(
            "The first seat and the last", hits, chances, truth_of(exact)
        )
        title = f"{players} players, {counted(self.rules.markers, 'marker')} each"
        return Findings(sentence, [panel(title, "", facts)], [seat_chart(wins, exact), settling])


def _revealed(odds: CampOdds) -> tuple[str, dict[str, str]]:
    first, *_, last = map(exact_chance if odds.exact else percent, odds.win_chances)
    ends = f"{first} for seat 1, and {last} for seat {len(odds.win_chances)}"
    length = f"{rounded(odds.mean_rolls, 1)} rolls"
    if odds.exact:
        facts = {"The exact chances": ends, "The exact mean length": length}
        return f"The exact chance is {ends}.", facts
    sentence = (
        f"The estimated chance is {ends}. This game is too big to work out exactly, "
        f"so that comes from {odds.games:,} more games, "
        f"give or take {odds.margin * 100:.1f} percentage points."
    )
    return sentence, {"The estimated chances": ends, "The estimated mean length": length}


class CampLabPresenter(LabPresenter):
    WORDS = LabWords(
        start="Press a Run button, and the computer plays that many games.",
        one_trial="1 game",
        trials="{:,} games",
        run_first="Run some games first.",
        estimate_first="Run some games first, and make your own estimate.",
        full=f"The lab holds {MOST_TRIALS:,} games. Press Start again.",
        one_was_run="The lab had played 1 game.",
        were_run="The lab had played {:,} games.",
    )
    KEEPS_THE_DICE = False

    def __init__(self, rules: CampRules, strategies: Sequence[object], seed: int | None) -> None:
        if strategies:
            raise SettingError("Camp Dice has no choices to make, so it takes no strategy.")
        rules.refuse_own_play("The lab has no exact answer for it: use simulate_camp.")
        super().__init__(CampExperiment(rules), seed)

    def _with_rules(self, rules: CampRules) -> CampExperiment:
        return CampExperiment(rules)

    def _with_choices(self, experiment: CampExperiment, values: dict[str, Any]) -> CampExperiment:
        check_known(values, CONTROLS)
        return CampExperiment(experiment.rules.with_settings(values))

    def _choices(self) -> dict[str, Any]:
        return {name: getattr(self.rules, name) for name in CONTROLS}

    def _heading(self) -> str:
        return "Camp Dice: which seat wins? Seat 1 rolls first."

    def _controls(self) -> list[View]:
        return [control(CONTROLS[name], value) for name, value in self._choices().items()]

    def _exact(self) -> CampOdds:
        return self.work(camp_odds, self.rules)
