"""The probability and programming lessons."""

import csv
from itertools import product

import pytest
from playwright.sync_api import expect

from scripts.servers import running, shutthebox
from shutthebox import CampDice, ShutTheBox
from tests import oracle
from tests.browser import checks
from tests.browser.hosts import on_hosts
from tests.browser.players import Activity, Board, Camp, Notebook, Widget
from tests.browser.test_bench import run
from tests.browser.test_lessons import complete
from tests.lessons.reading import LESSONS, PROGRAMMING, widgets_of
from tests.teacher.sheets.sheets import workbook


@pytest.fixture
def lesson(host, visit):
    def open_lesson(name, **options):
        page = visit(host.address(name, "seed=1&steps=no"), **options)
        expect(page.locator("[data-alive]")).to_be_attached(timeout=60_000)
        expect(page).to_have_title(LESSONS[name].title)
        return page

    return open_lesson


def card(page, label):
    return Widget(page, f".stb-activity[aria-label^='{label}']")


def do(page, name, *cells):
    """Completes the activities in these cells of the notebook."""
    models = [model for _, model in widgets_of(name)]
    cards = [model for model in models if not isinstance(model, ShutTheBox | CampDice)]
    for cell in cells:
        complete(Activity(page, cards.index(models[cell])), models[cell])


def assert_kept_back(widget, button):
    widget.button(button).click(force=True)
    expect(widget.message).to_contain_text("Not yet!")


def assert_sound(page):
    for width, height in (checks.PHONE, checks.PROJECTOR):
        page.set_viewport_size({"width": width, "height": height})
        checks.assert_accessible(page)
        checks.assert_easy_to_touch(page)


def test_fix_the_game(lesson):
    page = lesson("fix-the-game")
    designer, board = card(page, "Rule designer"), Board(page)
    expect(page.get_by_text("can never be turned over")).to_have_count(0)
    do(page, "fix-the-game", 0)
    assert_kept_back(designer, "Never")
    assert_kept_back(card(page, "Find out"), "Show the answer")
    for turn in range(3):
        board.press(*["Next turn"] * bool(turn))
        board.play_turn(1, "sum", 12, True)
    do(page, "fix-the-game", 2, 3, 4)
    designer.root.get_by_label("Cards", exact=True).select_option("6")
    designer.answered()
    designer.press("5% to 20%")
    expect(designer.message).to_contain_text("hits the target")
    lab = card(page, "Simulation lab")
    run(lab, "100")
    lab.press("Show the exact answer")
    expect(lab.root).to_contain_text("Match, 6 cards")
    assert_sound(page)
    page.reload()
    expect(designer.message).to_contain_text("hits the target", timeout=60_000)
    expect(lab.message).to_contain_text("exact chance")


@on_hosts("voila")
def test_what_are_the_chances(lesson, tmp_path):
    name = "what-are-the-chances"
    page = lesson(name, color_scheme="dark")
    pool, lab = card(page, "Class results"), card(page, "Simulation")
    grid, board = card(page, "Dice grid"), Board(page)
    type_three_scores(pool)
    assert_kept_back(lab, "Run 10")

    do(page, name, 0, 2, 3)
    rolls = [roll for roll in product(range(1, 7), repeat=2) if oracle.allowed(3, {2, 5, 9}, roll)]
    grid.press(*(f"{first} and {second}" for first, second in rolls), "Check")
    expect(grid.message).to_contain_text("17/36")
    scores = []
    for turn in range(5):
        board.press(*["Next turn"] * bool(turn))
        scores.append(board.play_turn(3, "sum", 9, False))
    run(lab, "10")
    do(page, name, 7, 8)
    pool_my_own_file(pool, board, scores, tmp_path)
    assert_sound(page)


def type_three_scores(pool):
    box = pool.root.get_by_label("Type or paste scores")
    box.fill("12 0 99")
    pool.press("Add")
    expect(pool.root.locator(".stb-review")).to_contain_text("no turn can score 99")
    pool.press("Cancel")
    expect(box).to_have_value("12 0 99")
    box.fill("12 0 9")
    pool.press("Add")
    expect(box).to_have_value("")
    assert_kept_back(pool, "Show the exact answers")


def pool_my_own_file(pool, board, scores, tmp_path):
    page = pool.page
    with page.expect_download() as download:
        board.press("Download results")
    download.value.save_as(tmp_path / "=mine.csv")
    (tmp_path / "big.csv").write_bytes(b"1\n" * 2_000_000)
    for file, answer in [
        ("=mine.csv", "Added 5 scores"),
        ("=mine.csv", "already"),
        ("big.csv", "1 MB"),
    ]:
        pool.rested()
        with page.expect_file_chooser() as chooser:
            pool.button("Add CSV files").click()
        chooser.value.set_files(tmp_path / file)
        if answer.startswith("Added"):
            pool.press("Add 5 scores")
        expect(pool.message).to_contain_text(answer)
    pool.root.get_by_text("Remove a result or a file").click()
    pool.press("Remove 9", "Show the exact answers")
    pool.reload()
    expect(pool.root.get_by_role("img")).to_have_count(2)
    with page.expect_download() as download:
        pool.press("Download CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert ([int(row["score"]) for row in rows], rows[-1]["from"]) == (
        [12, 0, *scores],
        "'=mine.csv",
    )


