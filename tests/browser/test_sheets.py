"""Adding a teacher's own sheet to the class's chart, and downloading the chart."""

import csv

import pytest
from playwright.sync_api import expect

from shutthebox import read_results
from tests.browser import checks
from tests.browser.hosts import on_hosts
from tests.browser.players import Widget
from tests.teacher.sheets.sheets import NINE

TWO_TABLES = "Name,Score,,Name,Score\nAnn,12,,Cy,7\nBen,8,,Di,9\nTotal,20,,Total,16"


def open_chart(host, visit, by="mouse", **options):
    page = visit(host.address("what-are-the-chances", "steps=no"), **options)
    expect(page.locator("[data-alive]")).to_be_attached(timeout=60_000)
    return Widget(page, ".stb-activity:has(.stb-intake)", by=by)


def choose(chart, data):
    file = {"name": "7B.csv", "mimeType": "text/csv", "buffer": data}
    chart.root.locator("input[type=file]").set_input_files(file)
    expect(chart.root.locator(".stb-review-table")).to_be_visible(timeout=60_000)


def cell(chart, address):
    return chart.root.locator(f"[data-cell={address}] button")


@pytest.mark.parametrize("host", ["voila"], indirect=True)
def test_cells_are_selected_by_touch_and_by_keyboard(host, visit):
    chart = open_chart(host, visit, "touch", size=checks.PHONE, has_touch=True)
    choose(chart, TWO_TABLES.encode())
    ticked = chart.root.locator("[data-use=count] bdi")
    for corner in ("B2", "B3"):
        chart.use(cell(chart, corner))
    expect(ticked).to_have_text(["12", "8"])
    checks.assert_accessible(chart.page)

    cell(chart, "B3").focus()
    for arrows in (["ArrowRight", "ArrowRight"], ["ArrowUp"]):
        for key in (*arrows, "Enter"):
            chart.page.keyboard.press(key)
        chart.answered()
    expect(ticked).to_have_text(["12", "7", "8", "9"])
    chart.page.keyboard.press("Tab")
    expect(chart.button("Cancel")).to_be_focused()
    chart.press("Add 4 scores")
    expect(chart.message).to_have_text("Added 4 scores.")


@pytest.mark.parametrize("host", ["voila"], indirect=True)
def test_typed_scores_outlast_a_reload_until_they_are_added(host, visit):
    chart = open_chart(host, visit)
    box = chart.root.get_by_label("Type or paste scores")
    box.fill("12 7")
    chart.reload()
    expect(box).to_have_value("12 7")
    chart.press("Add")
    chart.reload()
    expect(chart.root).to_contain_text("2 scores")
    expect(box).to_have_value("")


@on_hosts("voila", "site")
def test_polish_excel_reads_and_is_read(host, visit, tmp_path):
    chart = open_chart(host, visit, locale="pl-PL")
    choose(chart, "Imię;Wynik\r\nŁucja;12\r\nJaś;3\r\nŚrednia;7,5".encode("cp1250"))
    expect(cell(chart, "A2")).to_contain_text("Łucja")
    chart.use(chart.root.locator(".stb-review .stb-primary"))
    with chart.page.expect_download() as download:
        chart.use(chart.root.get_by_role("button", name="Pobierz CSV"))
    download.value.save_as(tmp_path / "class.csv")
    # Whatever its list separator, Excel splits UTF-16 at tabs.
    lines = (tmp_path / "class.csv").read_text("utf-16").splitlines()
    assert [row["score"] for row in csv.DictReader(lines, delimiter="\t")] == ["12", "3"]
    assert read_results(tmp_path / "class.csv", NINE) == (12, 3)
