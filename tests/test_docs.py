import doctest
import re
from pathlib import Path

import pytest

from shutthebox import CampRules, Rules, camp_odds, evaluate, solve
from shutthebox.lesson.gallery.lessons import read_lesson

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
TEACHERS_PAGES = sorted(ROOT.glob("docs/teachers/*.md"))


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def headings_in(page):
    return re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)


def links_in(page):
    """Lists the file and the anchor of each link and picture that stays in the repository."""
    without_code = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', without_code)
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in links]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text("utf-8")], ids=name_of
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in links_in(page):
        assert target.exists()
        if anchor:
            anchors = [re.sub(r"[^\w -]", "", h.lower()) for h in headings_in(target)]
            assert anchor in [words.replace(" ", "-") for words in anchors], name_of(target)


def test_the_readme_lists_every_page():
    linked = {target for target, _ in links_in(ROOT / "README.md")}
    assert set(PAGES) - linked == {ROOT / "README.md"}


@pytest.mark.parametrize("page", TEACHERS_PAGES, ids=name_of)
def test_a_teachers_page_has_no_python_and_leaves_special_cases_to_the_end(page):
    assert "```python" not in page.read_text("utf-8")
    assert "Special cases" not in headings_in(page)[:-1]


def test_the_list_of_lessons_agrees_with_the_notebooks():
    text = (ROOT / "docs/teachers/getting-started.md").read_text("utf-8")
    rows = set()
    for notes in ROOT.glob("lessons/*.md"):
        about = read_lesson(notes.with_suffix(".ipynb"))
        rows.add(f"| {about.title} | {about.topic} | {about.ages} | {about.minutes} |")
    assert set(re.findall(r"^\|.* \d+ \|$", text, re.MULTILINE)) == rows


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
