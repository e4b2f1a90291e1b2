"""Links that open a game with chosen settings: making one, and following one."""

from typing import Any

from ....engine.words import listed
from ....page.links import read_link, spell
from .state import GameState, Values


def link_to(state: GameState[Any]) -> tuple[str, str]:
    """The link, and a note on who can open it. Names stay out, as addresses end up in logs."""
    settings = state.settings
    query = {name: spell(settings[name]) for name in state.SETTINGS if name not in state.fixed}
    if state.chosen_seed is not None:
        query["seed"] = str(state.chosen_seed)
    if state.place > 1:
        query["board"] = str(state.place)
    return state.visit.share(query)


def follow_link(state: GameState[Any], query: str, starting: Values) -> None:
    """`starting` is how the lesson had the settings, before any saved work was opened."""
    linked, problems = read_link(query, state.SETTINGS, state.place)
    seed = linked.pop("seed", None)
    barred = sorted(name for name in state.fixed & linked.keys() if linked[name] != starting[name])
    if barred:
        problems = f"{problems} This lesson has fixed {listed(barred)}.".strip()
    if problems:
        state.trouble = f"Part of this link was left out. {problems}"
    if linked:
        free = {name: value for name, value in linked.items() if name not in state.fixed}
        state.configure(starting | {"names": state.game.players} | free)
    if seed is not None and not state.round.start:
        state.chosen_seed = seed
        if seed != state.game.seed:
            state.play(state.make_game(state.settings, seed))
