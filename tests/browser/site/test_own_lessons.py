"""A teacher's own notebooks, built on a computer that has no Node."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.servers import build_site, running, web_host
from shutthebox.hosts.site.downloads import cache_folder
from tests.browser.players import Activity, Board, Widget
from tests.browser.test_bench import run
from tests.browser.test_house_rules import OWN_RULE, play_the_own_rule
from tests.notebooks import words, write_notebook

pytestmark = pytest.mark.site

OWN_STRATEGY = """
import tomllib
from shutthebox import Rules, SimulationLab

def mine(showing, roll, moves):
    return max(moves, key=max)

print(tomllib.loads("said = '<b>Hello</b> </script>'")["said"])
SimulationLab(Rules(variation=3, cards=9, doubles_end_turn=False), mine)
"""
AT_RANDOM = """
import random
from shutthebox import Question, Quiz

number = random.randrange(10**6)
Quiz(Question(f"Type {number}", number))
"""
BOARD = "from shutthebox import *\nShutTheBox(variation=3, doubles_end_turn=False)"


def test_own_lessons_play_from_source_files(site_folder, tmp_path, visit):
    # `site_folder` has filled the cache, so this build needs no npm either.
    write_notebook(tmp_path / "Year 4 & 5 #1 é.ipynb", words("# Mine\n[Next](lab.ipynb)"), BOARD)
    write_notebook(tmp_path / "lab.ipynb", words("# Lab"), OWN_STRATEGY)
    write_notebook(tmp_path / "quiz.ipynb", words("# Quiz"), AT_RANDOM)
    write_notebook(tmp_path / "rule.ipynb", words("# Rule"), OWN_RULE)
    (tmp_path / "quiz.md").write_text("![A die](die.svg) [Sheet](sheet.pdf) [Lab](lab.ipynb)")
    (tmp_path / "die.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9"/>')
    (tmp_path / "sheet.pdf").write_text("%PDF")
    bare = {"PATH": "", "SHUTTHEBOX_CACHE": str(copy_of_the_downloads(tmp_path / "cache"))}
    result = build_site(tmp_path / "site", "--from", tmp_path, "--for-teachers", environment=bare)
    assert (result.returncode, result.stderr) == (0, "")
    assert "will start more slowly" in result.stdout
    with running(web_host(tmp_path / "site")) as server:
        page = visit(server.url)
        page.get_by_text("Mine").click()
        Board(page).play_turn(3, "sum", 12, False)
        page.get_by_role("link", name="Next").click()
        expect(page.get_by_text("<b>Hello</b> </script>")).to_be_visible()
        lab = Widget(page, ".stb-bench")
        run(lab, "100")
        lab.press("Show the exact answer")
        # The biggest card's mean score, from docs/teachers/maths.md.
        expect(lab.root).to_contain_text("11.37")
        page.goto(f"{server.url}/rule.html")
        play_the_own_rule(page)
        page.goto(f"{server.url}/quiz.html")
        quiz = Activity(page)
        quiz.root.get_by_role("textbox").fill(re.search(r"Type (\d+)", quiz.root.inner_text())[1])
        quiz.press("Check")
        expect(quiz.root.get_by_role("button", name="Check")).to_have_count(0)
        page.goto(f"{server.url}/notes/quiz.html")
        expect(page.get_by_alt_text("A die")).to_have_js_property("naturalWidth", 9)
        with page.expect_download() as download:
            page.get_by_role("link", name="Sheet").click()
        assert download.value.path().read_text() == "%PDF"
        page.get_by_role("link", name="Lab").click()
        expect(page).to_have_title("Lab")


def copy_of_the_downloads(folder):
    return shutil.copytree(cache_folder(), folder, ignore=shutil.ignore_patterns("*.pack", "tmp*"))
