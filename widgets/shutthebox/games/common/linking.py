"""Links that open a game with chosen settings: making one, and following one."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from ...engine.errors import GameError, SettingError
from ...engine.settings import HOUSE_RULES, Setting, spell
from ...locale import say, sentences
from ...runtime.links import read_link
from ...ui.views import Message
from .earlier import SAFE, may_go_back
from .game_setup import GameState, Values
from .sharing import share_with_a_word_on_code
from .words import fixed_by_the_lesson


def link_to(state: GameState[Any]) -> tuple[str, str]:
    """The link, and a note on who can open it. Names stay out, as addresses end up in logs."""
    settings = state.settings
    query = {
        name: spell(settings[name])
        for name, setting in state.SETTINGS.items()
        if name not in state.fixed and not _goes_without_saying(state, setting, settings[name])
    }
    if state.chosen_seed is not None:
        query["seed"] = str(state.chosen_seed)
    if state.place > 1:
        query["board"] = str(state.place)
    return share_with_a_word_on_code(state.visit, query, state.game.rules)


def _goes_without_saying(state: GameState[Any], setting: Setting, value: object) -> bool:
    is_off = value == state.lessons_own[setting.name] == setting.default
    return setting.section == HOUSE_RULES and is_off


def link_in(state: GameState[Any], query: str) -> str:
    """What an address asks of this game, spelt the same way however it was written."""
    linked, _ = read_link(query, state.SETTINGS, state.place)
    return urlencode(sorted((name, spell(value)) for name, value in linked.items()))


def follow_link(state: GameState[Any], query: str, starting: Values) -> None:
    """Each link keeps its own game, so that opening the first link again returns to the first.

    `starting` is how the lesson had the settings, before any saved work was opened.
    """
    link, before = link_in(state, query), state.earlier
    if not return_to(state, link):
        _use_settings(state, query, starting)
    if state.earlier and state.earlier[0] not in before:
        left, *older = state.earlier
        state.earlier = (left._replace(link=state.link), *older)
        state.feedback = Message(SAFE)


def return_to(state: GameState[Any], link: str) -> bool:
    """Brings back the game that was left at this link. False if there is none to be had."""
    left_there = [one for one in state.earlier if one.link == link]
    if left_there and link != state.link and may_go_back(state):
        # A round may have fixed other rules since then.
        with suppress(GameError):
            state.bring_back(left_there[0])
            return True
    return False


def _use_settings(state: GameState[Any], query: str, starting: Values) -> None:
    linked, problems = read_link(query, state.SETTINGS, state.place)
    seed = linked.pop("seed", None)
    wanted = state.reconciled(starting | linked, linked)
    barred = sorted(name for name in state.fixed & wanted.keys() if wanted[name] != starting[name])
    if barred:
        problems = sentences(problems, fixed_by_the_lesson(barred, state.SETTINGS))
    free = {name: value for name, value in linked.items() if name not in state.fixed}
    try:
        state.rules_with(starting | free)
    except SettingError as error:
        problems = sentences(problems, str(error))
        free = {name: value for name, value in free.items() if name not in state.RULES.settings()}
    if problems:
        state.trouble = sentences(say("Part of this link was left out."), problems)
    if linked:
        values = starting | {"names": state.game.players} | free
        followed = state.reconciled(values, chosen=free)
        # A free setting, such as the computer, must not bring about a change to a fixed one.
        if any(followed[name] != values[name] for name in barred):
            followed = state.reconciled(values, chosen=barred)
        state.configure(followed)
    if seed is not None and not state.round.start:
        state.chosen_seed = seed
        if seed != state.game.seed:
            state.play(state.make_game(state.settings, seed))
