"""An activity's view as one still picture, for wherever the widget itself cannot be drawn."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree

from ...drawing.shapes import GREY, INK, IVORY, NONE, WHITE, Box, Label, Picture, Shape, picture
from ...drawing.shapes import beside as side_by_side
from ...drawing.text import wrapped
from ...engine.picture import cards, die, markers_held
from ...page.presenter import View

WIDTH, MARGIN, GAP = 460, 16, 10
ROOM = WIDTH - 2 * MARGIN
WOOD, FELT, SOFT_INK = "#a9713a", "#1f6b45", "#5f5445"


class Still(NamedTuple):
    svg: str
    description: str


def still_of(view: View) -> Still:
    """Its parts, one above another. Buttons are left out, as they could do nothing."""
    y, drawn, described = float(MARGIN), [], []
    for svg in _parts(view):
        about = ElementTree.fromstring(svg).attrib
        scale = min(1, ROOM / float(about["width"]))
        x = (WIDTH - float(about["width"]) * scale) / 2
        drawn.append(f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f})">{svg}</g>')
        described.append(about["aria-label"])
        y += float(about["height"]) * scale + GAP
    height = round(y - GAP + MARGIN)
    description = " ".join(one if one.endswith((".", "?", "!")) else f"{one}." for one in described)
    return Still(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(description)}">'
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="{IVORY}" '
        f'stroke="{GREY}"/>{"".join(drawn)}</svg>',
        description,
    )


def _parts(view: View) -> Iterator[str]:
    view = view.get("board") or view
    if "status" in view:
        yield _words(view["label"], 13, SOFT_INK)
        yield _words(view["status"]["text"], 19)
        yield from _box(view) if "cards" in view else _camp_table(view)
    else:
        yield _words(view["kind"], 13, SOFT_INK)
        yield _words(view["text"], 19)
        yield from _question(view)
        yield from _figures(view)
    if view["message"]["text"]:
        yield _words(view["message"]["text"], 14, SOFT_INK)


def _box(view: View) -> Iterator[str]:
    showing = [card["number"] for card in view["cards"] if not card["over"]]
    row = cards(showing, view["cards"][-1]["number"])
    thrown = side_by_side(*map(_die, view["dice"]["faces"]), gap=10)
    width = max(row.width, 200) + 20
    shapes = [
        Box(0, 0, width, 152, WOOD, NONE, 12),
        *row.at((width - row.width) / 2, 10),
        Box(10, 66, width - 20, 76, FELT, NONE, 8),
        *thrown.at((width - thrown.width) / 2, 78),
    ]
    yield picture(width, 152, shapes, f"{row.description} {view['dice']['label']}.").svg()
    for player in view["scores"]["rows"] if view["scores"] else ():
        if player["total"] != "–":
            yield _words(f"{player['name']}: {player['total']}", 14)


def _die(face: View) -> Picture:
    if face["number"] is None:
        return picture(52, 52, [Box(1, 1, 50, 50, WHITE, corner=10), Label(26, 26, "?", 26)], "")
    return die(face["number"], 6 if face["dots"] else 12)


def _camp_table(view: View) -> Iterator[str]:
    position = view["position"]
    held = [*zip(view["names"], position["markers"], strict=True)]
    yield markers_held([*held, (f"The {view['kitty']}", position["kitty"])]).svg()


def _question(view: View) -> Iterator[str]:
    yield from filter(None, [view.get("picture"), *view.get("found", ())])
    options = [one for one in view.get("options", ()) if not one["over"]]
    if options and all(one["card"] and type(one["value"]) is int for one in options):
        yield cards([one["value"] for one in options]).svg()
    elif options:
        yield _words(" · ".join(one["text"] for one in options), 16)
    if grid := view.get("grid"):
        yield _grid(grid).svg()
    if table := view.get("table"):
        for name, *cells in table["rows"]:
            for column, cell in zip(table["columns"][1:], cells, strict=True):
                yield _words(f"{name}, {column}: {cell['text']}", 14)


def _grid(grid: View) -> Picture:
    shapes: list[Shape] = []
    for down, row in enumerate(grid["rows"]):
        for across, cell in enumerate(row):
            x, y = 1 + across * 58, 1 + down * 30
            ink, paper = (WHITE, FELT) if cell["marked"] else (INK, WHITE)
            shapes.append(Box(x, y, 58, 30, paper, GREY, 0))
            shapes.append(Label(x + 29, y + 15, ", ".join(map(str, cell["roll"])), 14, ink))
    width, height = len(grid["rows"][0]) * 58 + 2, len(grid["rows"]) * 30 + 2
    return picture(width, height, shapes, "A grid of every roll.")


def _figures(view: View) -> Iterator[str]:
    for control in view.get("controls", ()):
        for option in control.get("options", ()):
            if option["value"] == control["value"]:
                yield _words(f"{control['label']}: {option['label']}", 14)
    for chart in view.get("charts", ()):
        yield _words(chart["title"], 16)
        yield chart["svg"]
    for panel in view.get("panels", ()):
        yield _words(panel["title"], 16)
        yield from (_words(f"{name}: {value}", 14) for name, value in panel["facts"])


def _words(text: str, size: float, colour: str = INK) -> str:
    # XML cannot hold every character that Python can.
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    lines, pitch = wrapped(text, size, ROOM), size * 1.35
    labels = [Label(ROOM / 2, (n + 0.5) * pitch, one, size, colour) for n, one in enumerate(lines)]
    return picture(ROOM, len(lines) * pitch, labels, text).svg()
