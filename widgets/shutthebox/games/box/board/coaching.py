"""Asks the coach what to say about the board as it stands. The game never waits for the answer."""

from ....engine.errors import GameError, OwnRulesError
from ....engine.game import Turn
from ....engine.words import percent
from ....locale import say
from ....maths.limits import QUICK_CALLS, own_code_calls
from ....runtime.work import StillWorkingError
from ...common.words import with_a_figure
from .solving import contest_in, is_long
from .turn import BoardState


def coaching(board: BoardState, scored: Turn | None) -> list[str]:
    if not board.options["coach"] or not (scored or board.phase == "roll"):
        return []
    try:
        return _about_the_turn(board, scored) + _about_winning(board)
    except StillWorkingError:
        # Translators: The coach is speaking.
        return [say("I am thinking about that move.")]
    except OwnRulesError:
        # Translators: The coach is speaking.
        return [say("I cannot help until the fault in these rules is mended.")]
    except GameError as error:
        return [str(error)]


def _about_the_turn(board: BoardState, scored: Turn | None) -> list[str]:
    # A board without a coach never loads the solver.
    from . import coach

    game, rules = board.game, board.game.rules
    if scored:
        start = scored.steps[0].showing if scored.steps else scored.left
        return board.work(coach.review, rules, scored, long=is_long(rules, start))
    step = game.steps[-1] if game.steps else None
    has_a_choice = len(rules.dice_choices(game.showing)) > 1
    if not (step or has_a_choice or own_code_calls(rules) > QUICK_CALLS):
        return [coach.next_roll(rules, game.showing)]
    long = is_long(rules, step.showing if step else game.showing)
    return board.work(coach.before_a_roll, rules, game.showing, step, long=long)


def _about_winning(board: BoardState) -> list[str]:
    from . import coach

    game, rules = board.game, board.game.rules
    step = game.steps[-1] if game.steps else None
    try:
        if not (contest := contest_in(game, board.work)):
            return []
        long = is_long(rules, game.showing, contest)
        lines, chances = board.work(coach.to_win, rules, game.showing, step, contest, long=long)
    except StillWorkingError:
        # Translators: The coach is speaking.
        return [say("I am working out who is likelier to win.")]
    first, second = (
        with_a_figure(name, percent(chance))
        for name, chance in zip(game.players, chances, strict=True)
    )
    # Translators: Each value is a player and a chance, such as "Red 40%".
    both = say(
        "Chance of winning, if both play to win: {first}, {second}.", first=first, second=second
    )
    return [*lines, both]
