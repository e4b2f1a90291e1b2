import doctest
import re
from pathlib import Path

import pytest

from shutthebox import CampRules, Rules, camp_odds, evaluate, solve

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```python" in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_figures_on_the_maths_page():
    text = (ROOT / "docs/teachers/maths.md").read_text("utf-8")
    rules = Rules(variation=3, cards=9, doubles_end_turn=False)
    for name in ("best_shut", "best", "biggest_card", "random"):
        odds = evaluate(rules, name)
        assert f"| {odds.shut_chance:.2%} | {odds.mean_score:.2f} |" in text
    for cards in ({3}, {1, 2}):
        assert f"about {solve(rules).mean_score_from(cards):.2f}" in text
    for players, markers in ((3, 10), (4, 6), (5, 3), (6, 2), (9, 1)):
        assert camp_odds(CampRules(players, markers)).exact
