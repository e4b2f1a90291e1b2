from shutthebox import questions
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.score_table.presenter import ScoreTablePresenter
from tests.driving import tap


def test_the_table_waits_for_the_child_to_work_out_the_last_score():
    board = BoardPresenter({"do_it_yourself": True})
    table = ScoreTablePresenter(board)
    board.play(questions.example_game())
    assert table.view()["table"] is None
    tap(board, "cannot_go")
    tap(board, "check_score", values={"answer": "4"})
    rows = table.view()["table"]["rows"]
    assert [[cell["text"] + "*" * cell["best"] for cell in row["scores"]] for row in rows] == [
        ["3*", "62", "12"],
        ["6", "52", "6*"],
        ["4", "25*", "13"],
    ]
