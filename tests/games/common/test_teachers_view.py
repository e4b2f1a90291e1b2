"""The teacher's copy of a game's view may go on the projector, so it has no typed name."""

import json

import pytest

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from tests.driving import tap

NAMED = {"players": 2, "names": ["Typed one", "Typed two"]}


def tap_on(presenter):
    """Makes the next right move, and then a wrong one, whose refusal may name a player."""
    if presenter.phase == "choose":
        presenter.game.turn_over(presenter.game.moves[0])
    elif presenter.phase == "move":
        for move in presenter.game.finished[-1].passes:
            tap(presenter, "send", to=move.to)
        tap(presenter, "done")
    else:
        tap(presenter, presenter.view()["primary"]["action"]["type"])
    yield presenter.view()
    yield tap(presenter, "send", to=99)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (BoardPresenter, {"cards": 6, "coach": True}),
        (CampPresenter, {"markers": 5}),
        (CampPresenter, {"markers": 5, "you_move_them": True}),
    ],
)
def test_no_moment_of_a_game_shows_the_teacher_a_typed_name(kind, settings):
    presenter = kind(NAMED | settings, seed=1)
    while presenter.phase != "over":
        for view in tap_on(presenter):
            assert "Typed" in json.dumps(view)
            assert "Typed" not in json.dumps(presenter.for_the_teacher(view))
            assert presenter.view() == view
