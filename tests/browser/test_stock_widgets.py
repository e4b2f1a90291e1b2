"""Every stock container and control, beside our widgets: served, and in a class."""

import inspect
import re

import ipywidgets
import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running, shutthebox
from tests.browser.players import Board, Widget
from tests.notebooks import write_notebook

SET_UP = """
import datetime
from ipywidgets import *
from shutthebox import Question, Quiz, ShutTheBox

def quiz(text):
    return Quiz(Question(text, 1))

def named(name, widget):
    return widget.add_class(f"is-{name}")
"""
CONTAINERS = {
    "Tab": "Tab([Label('First pane'), ShutTheBox(variation=3)], titles=['Words', 'Board'])",
    "Accordion": "Accordion([quiz('Fold one?'), quiz('Fold two?')], titles=['One', 'Two'])",
    "Stack": "Stack([quiz('Under?'), quiz('Stack?')], selected_index=1)",
    "Box": "Box([quiz('Box?')])",
    "VBox": "VBox([quiz('VBox?')])",
    "HBox": "HBox([Label('Beside'), quiz('HBox?')])",
    "GridBox": "GridBox([quiz('GridBox?')], layout={'grid_template_columns': '1fr 1fr'})",
    "TwoByTwoLayout": "TwoByTwoLayout(top_left=quiz('TwoByTwoLayout?'), top_right=Label('b'))",
    "AppLayout": "AppLayout(center=quiz('AppLayout?'), left_sidebar=Label('a'))",
    "GridspecLayout": "grid = GridspecLayout(1, 2)\ngrid[0, 0] = quiz('GridspecLayout?')\ngrid",
    "Output": "out = Output()\nwith out:\n    display(quiz('Output?'))\nout",
    "interactive": "interactive(lambda n: print('Twice is', 2 * n), n=IntText(2, description='n'))",
}
PANES = ("Tab", "Accordion", "interactive")


def type_in(text):
    def use(control):
        control.locator("input, textarea").last.fill(text)
        control.page.keyboard.press("Enter")
        control.page.keyboard.press("Tab")

    return use


def slide(control):
    control.locator(".noUi-handle").first.press("ArrowRight")


def choose(control):
    control.locator("select").select_option(index=1)


def click_last(control):
    control.locator("input, button").last.click()


def upload(control):
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"a"})


# Each control's arguments, and how to change it. None for those that only show something.
CONTROLS = {
    **dict.fromkeys(["IntSlider", "FloatSlider", "FloatLogSlider"], ("", slide)),
    **dict.fromkeys(["IntRangeSlider", "FloatRangeSlider"], ("", slide)),
    "SelectionSlider": ("options='abc'", slide),
    "SelectionRangeSlider": ("options='abc', index=(0, 2)", slide),
    **dict.fromkeys(
        ["IntText", "FloatText", "BoundedIntText", "BoundedFloatText"], ("", type_in("7"))
    ),
    **dict.fromkeys(["Text", "Textarea", "Password", "Combobox", "TagsInput"], ("", type_in("b"))),
    **dict.fromkeys(["IntsInput", "FloatsInput"], ("", type_in("7"))),
    **dict.fromkeys(["ColorsInput", "ColorPicker"], ("", type_in("#ff0000"))),
    "DatePicker": ("", type_in("2030-01-02")),
    "TimePicker": ("", type_in("10:30")),
    **dict.fromkeys(["DatetimePicker", "NaiveDatetimePicker"], ("", type_in("2030-01-02T10:30"))),
    **dict.fromkeys(["Dropdown", "Select", "SelectMultiple"], ("options='ab'", choose)),
    **dict.fromkeys(["RadioButtons", "ToggleButtons"], ("options='ab'", click_last)),
    "Checkbox": ("", click_last),
    "ToggleButton": ("", lambda control: control.click()),
    "Play": ("max=1", lambda control: control.locator("button").first.click()),
    "FileUpload": ("", upload),
    "Button": ("description='Go', icon='check'", None),
    **dict.fromkeys(["IntProgress", "FloatProgress", "Valid"], ("", None)),
    **dict.fromkeys(["Label", "HTML", "HTMLMath"], ("'Some words'", None)),
    "Image": ("value=b'<svg xmlns=\"http://www.w3.org/2000/svg\"/>', format='svg+xml'", None),
    **dict.fromkeys(["Audio", "Video"], ("value=b'silence', autoplay=False", None)),
    "Controller": ("", None),
}
LISTENING = """
heard = Label("Nothing yet").add_class("heard")
for name, control in controls.items():
    control.observe(lambda change, name=name: setattr(heard, "value", name), "value")
controls["Button"].on_click(lambda button: setattr(heard, "value", "Button"))
VBox([heard, *(named(name, control) for name, control in controls.items())])
"""


def test_the_lists_above_have_every_stock_widget():
    stock = {
        name
        for name, kind in vars(ipywidgets).items()
        if inspect.isclass(kind) and issubclass(kind, ipywidgets.DOMWidget)
    }
    assert stock - {"DOMWidget"} == {*CONTAINERS, *CONTROLS}


@pytest.fixture(params=["served", "in a class"])
def address(request, tmp_path):
    made = ", ".join(f"{name}={name}({given})" for name, (given, _) in CONTROLS.items())
    cells = SET_UP, *CONTAINERS.values(), f"controls = dict({made})", LISTENING
    notebook = write_notebook(tmp_path / "stock.ipynb", *cells)
    if request.param == "served":
        with running(shutthebox("serve", tmp_path)) as server:
            yield f"{server.url}/voila/render/stock.ipynb"
    else:
        with running(a_class(notebook, 1)) as server:
            assert "other than our widgets (Tab)" in server.output
            yield server.printed("Pupils")


def test_every_container_holds_our_widgets_and_every_control_reaches_python(address, visit):
    page = visit(address)
    expect(page.get_by_text("First pane")).to_be_visible(timeout=60_000)
    for hidden in (".stb-board", "text=Fold one?", "text=Fold two?", "text=Under?"):
        expect(page.locator(hidden)).to_be_hidden()
    page.get_by_role("tab", name="Board").click()
    expect(page.get_by_text("First pane")).to_be_hidden()
    board = Board(page)
    board.play_turn(3, "sum", 12, True)
    # It was hidden when first drawn, and has found its width since: all the cards are in one row.
    cards = board.root.locator(".stb-card").all()
    assert len({round(card.bounding_box()["y"]) for card in cards}) == 1
    page.get_by_text("Two", exact=True).click()
    expect(page.get_by_text("Fold one?")).to_be_hidden()
    for name in ["Fold two", *(name for name in CONTAINERS if name not in PANES)]:
        quiz = Widget(page, f".stb-activity[aria-label='Question: {name}?']")
        quiz.root.get_by_role("textbox").fill("1")
        quiz.press("Check")
        expect(quiz.message).to_have_text("That's right!")
    type_in("21")(page.locator(".widget-interact"))
    expect(page.get_by_text("Twice is 42")).to_be_visible()

    for name, (_, use) in CONTROLS.items():
        control = page.locator(f".is-{name}")
        expect(control).to_be_visible()
        if use:
            use(control)
            expect(page.locator(".heard")).to_have_text(name)
    button = page.locator(".is-Button")
    button.click()
    expect(page.locator(".heard")).to_have_text("Button")
    expect(button.locator("i")).to_have_css("font-family", re.compile("Font Awesome"))
    expect(page.locator(".is-Text input")).to_have_css("border-top-style", "solid")
    expect(page.locator("body")).to_have_css("overflow-y", "visible")
    page.goto("about:blank")
