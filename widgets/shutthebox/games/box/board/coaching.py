"""Asks the coach about the board, by polling, so that the game never waits for the answer."""

from ....engine.errors import GameError, OwnRulesError
from ....engine.game import Game, Turn
from ....engine.words import percent
from ....locale import say
from ....maths.limits import QUICK_CALLS, own_code_calls
from ....runtime.work import Pending, Work
from ...common.words import with_a_figure
from .solving import duel_position, is_long


def coaching(game: Game, scored: Turn | None, work: Work) -> list[str]:
    """Reviews the turn that has just been `scored`, or else advises on the next roll."""
    try:
        lines = _about_the_turn(game, scored, work)
        if isinstance(lines, Pending):
            # Translators: The coach is speaking.
            return [say("I am thinking about that move.")]
        about_winning = _about_winning(game, work)
    except OwnRulesError:
        # Translators: The coach is speaking.
        return [say("I cannot help until the fault in these rules is mended.")]
    except GameError as error:
        return [str(error)]
    if isinstance(about_winning, Pending):
        # Translators: The coach is speaking.
        return [*lines, say("I am working out who is likelier to win.")]
    return lines + about_winning


def _about_the_turn(game: Game, scored: Turn | None, work: Work) -> list[str] | Pending:
    # A board without a coach never loads the solver.
    from . import coach

    rules = game.rules
    if scored:
        start = scored.steps[0].showing if scored.steps else scored.left
        return work.poll(coach.review, rules, scored, long=is_long(rules, start))
    played = game.steps[-1] if game.steps else None
    has_a_choice = len(rules.dice_choices(game.showing)) > 1
    if not (played or has_a_choice or own_code_calls(rules) > QUICK_CALLS):
        return [coach.next_roll(rules, game.showing)]
    long = is_long(rules, played.showing if played else game.showing)
    return work.poll(coach.before_a_roll, rules, game.showing, played, long=long)


def _about_winning(game: Game, work: Work) -> list[str] | Pending:
    from . import coach

    duel = duel_position(game, work, may_wait=False)
    if duel is None:
        return []
    if isinstance(duel, Pending):
        return duel
    played, long = game.steps[-1] if game.steps else None, is_long(game.rules, game.showing, duel)
    answer = work.poll(coach.to_win, game.rules, game.showing, played, duel, long=long)
    if isinstance(answer, Pending):
        return answer
    lines, chances = answer
    first, second = (
        with_a_figure(name, percent(chance))
        for name, chance in zip(game.players, chances, strict=True)
    )
    # Translators: Each value is a player and a chance, such as "Red 40%".
    both = say(
        "Chance of winning, if both play to win: {first}, {second}.", first=first, second=second
    )
    return [*lines, both]
