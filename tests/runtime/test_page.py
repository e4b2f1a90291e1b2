import gc
import random
import weakref

import ipywidgets
import numpy as np
import pytest

from shutthebox import Rules, ShutTheBox, simulate
from shutthebox.runtime.library import Library
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from tests.lessons.reading import WITH_ACTIVITIES, open_lesson
from tests.notebooks import write_notebook


def from_browser(widget, kind, **details):
    widget._activity.receive(
        {"type": kind, "revision": widget._frame["view"]["revision"], **details}
    )
    return widget._frame["view"]


def test_a_second_visitor_gets_the_same_lesson_with_a_game_and_dice_of_their_own():
    (first,), (second,) = (open_lesson("play", Page()) for _ in range(2))
    untouched = second._frame
    assert from_browser(first, "roll")["dice"]["count"] == "Roll 1"
    assert second._frame is untouched
    assert first.game.seed != second.game.seed
    view = from_browser(second, "hello", query="?cards=5")
    assert (view["label"], second.cards, first.cards) == ("Shut the Box", 5, 12)
    keys = [(one._frame["identity"], one._frame["copy"]) for one in (first, second)]
    assert keys[0] == keys[1]


def test_alike_widgets_on_one_page_are_kept_apart_and_share_one_script():
    page = Page()
    with page.running():
        boards = ShutTheBox(), ShutTheBox()
    assert [board._frame["copy"] for board in boards] == [1, 2]
    assert boards[1]._frame["view"]["label"] == "Shut the Box 2"
    assert len([one for one in page.widgets if isinstance(one, Library)]) == 1
    assert len(boards[0]._esm) < 1000


def test_a_notebook_that_has_closed_every_widget_gets_the_script_again():
    with Page().running():
        closed = ShutTheBox()._library
        closed.close()
        assert ShutTheBox()._library.comm


@pytest.mark.parametrize("name", [*WITH_ACTIVITIES, "probability-bench"])
def test_a_closed_page_frees_all_of_its_widgets(name):
    page = Page()
    open_lesson(name, page)
    watched = [weakref.ref(widget) for widget in page.widgets]
    page.close()
    gc.collect()
    assert len(watched) > 2
    assert [one() for one in watched if one()] == []


def test_stock_widgets_are_freed_too(tmp_path):
    notebook = Notebook.read(write_notebook(tmp_path / "n", "import ipywidgets as w; w.Button();"))
    open_before, page = set(ipywidgets.widgets.widget._instances), Page()
    notebook.run(page)
    assert len(ipywidgets.widgets.widget._instances) == len(open_before) + 3
    page.close()
    assert set(ipywidgets.widgets.widget._instances) == open_before


def test_one_pages_seed_is_not_anothers():
    seeded, other, outside = Page(), Page(), random.getstate()
    with seeded.running():
        random.seed(1)
        drawn = [random.random()]
    with other.running():
        others = random.random()
    with seeded.running():
        drawn.append(random.random())
    alone = random.Random(1)
    assert drawn == [alone.random(), alone.random()]
    assert others not in drawn
    assert random.getstate() == outside


def test_a_built_in_strategy_never_touches_the_global_generators(monkeypatch):
    for module in (random, np.random):
        monkeypatch.setattr(module, "seed", lambda seed: pytest.fail("It was reseeded"))
    assert simulate(Rules(), "random", turns=10, seed=1).turns == 10


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("1\n2", [2]),
        ("x = 1", []),
        ("'é';  # not shown", []),
        ("3  # shown;", [3]),
        ("display(1, 2)\nNone", [1, 2]),
        ("from IPython.display import display as show\nshow(1)", [1]),
        ("", []),
    ],
)
def test_a_cell_shows_what_jupyter_would(tmp_path, source, shown):
    assert Notebook.read(write_notebook(tmp_path / "n", source)).run(Page()) == [shown]


def test_a_page_with_no_comms_still_links_and_holds_its_widgets(tmp_path):
    cells = (
        "import ipywidgets\nfrom shutthebox import *\nboard = ShutTheBox()\nboard",
        "box = ipywidgets.VBox([board])\nother = ShutTheBox()\nother",
        "link = ipywidgets.dlink((board, 'cards'), (other, 'cards'))",
    )
    page = Page()
    page.needs_comms = False
    (board,), (other,), _ = Notebook.read(write_notebook(tmp_path / "a.ipynb", *cells)).run(page)
    board.cards = 5
    assert (other.comm, len(other._frame["view"]["cards"])) == (None, 5)
    page.close()
    assert (page.widgets, page.activities, board.comm) == ([], [], None)
