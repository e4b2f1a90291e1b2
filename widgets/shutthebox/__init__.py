"""Teach maths with dice games.

>>> from shutthebox import Rules, ShutTheBox
>>> board = ShutTheBox(Rules(variation=3, cards=9), players=2)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .runtime import displaying as _displaying

# A public name goes in both branches: the first is for type checkers and editors. At run time each
# is imported on first use, so a program that needs only the engine loads no NumPy or ipywidgets.
if TYPE_CHECKING:
    from . import pictures as pictures
    from . import questions as questions
    from .engine.camp_game import CampGame as CampGame
    from .engine.camp_game import CampTurn as CampTurn
    from .engine.camp_rules import CampRules as CampRules
    from .engine.errors import GameError as GameError
    from .engine.errors import IllegalMoveError as IllegalMoveError
    from .engine.errors import InvalidMoveError as InvalidMoveError
    from .engine.errors import MoveError as MoveError
    from .engine.errors import ResultsError as ResultsError
    from .engine.errors import SaveError as SaveError
    from .engine.errors import SettingError as SettingError
    from .engine.errors import StrategyError as StrategyError
    from .engine.errors import TooBigError as TooBigError
    from .engine.game import Game as Game
    from .engine.game import Turn as Turn
    from .engine.reach import can_shut as can_shut
    from .engine.reach import stuck_cards as stuck_cards
    from .engine.reach import why_never_shut as why_never_shut
    from .engine.reach import winnable as winnable
    from .engine.rules import PRESETS as PRESETS
    from .engine.rules import Rules as Rules
    from .games.box.board.widget import ShutTheBox as ShutTheBox
    from .games.box.designer.widget import RuleDesigner as RuleDesigner
    from .games.box.dice_grid.widget import DiceGrid as DiceGrid
    from .games.box.hunt.widget import FindAllWays as FindAllWays
    from .games.box.practice.widget import Practice as Practice
    from .games.box.score_table.widget import ScoreEachWay as ScoreEachWay
    from .games.camp.table.widget import CampDice as CampDice
    from .games.simulation_lab import SimulationLab as SimulationLab
    from .lesson.explain.widget import Explain as Explain
    from .lesson.gallery.notebook import Gallery as Gallery
    from .lesson.hand_in.widget import HandIn as HandIn
    from .lesson.predict.widget import Predict as Predict
    from .lesson.predict.widget import Reveal as Reveal
    from .lesson.quiz.widget import Quiz as Quiz
    from .maths.camp_chain import camp_odds as camp_odds
    from .maths.camp_simulation import simulate_camp as simulate_camp
    from .maths.duels import duel as duel
    from .maths.evaluation import evaluate as evaluate
    from .maths.races import race as race
    from .maths.simulation import simulate as simulate
    from .maths.solver import solve as solve
    from .questions.question import Order as Order
    from .questions.question import Question as Question
    from .questions.question import Sort as Sort
    from .runtime.languages import use_language as use_language
    from .teacher.class_results.widget import ClassResults as ClassResults
    from .teacher.class_work.widget import ClassWork as ClassWork
    from .teacher.sheets.files import read_results as read_results
else:
    _EXPORTS = {
        ".engine.camp_game": "CampGame CampTurn",
        ".engine.camp_rules": "CampRules",
        ".engine.errors": """
            GameError IllegalMoveError InvalidMoveError MoveError ResultsError SaveError
            SettingError StrategyError TooBigError
        """,
        ".engine.game": "Game Turn",
        ".engine.reach": "can_shut stuck_cards why_never_shut winnable",
        ".engine.rules": "PRESETS Rules",
        ".games.box.board.widget": "ShutTheBox",
        ".games.box.designer.widget": "RuleDesigner",
        ".games.box.dice_grid.widget": "DiceGrid",
        ".games.box.hunt.widget": "FindAllWays",
        ".games.box.practice.widget": "Practice",
        ".games.box.score_table.widget": "ScoreEachWay",
        ".games.camp.table.widget": "CampDice",
        ".games.simulation_lab": "SimulationLab",
        ".lesson.explain.widget": "Explain",
        ".lesson.gallery.notebook": "Gallery",
        ".lesson.hand_in.widget": "HandIn",
        ".lesson.predict.widget": "Predict Reveal",
        ".lesson.quiz.widget": "Quiz",
        ".maths.camp_chain": "camp_odds",
        ".maths.camp_simulation": "simulate_camp",
        ".maths.duels": "duel",
        ".maths.evaluation": "evaluate",
        ".maths.races": "race",
        ".maths.simulation": "simulate",
        ".maths.solver": "solve",
        ".questions.question": "Order Question Sort",
        ".runtime.languages": "use_language",
        ".teacher.class_results.widget": "ClassResults",
        ".teacher.class_work.widget": "ClassWork",
        ".teacher.sheets.files": "read_results",
    }
    _MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names.split()}
    _MODULES = ("pictures", "questions")
    __all__ = sorted([*_MODULE_OF, *_MODULES])

    def __getattr__(name):
        if name in _MODULES:
            return import_module(f".{name}", __name__)
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __name__), name)

    def __dir__():
        return __all__


def _quiz_of(question: "Question") -> "Quiz":
    """Makes the quiz of one that a cell displays in place of a bare `Question`."""
    from .lesson.quiz.widget import Quiz

    return Quiz(question)


_displaying.DisplayedAsAWidget.as_widget = _quiz_of
