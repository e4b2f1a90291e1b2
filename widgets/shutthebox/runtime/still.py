"""An activity's view as one still picture, for wherever the widget itself cannot be drawn."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree

from ..drawing.picture import Picture, picture
from ..drawing.picture import beside as side_by_side
from ..drawing.shapes import GREY, INK, IVORY, NONE, WHITE, Box, Label, Shape
from ..drawing.svg import svg_of
from ..drawing.text import wrapped
from ..engine.picture import cards, die, markers_held
from ..locale import Language, Text, joined, say, sentences, translate
from ..locale.direction import without_bidi_controls
from .page import current_page
from .presenter import Untyped

WIDTH, MARGIN, GAP = 460, 16, 10
ROOM = WIDTH - 2 * MARGIN
WOOD, FELT, SOFT_INK = "#a9713a", "#1f6b45", "#5f5445"


class Still(NamedTuple):
    svg: str
    description: str


class _Words(NamedTuple):
    text: str
    size: float
    colour: str = INK


# Words, or a picture as SVG.
Part = _Words | str


def still_of(view: Untyped, language: Language | None = None) -> Still:
    """Its parts, one above another. Buttons are left out, as they could do nothing.

    `language` is the one that the view has been translated into, usually the current Page's.
    """
    language = language or current_page().language
    y, drawn, described = float(MARGIN), [], []
    for part in _parts(view):
        svg = _paragraph(part, language) if isinstance(part, _Words) else _shown(part, language)
        about = ElementTree.fromstring(svg).attrib
        scale = min(1, ROOM / float(about["width"]))
        x = (WIDTH - float(about["width"]) * scale) / 2
        drawn.append(f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f})">{svg}</g>')
        described.append(about["aria-label"])
        y += float(about["height"]) * scale + GAP
    height = round(y - GAP + MARGIN)
    description = " ".join(map(_as_a_sentence, described))
    return Still(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" direction="ltr" '
        f'aria-label="{escape(description)}">'
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="{IVORY}" '
        f'stroke="{GREY}"/>{"".join(drawn)}</svg>',
        description,
    )


def _shown(text: str, language: Language) -> str:
    """What came from the view has been translated already."""
    return translate(text, language) if isinstance(text, Text) else text


def _as_a_sentence(words: str) -> str:
    return words if without_bidi_controls(words).endswith((".", "?", "!", "؟")) else f"{words}."


def _parts(view: Untyped) -> Iterator[Part]:
    view = view.get("board") or view
    if "status" in view:
        yield _Words(view["label"], 13, SOFT_INK)
        yield _Words(view["status"]["text"], 19)
        yield from _box(view) if "cards" in view else _camp_table(view)
    else:
        yield _Words(view["heading"], 13, SOFT_INK)
        yield _Words(view["text"], 19)
        yield from _question(view)
        yield from _figures(view)
    if view["message"]["text"]:
        yield _Words(view["message"]["text"], 14, SOFT_INK)


def _box(view: Untyped) -> Iterator[Part]:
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
    description = sentences(row.description, joined("", [view["dice"]["label"], "."]))
    yield picture(width, 152, shapes, description).svg()
    for player in view["scores"]["rows"] if view["scores"] else ():
        if player["total"] != "–":
            yield _named(player["name"], player["total"])


def _die(face: Untyped) -> Picture:
    if face["number"] is None:
        return picture(52, 52, [Box(1, 1, 50, 50, WHITE, corner=10), Label(26, 26, "?", 26)], "")
    return die(face["number"], 6 if face["dots"] else 12)


def _camp_table(view: Untyped) -> Iterator[Part]:
    position = view["position"]
    held = [*zip(view["names"], position["markers"], strict=True)]
    kitty = say("The bowl") if view["kitty"] == "bowl" else say("The fire")
    yield markers_held([*held, (kitty, position["kitty"])]).svg()


def _question(view: Untyped) -> Iterator[Part]:
    yield from filter(None, [view.get("picture"), *view.get("found", ())])
    options = [one for one in view.get("options", ()) if not one["over"]]
    if options and all(one["card"] and type(one["value"]) is int for one in options):
        yield cards([one["value"] for one in options]).svg()
    elif options:
        yield _Words(joined(" · ", (one["text"] for one in options)), 16)
    if grid := view.get("grid"):
        yield _grid(grid).svg()
    if table := view.get("table"):
        for name, *cells in table["rows"]:
            for column, cell in zip(table["columns"][1:], cells, strict=True):
                # Translators: One cell of a table: "Red, Add the cards: 12".
                words = say("{row}, {column}: {value}", row=name, column=column, value=cell["text"])
                yield _Words(words, 14)


def _grid(grid: Untyped) -> Picture:
    shapes: list[Shape] = []
    for down, row in enumerate(grid["rows"]):
        for across, cell in enumerate(row):
            x, y = 1 + across * 58, 1 + down * 30
            ink, paper = (WHITE, FELT) if cell["marked"] else (INK, WHITE)
            shapes.append(Box(x, y, 58, 30, paper, GREY, 0))
            shapes.append(Label(x + 29, y + 15, ", ".join(map(str, cell["roll"])), 14, ink))
    width, height = len(grid["rows"][0]) * 58 + 2, len(grid["rows"]) * 30 + 2
    # Translators: Describes a picture, with a square for each way that two dice can land.
    return picture(width, height, shapes, say("A grid of every roll."))


def _figures(view: Untyped) -> Iterator[Part]:
    for control in view.get("controls", ()):
        for option in control.get("options", ()):
            if option["value"] == control["value"]:
                yield _named(control["label"], option["label"])
    for chart in view.get("charts", ()):
        yield _Words(chart["title"], 16)
        yield chart["svg"]
    for panel in view.get("panels", ()):
        yield _Words(panel["title"], 16)
        yield from (_named(name, value) for name, value in panel["facts"])


def _named(name: str, value: object) -> _Words:
    # Translators: A name or a setting, and its value: "Red: 12", "Cards: 9".
    return _Words(say("{name}: {value}", name=name, value=value), 14)


def _paragraph(words: _Words, language: Language) -> str:
    text = "".join(map(_fit_for_xml, _shown(words.text, language)))
    lines, pitch = wrapped(text, words.size, ROOM), words.size * 1.35
    labels = [
        Label(ROOM / 2, (row + 0.5) * pitch, line, words.size, words.colour)
        for row, line in enumerate(lines)
    ]
    return svg_of(ROOM, len(lines) * pitch, labels, text)


def _fit_for_xml(letter: str) -> str:
    """It cannot hold every character that Python can. Marks of direction keep sums in order."""
    return letter if letter.isprintable() or not without_bidi_controls(letter) else " "
