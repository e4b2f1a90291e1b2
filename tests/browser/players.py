"""Plays as a child would: by what is on the screen, and by the rules in tests/oracle.py."""

from playwright.sync_api import expect

from tests import oracle
from tests.driving import taps_for

# Presses Next or Back until the step that holds it is on show.
_TURN_TO = """(root) => {
    for (let turns = 0; turns < 20 && root.closest('[data-away]'); turns++) {
        const shown = document.querySelector(
            'main > :is(.stb-prose, .stb-output, .stb-ending):not([data-away], .stb-editing)');
        const isAhead = shown.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_FOLLOWING;
        window.skipAhead?.(700);
        document.querySelector(isAhead ? '.stb-step-next' : '.stb-step-back').click();
    }
}"""

# For a moment after a notebook opens, the status bar still describes the one before it.
_STATUS_BAR_SAYS_IDLE = """() => {
    const notebook = document.querySelector('.lm-DockPanel-tabBar .lm-mod-current')?.textContent;
    const status = document.querySelector('#jp-main-statusbar')?.innerText ?? '';
    return notebook && status.includes(notebook) && status.includes('(ipykernel) | Idle');
}"""

FOR_ADULTS = ("Settings", "Set dice and cards", "Copy link", "Download results")


class Widget:
    def __init__(self, page, selector, place=0, by="mouse"):
        self.page, self.by = page, by
        self.root = page.locator(selector).nth(place)
        self.message = self.root.locator(".stb-message")
        self.spoken = self.root.locator("> [role=status]")
        self.dialog = self.root.get_by_role("dialog")
        self.ready()

    def turn_to(self):
        self.root.evaluate(_TURN_TO, timeout=60_000)
        return self

    def ready(self):
        self.turn_to()
        expect(self.root.locator(".stb-body").first).to_be_visible(timeout=60_000)
        # On the site, that may be only the picture that comes before Python.
        expect(self.page.locator("[data-picture]")).to_have_count(0, timeout=60_000)

    def reload(self):
        self.page.reload()
        self.ready()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def answered(self):
        self.root.and_(self.page.locator(":not([data-waiting])")).wait_for()

    def rested(self):
        """Moves time on until the last tap can no longer be half of a double tap."""
        self.page.evaluate("skipAhead(700)")

    def press(self, *names):
        for name in names:
            fold = self.button("For grown-ups").and_(self.page.locator("[aria-expanded=false]"))
            if name in FOR_ADULTS and fold.count():
                self.use(fold)
            self.use(self.button(name))

    def use(self, control):
        self.rested()
        if self.by == "keyboard":
            self.tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            control.tap()
        else:
            control.click()
        self.answered()

    def tab_to(self, control):
        for _ in range(80):
            order = control.evaluate("(to) => document.activeElement.compareDocumentPosition(to)")
            if order == 0:
                return
            self.page.keyboard.press("Tab" if order & 4 else "Shift+Tab")
        raise AssertionError("Tab never reaches this control")

    @property
    def phase(self):
        return self.root.get_attribute("data-phase")

    def pick_dice(self, dice):
        self.rested()
        for place, number in enumerate(dice, start=1):
            group = self.dialog.get_by_role("group", name=f"Die {place}")
            group.get_by_role("radio", name=str(number), exact=True).check()


class Board(Widget):
    def __init__(self, page, place=0, by="mouse"):
        super().__init__(page, ".stb-board", place, by)

    @property
    def showing(self):
        numerals = self.root.locator(".stb-numeral").locator("visible=true")
        return {int(text) for text in numerals.all_inner_texts()}

    @property
    def dice(self):
        return tuple(
            die.locator("circle").count() for die in self.root.locator(".stb-dice .stb-die").all()
        )

    def choose(self, *cards):
        self.press(*(f"Card {card}" for card in cards))

    def set_up(self, showing, dice=()):
        self.press("Set dice and cards")
        self.rested()
        for number, box in enumerate(self.dialog.get_by_role("checkbox").all(), start=1):
            box.set_checked(number in showing)
        self.pick_dice(dice)
        self.press("Set the board")
        self.rested()

    def play_turn(self, variation, scoring, cards, doubles_end_turn, by_yourself=False):
        showing = set(range(1, cards + 1))
        while showing:
            assert self.showing == showing
            self.press("Roll")
            if not (moves := oracle.allowed(variation, showing, self.dice, doubles_end_turn)):
                break
            self.choose(*moves[0])
            self.press("Turn over")
            showing -= set(moves[0])
        score = oracle.score(scoring, showing, self.dice)
        if by_yourself and showing:
            self.press("I can't go")
            self.root.get_by_label("Your score").fill(str(score))
            self.rested()
            self.press("Check")
        # A board with no points shows only the cards that are left.
        if self.root.get_by_text("Cards left", exact=True).count():
            assert self.showing == showing
        else:
            expect(self.root.locator(".stb-score")).to_have_text(str(score))
        return score

    def play_game(self, variation=1, scoring="sum", cards=12, doubles_end_turn=True, turns=3):
        """Two players, to the end."""
        totals = {"Red": 0, "Blue": 0}
        for turn, name in enumerate([*totals] * turns):
            if turn:
                self.press("Next turn")
            expect(self.root.locator(".stb-who")).to_have_text(f"{name}'s turn")
            totals[name] += self.play_turn(variation, scoring, cards, doubles_end_turn)
        expect(self.root.locator(".stb-total")).to_have_text(list(map(str, totals.values())))
        winners = [name for name in totals if totals[name] == min(totals.values())]
        expect(self.root.locator("th:has(.stb-badge) bdi")).to_have_text(winners)
        expect(self.button("Play again")).to_be_visible()


