"""A board's finished game, scored each way."""

from typing import TypedDict

from ....engine.names import shown_name
from ....engine.scoring import USUAL_SCORINGS
from ....lesson.question_pane import QuestionPaneView, question_pane, question_still
from ....locale import listed, say, say_as, say_count
from ....questions.scores import lowest, rescored
from ....runtime.presenter import Presenter
from ....ui.stills import StillPart, StillText
from ....ui.views import Message
from ..board.presenter import BoardPresenter


class ScoreCellView(TypedDict):
    text: str
    best: bool


class ScoredPlayerView(TypedDict):
    name: str
    # A total for each way of scoring.
    scores: list[ScoreCellView]


class ScoringsView(TypedDict):
    columns: list[str]
    rows: list[ScoredPlayerView]
    # What a screen reader says before a best score.
    best: str


class ScoreTableView(QuestionPaneView):
    # None until the board's game is over.
    table: ScoringsView | None


class ScoreTablePresenter(Presenter[ScoreTableView]):
    KIND = "score-table"

    def __init__(self, board: BoardPresenter) -> None:
        super().__init__()
        self._board = board

    def still(self, view: ScoreTableView) -> list[StillPart]:
        table = view["table"]
        if table is None:
            return question_still(view)
        cells = [
            # Translators: One cell of a table: "Red, Add the cards: 12".
            say("{row}, {column}: {value}", row=row["name"], column=column, value=cell["text"])
            for row in table["rows"]
            for column, cell in zip(table["columns"][1:], row["scores"], strict=True)
        ]
        return question_still(view, *map(StillText, cells))

    def _view(self) -> ScoreTableView:
        # Translators: Heads a box that has a table of scores.
        heading = say("Look closely")
        # Translators: The same game, with its scores worked out by each way of scoring.
        text, game = say("Your game, scored each way."), self._board.game
        # `game.over` is true too soon: in "do it yourself" the pupil has the last score to find.
        if self._board.phase != "over":
            waiting = Message(say("Finish a game on the board, then look here."))
            return {**question_pane(heading, text, waiting), "table": None}
        totals = {label: rescored(game, scoring) for scoring, label in USUAL_SCORINGS.items()}
        winners = {label: lowest(scores) for label, scores in totals.items()}
        rows: list[ScoredPlayerView] = [
            {
                "name": shown_name(name),
                "scores": [
                    {"text": str(totals[way][name]), "best": name in winners[way]} for way in totals
                ],
            }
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
        table: ScoringsView = {"columns": [say("Player"), *totals], "rows": rows, "best": best}
        return {**question_pane(heading, text, message, done=True), "table": table}
