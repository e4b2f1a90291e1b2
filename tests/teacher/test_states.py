from xml.etree import ElementTree

from shutthebox.runtime.marks import State
from shutthebox.teacher.grid.grid import STEP_STATES
from shutthebox.teacher.states import look_of


def test_every_state_has_its_own_words():
    assert len({look_of(state).label for state in State}) == len(State)
    assert [look_of(state).counted(3) for state in State] == [f"3 {state}" for state in State]


def test_the_grid_tells_its_states_apart_without_colour():
    svgs = [ElementTree.fromstring(look_of(state).shape["svg"]) for state in STEP_STATES]
    assert len({svg[0].get("d") for svg in svgs}) == len(STEP_STATES)
