"""A board's finished game, scored each way."""

from ...engine.scoring import USUAL_SCORINGS
from ...engine.words import isolated, listed
from ...page.presenter import Message, Presenter, View
from ...questions.scores import lowest, rescored
from ..board.state import BoardState
from ..shared.card import card_view


class ScoreTablePresenter(Presenter):
    KIND = "score-table"

    def __init__(self, board: BoardState) -> None:
        super().__init__()
        self._board = board

    def _view(self) -> View:
        kind, text, game = "Look closely", "Your game, scored each way.", self._board.game
        # Not `game.over`: in "do it yourself" the last score may still be the child's to find.
        if self._board.phase != "over":
            waiting = Message("Finish a game on the board, then look here.")
            return card_view(kind, text, waiting, table=None)
        totals = {label: rescored(game, scoring) for scoring, label in USUAL_SCORINGS.items()}
        winners = {label: lowest(scores) for label, scores in totals.items()}
        rows = [
            [
                name,
                *({"text": str(totals[way][name]), "best": name in winners[way]} for way in totals),
            ]
            for name in game.players
        ]
        first, *rest = winners.values()
        message = Message("The scoring changed who wins! Can you say why?", "good")
        if all(other == first for other in rest):
            names = listed(map(isolated, first))
            message = Message(f"{names} came first every way. Play again: can it change?", "end")
        table = {"columns": ["Player", *totals], "rows": rows, "best": "lowest"}
        return card_view(kind, text, message, table=table, done=True)
