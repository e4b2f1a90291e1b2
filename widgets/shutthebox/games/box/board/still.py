"""The board in a still picture."""

from collections.abc import Iterator

from ....drawing.picture import Picture, picture
from ....drawing.picture import beside as side_by_side
from ....drawing.shapes import NONE, WHITE, Box, Label
from ....engine.picture import cards, die
from ....locale import joined, sentences
from ....ui.controls import FaceView
from ....ui.stills import FELT, StillPart, named_value
from .view import BoardView

WOOD = "#a9713a"


def board_still(view: BoardView) -> Iterator[StillPart]:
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
            yield named_value(player["name"], player["total"])


def _die(face: FaceView) -> Picture:
    if face["number"] is None:
        return picture(52, 52, [Box(1, 1, 50, 50, WHITE, corner=10), Label(26, 26, "?", 26)], "")
    return die(face["number"], 6 if face["dots"] else 12)
