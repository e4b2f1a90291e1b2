"""A child who cannot read. They know only what is spoken, the hand, dots, numerals and icons."""

import re
from math import prod
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

LISTENING = Path(__file__).with_name("listening.js")
_HAS_A_HAND = """(part) => ['::before', '::after'].some((pseudo) => {
    const { backgroundImage, display } = getComputedStyle(part, pseudo);
    return backgroundImage.includes('svg') && display !== 'none';
})"""


def listening(visit, *size, **options):
    page = visit("about:blank", *size, **options)
    page.context.add_init_script(path=LISTENING)
    return page


def heard(page):
    """Gives what has been said since this was last called."""
    return page.evaluate("lit.length = 0, said.splice(0)")


class NonReader:
    def __init__(self, page):
        self.page, self.words = page, []

    def _shown(self, selector):
        return self.page.locator(selector).locator("visible=true")

    def tap(self, thing):
        self.page.evaluate("skipAhead(700)")
        thing.tap()
        expect(self.page.locator("[data-waiting]")).to_have_count(0)

    def tap_the_icon(self, icon):
        self.tap(self._shown(f".stb-primary:has(.stb-icon-{icon})"))

    def tap_numerals(self, numbers):
        for number in numbers:
            cards = self._shown(":is(.stb-card, [data-card]):not([data-unready])")
            card = cards.filter(has_text=re.compile(f"^{number}$"))
            if card.count() and card.get_attribute("aria-pressed") == "false":
                self.tap(card)
        self.tap_the_icon("tick")

    def dots(self):
        if dice := self._shown(".stb-die").all():
            return [die.locator("circle").count() for die in dice]
        svg = unquote(self._shown(".stb-pane > .stb-picture img").get_attribute("src"))
        return [die.count("<circle") for die in svg.split("<rect")[1:]]

    def go_on(self):
        """Does one thing. The last instruction that was spoken stands until there is another."""
        self.words += self.page.evaluate("said.slice(window.taken ?? 0)")
        self.page.evaluate("window.taken = said.length")
        pointed = self._shown("[data-pointed], .stb-step-next").all()
        if hands := [part for part in pointed if part.evaluate(_HAS_A_HAND)]:
            return self.tap(hands[-1])
        instruction = next(words for words in reversed(self.words) if len(words) > 3)
        return self._follow(instruction)

    def _follow(self, instruction):
        numbers = [*map(int, re.findall(r"\d+", instruction))]
        if self._shown(".stb-primary:has(.stb-icon-next)").count():
            self.tap_the_icon("next")
        elif re.search(r"Roll again|Roll the dice|Yes! ", instruction):
            self.tap_the_icon("dice")
        elif re.search(r"matches a die|can this roll turn over|How many dots", instruction):
            self.tap_numerals(self.dots())
        elif "never be turned over" in instruction:
            self.tap_numerals(range(7, 13))
        elif "and what make" in instruction:
            self.tap_numerals([numbers[1] - numbers[0]])
        elif "the card for the answer" in instruction:
            self.tap_numerals([sum(numbers)])
        elif "add up to" in instruction:
            self._make(prod(numbers) if "×" in instruction else sum(numbers))
        else:
            # Each choice was lit up as it was spoken, and this child takes the last.
            choice = self.page.evaluate_handle("lit.findLast((one) => one?.checkVisibility())")
            assert choice.as_element(), f"Nothing says what to do after: {instruction}"
            assert choice.as_element().query_selector("img[src]"), "That choice has no picture"
            self.tap(choice.as_element())

    def _make(self, total):
        ways = {0: []}
        for card in map(int, self._shown(".stb-numeral").all_inner_texts()):
            ways = {made + card: [*way, card] for made, way in ways.items()} | ways
        self.tap_numerals(ways[total])
