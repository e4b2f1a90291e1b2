"""A board's finished game, scored each way."""

from ....engine.names import shown_name
from ....engine.scoring import USUAL_SCORINGS
from ....lesson.question_pane import card_view
from ....locale import listed, say, say_as, say_count
from ....questions.scores import lowest, rescored
from ....runtime.presenter import Presenter, Untyped
from ....ui.stills import StillPart, StillText
from ....ui.views import Message
from ..board.state import BoardState


class ScoreTablePresenter(Presenter):
    KIND = "score-table"

    def __init__(self, board: BoardState) -> None:
        super().__init__()
        self._board = board

    def still(self, view: Untyped) -> list[StillPart]:
        table = view["table"]
        cells = [
            # Translators: One cell of a table: "Red, Add the cards: 12".
            StillText(say("{row}, {column}: {value}", row=name, column=column, value=cell["text"]))
            for name, *row in (table["rows"] if table else ())
            for column, cell in zip(table["columns"][1:], row, strict=True)
        ]
        return card_still(view, *cells)

    def _view(self) -> Untyped:
        # Translators: Heads a card that has a table of scores.
        kind = say("Look closely")
        # Translators: The same game, with its scores worked out by each way of scoring.
        text, game = say("Your game, scored each way."), self._board.game
        # Not `game.over`: in "do it yourself" the last score may still be the child's to find.
        if self._board.phase != "over":
            waiting = Message(say("Finish a game on the board, then look here."))
            return card_view(kind, text, waiting, table=None)
        totals = {label: rescored(game, scoring) for scoring, label in USUAL_SCORINGS.items()}
        winners = {label: lowest(scores) for label, scores in totals.items()}
        rows = [
            [
                shown_name(name),
                *({"text": str(totals[way][name]), "best": name in winners[way]} for way in totals),
            ]
            for name in game.players
        ]
        first, *rest = winners.values()
        message = Message(say("The scoring changed who wins! Can you say why?"), "good")
        if all(other == first for other in rest):
            # Translators: In every way of scoring. The count is how many players are in {names}.
            same = say_count(
                "{names} came first every way. Play again: can it change?",
                "{names} came first every way. Play again: can it change?",
                len(first),
                names=listed(map(shown_name, first)),
            )
            message = Message(same, "end")
        # Translators: A screen reader says this before the winning score: "lowest: 3".
        best = say_as("score", "lowest:")
        table = {"columns": [say("Player"), *totals], "rows": rows, "best": best}
        return card_view(kind, text, message, table=table, done=True)
