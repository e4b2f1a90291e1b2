"""The `ShutTheBox` widget."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from ....engine.errors import SettingError
from ....engine.game import Game
from ....engine.names import check_names
from ....engine.rules import Rules
from ....runtime.configurable import Settings, setting
from ....runtime.widget import state
from ....strategies import Strategy
from ...common.game_setup import names_in
from ...common.widget import GameWidget, signature_only
from .computer import check_seats
from .presenter import BoardPresenter


class ShutTheBox(GameWidget[Rules, Game]):
    """A board on which to play Shut the Box. Every setting but `seed` is a trait.

    >>> from shutthebox import ShutTheBox
    >>> board = ShutTheBox(variation=3, cards=9, players=2)
    >>> board.cards = 6
    >>> sorted(board.showing)
    [1, 2, 3, 4, 5, 6]

    rules             `Rules`, in place of the next eight lines, or a `Game` to carry on with
    variation         1 to 4, "one_card", "any_operation" or a function: see `Rules`
    scoring           "sum", "concatenate", "digital" or "count"
    cards, start      how many cards, up to 20; and which of them start showing, if not all
    dice, sides       how many dice, up to 3; and how many sides each has, up to 12
    cards_per_move    the most cards that one roll may turn over
    doubles_end_turn  whether a double ends the turn
    shut_wins         whether shutting the box wins at once
    one_die_when_low, one_die_choice   whether low cards force, or allow, just one die
    players, names    how many play, up to 8, or a list of their names
    turns, seed       how many turns each has; a number that makes the dice repeatable
    computer          "easy", "medium", "hard" or "expert" plays the last seat
    strategies        gives any seat to any strategy: {"Blue": mine}
    coach             shows the odds, and reviews each turn
    real_dice         asks what real dice show
    dots, pictures    draws dots on the cards; draws a picture of each roll
    do_it_yourself    leaves the adding and the scoring to the pupil
    locked, hidden    the settings that pupils cannot change; those that they do not see

    The read-only traits are `showing`, `scores`, `totals`, `winners` and `finished`.

    In `locked` and `hidden`, "rules" and "settings" each name a group. `hidden` also takes
    "totals", "hint", "undo", "scores", "points", "warning", "teacher" and "read_aloud".
    """

    _PRESENTER = BoardPresenter
    _presenter: BoardPresenter

    @signature_only
    def __init__(
        self,
        rules: Rules | Game | None = None,
        *,
        variation: int | str | Callable[..., bool] = 1,
        scoring: str = "sum",
        cards: int = 12,
        sides: int = 6,
        doubles_end_turn: bool = True,
        one_die_when_low: bool = False,
        dice: int = 2,
        cards_per_move: int | None = None,
        one_die_choice: bool = False,
        shut_wins: bool = False,
        start: Collection[int] | None = None,
        players: int | Sequence[str] = 1,
        names: Sequence[str] = (),
        turns: int = 1,
        computer: str = "none",
        strategies: Mapping[Any, str | Callable[..., Any]] | None = None,
        coach: bool = False,
        real_dice: bool = False,
        dots: bool = False,
        pictures: bool = False,
        do_it_yourself: bool = False,
        seed: int | None = None,
        locked: str | Iterable[str] = (),
        hidden: str | Iterable[str] = (),
        **kwargs: Any,
    ) -> None:
        """Other keywords set ordinary traits, such as `layout`."""

    @setting({})
    def strategies(self, strategies: Any) -> Mapping[int, str | Strategy]:
        """The strategy that plays each seat. Give seats by name or from 0. They read as numbers."""
        # The names are looked up later, as the players may be changing too.
        return {} if strategies is None else strategies

    @state
    def showing(self) -> frozenset[int]:
        """The cards that are showing."""
        return self.game.showing

    @state
    def scores(self) -> Mapping[str, tuple[int, ...]]:
        """The score of each finished turn, by the player's name."""
        return self.game.scores

    @state
    def totals(self) -> Mapping[str, int]:
        """Each player's total score, by name."""
        return self.game.totals

    def _check_game_fits(self, game: Game, given: Settings, seed: int | None) -> None:
        if _has_a_computer(given) and len(game.players) == 1:
            raise SettingError(
                "The computer needs a seat of its own. Give it a Game with players=2, "
                "or write strategies={0: 'best'} to watch it play this one."
            )
        super()._check_game_fits(game, given, seed)

    def _asked_for(self, given: Settings, seed: int | None, has_a_game: bool) -> object:
        # Released identities include the seat that is added for the computer.
        if _has_a_computer(given) and not has_a_game and "names" not in given:
            given = {"players": 2} | given
        return super()._asked_for(given, seed, has_a_game)

    def _read_settings(self) -> Settings:
        return super()._read_settings() | {"strategies": dict(self._presenter.computer.strategies)}

    def _apply_settings(self, settings: Settings) -> None:
        presenter, seats = self._presenter, self._presenter.computer.strategies
        if "strategies" in settings:
            changes = presenter.setup.changes_for(self._in_the_dialog(settings))
            players = check_names(names_in(presenter.settings | changes))
            seats = check_seats(settings["strategies"], players)
        super()._apply_settings(settings)
        presenter.computer.strategies = seats


def _has_a_computer(given: Settings) -> bool:
    return bool(given.get("computer", "none") != "none")
