"""Teach maths with dice games."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .engine.camp_game import CampGame, CampTurn
from .engine.camp_rules import CampRules
from .engine.errors import (
    GameError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    ResultsError,
    SaveError,
    SettingError,
    StrategyError,
    TooBigError,
)
from .engine.game import Game, Turn
from .engine.reach import can_shut, stuck_cards, why_never_shut, winnable
from .engine.rules import PRESETS, Rules
from .page import showing as _showing

if TYPE_CHECKING:
    from .activities.all_ways.widget import FindAllWays
    from .activities.board.widget import ShutTheBox
    from .activities.camp.widget import CampDice
    from .activities.class_work.widget import ClassWork
    from .activities.designer.widget import RuleDesigner
    from .activities.dice_grid.widget import DiceGrid
    from .activities.explain.widget import Explain
    from .activities.hand_in.widget import HandIn
    from .activities.lab.widget import SimulationLab
    from .activities.predict.widget import Predict, Reveal
    from .activities.quiz.widget import Quiz
    from .activities.results.widget import ClassResults
    from .activities.score_table.widget import ScoreEachWay
    from .gallery.notebook import Gallery
    from .maths.camp_chain import camp_odds
    from .maths.camp_simulation import simulate_camp
    from .maths.duels import duel
    from .maths.evaluation import evaluate
    from .maths.races import race
    from .maths.simulation import simulate
    from .maths.solver import solve
    from .page.languages import use_language
    from .questions.question import Question
    from .results.reader.files import read_results

__all__ = [
    "PRESETS",
    "CampDice",
    "CampGame",
    "CampRules",
    "CampTurn",
    "ClassResults",
    "ClassWork",
    "DiceGrid",
    "Explain",
    "FindAllWays",
    "Gallery",
    "Game",
    "GameError",
    "HandIn",
    "IllegalMoveError",
    "InvalidMoveError",
    "MoveError",
    "Predict",
    "Question",
    "Quiz",
    "ResultsError",
    "Reveal",
    "RuleDesigner",
    "Rules",
    "SaveError",
    "ScoreEachWay",
    "SettingError",
    "ShutTheBox",
    "SimulationLab",
    "StrategyError",
    "TooBigError",
    "Turn",
    "camp_odds",
    "can_shut",
    "duel",
    "evaluate",
    "race",
    "read_results",
    "simulate",
    "simulate_camp",
    "solve",
    "stuck_cards",
    "use_language",
    "why_never_shut",
    "winnable",
]

# Loaded on first use, so that a program that needs only the engine pays for nothing else.
_LAZY = {
    "ClassResults": ".activities.results.widget",
    "ClassWork": ".activities.class_work.widget",
    "Explain": ".activities.explain.widget",
    "HandIn": ".activities.hand_in.widget",
    "camp_odds": ".maths.camp_chain",
    "simulate_camp": ".maths.camp_simulation",
    "duel": ".maths.duels",
    "evaluate": ".maths.evaluation",
    "race": ".maths.races",
    "read_results": ".results.reader.files",
    "simulate": ".maths.simulation",
    "solve": ".maths.solver",
    "use_language": ".page.languages",
    "DiceGrid": ".activities.dice_grid.widget",
    "RuleDesigner": ".activities.designer.widget",
    "SimulationLab": ".activities.lab.widget",
    "CampDice": ".activities.camp.widget",
    "FindAllWays": ".activities.all_ways.widget",
    "Gallery": ".gallery.notebook",
    "Predict": ".activities.predict.widget",
    "Question": ".questions.question",
    "Quiz": ".activities.quiz.widget",
    "Reveal": ".activities.predict.widget",
    "ScoreEachWay": ".activities.score_table.widget",
    "ShutTheBox": ".activities.board.widget",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return __all__


# A `Question` on its own in a cell is shown as a quiz of one.
_showing.ShownAsAWidget.make_widget = lambda question: __getattr__("Quiz")(question)
