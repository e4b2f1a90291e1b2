"""The simulation lab, for Shut the Box."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from ...engine.checks import check_known
from ...engine.errors import StrategyError
from ...engine.rules import Rules
from ...engine.words import percent, rounded
from ...maths.evaluation import evaluate
from ...maths.odds import Odds
from ...maths.races import Race
from ...maths.simulation import Simulation, simulate_all
from ...maths.tables import Array
from ...page.presenter import View
from ...page.settings import Setting, by_name
from ...strategies import LABELS, Strategy, label_of, name_of
from ..board.settings import summary
from ..shared.bench import panel
from ..shared.result_charts import score_charts
from .presenter import LabPresenter

NOTHING = "nothing"


class BoxLabPresenter(LabPresenter):
    TRIAL = "turn"

    def __init__(
        self, rules: Rules, strategies: Sequence[str | Strategy], seed: int | None
    ) -> None:
        self.rules = rules
        self._offered: dict[str, str | Strategy] = {name: name for name in LABELS}
        names = []
        for strategy in strategies:
            name = name_of(strategy)
            while self._offered.get(name, strategy) != strategy or name == NOTHING:
                name += "'"
            self._offered[name] = strategy
            names.append(name)
        self._labels = {
            name: label_of(one) if one == name else name for name, one in self._offered.items()
        }
        self._settings = by_name(
            Setting("strategy", "Strategy", tuple(self._offered), "", labels=self._labels),
            Setting("rival", "Compare with", (NOTHING, *self._offered), "", labels=self._labels),
        )
        self._picked = dict(zip(self._settings, [*(names or ["random"]), NOTHING], strict=False))
        self._odds: dict[tuple[Rules, str], Odds | None] = {}
        super().__init__(seed)

    @property
    def _racing(self) -> list[str]:
        return [name for name in dict.fromkeys(self._picked.values()) if name != NOTHING]

    def _play(self, trials: int, seed: int) -> Array:
        played = simulate_all(
            self.rules, [self._offered[name] for name in self._racing], trials, seed, False
        )
        return np.array([row for one in played for row in (one.scores, one.rolls)])

    def _choices(self) -> dict[str, Any]:
        return self._picked

    def _choose(self, values: dict[str, Any]) -> bool:
        check_known(values, self._settings)
        self._picked = self._picked | {
            name: self._settings[name].check(one) for name, one in values.items()
        }
        return True

    def _setting_out(self) -> tuple[str, list[View]]:
        controls = [
            setting.control(self._picked[name], False) for name, setting in self._settings.items()
        ]
        return summary(self.rules), controls

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"rules": asdict(self.rules)}

    def _restore(self, saved: dict[str, Any]) -> None:
        # A linked designer may have changed the rules, and may not have been restored yet.
        before, self.rules = self.rules, Rules(**saved["rules"])
        try:
            super()._restore(saved)
        except Exception:
            self.rules = before
            raise

    def _columns(self, results: Array) -> dict[str, Array]:
        # Each heading starts with our own word, so a spreadsheet never takes it for a formula.
        headings = [f"{what}: {name}" for name in self._racing for what in ("score", "rolls")]
        return dict(zip(headings, results, strict=True))

    def _exact(self, name: str) -> Odds | None:
        if self.revealed and (self.rules, name) not in self._odds:
            try:
                self._odds[self.rules, name] = evaluate(self.rules, self._offered[name])
            except StrategyError:
                self._odds[self.rules, name] = None
        return self._odds[self.rules, name] if self.revealed else None

    def _findings(self, results: Array) -> tuple[str, list[View], list[View]]:
        played = {
            self._labels[name]: Simulation(
                self.rules, name, self._seed, *results[2 * place : 2 * place + 2]
            )
            for place, name in enumerate(self._racing)
        }
        exact = [self._exact(name) for name in self._racing]
        panels = [
            self._panel(*pair, odds) for pair, odds in zip(played.items(), exact, strict=True)
        ]
        hits = {label: one.shut for label, one in played.items()}
        chances = [float(odds.shut_chance) if odds else None for odds in exact]
        drawn = [
            *score_charts(
                self.rules,
                {
                    f"Scores with {label}": (one.scores, odds)
                    for (label, one), odds in zip(played.items(), exact, strict=True)
                },
            ),
            self._settling_chart("How often the box was shut", hits, chances),
        ]

        (label, first), *rivals = played.items()
        if rivals:
            sentence = f"Both met the same dice. {Race(played).verdict}"
        else:
            sentence = f"The last turn scored {first.scores[-1]:,}. "
            sentence += f"Shut boxes: {first.shut.sum():,} of {first.turns:,}."
        if chances[0] is not None:
            sentence += f" With {label}, the exact chance of shutting is {percent(chances[0])}."
        return sentence, panels, drawn

    def _panel(self, label: str, played: Simulation, odds: Odds | None) -> View:
        facts = {
            "Boxes shut": f"{played.shut.sum():,} ({percent(played.shut_rate)})",
            "Mean score": rounded(played.mean_score, 2),
        }
        if odds:
            facts["Exact chance of shutting"] = percent(float(odds.shut_chance))
            facts["Exact mean score"] = rounded(float(odds.mean_score), 2)
        unsteady = "It has no exact answer here, as it does not always choose the same move."
        return panel(label, unsteady * (self.revealed and not odds), facts)
