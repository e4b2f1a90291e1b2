"""The dice grid, the designer and the labs open old saves, and survive damaged ones."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.camp.lab import CampLabPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


MAKERS = {
    "dice-grid": lambda: DiceGridPresenter(NINE, frozenset({2, 9})),
    "designer": lambda: DesignerPresenter(Rules(cards=6)),
    "box-lab": lambda: BoxLabPresenter(NINE, ["best_shut"], 1),
    "camp-lab": lambda: CampLabPresenter(CampRules(players=2), [], 1),
}


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ("dice-grid", "2 marked"),
        ("designer", "Design 1"),
        ("box-lab", "110 turns"),
        ("camp-lab", "3 players"),
    ],
)
def test_version_1_opens(kind, shown):
    presenter = MAKERS[kind]()
    assert presenter.arrive(
        Visit(saved=(Path(__file__).parents[1] / f"samples/{kind}-v1.json").read_text())
    )
    assert shown in json.dumps(presenter.view())


@pytest.mark.parametrize("kind", MAKERS)
@settings(max_examples=25)
@given(data=st.data())
def test_any_actions_and_any_damage_leave_a_working_bench(kind, data):
    presenter, again = MAKERS[kind](), MAKERS[kind]()
    kinds = st.sampled_from([name[3:] for name in dir(presenter) if name.startswith("on_")])
    names = st.sampled_from(["cards", "strategy", "rival", "markers"])
    for action, name, value in data.draw(
        st.lists(st.tuples(kinds, names, st.just(1) | oracle.any_json), max_size=8)
    ):
        tap(presenter, action, count=value, index=value, roll=[value, 1], values={name: value})
    assert again.arrive(Visit(saved=presenter.save()))
    assert again.save() == presenter.save()
    saved = json.loads(presenter.save())
    again.arrive(
        Visit(
            saved=json.dumps(
                saved | {data.draw(st.sampled_from([*saved])): data.draw(oracle.any_json)}
            )
        )
    )
    assert again.view()["speech"]
