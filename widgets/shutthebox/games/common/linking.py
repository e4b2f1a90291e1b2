"""Links that open a game with chosen settings: making one, and reading one."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from ...engine.errors import SettingError
from ...engine.settings import HOUSE_RULES, spell
from ...locale import sentences
from ...runtime.links import Visit, read_link
from .game_setup import GameSetup, SettingValues
from .sharing import link_and_note
from .words import fixed_by_the_lesson


class LinkRequest(NamedTuple):
    """What a link asks for, less whatever is not allowed."""

    # Every setting. None if the link has no settings for this game.
    values: SettingValues | None
    seed: int | None
    # Says what was left out, and why.
    problems: str


class GameLink:
    def __init__(self, setup: GameSetup[Any], seed: int | None) -> None:
        self._setup = setup
        # Which of the Page's games this is, from 1. A link is for just one of them.
        self.number = 1
        # The seed that a lesson or a link has chosen, which new links pass on.
        self.seed = seed
        # The `key_of` the link that the page was opened with. None if an old save does not say.
        self.opened_with: str | None = ""
        self._last_asked: object = None
        self._last_link = "", ""

    def share(self, visit: Visit) -> tuple[str, str]:
        """Makes a link, and a note on who can open it. It has no names, as addresses are logged."""
        values, fixed = self._setup.values, self._setup.fixed
        query = {
            name: spell(values[name])
            for name in self._setup.SETTINGS
            if name not in fixed and not self._is_an_unused_house_rule(name, values[name])
        }
        if self.seed is not None:
            query["seed"] = str(self.seed)
        if self.number > 1:
            query["board"] = str(self.number)
        # Every view has the link, and it seldom changes.
        if (asked := (visit, query, self._setup.game.rules)) != self._last_asked:
            self._last_asked, self._last_link = asked, link_and_note(*asked)
        return self._last_link

    def key_of(self, query: str) -> str:
        """Spells what an address asks of this game, in one way however the address was written."""
        linked, _ = read_link(query, self._setup.SETTINGS, self.number)
        return urlencode(sorted((name, spell(value)) for name, value in linked.items()))

    def read(self, query: str, starting: SettingValues) -> LinkRequest:
        """`starting` is how the lesson had the settings, before any save was opened."""
        setup, fixed = self._setup, self._setup.fixed
        linked, problems = read_link(query, setup.SETTINGS, self.number)
        seed = linked.pop("seed", None)
        wanted = setup.reconciled(starting | linked, linked)
        barred = sorted(name for name in fixed & wanted.keys() if wanted[name] != starting[name])
        if barred:
            problems = sentences(problems, fixed_by_the_lesson(barred, setup.SETTINGS))
        free = {name: value for name, value in linked.items() if name not in fixed}
        try:
            setup.rules_with(starting | free)
        except SettingError as error:
            problems = sentences(problems, str(error))
            free = {name: free[name] for name in free if name not in setup.RULES.settings()}
        if not linked:
            return LinkRequest(None, seed, problems)
        values = starting | {"names": setup.game.players} | free
        followed = setup.reconciled(values, chosen=free)
        # A free setting, such as the computer, must not bring about a change to a fixed one.
        if any(followed[name] != values[name] for name in barred):
            followed = setup.reconciled(values, chosen=barred)
        return LinkRequest(followed, seed, problems)

    def _is_an_unused_house_rule(self, name: str, value: object) -> bool:
        setting = self._setup.SETTINGS[name]
        is_off = value == self._setup.lessons_own[name] == setting.default
        return setting.section == HOUSE_RULES and is_off
