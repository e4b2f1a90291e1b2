from scripts.servers import fetch
from tests.browser.exported import assert_exported_as_pictures
from tests.notebooks import write_notebook


def test_each_kind_of_activity_is_exported_as_a_picture(tmp_path, browser):
    cells = {
        "board = ShutTheBox(cards=4); board.game.roll(1, 2); board.game.turn_over(2); board": (
            "Cards showing: 1, 3 and 4. Dice: 1 and 2."
        ),
        "CampDice(players=['Ann', '<b>Bo'], markers=2)": "Ann has 2, <b>Bo has 2",
        "guess = Predict(Question('Which?', 5, choices=[5, 9])); guess": "Which? 5 · 9.",
        "Reveal(guess)": "Make your guess first.",
        "Quiz(Question('Double 4?', 8, picture=pictures.dice(4, 4)))": "Double 4? Dice: 4 and 4.",
        "Question('Double 617?', 1234)": "Double 617?",
        "FindAllWays(7)": "Find every way to make 7.",
        "ScoreEachWay(board)": "scored each way",
        "DiceGrid(board)": "A grid of every roll.",
        "SimulationLab(Rules())": "Strategy: random play",
        "RuleDesigner()": "Best chance of shutting: Impossible",
        "ClassResults(Rules())": "results",
        "Explain('Why?', 'So…', ['this.', 'that.'])": "Why? this. · that.",
        "HandIn()": "Save your work",
        "ClassWork()": "Add the files",
    }
    opening = "from shutthebox import *\nfrom shutthebox import pictures"
    notebook = write_notebook(tmp_path / "all.ipynb", opening, *cells)
    described = assert_exported_as_pictures(notebook, tmp_path, browser)
    for expected, description in zip(cells.values(), described, strict=True):
        assert expected in description


def test_a_lesson_page_is_sent_no_pictures(voila):
    page = fetch(f"{voila.url}/voila/render/play.ipynb")[1]
    assert (b"data-widget=" in page, b"stb-stand-in" in page) == (True, False)
