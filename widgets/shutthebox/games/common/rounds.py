"""What a teacher's round does to a pupil's game."""

from collections.abc import Collection
from typing import Any

from ...engine.dice import check_seed
from ...engine.settings import HOUSE_RULES
from ...locale import say, sentences
from ...runtime.rounds import Round
from ...ui.views import Message
from .game_setup import GameState
from .words import rules_as_a_sentence

ONE_GAME = say("A device has just one contest game. This is yours, as far as it has got.")


def join_round(state: GameState[Any], new: Round) -> None:
    old = state.round
    state.round = new if new.game == state.KIND else Round(new.id, new.number)
    if state.round.start != old.start:
        start_round(state, released=old.settings)
    else:
        keep_to_one_contest_game(state)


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
    # A round that was stored before house rules existed has none of them.
    usual = state.RULES().to_settings() if now.settings else {}
    house = {name: usual[name] for name in usual if state.SETTINGS[name].section == HOUSE_RULES}
    values = state.reconciled(state.settings | back | house | state.check(now.settings))
    state.options, state.chosen_seed = state.options_in(values), None
    state.play(state.make_game(values, check_seed(now.seed)))
    # Translators: Announces a spell of play that the teacher has started for the whole class.
    news: list[str] = [say("Round {number}!", number=now.number)]
    if now.settings:
        news.append(rules_as_a_sentence(state.game.rules))
    if now.seed is not None:
        # Translators: The dice will fall the same way for every pupil.
        news.append(say("Everyone has the same dice."))
    state.feedback = Message(sentences(*news))
    keep_to_one_contest_game(state)


def keep_to_one_contest_game(state: GameState[Any]) -> None:
    """Takes up the game as the server has it, so that no tab can play ahead to see the dice."""
    held = state.round.so_far
    if state.trouble == ONE_GAME:
        state.trouble = ""
    if not (state.in_contest and held):
        return
    mine = held._replace(events=state.game.to_dict()["events"])
    if held.leads_to(mine.events) and not mine.leads_to(held.events):
        # The server stopped before it had stored the last tap or two.
        state.report_progress()
    elif mine != held:
        state.take_up(state.game.with_events(held.events))
        state.trouble = ONE_GAME
    state.identity = held.identity
