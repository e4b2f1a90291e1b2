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
from .runtime import showing as _showing

if TYPE_CHECKING:
    from .games.box.board.widget import ShutTheBox
    from .games.box.designer.widget import RuleDesigner
    from .games.box.dice_grid.widget import DiceGrid
    from .games.box.hunt.widget import FindAllWays
    from .games.box.score_table.widget import ScoreEachWay
    from .games.camp.table.widget import CampDice
    from .games.simulation_lab import SimulationLab
    from .lesson.explain.widget import Explain
    from .lesson.gallery.notebook import Gallery
    from .lesson.hand_in.widget import HandIn
    from .lesson.predict.widget import Predict, Reveal
    from .lesson.quiz.widget import Quiz
    from .maths.camp_chain import camp_odds
    from .maths.camp_simulation import simulate_camp
    from .maths.duels import duel
    from .maths.evaluation import evaluate
    from .maths.races import race
    from .maths.simulation import simulate
    from .maths.solver import solve
    from .questions.question import Question
    from .runtime.languages import use_language
    from .teacher.class_results.widget import ClassResults
    from .teacher.class_work.widget import ClassWork
    from .teacher.sheets.files import read_results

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
    "ClassResults": ".teacher.class_results.widget",
    "ClassWork": ".teacher.class_work.widget",
    "Explain": ".lesson.explain.widget",
    "HandIn": ".lesson.hand_in.widget",
    "camp_odds": ".maths.camp_chain",
    "simulate_camp": ".maths.camp_simulation",
    "duel": ".maths.duels",
    "evaluate": ".maths.evaluation",
    "race": ".maths.races",
    "read_results": ".teacher.sheets.files",
    "simulate": ".maths.simulation",
    "solve": ".maths.solver",
    "use_language": ".runtime.languages",
    "DiceGrid": ".games.box.dice_grid.widget",
    "RuleDesigner": ".games.box.designer.widget",
    "SimulationLab": ".games.simulation_lab",
    "CampDice": ".games.camp.table.widget",
    "FindAllWays": ".games.box.hunt.widget",
    "Gallery": ".lesson.gallery.notebook",
    "Predict": ".lesson.predict.widget",
    "Question": ".questions.question",
    "Quiz": ".lesson.quiz.widget",
    "Reveal": ".lesson.predict.widget",
    "ScoreEachWay": ".games.box.score_table.widget",
    "ShutTheBox": ".games.box.board.widget",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return __all__


@_showing.widget_for.register(_showing.ShownAsAWidget)
def _quiz_of(question: "Question") -> "Quiz":
    """Shows a `Question` on its own in a cell as a quiz of one."""
    from .lesson.quiz.widget import Quiz

    return Quiz(question)
