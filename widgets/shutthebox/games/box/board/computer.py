"""Which seats the computer plays, and with what strategy."""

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
from ....runtime.work import StillWorkingError, Work
from ....strategies import FUNCTIONS, Strategy, biggest_card, check_strategy, choose, choose_dice
from .solving import Contest, contest_in, from_here, is_a_contest, is_long

TO_WIN = "to win"
# Each move is made by one of these, picked at random. No simple rule of thumb would do for
# "medium": taking the fewest cards is nearly best in variation 3, and worst in variation 1.
LEVELS = {"easy": ("random",), "medium": ("random", "best"), "hard": ("best",), "expert": (TO_WIN,)}
LEVEL_LABELS = {
    # Translators: A choice in the menu "The last player is", as against the computer.
    "none": say("A person"),
    # Translators: A level of difficulty, in the menu "The last player is".
    "easy": say("Computer: easy"),
    "medium": say("Computer: medium"),
    "hard": say("Computer: hard"),
    "expert": say("Computer: expert"),
}
# Between one thing that the computer does and the next: time for a child to read the board.
THINKING_MS = 1300


def check_seats(strategies: object, players: Sequence[str]) -> dict[int, str | Strategy]:
    """From names or seat numbers to seat numbers."""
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


def computer_move(game: Game, strategy: str | Strategy, work: Work) -> Move:
    """`strategy` may also be one of the levels."""
    strategy, chance = _for_this_step(game, strategy)
    if strategy == "random":
        return chance.choice(game.moves)
    if callable(strategy):
        return choose(strategy, game.showing, game.dice, game.moves)
    if len(game.moves) == 1:
        return game.moves[0]
    contest = contest_in(game, work) if strategy == TO_WIN else None
    asked = game.rules, strategy, game.showing, game.dice, contest
    return work(_built_in_move, *asked, long=is_long(game.rules, game.showing, contest))


def computer_dice(game: Game, strategy: str | Strategy, work: Work) -> int:
    choices = game.rules.dice_choices(game.showing)
    strategy, chance = _for_this_step(game, strategy)
    if len(choices) == 1 or strategy == "random":
        return chance.choice(choices)
    if callable(strategy):
        return choose_dice(strategy, game.rules, game.showing)
    contest = contest_in(game, work) if strategy == TO_WIN else None
    asked = game.rules, strategy, game.showing, contest
    return work(_built_in_dice, *asked, long=is_long(game.rules, game.showing, contest))


def is_still_thinking(game: Game, strategy: str | Strategy | None, work: Work) -> bool:
    """Long work must be asked for by each view, or it is stopped."""
    if not isinstance(strategy, str):
        return False
    rules = game.rules
    has_to_duel = strategy == "expert" and is_a_contest(game)
    if is_long(rules, game.showing) or (has_to_duel and is_long_to_duel(rules, game.turns)):
        try:
            (computer_move if game.must_move else computer_dice)(game, strategy, work)
        except StillWorkingError:
            return True
        except GameError:
            # Its next step meets the same fault, and says so.
            return False
    return False


def falls_short(game: Game, strategy: str | Strategy | None) -> str:
    """What to say where the computer cannot play as well as its level promises."""
    if strategy not in ("medium", "hard", "expert", "best", "best_shut"):
        return ""
    if why_too_big(from_here(game.rules, game.showing)):
        # Translators: Follows "The computer is about to roll." "It" is the computer.
        return say("This box is too big for best play just yet, so it will go for big cards.")
    if strategy == "expert" and not is_a_contest(game):
        # Translators: Follows "The computer is about to roll." "It" is the computer.
        return say("It cannot work out how to win this game, so it will play for a low score.")
    return ""


def _for_this_step(game: Game, strategy: str | Strategy) -> tuple[str | Strategy, random.Random]:
    chance = random.Random(f"{game.seed}/{len(game.events)}")
    if isinstance(strategy, str):
        strategy = chance.choice(LEVELS.get(strategy, (strategy,)))
    return strategy, chance


def _built_in_move(
    rules: Rules, strategy: str, showing: Cards, roll: Roll, contest: Contest | None
) -> Move:
    if contest:
        return contest.solved(rules).rank(showing, roll, contest.scores)[0].move
    moves = allowed_moves(rules, showing, roll)
    return choose(_function_for(rules, strategy, showing), showing, roll, moves)


def _built_in_dice(rules: Rules, strategy: str, showing: Cards, contest: Contest | None) -> int:
    if contest:
        return contest.solved(rules).rank_dice(showing, contest.scores)[0].dice
    return choose_dice(_function_for(rules, strategy, showing), rules, showing)


def _function_for(rules: Rules, strategy: str, showing: Cards) -> Strategy:
    # The solver loads only when a computer first has a choice to make.
    from ....maths.evaluation import function_for

    rules = from_here(rules, showing)
    if strategy in FUNCTIONS or why_too_big(rules):
        return FUNCTIONS.get(strategy, biggest_card)
    return function_for(rules, "best" if strategy == TO_WIN else strategy)
