"""Links that open a game with chosen settings: making one, and following one."""

from contextlib import suppress
from typing import Protocol
from urllib.parse import urlencode

from ...engine.errors import GameError, SettingError
from ...engine.settings import HOUSE_RULES, spell
from ...locale import say, sentences
from ...runtime.earlier import Earlier
from ...runtime.links import Visit, read_link
from ...ui.views import Message
from .earlier import SAFE
from .game_setup import SettingValues
from .rounds import PresenterInRounds
from .sharing import link_and_note
from .words import fixed_by_the_lesson


class _LinkedPresenter(PresenterInRounds, Protocol):
    """What following a link needs of a `GamePresenter`."""

    earlier: tuple[Earlier, ...]

    def bring_back(self, wanted: Earlier) -> None: ...


class GameLink:
    """Each link keeps its own game, so opening the first link again returns to the first game."""

    def __init__(self, presenter: _LinkedPresenter) -> None:
        self._presenter, self._setup = presenter, presenter.setup
        # Which of the Page's games this is, from 1. A link is for just one of them.
        self.number = 1
        # The `_key_of` the link that the page was opened with. None if an old save does not say.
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
        if self._setup.chosen_seed is not None:
            query["seed"] = str(self._setup.chosen_seed)
        if self.number > 1:
            query["board"] = str(self.number)
        # Every view has the link, and it seldom changes.
        if (asked := (visit, query, self._setup.game.rules)) != self._last_asked:
            self._last_asked, self._last_link = asked, link_and_note(*asked)
        return self._last_link

    def open(self, visit: Visit, starting: SettingValues, resumed: bool) -> None:
        """Follows the visit's link, unless a save that has just been `resumed` outranks it.

        `starting` is how the lesson had the settings, before that save was opened.
        """
        key = self._key_of(visit.query)
        was_at_another = self.opened_with not in (key, None)
        if was_at_another or not (resumed and visit.reloaded):
            self._follow(visit.query, starting)
        self.opened_with = key

    def _key_of(self, query: str) -> str:
        """Spells what an address asks of this game, in one way however the address was written."""
        linked, _ = read_link(query, self._setup.SETTINGS, self.number)
        return urlencode(sorted((name, spell(value)) for name, value in linked.items()))

    def _follow(self, query: str, starting: SettingValues) -> None:
        presenter, before = self._presenter, self._presenter.earlier
        if not self._return_to(self._key_of(query)):
            self._apply(query, starting)
        if presenter.earlier and presenter.earlier[0] not in before:
            left, *older = presenter.earlier
            presenter.earlier = (left._replace(link=self.opened_with), *older)
            presenter.feedback = Message(SAFE)

    def _return_to(self, key: str) -> bool:
        """Brings back the game that was left at a link. Returns whether that could be done."""
        left_there = [game for game in self._presenter.earlier if game.link == key]
        if left_there and key != self.opened_with:
            # A contest or a round's rules may forbid it.
            with suppress(GameError):
                self._presenter.bring_back(left_there[0])
                return True
        return False

    def _apply(self, query: str, starting: SettingValues) -> None:
        """Uses a link's settings and seed, and tells the pupil of any that are not allowed."""
        presenter, setup = self._presenter, self._setup
        linked, problems = read_link(query, setup.SETTINGS, self.number)
        seed = linked.pop("seed", None)
        values, refusals = self._allowed(linked, starting)
        if problems := sentences(problems, *refusals):
            presenter.trouble = sentences(say("Part of this link was left out."), problems)
        if linked:
            presenter.configure(values)
        if seed is not None and not presenter.scorekeeper.round.start:
            setup.chosen_seed = seed
            if seed != setup.game.seed:
                presenter.play(setup.make_game(setup.values, seed))

    def _allowed(
        self, linked: SettingValues, starting: SettingValues
    ) -> tuple[SettingValues, list[str]]:
        """Gives every setting as the link may have it, and the reasons for what was left out."""
        setup, fixed = self._setup, self._setup.fixed
        wanted = setup.reconciled(starting | linked, linked)
        barred = sorted(name for name in fixed & wanted.keys() if wanted[name] != starting[name])
        refusals = [fixed_by_the_lesson(barred, setup.SETTINGS)] if barred else []
        free = {name: value for name, value in linked.items() if name not in fixed}
        try:
            setup.rules_with(starting | free)
        except SettingError as error:
            refusals.append(str(error))
            free = {name: free[name] for name in free if name not in setup.RULES.settings()}
        values = starting | {"names": setup.game.players} | free
        followed = setup.reconciled(values, chosen=free)
        # A free setting, such as the computer, must not bring about a change to a fixed one.
        if any(followed[name] != values[name] for name in barred):
            followed = setup.reconciled(values, chosen=barred)
        return followed, refusals

    def _is_an_unused_house_rule(self, name: str, value: object) -> bool:
        setting = self._setup.SETTINGS[name]
        is_off = value == self._setup.lessons_own[name] == setting.default
        return setting.section == HOUSE_RULES and is_off
