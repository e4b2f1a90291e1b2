"""Makes the pictures in docs/images from the real pages: python -m scripts.screenshots"""

import random
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from shutthebox.lesson.starter import write_starter

from . import chromium
from .pupils import Pupil
from .servers import a_class, running, shutthebox

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PUPILS = 28
WAYS = [(8,), (1, 7), (2, 6), (3, 5), (1, 2, 5), (1, 3, 4)]
SHEET = "Name,Turn 1,Turn 2,Total\nRed,12,8,20\nBlue,absent\nGreen,7,0,7\n,19,8,27"


def press(within: Page | Locator, *names: str) -> None:
    page = within.page if isinstance(within, Locator) else within
    for name in names:
        within.get_by_role("button", name=name, exact=True).first.click()
        page.wait_for_function("!document.querySelector('[data-waiting], [data-resting]')")


def photograph(page: Page, name: str, height: int) -> None:
    page.mouse.move(0, 0)
    page.screenshot(
        path=IMAGES / f"{name}.png", clip={"x": 0, "y": 0, "width": 1366, "height": height}
    )


def play_the_game(pupil: Pupil) -> None:
    """This board never says that a choice works, so the second hint gives each move."""
    while pupil.view["phase"] != "over":
        if pupil.view["phase"] == "choose":
            pupil.act("hint")
            for card in pupil.act("hint")["cards"]:
                if card["hinted"]:
                    pupil.act("choose", card=card["number"])
        pupil.act(pupil.view["primary"]["action"]["type"])


def work_on_the_lesson(pupil: Pupil, chance: random.Random) -> None:
    play_the_game(pupil)
    pupil.turn_to("predict").act("pick", value=chance.choice([2, 4, 6]))
    pupil.act("guess")
    pupil.turn_to("all-ways")
    for way in WAYS[: chance.choice([2, 4, 6, 6, 6, 6])]:
        for card in way:
            pupil.act("pick", value=card)
        pupil.act("check")
        if chance.random() < 0.1:
            pupil.act("finish")
    if pupil.act("finish")["done"]:
        pupil.turn_to("reveal").act("reveal")
        for typed in chance.choice([["5"], ["5"], ["13", "5"], ["13", "4"], []]):
            pupil.turn_to("quiz").act("check", values={"answer": typed})


def photograph_a_class(page: Page) -> None:
    with running(a_class("make-the-total", PUPILS)) as server:
        chance, pupils = random.Random(3), [Pupil(server.url) for _ in range(PUPILS)]
        for pupil in pupils:
            pupil.open(server.printed("Pupils"))
            work_on_the_lesson(pupil, chance)
        page.goto(server.printed("Teacher"))
        page.wait_for_selector("[data-alive] .stb-pupil-grid")
        photograph(page, "teacher", 768)


def photograph_the_preview(page: Page) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_starter(f"{folder}/odd-and-even")
        with running(shutthebox("lab", folder)) as server:
            page.goto(f"{server.url}/lab/tree/odd-and-even.ipynb?token={server.token}")
            page.get_by_title("Render with Voilà").first.click()
            page.get_by_role("button", name="Render anyway").click()
            page.get_by_title("File Browser").first.click()
            page.frame_locator("iframe").get_by_role("button", name="Hint").wait_for()
            photograph(page, "preview", 768)
            page.goto("about:blank")


def main() -> None:
    with running(shutthebox()) as server, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        photograph_a_class(page)
        photograph_the_preview(page)

        lessons = f"{server.url}/voila/render"
        page.goto(f"{lessons}/play.ipynb?variation=3&doubles_end_turn=no&seed=6")
        press(page, "Roll", "Card 8", "Turn over", "Roll", "Card 2", "Card 5")
        photograph(page, "board", 670)

        page.goto(server.url)
        photograph(page, "gallery", 768)

        page.goto(f"{lessons}/sum-and-difference.ipynb?seed=1")
        press(page, "Roll")
        photograph(page, "sum-and-difference", 768)

        page.goto(f"{lessons}/practice.ipynb?skill=bonds_to_10")
        press(page, "Let's go")
        photograph(page, "practice", 700)

        page.goto(f"{lessons}/make-the-total.ipynb?step=3")
        hunt = page.locator(".stb-activity", has_text="every way to make 8")
        for way in ((8,), (5, 3), (6, 2), (1, 3, 4)):
            press(hunt, *(f"Card {card}" for card in way), "Check")
        press(hunt, "Card 5", "Card 2")
        photograph(page, "make-the-total", 768)

        page.goto(f"{lessons}/what-are-the-chances.ipynb?steps=no")
        page.get_by_label("Type or paste scores").fill(SHEET)
        press(page, "Add")
        page.locator(".stb-review-table [data-use=ask]").first.wait_for()
        page.locator(".stb-review").screenshot(path=IMAGES / "sheet.png")

        page.goto(f"{lessons}/camp-dice.ipynb?players=6&marker_kind=beans&seed=3")
        press(page, *["Roll"] * 8)
        page.wait_for_selector("[data-playing]", state="detached")
        page.evaluate("scrollTo(0, 0)")
        photograph(page, "camp-dice", 768)


if __name__ == "__main__":
    main()
