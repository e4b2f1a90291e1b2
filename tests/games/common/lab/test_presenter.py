import csv
import io
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.camp.lab import CampLabPresenter
from tests import oracle
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def facts(view, index=0):
    return dict(view["panels"][index]["facts"])


def test_the_lab_fills_and_hides_the_exact_answer_until_asked():
    lab = BoxLabPresenter(NINE, ["best_shut"], 1)
    assert "first" in said(tap(lab, "reveal"))
    view, shown = tap(lab, "run", count=10_000, moving=True), []
    while view["tick"]:
        shown.append(int(view["progress"].split()[0].replace(",", "")))
        view = tap(lab, "tick")
    assert (len(set(shown)), view["progress"]) == (9, "10,000 turns")
    assert "exact chance" not in json.dumps(view).lower()
    assert said(tap(lab, "reveal")).endswith(
        "With best play for shutting, the exact chance of shutting is 7.1%."
    )
    view = tap(lab, "change", values={"rival": "random"})
    assert "The lowest mean score: best play for shutting." in said(view)
    assert sum(int(row[1].replace(",", "")) for row in view["charts"][1]["table"]["rows"]) == 10_000


def test_the_download_holds_what_the_page_shows():
    lab = BoxLabPresenter(NINE, ["best_shut"], 1)
    view = tap(lab, "run", count=100)
    rows = list(csv.DictReader(io.StringIO(tap(lab, "download")["download"]["text"])))
    assert (
        f"{sum(int(row['score: best_shut']) for row in rows) / 100:.2f}"
        == facts(view)["Mean score"]
    )
    assert (rows[0]["format"], "cards=9" in rows[0]["rules"]) == ("shutthebox/results 2", True)


def test_a_faulty_strategy_in_the_lab_loses_nothing():
    def mine(showing, roll, moves):
        return 99

    lab = BoxLabPresenter(NINE, ["best", "random", mine], 1)
    before = facts(tap(lab, "run", count=100))
    view = tap(lab, "change", values={"strategy": "mine"})
    assert (said(view).startswith("mine returned 99"), facts(view)) == (True, before)


def test_the_camp_lab_says_when_its_answer_is_an_estimate():
    lab = CampLabPresenter(CampRules(players=2), [], 1)
    tap(lab, "run", count=10)
    assert said(tap(lab, "reveal")) == "The exact chance is 22.5% for seat 1, and 77.5% for seat 2."
    assert tap(lab, "change", values={"players": 8})["progress"] == "0 games"
    tap(lab, "run", count=1)
    assert "estimated chance" in said(tap(lab, "reveal"))


@settings(max_examples=25)
@given(oracle.any_rules, st.sampled_from([1, 100]))
def test_the_lab_can_chart_any_rules(rules, count):
    lab = BoxLabPresenter(rules, ["best", "random"], 1)
    tap(lab, "run", count=count)
    for chart in json.loads(json.dumps(tap(lab, "reveal"), allow_nan=False))["charts"][:2]:
        assert sum(int(row[1]) for row in chart["table"]["rows"]) == count
