"""Replays saved games. Many events go to a job, so that they do not hold up a class server."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from ...engine.errors import GameError, SaveError
from ...engine.settings import GameRules
from ...locale import Text, joined
from ...runtime.earlier import Earlier
from ...runtime.work import Pending, Work
from .game_setup import AnyGame, GameSetup, SettingValues

# So many events, or so many characters of a save, take about 20 ms to replay.
MOST_EVENTS_AT_ONCE, MOST_CHARACTERS_AT_ONCE = 400, 5000

EarlierGames = tuple[Earlier, ...]


class _Describer(Protocol):
    """What describing an earlier game needs of a `GamePresenter`."""

    setup: GameSetup[Any]

    def __init__(self, settings: SettingValues, seed: int, rules: GameRules) -> None: ...

    def _restore_earlier(self, text: str) -> None: ...

    def _as_earlier(self) -> list[Earlier]: ...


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


def described(
    presenter: _Describer, games: EarlierGames, ask: Callable[..., EarlierGames | Pending]
) -> EarlierGames:
    """Gives earlier games descriptions that can be translated, as a save holds only English.

    That replays each game, once. If there is much to replay, `ask` (`Work.wait_for` or `Work.poll`)
    runs a job, and the games stay in English unless that job has given its answer.
    """
    size = sum(len(game.saved) for game in games if not _is_translatable(game))
    if not size:
        return games
    setup = presenter.setup
    arguments = type(presenter), setup.values, setup.game.seed, setup.game.rules, games
    if size <= MOST_CHARACTERS_AT_ONCE:
        return _described_afresh(*arguments)
    try:
        answer = ask(_described_afresh, *arguments, shared=False)
    except GameError:
        return games
    return games if isinstance(answer, Pending) else answer


def _described_afresh(
    presenter_class: type[_Describer],
    settings: SettingValues,
    seed: int,
    rules: GameRules,
    games: EarlierGames,
) -> EarlierGames:
    def describe(game: Earlier) -> Earlier:
        spare = presenter_class(settings, seed, rules)
        with suppress(GameError):
            spare._restore_earlier(game.saved)
            if again := spare._as_earlier():
                return again[0]._replace(saved=game.saved, link=game.link)
        # A damaged game keeps its English, but as a `Text`, so that it is not tried again.
        return game._replace(progress=joined("", [game.progress]))

    return tuple(game if _is_translatable(game) else describe(game) for game in games)


def _is_translatable(game: Earlier) -> bool:
    return isinstance(game.progress, Text)
