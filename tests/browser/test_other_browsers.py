"""Real WebKitGTK and Firefox, through Selenium. Run with `-m other_browsers`, as .ci/run does."""

import os
import shutil
import subprocess

import pytest

from scripts.chromium import CLASSROOM_HOST
from scripts.servers import a_class, running, wait_for, web_host
from tests import oracle
from tests.browser.old_browsers import in_every_worker

pytestmark = pytest.mark.other_browsers

NEXT_STEP = ".stb-step-next"
# A worker reports each module that it compiles. A small one comes whole.
REPORT_MODULES = """
function reported(bytes) {
    if (!(bytes instanceof WebAssembly.Module))
        postMessage({ compiled: bytes.byteLength < 2000 ? [...new Uint8Array(bytes)] : "large" });
    return bytes;
}
for (const name of ["compile", "instantiate"]) {
    const usual = WebAssembly[name];
    WebAssembly[name] = (bytes, ...rest) => usual(reported(bytes), ...rest);
}
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(reported(bytes)),
});
"""
COLLECT_MODULES = """;
window.modulesByWorker = [];
window.Worker = class extends Worker {
    constructor(...details) {
        super(...details);
        const modules = [];
        modulesByWorker.push(modules);
        this.addEventListener("message", (event) => {
            if (!event.data.compiled) return;
            modules.push(event.data.compiled);
            event.stopImmediatePropagation();
        });
    }
};
"""
# In WebAssembly's binary format, every garbage-collection instruction starts with this byte.
GC_PREFIX = 0xFB


def start(name):
    # Only .ci/run installs Selenium.
    from selenium import webdriver

    if name == "webkit":
        # WebKitGTK 2.50 can crash, rarely, inside IPInt, its new WebAssembly interpreter.
        # This chooses the older interpreter.
        variables = {**os.environ, "JSC_useWasmIPInt": "false"}
        # The browser's own output goes into a failure's report.
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=variables, log_output=subprocess.STDOUT
        )
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        return webdriver.WebKitGTK(options=options, service=service)
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    # Every name leads to this computer, so nothing that the browser asks for can leave it.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Visitor:
    def __init__(self, name):
        self.name, self.driver = name, start(name)
        self.driver.set_window_size(1100, 900)

    def open(self, address):
        self.driver.get(address)
        self.wait_for("[data-alive]:not(:has(.stb-body[hidden]))")

    def follow_a_link(self, path):
        """Goes there as from one of our own pages, so a class does not ask who is there."""
        # Firefox sends no referrer when a driver's script sets the location.
        click = "Object.assign(document.createElement('a'), { href: arguments[0] }).click()"
        self.driver.execute_script(click, path)
        wait_for(lambda: path in self.driver.current_url, "the next page")
        self.wait_for("[data-alive]:not(:has(.stb-body[hidden]))")

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait_for(self, selector):
        return wait_for(lambda: self.all(selector), selector)[0]

    def text(self, selector):
        return self.wait_for(selector).get_attribute("textContent")

    def press(self, *selectors):
        for selector in selectors:
            wait_for(lambda: not self.all("[data-resting]"), "the last tap to be over")
            control = self.wait_for(selector)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
            control.click()
            wait_for(lambda: not self.all("[data-waiting]"), "an answer")

    def play_turn(self, variation, cards):
        showing = set(range(1, cards + 1))
        while showing:
            self.press("[data-action=roll]")
            dice = [int(die.get_attribute("data-face")) for die in self.all(".stb-dice .stb-die")]
            if not (moves := oracle.allowed(variation, showing, dice)):
                break
            self.press(*(f".stb-card[value='{card}']" for card in moves[0]))
            self.press("[data-action=turn_over]")
            showing -= set(moves[0])
        assert self.text(".stb-score") == str(sum(showing))


# WebKitGTK's own processes die now and then, and its driver reports that in one of these two ways.
# A page that always crashes it still fails, and no other failure gets a second go.
ONCE_MORE_AFTER_A_CRASH = pytest.mark.flaky(
    reruns=1, only_rerun=[r"^WebDriverException: Message: \s*$", "because of page crash"]
)


@pytest.fixture(params=[pytest.param("webkit", marks=ONCE_MORE_AFTER_A_CRASH), "firefox"])
def visitor(request, monkeypatch):
    monkeypatch.setitem(os.environ, "SE_OFFLINE", "true")
    visitor = Visitor(request.param)
    yield visitor
    visitor.driver.quit()


def test_a_game(voila, visitor):
    visitor.open(f"{voila.url}/voila/render/play.ipynb?turns=1&cards=6&doubles_end_turn=no")
    visitor.play_turn(1, 6)
    visitor.press("[data-action=next]")
    visitor.play_turn(1, 6)
    visitor.driver.refresh()
    visitor.wait_for(".stb-board[data-phase=over] .stb-badge")
    visitor.press("[data-action=settings]")
    assert visitor.wait_for("dialog[open]").is_displayed()


