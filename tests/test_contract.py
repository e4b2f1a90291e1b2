"""The scripts' types are generated from the presenters' annotations."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from scripts.contract import CONTRACT, Types, contract
from shutthebox.runtime.actions import Hello
from shutthebox.runtime.presenter import Presenter


def test_it_is_not_stale():
    assert CONTRACT.read_text(encoding="utf-8") == contract(), "Run python -m scripts.contract"


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


@pytest.mark.parametrize(
    ("annotation", "spelt"),
    [
        (int | float | None, "number | null"),
        (object, "unknown"),
        (Literal["a", 1], '"a" | 1'),
        (Side, '"left" | "right"'),
        (Sequence[str | bool], "Array<string | boolean>"),
        (tuple[int, ...], "Array<number>"),
        (tuple[str, int], "[string, number]"),
        (Mapping[str, list[int]], "Record<string, Array<number>>"),
    ],
)
def test_a_json_type_is_spelt_in_typescript(annotation, spelt):
    assert Types().spell(annotation) == spelt


@pytest.mark.parametrize("annotation", [Any, dict[str, Any], list, set[int], bytes, Presenter])
def test_any_other_type_is_refused(annotation):
    with pytest.raises(TypeError, match="Use a JSON type"):
        Types().spell(annotation)


class TreeView(TypedDict):
    label: str
    children: NotRequired[list["TreeView"]]


def test_a_view_becomes_an_interface():
    types = Types()
    assert types.spell(TreeView | None) == "TreeView | null"
    assert types.interfaces == {
        "TreeView": "interface TreeView {\n  label: string;\n  children?: Array<TreeView>;\n}"
    }


def test_each_field_that_is_read_from_an_action_is_optional():
    types = Types()
    assert "  saved?: string;" in types.interfaces[types.spell(Hello)]


def test_two_views_cannot_share_a_name():
    types = Types()
    types.spell(TreeView)
    with pytest.raises(TypeError, match="Two views are called TreeView"):
        types.spell(TypedDict("TreeView", {"height": int}))


def test_a_handlers_signature_is_its_actions_type():
    class Chooser(Presenter):
        def on_choose(self, card: int, hint: str = "") -> None:
            pass

    actions = list(Types().actions_of(Chooser))
    assert '{ type: "choose"; card: number; hint?: string }' in actions
    assert '{ type: "close" }' in actions