class SavedWork(Widget):
    """The Saved work button at a page's foot, and its dialog."""

    SELECTOR = ".stb-saved-work:not(.stb-chooser)"

    def __init__(self, page, by="mouse"):
        super().__init__(page, self.SELECTOR, by=by)

    def ready(self):
        expect(self.root.locator(":is(button, dialog):visible").first).to_be_visible(timeout=60_000)

    def answered(self):
        expect(self.page.locator("[data-waiting]")).to_have_count(0)


class Chooser(SavedWork):
    """ "Who are you?", which is a page in a class, and a dialog anywhere else."""

    SELECTOR = ".stb-chooser, .stb-door"

    def carry_on(self, nickname=""):
        self.use(self.root.get_by_role("button", name=f"Carry on as {nickname}".strip()).first)


def nickname(page):
    return page.locator("header .stb-nickname strong").text_content(timeout=60_000)


def hand_over(page):
    with page.expect_navigation():
        page.locator("header").get_by_role("button", name="Someone else's turn").click()


def follow_a_link(page, address):
    """Goes there as from one of our own pages, so a class does not ask who is there."""
    page.goto(address, referer=page.url)


class Steps:
    """Back, Next, and where the pupil is."""

    def __init__(self, page):
        self.page = page
        self.bar = page.get_by_role("navigation", name="Steps")
        self.heading = page.locator("main h2:visible")
        page.wait_for_selector("[data-alive]", timeout=60_000)

    def press(self, *names):
        for name in names:
            self.page.evaluate("skipAhead(700)")
            self.bar.get_by_role("button", name=name).click()

    def choose(self, title):
        self.page.evaluate("skipAhead(700)")
        self.bar.locator("[aria-haspopup]").click()
        self.page.evaluate("skipAhead(700)")
        self.page.get_by_role("dialog").get_by_role("button", name=title).click()

    def expect(self, number):
        expect(self.bar).to_contain_text(f"Step {number} of")


def every_step(page, lessons):
    """Takes a class's page through each lesson, and pauses on every step before the ending."""
    for name in lessons:
        follow_a_link(page, page.url.rpartition("/")[0] + f"/{name}.ipynb")
        steps = Steps(page)
        while steps.bar.get_by_role("button", name="Next").is_visible():
            yield
            steps.press("Next")


class Notebook:
    """A notebook that is open in JupyterLab."""

    def __init__(self, page):
        self.page = page
        self.idle()

    def idle(self):
        """Waits for the kernel of the notebook in front. Run All does nothing without one."""
        self.page.wait_for_function(_STATUS_BAR_SAYS_IDLE, timeout=60_000)
        ring = self.page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]:visible")
        expect(ring).to_be_visible(timeout=60_000)

    def menu(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def run_all(self):
        self.menu("Run", "Run All Cells")
        # JupyterLab moves to the last cell, and takes the focus there, once it has drawn that cell.
        # On a busy computer that can be seconds later.
        last_cell = self.page.locator(".jp-Notebook:visible .jp-Cell.jp-mod-active")
        expect(last_cell.locator(".jp-Cell-inputWrapper")).to_be_attached(timeout=60_000)


class Activity(Widget):
    def __init__(self, page, place=0, by="mouse"):
        super().__init__(page, ".stb-activity", place, by)

    def answer(self, question, answer, button="Check"):
        if not question.kind.choices:
            self.root.get_by_role("textbox").fill(str(answer))
            self.rested()
        else:
            picks = taps_for(answer)
            self.press(*(f"Card {pick}" if question.cards else str(pick) for pick in picks))
        self.press(button)


class Camp(Widget):
    def __init__(self, page, place=0, by="mouse"):
        super().__init__(page, ".stb-camp", place, by)

    def still(self):
        expect(self.root).not_to_have_attribute("data-playing", "")

    @property
    def markers(self):
        return [int(text) for text in self.root.locator(".stb-seat .stb-count").all_inner_texts()]

    @property
    def dice(self):
        dice = self.root.locator(".stb-tray .stb-die")
        return dice.evaluate_all(
            "(dice) => dice.map((die) => die.querySelectorAll('circle').length)"
        )

    def set_dice(self, *dice):
        self.press("Set the dice")
        self.pick_dice(dice)
        self.press("Use these dice")

    def play_game(self, seat=0, by_hand=False):
        """Returns the winner's seat."""
        held = self.markers
        while sum(map(bool, held)) > 1:
            self.rested()
            self.press("Roll")
            if by_hand:
                owed = [die for die in self.dice if die < 4][: held[seat]]
                self.press(*(("Forward", "Backward", "Kitty")[die - 1] for die in owed), "Done")
            held, seat = oracle.camp_turn(held, seat, self.dice)
            self.still()
            assert self.markers == held
        expect(self.root.locator(".stb-seat").nth(seat)).to_have_attribute("data-winner", "")
        return seat
