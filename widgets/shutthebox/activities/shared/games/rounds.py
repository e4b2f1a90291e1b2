"""What a teacher's round does to a pupil's game."""

from collections.abc import Collection
from typing import Any

from ....engine.dice import check_seed
from ....page.presenter import Message
from ....page.rounds import Round
from .state import GameState


def join_round(state: GameState[Any], new: Round) -> None:
    old = state.round
    state.round = new if new.game == state.KIND else Round(new.id, new.number)
    if state.round.start != old.start:
        start_round(state, released=old.settings)


def start_round(state: GameState[Any], released: Collection[str] = ()) -> None:
    """The teacher's settings outrank even those that the lesson fixes.

    Those `released` by the last round go back to the lesson's own.
    """
    now = state.round
    back = {
        name: state.lessons_own[name]
        for name in state.SETTINGS
        if name in state.fixed or name in released
    }
    values = state.settings | back | state.check(now.settings)
    state.options, state.chosen_seed = state.options_in(values), None
    state.play(state.make_game(values, check_seed(now.seed)))
    news = [f"Round {now.number}!"]
    if now.settings:
        news.append(f"{state.game.rules.in_words()}.")
    if now.seed is not None:
        news.append("Everyone has the same dice.")
    state.feedback = Message(" ".join(news))
