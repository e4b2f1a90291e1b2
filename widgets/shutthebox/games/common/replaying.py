"""What a browser keeps of either game."""

from typing import Any

from ...engine.dice import check_seed
from ...engine.errors import SettingError
from ...runtime.identities import IDENTITY
from ...runtime.rounds import FLAGS
from .game_setup import GameState
from .words import fixed_by_the_lesson


class FixedSettingError(SettingError):
    """The saved game is sound, but the lesson or the round does not allow its settings."""


def saved_form(state: GameState[Any]) -> dict[str, Any]:
    keeper = state.scorekeeper
    in_class = {"round": state.round.start, "marks": keeper.flags, "last_marks": keeper.last_flags}
    return {
        **(in_class if state.round.id else {}),
        "game": state.game.to_dict(),
        "options": state.options,
        "seed": state.chosen_seed,
        "identity": state.identity,
        "finished": state.finished_before,
        "link": state.link,
    }


def restore(state: GameState[Any], saved: dict[str, Any]) -> None:
    """An option that the save lacks stays as the lesson has it."""
    game = state.GAME.from_dict(saved["game"])
    options = state.options_in(state.options | state.check(saved["options"]))
    seed = None if saved["seed"] is None else check_seed(saved["seed"])
    played_with = state.reconciled(state.settings_of(game) | options)
    different = state.differences(played_with).keys() - {"names"}
    flags, last_flags = [*saved.get("marks", ())], [*saved.get("last_marks", ())]
    if not missed_a_round(state, saved) and (barred := sorted(state.fixed & different)):
        raise FixedSettingError(fixed_by_the_lesson(barred, state.SETTINGS))
    state.options, state.chosen_seed = options, seed
    state.take_up(game)
    # It goes to the class's store, so it must hold no text of a pupil's own.
    if IDENTITY.fullmatch(str(saved.get("identity"))):
        state.identity = saved["identity"]
    state.finished_before = saved.get("finished") is True
    state.scorekeeper.note(flags)
    state.scorekeeper.last_flags = tuple(flag for flag in FLAGS if flag in last_flags)


def missed_a_round(state: GameState[Any], saved: dict[str, Any]) -> bool:
    return bool(state.round.start) and saved.get("round") != state.round.start
