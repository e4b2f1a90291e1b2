from io import BytesIO
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shutthebox import Explain, FindAllWays, Predict, Quiz, Reveal, ShutTheBox
from tests import oracle
from tests.browser import checks
from tests.browser.hosted import assert_no_broken_links
from tests.browser.non_reader import listening
from tests.browser.players import Activity, Board
from tests.lessons.reading import LESSONS, WITH_NOTES, widgets_of

WAYS_TO_VISIT = [
    ("phone", "touch", "light"),
    ("projector", "keyboard", "dark"),
    ("tablet", "mouse", "light"),
]


def play_board(board, model):
    rules = model.rules
    for turn in range(model.players * model.turns):
        if turn:
            board.press("Next turn")
        board.play_turn(rules.variation, rules.scoring, rules.cards, False, model.do_it_yourself)


def complete(activity, model):
    if isinstance(model, Quiz):
        for place, question in enumerate(model.questions):
            if place:
                activity.press("Next")
            activity.answer(question, question.answer)
            expect(activity.message).to_contain_text("That's right!")
    elif isinstance(model, Predict):
        activity.answer(model.question, model.question.choices[0], "That's my guess")
    elif isinstance(model, Explain) and model.endings:
        activity.press(model.endings[-1])
    elif isinstance(model, Explain):
        activity.root.get_by_role("textbox").fill("Because it is hard to get.")
        activity.press("That's my answer")
    elif isinstance(model, Reveal):
        activity.press("Show the answer")
    elif isinstance(model, FindAllWays):
        for way in oracle.allowed(3, model._presenter.showing, (model._presenter.total, 0)):
            activity.press(*(f"Card {card}" for card in way), "Check")
        activity.press("That's all of them")


@pytest.mark.parametrize(
    ("name", "host"),
    [
        *((name, "class") for name in WITH_NOTES[:5]),
        ("make-the-total", "voila"),
        pytest.param("make-the-total", "site", marks=pytest.mark.site),
    ],
    indirect=["host"],
)
def test_a_pupil_completes_the_lesson_and_a_reload_keeps_it(host, visit, name):
    size, by, theme = WAYS_TO_VISIT[WITH_NOTES.index(name) % 3]
    page = visit(
        host.address(name), checks.SIZES[size], has_touch=by == "touch", color_scheme=theme
    )
    page.wait_for_selector("[data-alive]")
    expect(page).to_have_title(LESSONS[name].title)
    Board(page)
    for other in checks.SIZES.values():
        page.set_viewport_size({"width": other[0], "height": other[1]})
        checks.assert_on_first_screen(page, ".stb-board >> nth=0 >> .stb-card, .stb-actions")
    page.set_viewport_size(dict(zip(("width", "height"), checks.SIZES[size], strict=True)))
    checks.assert_accessible(page)

    boards = activities = 0
    for _, model in widgets_of(name):
        if isinstance(model, ShutTheBox):
            play_board(Board(page, boards, by), model)
            boards += 1
        else:
            complete(Activity(page, activities, by), model)
            activities += 1
        if size != "phone":
            page.wait_for_function("document.documentElement.scrollHeight <= innerHeight")
        checks.assert_easy_to_touch(page)
    expect(page.get_by_text("Well done!", exact=True)).to_be_visible()
    checks.assert_accessible(page)
    page.reload()
    expect(page.get_by_role("heading", name="That is the end of the lesson")).to_be_visible()
    # Hand in is never done.
    expect(page.locator(".stb-activity[data-done]")).to_have_count(activities - 1)
    expect(page.locator(".stb-board[data-phase=over]")).to_have_count(boards)
    page.get_by_role("link", name="Lessons").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Maths with dice games")


@pytest.mark.parametrize(("size", "theme"), [("phone", "dark"), ("projector", "light")])
@pytest.mark.parametrize("server", ["voila", pytest.param("site", marks=pytest.mark.site)])
def test_the_teachers_pages(request, server, visit, size, theme):
    home = request.getfixturevalue(server)
    home = home.url if server == "voila" else home
    page = visit(home, checks.SIZES[size], color_scheme=theme)
    links = page.locator(".stb-more a").evaluate_all("(links) => links.map((link) => link.href)")
    addresses = {home, *(urldefrag(link).url for link in links)}
    assert len(addresses) == len(WITH_NOTES) + 3
    for address in addresses:
        page.goto(address)
        checks.assert_accessible(page)
        checks.assert_easy_to_touch(page)
        assert_no_broken_links(page)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_notes_print_on_one_page(voila, visit, paper):
    page = visit("about:blank", color_scheme="dark")
    for name in [*WITH_NOTES, "practice"]:
        page.goto(f"{voila.url}/shutthebox/notes/{name}")
        assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) == 1, name


@pytest.mark.parametrize("local", [True, False])
def test_reading_aloud_is_on_request_and_on_the_device(host, visit, local):
    page = listening(visit)
    page.add_init_script(f"window.voiceIsRemote = {int(not local)}")
    page.goto(host.address("match-the-dice"))
    board = Board(page)
    board.press("Roll")
    assert page.evaluate("said") == []
    if local:
        board.press("Read aloud")
        Activity(page, 1).press("Read aloud")
        assert page.evaluate("said") == [
            board.message.text_content(),
            *("A bigger box", "This box has 12 cards. Can you turn them all over?", "Yes", "No"),
        ]
    else:
        expect(page.get_by_role("button", name="Read aloud")).to_have_count(0)
