"""The computer as a player: which seats it has, and what it does in them."""

import random
from collections.abc import Mapping, Sequence

from ....engine.checks import check_known, whole_number
from ....engine.dice import Roll
from ....engine.errors import GameError, SettingError
from ....engine.game import Game
from ....engine.own_rules import allowed_moves
from ....engine.rules import Cards, Move, Rules
from ....engine.words import quoted
from ....locale import say
from ....maths.limits import is_long_to_duel, why_too_big
from ....runtime.work import Pending, Work
from ....strategies import FUNCTIONS, Strategy, biggest_card, check_strategy, choose, choose_dice
from ...common.game_setup import GameSetup
from .solving import DuelPosition, ask, can_duel, duel_position, from_here, is_long

TO_WIN = "to win"
# Each move is made by one of a level's strategies, picked at random. No rule of thumb would do for
# "medium": taking the fewest cards is nearly best in variation 3, and worst in variation 1.
LEVELS = {"easy": ("random",), "medium": ("random", "best"), "hard": ("best",), "expert": (TO_WIN,)}
# The pause between the computer's actions, which gives a child time to read the board.
THINKING_MS = 1300


class ComputerPlayer:
    """Plays the last seat at the level in the settings, and any seat that has a strategy."""

    def __init__(self, setup: GameSetup[Game]) -> None:
        self._setup = setup
        # The seats that a notebook has given to strategies.
        self.strategies: Mapping[int, str | Strategy] = {}
        # While the computer is paused, anyone can play its cards.
        self.paused = False

    def strategy_at(self, seat: int) -> str | Strategy | None:
        """Gives the level or the strategy that plays a seat. None if a person does."""
        level = self._setup.options["computer"]
        has_the_seat = level in LEVELS and seat == len(self._setup.game.players) - 1
        return self.strategies.get(seat, level if has_the_seat else None)

    def move(self, work: Work, may_wait: bool) -> Move | Pending:
        """Chooses the cards to turn over. `may_wait` is as for `ask`."""
        game, (strategy, luck) = self._setup.game, self._strategy_and_luck()
        if strategy == "random":
            return luck.choice(game.moves)
        if callable(strategy):
            return choose(strategy, game.showing, game.dice, game.moves)
        if len(game.moves) == 1:
            return game.moves[0]
        duel = duel_position(game, work, may_wait) if strategy == TO_WIN else None
        if isinstance(duel, Pending):
            return duel
        asked = game.rules, strategy, game.showing, game.dice, duel
        long = is_long(game.rules, game.showing, duel)
        return ask(work, _built_in_move, *asked, long=long, may_wait=may_wait)

    def dice(self, work: Work, may_wait: bool) -> int | Pending:
        """Chooses how many dice to roll."""
        game, (strategy, luck) = self._setup.game, self._strategy_and_luck()
        choices = game.rules.dice_choices(game.showing)
        if len(choices) == 1 or strategy == "random":
            return luck.choice(choices)
        if callable(strategy):
            return choose_dice(strategy, game.rules, game.showing)
        duel = duel_position(game, work, may_wait) if strategy == TO_WIN else None
        if isinstance(duel, Pending):
            return duel
        asked = game.rules, strategy, game.showing, duel
        long = is_long(game.rules, game.showing, duel)
        return ask(work, _built_in_dice, *asked, long=long, may_wait=may_wait)

    def is_still_thinking(self, work: Work) -> bool:
        """Polls for any long job that the next action needs, which also keeps that job going."""
        game = self._setup.game
        strategy = self.strategy_at(game.seat)
        if not isinstance(strategy, str):
            return False
        has_to_duel = strategy == "expert" and can_duel(game)
        is_a_long_duel = has_to_duel and is_long_to_duel(game.rules, game.turns)
        if not (is_a_long_duel or is_long(game.rules, game.showing)):
            return False
        decide = self.move if game.must_move else self.dice
        try:
            return isinstance(decide(work, may_wait=False), Pending)
        except GameError:
            # The next tick meets the same fault, and reports it.
            return False

    def excuse(self) -> str:
        """Says why the computer cannot play as well as its level promises. Empty if it can."""
        game = self._setup.game
        strategy = self.strategy_at(game.seat)
        if strategy not in ("medium", "hard", "expert", "best", "best_shut"):
            return ""
        if why_too_big(from_here(game.rules, game.showing)):
            # Translators: Follows "The computer is about to roll." "It" is the computer.
            return say("This box is too big for best play just yet, so it will go for big cards.")
        if strategy == "expert" and not can_duel(game):
            # Translators: Follows "The computer is about to roll." "It" is the computer.
            return say("It cannot work out how to win this game, so it will play for a low score.")
        return ""

    def _strategy_and_luck(self) -> tuple[str | Strategy, random.Random]:
        """Both depend only on the game so far, so a reload cannot change the computer's mind."""
        game = self._setup.game
        strategy, luck = (
            self.strategy_at(game.seat),
            random.Random(f"{game.seed}/{len(game.events)}"),
        )
        assert strategy is not None
        if isinstance(strategy, str):
            strategy = luck.choice(LEVELS.get(strategy, (strategy,)))
        return strategy, luck


def check_seats(strategies: object, players: Sequence[str]) -> dict[int, str | Strategy]:
    """Validates a notebook's strategies, given by name or by seat, and lists them by seat."""
    if not isinstance(strategies, Mapping):
        raise SettingError(
            f"Give strategies like {{'Blue': my_strategy}}, not {quoted(strategies)}."
        )
    seats = {}
    for who, strategy in strategies.items():
        seat = whole_number(who)
        if seat is None or not 0 <= seat < len(players):
            check_known([who], players, "player")
            seat = players.index(who)
        seats[seat] = check_strategy(strategy)
    return seats


def _built_in_move(
    rules: Rules, strategy: str, showing: Cards, roll: Roll, duel: DuelPosition | None
) -> Move:
    if duel:
        return duel.solved(rules).rank(showing, roll, duel.scores)[0].move
    moves = allowed_moves(rules, showing, roll)
    return choose(_function_for(rules, strategy, showing), showing, roll, moves)


def _built_in_dice(rules: Rules, strategy: str, showing: Cards, duel: DuelPosition | None) -> int:
    if duel:
        return duel.solved(rules).rank_dice(showing, duel.scores)[0].dice
    return choose_dice(_function_for(rules, strategy, showing), rules, showing)


def _function_for(rules: Rules, strategy: str, showing: Cards) -> Strategy:
    # The solver loads only when a computer first has a choice to make.
    from ....maths.evaluation import function_for

    rules = from_here(rules, showing)
    if strategy in FUNCTIONS or why_too_big(rules):
        return FUNCTIONS.get(strategy, biggest_card)
    return function_for(rules, "best" if strategy == TO_WIN else strategy)
