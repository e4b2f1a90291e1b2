from shutthebox.games.box.hunt.presenter import HuntPresenter
from tests import oracle
from tests.driving import answer, said, tap


def test_finding_all_the_ways():
    hunt = HuntPresenter(8, 9)
    assert said(answer(hunt, 4, 3)) == "4 + 3 makes 7. You need 8."
    assert len(answer(hunt, 4, 5)["found"]) == 1
    assert (
        said(answer(hunt, 5, 3)) == "You have that one already. 5 + 3 uses the same cards as 3 + 5."
    )
    assert "still more" in said(tap(hunt, "finish"))
    for way in oracle.allowed(3, range(1, 10), (4, 4)):
        assert not answer(hunt, *way)["done"]
    assert said(tap(hunt, "finish")) == "You found them all: 6 ways!"
