from shutthebox import Rules
from shutthebox.games.box.designer.presenter import DesignerPresenter
from tests.driving import said, tap


def facts(view, index=0):
    return dict(view["panels"][index]["facts"])


def test_the_designer_keeps_designs_side_by_side():
    designer = DesignerPresenter(Rules(), locked=frozenset({"sides"}))
    tap(designer, "keep")
    view = tap(designer, "change", values={"cards": 6, "doubles_end_turn": False})
    assert facts(view)["Best chance of shutting"] == "16.5%, about 1 in 6"
    assert [
        facts(view, 1)[name]
        for name in ("Best chance of shutting", "Best mean score", "Cards that can never go")
    ] == [
        "Impossible",
        "66.6",
        "7 to 12",
    ]
    assert "has fixed sides" in said(tap(designer, "change", values={"sides": 8}))
    assert len(tap(designer, "remove", index=0)["panels"]) == 1
