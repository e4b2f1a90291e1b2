"""No label in any chart or picture is clipped, or lies over another."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from shutthebox import (
    CampDice,
    CampGame,
    CampRules,
    DiceGrid,
    Game,
    Quiz,
    RuleDesigner,
    Rules,
    ShutTheBox,
    SimulationLab,
    pictures,
)
from shutthebox.drawing.picture import picture
from shutthebox.drawing.shapes import Label
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.still import still_of
from tests.browser import checks
from tests.browser.labels import faults_in
from tests.browser.players import Widget
from tests.driving import still_parts, tap

NAMES = ["W" * 40, "漢" * 40, "Ann <b>& Bo"]


@pytest.fixture
def page(visit):
    return visit("about:blank")


def test_the_measure_itself_sees_both_faults(page):
    labels = [Label(95, 10, "10,000"), Label(30, 40, "one"), Label(35, 42, "two"), Label(9, 1, "A")]
    assert faults_in(page, [picture(100, 60, labels, "bad").svg()]) == [
        "10,000 is clipped in: bad",
        "two runs into one in: bad",
        "A is clipped in: bad",
    ]


def charts_of(lab, *runs):
    for count in runs:
        tap(lab._presenter, "run", count=count)
    hidden, shown = lab._presenter.view(), tap(lab._presenter, "reveal")
    still = still_of(still_parts(lab._presenter))
    return [*(chart["svg"] for chart in hidden["charts"] + shown["charts"]), still.svg]


def test_the_labs_charts(page):
    def a_very_long_name_for_the_strategy_that_we_made_up_on_wednesday(showing, roll, moves):
        return moves[0]

    class Huge(Rules):
        def score(self, showing, roll):
            return len(showing) * 10**14

    mine = a_very_long_name_for_the_strategy_that_we_made_up_on_wednesday
    drawn = charts_of(SimulationLab(Rules(3, cards=5), mine, "best", seed=1), 10)
    drawn += charts_of(SimulationLab(Huge(3, cards=5), seed=1), 100)
    for runs in ([1], [100], [10_000], [10_000] * 10):
        drawn += charts_of(SimulationLab(Rules(3, cards=9), "best", "best_shut", seed=1), *runs)
    for scoring, sides in product(("sum", "concatenate", "digital"), (2, 8, 12)):
        drawn += charts_of(SimulationLab(Rules(1, scoring, 12, sides), seed=1), 100)
    for players, markers in ((2, 1), (13, 1), (30, 1)):
        drawn += charts_of(SimulationLab(CampRules(players, markers), seed=1), 100)
    assert "\n".join(faults_in(page, drawn)) == ""


def test_the_labs_axis_is_explained():
    settling = charts_of(SimulationLab(Rules(), seed=1), 100)[1]
    assert "Each hop means 10 times as many turns." in settling
    words = re.findall(r">([^<]+)</text>", settling)
    assert [one for one in words if re.fullmatch(r"\d+|× 10", one)] == [
        *("1", "10", "× 10", "100", "× 10")
    ]


def test_pictures_at_their_limits(page):
    drawn = [
        *(pictures.number_line(top, -top, top) for top in range(1, 25)),
        *(pictures.three_choices(a, b, 24) for a, b in ((12, 12), (11, 12), (1, 12))),
        *(pictures.array(rows, 12, [rows * 12]) for rows in (1, 12)),
        pictures.array(12, 1, [1] * 12),
        pictures.bar_model([1, 12, 10, None, 11, 1], 144, "12 × 12"),
        pictures.bar_model([12, 11, 10], 1, "1 × 1"),
        pictures.cards(range(1, 13), 12),
        pictures.dice(12, 10, sides=12),
        pictures.times_grid(12),
        *map(pictures.caption, [*NAMES, "123456789101112"]),
    ]
    game = Game(Rules(scoring="digital"), NAMES, turns=20)
    while not game.over:
        game.roll(1, 1)
    camp = CampGame(CampRules(30, 10), [*NAMES, *[""] * 27])
    widgets = ShutTheBox(game), CampDice(camp), DiceGrid(Rules(sides=12)), RuleDesigner()
    stills = [still_of(still_parts(widget._presenter)).svg for widget in widgets]
    every = [*(one.svg() for one in drawn), game._repr_svg_(), camp._repr_svg_(), *stills]
    assert "\n".join(faults_in(page, every)) == ""


def test_every_picture_in_the_lessons(page):
    lessons, drawn = lessons_in(shipped_lessons()), []
    for lesson in (one for one in lessons if not one.shows_code):
        running = Page()
        for widget in (one for cell in Notebook.read(lesson.path).run(running) for one in cell):
            drawn.append(still_of(still_parts(widget._presenter)).svg)
            asked = widget.questions if isinstance(widget, Quiz) else []
            for question in [*asked, *filter(None, [getattr(widget, "question", None)])]:
                drawn += [one.svg() for one in (question.picture, question.solution) if one]
        running.close()
    drawn += [lesson.picture.svg() for lesson in lessons if lesson.picture]
    assert len(drawn) > 80
    assert "\n".join(faults_in(page, drawn)) == ""


def test_thirty_seats_keep_their_names_on_a_phone(in_class, visit):
    page = visit(in_class("camp-dice.ipynb?players=30"), checks.PHONE)
    names = Widget(page, ".stb-camp").root.locator(".stb-seat-name")
    expect(names).to_have_count(30)
    cut_short = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth)"
    assert names.evaluate_all(f"{cut_short}.map((name) => name.textContent)") == []


def test_charts_are_shown_whole_at_every_width(in_class, visit):
    page = visit(in_class("probability-bench.ipynb"))
    lab = Widget(page, ".stb-bench:has-text('Simulation lab')")
    lab.press("Run 10,000")
    lab.root.locator(".stb-chart img").last.wait_for()
    for width in (375, 820, 1000, 1366):
        page.set_viewport_size({"width": width, "height": 800})
        checks.assert_easy_to_touch(page)
        page.wait_for_function(
            """[...document.querySelectorAll(".stb-chart")]
                .every((chart) => chart.scrollWidth <= chart.clientWidth)"""
        )
