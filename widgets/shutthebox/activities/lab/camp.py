"""The simulation lab, for Camp Dice."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...engine.camp_rules import CampRules
from ...engine.checks import check_known
from ...engine.words import counted, listed, percent, rounded
from ...maths.camp_chain import camp_odds
from ...maths.camp_simulation import simulate_camp
from ...maths.tables import Array
from ...page.presenter import View
from ..camp.settings import SETTINGS
from ..shared.bench import panel
from ..shared.result_charts import seat_chart, truth_of
from .presenter import LabPresenter

CONTROLS = ("players", "markers")


class CampLabPresenter(LabPresenter):
    TRIAL = "game"

    def __init__(self, rules: CampRules, seed: int | None) -> None:
        self.rules = rules
        super().__init__(seed)

    def _play(self, trials: int, seed: int) -> Array:
        played = simulate_camp(self.rules, trials, seed, progress=False)
        return np.array([played.winners, played.rolls])

    def _choices(self) -> dict[str, Any]:
        return {name: getattr(self.rules, name) for name in CONTROLS}

    def _choose(self, values: dict[str, Any]) -> bool:
        check_known(values, CONTROLS)
        self.rules = replace(self.rules, **values)
        return False

    def _setting_out(self) -> tuple[str, list[View]]:
        controls = [SETTINGS[name].control(value, False) for name, value in self._choices().items()]
        return "Camp Dice: which seat wins? Seat 1 rolls first.", controls

    def _columns(self, results: Array) -> dict[str, Array]:
        return {"winning seat": results[0] + 1, "rolls": results[1]}

    def _findings(self, results: Array) -> tuple[str, list[View], list[View]]:
        (winners, rolls), players = results, self.rules.players
        wins = np.bincount(winners, minlength=players)
        shares, seats = (wins / len(winners)).tolist(), [str(seat + 1) for seat in range(players)]
        odds = camp_odds(self.rules) if self.revealed else None
        chances = odds.win_chances if odds else None
        truth = truth_of(odds)

        leaders = [seats[seat] for seat in np.flatnonzero(wins == wins.max())]
        most = f"seat{'s' * bool(leaders[1:])} {listed(leaders)}"
        sentence = f"Seat {winners[-1] + 1} won the last game. Most wins so far: {most}."
        facts = {
            "Most wins": f"{most} ({percent(max(shares))})",
            "Mean length": f"{rounded(rolls.mean(), 1)} rolls",
        }
        if odds:
            first, *_, last = map(percent, odds.win_chances)
            ends = f"{first} for seat 1, and {last} for seat {players}"
            facts[f"The {truth} chances"], facts[f"The {truth} mean length"] = (
                ends,
                f"{rounded(odds.mean_rolls, 1)} rolls",
            )
            sentence = f"The {truth} chance is {ends}."
            if not odds.exact:
                sentence += (
                    " This game is too big to work out exactly, "
                    f"so that comes from {odds.games:,} more games, "
                    f"give or take {odds.margin * 100:.1f} percentage points."
                )

        hits = {f"seat {seat + 1}": winners == seat for seat in (0, players - 1)}
        drawn = [
            seat_chart(wins, odds),
            self._settling_chart(
                "The first seat and the last",
                hits,
                [chances[n] if chances else None for n in (0, -1)],
                truth,
            ),
        ]
        title = f"{players} players, {counted(self.rules.markers, 'marker')} each"
        return sentence, [panel(title, "", facts)], drawn