# In a class, results go to the teacher's page.
@on_hosts("voila", "site")
def test_an_untidy_workbook_is_shown_asked_about_corrected_and_undone(lesson, tmp_path):
    page = lesson("what-are-the-chances", size=checks.PHONE)
    pool = card(page, "Class results")
    rows = [["Name", "Score", "Rolls"], ["<b>Ann</b>", 12, 4], ["Ben", "away"], ["Cy", 8], ["", 20]]
    (tmp_path / "7B.xlsx").write_bytes(workbook(Results=rows))
    pool.root.locator("[type=file]").set_input_files(tmp_path / "7B.xlsx")
    review = pool.root.get_by_role("group", name="Check 7B.xlsx")
    expect(review).to_contain_text("Row 5 (cell B5): it may be a total")
    expect(review.get_by_role("gridcell", name="<b>Ann</b>")).to_be_visible()
    assert_sound(page)
    pool.press("Leave it out", "Column C", "Row 4")
    counted = review.get_by_role("gridcell", name="counts")
    expect(counted).to_have_text(["12 B2 counts", "4 C2 counts"])
    pool.by = "keyboard"
    pool.press("Add 2 scores")
    expect(pool.root.locator(".stb-panel")).to_contain_text("Mean score8.0")
    assert "Ann" not in page.content()
    pool.press("Undo")
    expect(pool.root.locator(".stb-progress")).to_have_text("0 scores")


@on_hosts("voila")
def test_is_camp_dice_fair(lesson):
    name = "is-camp-dice-fair"
    page = lesson(name)
    pool, lab = card(page, "Class results"), card(page, "Simulation")
    do(page, name, 0, 2, 3)
    assert_kept_back(lab, "Run 10,000")
    expect(lab.message).to_have_text("Not yet! First play the game to the end.")
    table = Camp(page)
    table.play_game()
    table.press("Play again")
    # The second player starts the second game, and so is its seat 1.
    winner = table.play_game(seat=1)
    expect(table.root).to_contain_text(f"seat {(3, 1, 2)[winner]}, ")
    run(lab, "10,000")
    pool.root.get_by_label("Type or paste winning seats").fill("3 1 3 2")
    pool.press("Add", "Show the exact answers")
    expect(pool.root.locator(".stb-panel")).to_contain_text(["2 (50.0%)", "43.5%"])
    lab.press("Show the exact answer")
    do(page, name, 6)
    expect(card(page, "Find out").message).to_contain_text("The answer is Seat 3")
    assert_sound(page)


@on_hosts("voila", "site")
@pytest.mark.parametrize("name", PROGRAMMING)
def test_a_programming_lesson_reads_as_a_page(host, visit, name):
    page = visit(
        host.address(name, "steps=no"), color_scheme="dark" if name == "best-play" else "light"
    )
    if host.name != "site":
        expect(page.locator("[data-alive]")).to_be_attached(timeout=60_000)
    expect(page).to_have_title(LESSONS[name].title)
    expect(page.locator(".stb-editing")).to_contain_text("in JupyterLab")
    expect(page.locator(".stb-code").first).to_contain_text("from shutthebox import")
    expect(page.get_by_text("Not done yet").first).to_be_visible()
    expect(page.locator(".stb-figure")).to_have_count(1)
    expect(page.locator(".stb-fault:visible")).to_have_count(0)
    assert_sound(page)


@pytest.mark.parametrize(
    ("name", "stub", "solved", "praise"),
    [
        (
            "program-a-strategy",
            "def can_go",
            "exercises.check_can_go(lambda s, r: bool(rules.moves(s, r)))",
            "Right, even",
        ),
        (
            "best-play",
            "check_by_hand({3}",
            "exercises.check_by_hand({3}, Fraction(17, 6))",
            "exactly 17/6",
        ),
    ],
    ids=PROGRAMMING,
)
def test_a_student_solves_an_exercise_in_jupyterlab(tmp_path, visit, name, stub, solved, praise):
    with running(shutthebox("lab", tmp_path)) as server:
        page = visit(
            f"{server.url}/lab/tree/{name}.ipynb?token={server.token}",
            (1366, 4000),
            errors_expected=True,
        )
        Notebook(page).run_all()
        expect(page.locator(".jp-RenderedImage")).to_be_attached(timeout=60_000)
        page.locator(".jp-CodeCell .cm-content", has_text=stub).click()
        editor = page.locator(".cm-focused .cm-content")
        expect(editor).to_contain_text(stub)
        # Typing can start before the editor has noticed what is selected, so it is emptied first.
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.press("Backspace")
        expect(editor).to_have_text("")
        page.keyboard.insert_text(solved)
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text(praise)).to_be_visible()
