"""The games that a Camp Dice table has finished: who won each, and how to check that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ....engine.checks import check_choice
from ....engine.dice import check_seed
from ....engine.errors import SaveError
from ....locale import say
from ....runtime.identities import RESULT_ID
from ....runtime.marks import Result
from ...common.export import read_settings, write_rules

MOST_GAMES_KEPT = 40
# Translators: A part of a damaged save, in "{name} must be a whole number from 0 to 3...".
A_WINNER = say("A winner")


class Win(NamedTuple):
    """The seat that won a game, and the seat that started it. Both count from 0."""

    winner: int
    first: int

    def winning_seat(self, players: int) -> int:
        """Numbers the winner's seat from 1, which is whoever rolled first."""
        return (self.winner - self.first) % players + 1


class PastGame(NamedTuple):
    """All that is needed to replay a finished game, as Camp Dice has no choices in it."""

    id: str
    rules: str
    seed: int
    first: int

    def start(self) -> CampGame:
        rules = CampRules(**read_settings(self.rules, CampRules))
        return CampGame(rules, None, check_seed(int(self.seed)), self.first)

    def replayed_result(self) -> Result:
        game = self.start()
        while not game.over:
            game.roll()
        return Result(write_rules(game.rules), self.id, winning_seat(game))


def winning_seat(game: CampGame) -> int:
    return Win(game.seat, game.first).winning_seat(len(game.players))


def read_wins(saved: Sequence[Any], players: int) -> tuple[Win, ...]:
    seats = range(players)
    return tuple(
        Win(check_choice(A_WINNER, winner, seats), check_choice("first", first, seats))
        for winner, first in saved
    )


def read_past_games(saved: Sequence[Any]) -> tuple[PastGame, ...]:
    games = tuple(PastGame(*fields) for fields in saved[-MOST_GAMES_KEPT:])
    for past in games:
        if not RESULT_ID.fullmatch(past.id):
            raise SaveError(say("A saved game's id cannot be read."))
        # This validates the rules, the seed and the first seat.
        past.start()
    return games
