"""An action reaches its handler only if it fits the handler's signature."""

from collections.abc import Mapping, Sequence
from typing import Literal

import pytest

from shutthebox.runtime.actions import Envelope, Hello, arguments_for, read_as
from shutthebox.runtime.links import Visit
from shutthebox.runtime.presenter import MOVED_ON, Presenter


def handler_taking(annotation):
    def on_test(self, detail):
        pass

    on_test.__annotations__["detail"] = annotation
    return on_test


@pytest.mark.parametrize(
    ("annotation", "fitting", "unfitting"),
    [
        (int, [0, -3], [True, 1.0, "1", None]),
        (bool, [True, False], [0, "true", None]),
        (str, ["", "7"], [7, ["7"], None]),
        (int | None, [2, None], ["2", False]),
        (object, [None, 1.5, {"a": []}], []),
        (Literal["left", "right"], ["left"], ["up", ["left"], {}, None]),
        (Sequence[int], [[], [1, 2]], ["12", [1, "2"], [True], {}]),
        (Mapping[str, int], [{}, {"a": 1}], [[], {"a": "1"}, None]),
        (tuple[str, int], [["a", 1]], [["a"], ["a", 1, 2], [1, "a"], "a1"]),
        (Sequence[tuple[str, str | None]], [[["a", None], ["b", ""]]], [[["a", 1]], ["ab"]]),
    ],
)
def test_a_detail_must_have_its_parameters_type(annotation, fitting, unfitting):
    handler = handler_taking(annotation)
    for value in fitting:
        assert arguments_for(handler, {"detail": value}) == {"detail": value}
    for value in unfitting:
        assert arguments_for(handler, {"detail": value}) is None


class Counter(Presenter):
    KIND = "counter"

    def __init__(self):
        super().__init__()
        self.total = 0

    def on_add(self, number: int, times: int = 1) -> None:
        self.total += number * times
        self.revision += 1

    def _view(self):
        return {"label": "", "speech": ""}


@pytest.mark.parametrize(
    ("action", "total"),
    [
        ({"type": "add", "number": 2, "times": 3}, 6),
        ({"type": "add", "number": 2}, 2),
        ({"type": "add", "number": 2, "self": 1, "unknown": 1}, 2),
        ({"type": "add"}, 0),
        ({"type": "add", "number": 2, "times": "3"}, 0),
        ({"type": "add", "number": 2, "revision": 1}, 0),
        ({"type": "add", "number": 2, "revision": False}, 0),
        ({"type": "subtract", "number": 2}, 0),
        ({"type": ["add"], "number": 2}, 0),
    ],
)
def test_only_a_known_fitting_and_current_action_is_handled(action, total):
    counter = Counter()
    counter.act({"revision": 0, **action})
    assert (counter.total, counter.trouble) == (total, "")


def test_taps_that_waited_together_follow_on_unless_a_cell_has_changed_things():
    counter, tap = Counter(), {"type": "add", "number": 1, "revision": 0, "waited": True}
    counter.act(tap)
    counter.act(tap)
    assert (counter.total, counter.trouble) == (2, "")
    counter.revision += 1
    counter.act(tap)
    assert (counter.total, counter.trouble) == (2, MOVED_ON)


def test_an_ill_typed_field_keeps_its_default():
    assert read_as(Envelope, {"type": "roll", "id": 7, "waited": 1}) == Envelope("roll")
    assert read_as(Hello, {"saved": None, "base": "/a/"}) == Hello(base="/a/")


def test_a_browser_cannot_say_what_only_the_server_knows():
    hello = {"binder": "x", "hub_prefix": "x", "on_a_site": True, "route": "play"}
    assert Visit.of(hello, {}) == Visit(route="play")
