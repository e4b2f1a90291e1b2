import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser import checks
from tests.browser.players import Camp


@pytest.fixture
def sit(host, visit):
    def open_table(query="", by="mouse", **options):
        return Camp(visit(host.address("camp-dice", f"seed=3&{query}"), **options), by=by)

    return open_table


def test_a_game_then_another_with_the_next_player_starting(sit):
    camp = sit("pace=quick")
    winner = camp.play_game()
    camp.press("Play again")
    camp.reload()
    expect(camp.root.locator(".stb-who")).to_have_text("Blue's turn")
    expect(camp.root.locator(".stb-turns").nth(winner)).to_have_text("1 win")


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_you_move_them(sit, by):
    camp = sit(
        "players=3&markers=2&you_move_them=yes&pace=quick",
        by,
        size=checks.PHONE,
        has_touch=True,
        reduced_motion="no-preference" if by == "touch" else "reduce",
    )
    camp.play_game(by_hand=True)


def test_a_marker_sent_the_wrong_way_is_corrected_and_a_reload_keeps_the_place(sit):
    camp = sit("you_move_them=yes")
    camp.set_dice(2, 1, 3, 3, 6)
    camp.rested()
    camp.use(camp.root.locator(".stb-seat").nth(3))
    expect(camp.spoken).to_contain_text("The 1s come first")
    camp.use(camp.root.locator(".stb-seat").nth(1))
    camp.reload()
    assert camp.markers == [2, 4, 3, 3]
    camp.button("Done").focus()
    for key in "23":
        camp.page.keyboard.press(key)
        camp.answered()
    camp.press("Done")
    expect(camp.root.get_by_text("can't pay").locator("visible=true")).to_have_count(1)


@pytest.mark.parametrize(
    ("motion", "seen"),
    [("no-preference", ["3333", "2433", "1434", "0434"]), ("reduce", ["3333", "0434"])],
)
def test_markers_travel_one_at_a_time_unless_motion_is_unwelcome(sit, motion, seen):
    camp = sit("pace=quick", reduced_motion=motion)
    camp.root.evaluate(
        """(root) => { window.seen = new Set();
            const counts = () => [...root.querySelectorAll('.stb-seat .stb-count')];
            const look = () => seen.add(counts().map((count) => count.textContent).join(''));
            new MutationObserver(look).observe(root, { subtree: true, childList: true }); }"""
    )
    camp.set_dice(3, 2, 1, 3, 6)
    camp.still()
    assert camp.page.evaluate("[...seen]") == seen


def test_fast_taps_never_leave_the_picture_and_the_game_apart(sit):
    camp = sit("players=6&markers=5", reduced_motion="no-preference")
    held, seat = camp.markers, 0
    for _ in range(8):
        camp.press("Roll")
        held, seat = oracle.camp_turn(held, seat, camp.dice)
    assert camp.root.get_attribute("data-playing") is not None
    camp.still()
    assert camp.markers == held
    expect(camp.root.locator(".stb-total")).to_have_text([*map(str, held)])
    expect(camp.root.locator(".stb-flying")).to_have_count(0)


def test_a_tap_during_the_last_roll_does_not_skip_the_winner(sit):
    camp = sit("players=2", reduced_motion="no-preference")
    camp.set_dice(1, 2, 3, 4, 5)
    camp.rested()
    camp.press("Roll")
    expect(camp.root.locator(".stb-who")).to_have_text("Blue wins!")


def test_autoplay_pauses_and_plays_to_the_end(sit):
    camp = sit("players=3&pace=quick")
    camp.page.clock.install()
    camp.press("Autoplay")
    expect(camp.spoken).to_contain_text("Roll 1:")
    camp.press("Pause")
    paused = camp.root.locator(".stb-detail").inner_text()
    camp.page.clock.run_for(3000)
    camp.press("Settings", "Cancel")
    expect(camp.root.locator(".stb-detail")).to_have_text(paused)
    camp.press("Autoplay")
    expect(camp.button("Play again")).to_be_visible(timeout=60_000)
    expect(camp.button("Autoplay")).to_be_visible()


def test_names_stay_text_and_a_dead_kernel_has_a_way_back(voila, visit):
    before = voila.kernels()
    address = f"{voila.url}/voila/render/camp-dice.ipynb"
    camp = Camp(visit(address, errors_expected=True))
    camp.press("Settings")
    camp.dialog.get_by_label("Player 2's name").fill('<b>"Jo"</b>')
    camp.press("Done")
    camp.set_dice(1, 4, 4, 4, 4)
    (kernel,) = voila.kernels() - before
    kernel.kill()
    with camp.page.expect_navigation():
        camp.button("Carry on").click()
    camp.ready()
    expect(camp.message).to_have_text('Red sent 1 forward to <b>"Jo"</b>.')


@pytest.mark.parametrize(
    ("players", "theme"), [(2, "dark"), (6, "light"), (12, "dark"), (30, "light")]
)
def test_it_is_readable_at_every_size(sit, players, theme):
    camp = sit(
        f"players={players}&markers=4&you_move_them=yes",
        color_scheme=theme,
    )
    camp.set_dice(1, 2, 3, 3, 3)
    for width, height in checks.SIZES.values():
        camp.page.set_viewport_size({"width": width, "height": height})
        checks.assert_accessible(camp.page)
        checks.assert_easy_to_touch(camp.page)
        checks.assert_on_first_screen(camp.page, ".stb-seat, .stb-tray, .stb-actions .stb-button")
        overlaps = camp.root.locator(".stb-seat, .stb-tray, .stb-kitty").evaluate_all(
            """(parts) => parts.map((part) => part.getBoundingClientRect()).flatMap((a, i, all) =>
                all.slice(0, i).filter((b) => Math.min(a.right - b.left, b.right - a.left,
                    a.bottom - b.top, b.bottom - a.top) > 1).map(() => i))"""
        )
        assert overlaps == [], width
        heights = camp.root.locator(".stb-seat-name").evaluate_all(
            "(names) => names.map((name) => name.clientHeight)"
        )
        assert min(heights) >= 10, width


def test_five_safe_dice_stay_on_a_phones_table(host, visit):
    table = Camp(visit(host.address("camp-dice"), checks.PHONE))
    table.set_dice(4, 5, 6, 6, 6)
    table.still()
    assert table.dice == [4, 5, 6, 6, 6]
    trays = table.root.locator(".stb-trays")
    assert trays.evaluate("(trays) => trays.scrollWidth <= trays.clientWidth")
