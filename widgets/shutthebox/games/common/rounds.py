"""What a teacher's round does to a pupil's game."""

from collections.abc import Collection
from typing import Any, Protocol

from ...engine.dice import check_seed
from ...locale import say, sentences
from ...runtime.rounds import Round
from ...ui.views import Message
from .earlier import SAFE
from .game_setup import GameSetup
from .scorekeeper import Scorekeeper
from .words import rules_as_a_sentence

ONE_GAME = say("A device has just one contest game. This is yours, as far as it has got.")


class PresenterInRounds(Protocol):
    """What a round needs of a `GamePresenter`."""

    setup: GameSetup[Any]
    scorekeeper: Scorekeeper
    feedback: Message | None
    trouble: str

    def how_far(self) -> str: ...

    def play(self, game: Any) -> None: ...

    def replace_game(self, game: Any) -> None: ...


def join(presenter: PresenterInRounds, new: Round) -> None:
    old, presenter.scorekeeper.round = presenter.scorekeeper.round, new
    presenter.setup.fixed_for_the_round = new.settings.keys()
    if new.start != old.start:
        presenter.feedback = Message(_start(presenter, released=old.settings))
    _keep_to_one_contest_game(presenter)


def catch_up(presenter: PresenterInRounds, saved: dict[str, Any]) -> None:
    """Brings a game that has just been resumed from this save into the round that is on now."""
    if presenter.scorekeeper.missed_a_round(saved):
        had_begun = bool(presenter.how_far())
        news = _start(presenter)
        presenter.feedback = Message(sentences(news, SAFE) if had_begun else news)
    _keep_to_one_contest_game(presenter)


def _start(presenter: PresenterInRounds, released: Collection[str] = ()) -> str:
    """Starts the round's game, and gives the words that announce it."""
    setup, now = presenter.setup, presenter.scorekeeper.round
    values = setup.values_for_a_round(now.settings, released)
    setup.options, setup.chosen_seed = setup.options_in(values), None
    presenter.play(setup.make_game(values, check_seed(now.seed)))
    # Translators: Announces a spell of play that the teacher has started for the whole class.
    news: list[str] = [say("Round {number}!", number=now.number)]
    if now.settings:
        news.append(rules_as_a_sentence(setup.game.rules))
    if now.seed is not None:
        # Translators: The dice will fall the same way for every pupil.
        news.append(say("Everyone has the same dice."))
    return sentences(*news)


def _keep_to_one_contest_game(presenter: PresenterInRounds) -> None:
    """Changes to the game as the server has it, so that no tab can play ahead to see the dice."""
    game, scorekeeper = presenter.setup.game, presenter.scorekeeper
    held = scorekeeper.round.so_far
    if presenter.trouble == ONE_GAME:
        presenter.trouble = ""
    if not (scorekeeper.in_contest and held):
        return
    mine = held._replace(events=game.to_dict()["events"])
    if held.leads_to(mine.events) and not mine.leads_to(held.events):
        # The server stopped before it had stored the last tap or two.
        scorekeeper.send_contest_game()
    elif mine != held:
        presenter.replace_game(game.with_events(held.events))
        presenter.trouble = ONE_GAME
    scorekeeper.identity = held.identity
