"""The dice grid in a still picture."""

from ....drawing.picture import Picture, picture
from ....drawing.shapes import GREY, INK, WHITE, Box, Label, Shape
from ....locale import say
from ....runtime.presenter import Untyped
from ....ui.stills import FELT


def grid_picture(grid: Untyped) -> Picture:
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
