"""What a teacher's round, and sharing a device, do to a pupil's game."""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from ...engine.dice import check_seed
from ...locale import say, sentences
from ...runtime.rounds import Round
from ...ui.views import Message
from .earlier import SAFE
from .game_setup import GameSetup
from .scorekeeper import Scorekeeper
from .words import rules_as_a_sentence

ONE_GAME = say("You have just one contest game. This is yours, as far as it has got.")


class PresenterInRounds(Protocol):
    """What a round needs of a `GamePresenter`."""

    setup: GameSetup[Any]
    scorekeeper: Scorekeeper
    feedback: Message | None
    trouble: str

    def how_far(self) -> str: ...

    def configure(self, changes: Mapping[str, Any]) -> None: ...

    def play(self, game: Any) -> None: ...

    def replace_game(self, game: Any) -> None: ...


def join(presenter: PresenterInRounds, new: Round) -> None:
    old, presenter.scorekeeper.round = presenter.scorekeeper.round, new
    presenter.setup.fixed_for_the_round = new.settings.keys()
    if new.sharers and not old.sharers:
        setup = presenter.setup
        setup.lessons_own["players"] = setup.players_with_seats_for(len(new.sharers))
        presenter.configure({"players": setup.lessons_own["players"]})
        _name_the_sharers(presenter)
    if new.start != old.start:
        presenter.feedback = Message(_start(presenter, released=old.settings))
    _keep_to_one_contest_game(presenter)


def catch_up(presenter: PresenterInRounds, saved: dict[str, Any]) -> None:
    """Brings a game that has just been resumed from this save into the round that is on now."""
    _name_the_sharers(presenter)
    if presenter.scorekeeper.missed_a_round(saved):
        had_begun = bool(presenter.how_far())
        news = _start(presenter)
        presenter.feedback = Message(sentences(news, SAFE) if had_begun else news)
    _keep_to_one_contest_game(presenter)


def saved_game(presenter: PresenterInRounds) -> dict[str, Any]:
    """Gives the game's part of a save. A contest's seed is left out, as the browser can read it.

    The rolls so far are written as if they had been typed, so the game opens with any other seed.
    """
    game, scorekeeper = presenter.setup.game.to_dict(), presenter.scorekeeper
    if not scorekeeper.in_contest:
        return {"game": game}
    events = [["typed" if kind == "roll" else kind, *numbers] for kind, *numbers in game["events"]]
    other_seed = int(scorekeeper.identity[1:], 16)
    return {"game": game | {"seed": other_seed, "events": events}, "contest": True}


def game_to_open(saved: dict[str, Any], now: Round) -> dict[str, Any]:
    """Undoes `saved_game` while that contest is still on, from the server's own copy."""
    game: dict[str, Any] = saved["game"]
    if saved.get("contest") and now.seed is not None and saved.get("round") == now.start:
        return game | {"seed": now.seed, "events": now.so_far.events if now.so_far else []}
    return game


def _name_the_sharers(presenter: PresenterInRounds) -> None:
    """Puts each pupil's animal on their seat. In a game for one, the two share that seat."""
    game, sharers = presenter.setup.game, presenter.scorekeeper.round.sharers
    if len(game.players) >= len(sharers) > 0:
        game.rename([*sharers, *game.players[len(sharers) :]])
    elif sharers:
        game.rename(["".join(sharers)])


def _start(presenter: PresenterInRounds, released: Collection[str] = ()) -> str:
    """Starts the round's game, and gives the words that announce it."""
    setup, now = presenter.setup, presenter.scorekeeper.round
    values = setup.values_for_a_round(now.settings, released)
    setup.options, setup.chosen_seed = setup.options_in(values), None
    presenter.play(setup.make_game(values, check_seed(now.seed)))
    _name_the_sharers(presenter)
    # Translators: Announces a spell of play that the teacher has started for the whole class.
    news: list[str] = [say("Round {number}!", number=now.number)]
    if now.settings:
        news.append(rules_as_a_sentence(setup.game.rules))
    if now.seed is not None:
        # Translators: The dice will fall the same way for every pupil.
        news.append(say("Everyone has the same dice."))
    if now.is_only_practice:
        news.append(say("This game is just for practice."))
    return sentences(*news)


def _keep_to_one_contest_game(presenter: PresenterInRounds) -> None:
    """Changes to the game as the server has it, so that no older save can undo a roll."""
    game, scorekeeper = presenter.setup.game, presenter.scorekeeper
    held = scorekeeper.round.so_far
    if presenter.trouble == ONE_GAME:
        presenter.trouble = ""
    if not (scorekeeper.in_contest and held):
        return
    mine = held._replace(events=game.to_dict()["events"])
    if held.leads_to(mine.events) and not mine.leads_to(held.events):
        # The server has yet to hear of the last tap or two.
        scorekeeper.send_contest_game()
    elif mine != held:
        presenter.replace_game(game.with_events(held.events))
        presenter.trouble = ONE_GAME
    scorekeeper.identity = held.identity
