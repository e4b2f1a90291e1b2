import subprocess
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from scripts.contract import presenters
from shutthebox import (
    CampRules,
    ClassResults,
    ResultsError,
    Rules,
    SettingError,
    SimulationLab,
    read_results,
)
from shutthebox.engine.settings import GameRules, rule
from shutthebox.games import registry
from shutthebox.games.common.export import results_csv, write_rules
from shutthebox.games.common.spec import GameSpec
from shutthebox.games.common.winning_seats import WINNING_SEATS
from shutthebox.games.registry import read_rules, spec_for, specs
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter
from tests.driving import tap


@dataclass(frozen=True, repr=False, eq=False)
class RaceRules(GameRules):
    """Shares a setting and a kind of result with Camp Dice."""

    RESULT = "winning seat"
    FIRST_SETTINGS = ("players", "goal")

    players: int = rule("Players", 4, range(2, 5))
    goal: int = rule("Goal", 10, range(5, 31))

    def _first_settings_in_words(self):
        return [f"Race to {self.goal}"]


@pytest.fixture
def third_game(monkeypatch):
    module = SimpleNamespace(SPEC=GameSpec("race", RaceRules, WINNING_SEATS))
    monkeypatch.setitem(sys.modules, "shutthebox.games.race.spec", module)
    monkeypatch.setattr(registry, "GAMES", (*registry.GAMES, "race"))


def test_each_spec_names_its_own_presenter():
    played_by = {one.KIND: one.SETUP.RULES for one in presenters() if hasattr(one, "SETUP")}
    assert {spec.kind: spec.rules for spec in specs()} == played_by


@pytest.mark.usefixtures("third_game")
def test_stored_rules_go_back_to_their_own_game():
    for rules in [spec.rules() for spec in specs()] + [Rules(dice=3), CampRules(3, 1)]:
        assert read_rules(write_rules(rules)) == rules
    with pytest.raises(SettingError, match="no setting called 'jokers'"):
        read_rules("cards=9 jokers=2")


def test_a_subclass_has_its_games_spec():
    class Mine(CampRules):
        pass

    assert spec_for(Mine()) is spec_for(CampRules())
    with pytest.raises(SettingError, match="ClassResults needs Rules or CampRules, not 3"):
        ClassResults(3)


@pytest.mark.usefixtures("third_game")
def test_a_game_needs_neither_a_lab_nor_exact_answers_to_be_charted():
    view = tap(ClassResultsPresenter(RaceRules()), "add", values={"typed": "1 2 2"})
    assert view["progress"] == "3 winning seats"
    assert [chart["title"] for chart in view["charts"]] == ["Wins by seat"]
    assert "Show the exact answers" not in [extra["label"] for extra in view["extras"]]
    with pytest.raises(SettingError, match="no lab for RaceRules"):
        SimulationLab(RaceRules())


@pytest.mark.usefixtures("third_game")
def test_a_file_is_refused_by_a_game_that_shares_a_setting(tmp_path):
    path = tmp_path / "camp.csv"
    path.write_text(results_csv({"winning seat": [1, 2]}, CampRules()))
    assert read_results(path, CampRules()) == (1, 2)
    with pytest.raises(ResultsError, match="from the other game"):
        read_results(path, RaceRules())


def test_a_board_and_its_chart_load_no_lab_and_no_other_game():
    program = (
        "import sys, shutthebox as s; s.ShutTheBox(); s.ClassResults(s.Rules());"
        "print([name for name in sys.modules if name == 'numpy' or name.startswith('shutthebox.')"
        " and ('.games.camp' in name or '.lab' in name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
