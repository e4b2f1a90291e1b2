"""A teacher's own Arabic shows its sums and negative numbers as ours does, on every host."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running, shutthebox, web_host
from tests.browser.players import Activity
from tests.browser.test_right_to_left import figures_as_seen, part
from tests.notebooks import words, write_notebook
from tests.sites import built

# The words are such as "What is", "It makes" and "Begin at".
PROSE = """# درس
ما ناتج 8 - 5 = **3** هنا"""
QUIZ = """
from shutthebox import Question, Quiz, pictures

Quiz(
    Question(
        "ما ناتج 3 − 7؟",
        -4,
        choices=[-10, -4, "ناتج 9 - 2", 4],
        picture=pictures.caption("ابدأ من 3 - 1"),
        wrong={4: "هذا ناتج 7 − 3."},
        explain="لأن 3 - 7 = -4",
    )
)
"""


@pytest.fixture(
    scope="module",
    params=[
        "class",
        "voila",
        pytest.param("site", marks=pytest.mark.site),
    ],
)
def address(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    lesson = write_notebook(folder / "own.ipynb", words(PROSE), QUIZ)
    with ExitStack() as stack:
        if request.param == "class":
            yield stack.enter_context(running(a_class(lesson, 5))).printed("Pupils") + "&"
        elif request.param == "voila":
            server = stack.enter_context(running(shutthebox("serve", folder)))
            yield f"{server.url}/voila/render/own.ipynb?"
        else:
            request.getfixturevalue("site_folder")
            site = built(tmp_path_factory.mktemp("site"), "--from", folder)
            yield f"{stack.enter_context(running(web_host(site))).url}/own.html?"


@pytest.mark.parametrize("language", ["ar", "en"])
def test_sums_run_from_left_to_right(address, language, visit):
    quiz = Activity(visit(address, locale=language), 0)
    choices = quiz.root.locator(".stb-choice-button")
    expect(choices).to_have_count(4)
    assert figures_as_seen(quiz.page.locator(".stb-prose p")) == "8-5=3"
    assert figures_as_seen(part(quiz, ".stb-question")) == "3−7"
    picture = visit(part(quiz, ".stb-picture img").get_attribute("src"))
    assert figures_as_seen(picture.locator("text")) == "3-1"
    assert list(map(figures_as_seen, choices.all())) == ["−10", "−4", "9-2", "4"]
    for choice, reply in ((0, "-10"), (3, "7−3"), (1, "3-7=-4")):
        quiz.use(choices.nth(choice))
        quiz.use(part(quiz, ".stb-primary"))
        assert figures_as_seen(quiz.message) == reply
