"""Replays saved games. Many events go to a job, so that they do not hold up a class server."""

from typing import Any

from ...engine.errors import GameError, SaveError
from ...engine.settings import GameRules
from ...runtime.work import Work
from .game_setup import AnyGame

# So many events, or so many characters of a save, take about 20 ms to replay.
MOST_EVENTS_AT_ONCE, MOST_CHARACTERS_AT_ONCE = 400, 5000


def replayed(
    game_class: type[AnyGame], saved: dict[str, Any], rules: GameRules, work: Work
) -> AnyGame:
    """Opens a saved game. `rules` supplies any code of the author's that it was played with."""
    if len(saved.get("events", ())) <= MOST_EVENTS_AT_ONCE:
        return _opened(game_class, saved, rules)
    try:
        # A job's answer is cached, so the game that is played on must be a copy.
        return work.wait_for(_opened, game_class, saved, rules, shared=False).copy()
    except SaveError:
        raise
    except GameError:
        # The worker has failed, which must not cost the pupil their game.
        return _opened(game_class, saved, rules)


def _opened(game_class: type[AnyGame], saved: dict[str, Any], rules: GameRules) -> AnyGame:
    return game_class.from_dict(saved, rules)