def test_a_lesson(voila, visitor):
    visitor.open(f"{voila.url}/voila/render/make-the-total.ipynb")
    visitor.play_turn(3, 9)
    guess, hunt = "[aria-label^='Make a guess']", "[aria-label$='make 8.']"
    visitor.press(NEXT_STEP, f"{guess} [aria-label='6']", f"{guess} [data-action=guess]", NEXT_STEP)
    for way in oracle.allowed(3, range(1, 10), (4, 4)):
        visitor.press(*(f"{hunt} [aria-label='Card {card}']" for card in way))
        visitor.press(f"{hunt} [data-action=check]")
    visitor.press(f"{hunt} [data-action=finish]")
    while not visitor.wait_for("[data-action=reveal]").is_displayed():
        visitor.press(NEXT_STEP)
    visitor.press("[data-action=reveal]")
    assert visitor.text("[aria-label^='Find out'] .stb-message").startswith("You guessed it: 6.")


def test_a_class(visitor):
    with running(a_class("make-the-total", 2)) as server:
        address = server.printed("Pupils")
        # WebKitGTK has no way to be told where a name leads.
        if visitor.name == "firefox":
            address = address.replace("127.0.0.1", CLASSROOM_HOST)
        visitor.open(address)
        is_secure = visitor.driver.execute_script("return isSecureContext")
        assert is_secure == (visitor.name == "webkit")
        visitor.play_turn(3, 9)
        visitor.follow_a_link("/voila/render/probability-bench.ipynb")
        run_the_lab(visitor)
        visitor.open(server.printed("Teacher"))
        assert visitor.text(".stb-progress") == "1 score"
        assert visitor.wait_for(".stb-pupil-grid [data-state=working]").is_displayed()


def test_the_site(site, visitor):
    visitor.open(f"{site}make-the-total.html")
    visitor.play_turn(3, 9)
    visitor.driver.refresh()
    visitor.wait_for("[data-alive] .stb-board[data-phase=ended]")
    visitor.open(f"{site}probability-bench.html")
    run_the_lab(visitor)


def test_the_site_plays_without_wasm_gc(site_folder, visitor, tmp_path):
    (tmp_path / "files").symlink_to(site_folder / "files")
    page = (site_folder / "probability-bench.html").read_text("utf-8")
    spy = f"<script>{in_every_worker(REPORT_MODULES)}{COLLECT_MODULES}</script>"
    (tmp_path / "index.html").write_text(page.replace("</title>", f"</title>{spy}", 1), "utf-8")
    with running(web_host(tmp_path)) as server:
        visitor.open(server.url)
        visitor.play_turn(3, 9)
        run_the_lab(visitor)
    for_taps, for_jobs = visitor.driver.execute_script("return modulesByWorker")
    for modules in (for_taps, for_jobs):
        small = [module for module in modules if module != "large"]
        assert 0 < len(small) < len(modules)
        assert not any(GC_PREFIX in module for module in small)


def test_work_goes_from_another_sites_frame_to_a_tab(site, visitor, tmp_path):
    frame = f"<iframe src='{site}make-the-total.html' width=1000 height=700></iframe>"
    (tmp_path / "index.html").write_text(frame)
    with running(web_host(tmp_path)) as platform:
        visitor.driver.get(platform.url.replace("127.0.0.1", "localhost"))
    visitor.driver.switch_to.frame(0)
    visitor.wait_for("[data-alive]")
    visitor.play_turn(3, 9)
    score, before = visitor.text(".stb-score"), set(visitor.driver.window_handles)
    visitor.press(".stb-own-tab a")
    (tab,) = wait_for(lambda: set(visitor.driver.window_handles) - before, "a new tab")
    visitor.driver.switch_to.window(tab)
    visitor.wait_for("[data-alive]")
    visitor.press(".stb-chooser .stb-animal-button")
    assert visitor.text("[data-phase=ended] .stb-score") == score


def test_the_site_in_arabic_and_then_in_polish(site, visitor):
    visitor.open(f"{site}make-the-total.html?lang=ar")
    visitor.play_turn(3, 9)
    home, menu = (visitor.wait_for(one).rect["x"] for one in (".stb-home", ".stb-languages"))
    first, last = (visitor.wait_for(f".stb-card[value='{card}']").rect["x"] for card in (1, 9))
    assert (menu < home, first < last) == (True, True)
    visitor.press(".stb-languages summary", "[hreflang=pl]")
    visitor.wait_for("html[lang=pl] [data-alive] .stb-board[lang=pl][data-phase=ended]")


def test_the_one_file(one_file, visitor):
    visitor.open(f"{one_file.as_uri()}?page=play&variation=3&cards=9&doubles_end_turn=no")
    visitor.play_turn(3, 9)
    visitor.open(f"{one_file.as_uri()}?page=probability-bench")
    run_the_lab(visitor)
    visitor.open(f"{one_file.as_uri()}?page=play&lang=ar")
    assert visitor.wait_for("html[lang=ar][dir=rtl] .stb-board[dir=rtl]").is_displayed()


def test_the_site_with_its_host_gone(site_folder, visitor):
    with running(web_host(site_folder)) as server:
        visitor.driver.get(server.url)
        wait_for(lambda: "Ready" in visitor.text(".stb-offline"), "the site to be kept")
    visitor.open(f"{server.url}/probability-bench.html")
    run_the_lab(visitor)


def run_the_lab(visitor):
    visitor.press(".stb-runs button:nth-child(3)")
    wait_for(lambda: visitor.text("[aria-label^=Simulation] .stb-progress") == "100 turns", "a run")
