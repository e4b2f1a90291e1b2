"""The squares of the dice grid, for its script and for a still picture."""

from collections.abc import Sequence
from typing import TypedDict

from ....drawing.picture import Picture, picture
from ....drawing.shapes import GREY, INK, WHITE, Box, Label, Shape
from ....engine.dice import Roll
from ....lesson.question_pane import QuestionPaneView
from ....locale import filled, listed, say
from ....ui.controls import FaceView
from ....ui.stills import FELT
from ...common.dice import face
from .checking import GridPuzzle

# Translators: Describes a grid that has a square for each roll of two dice.
LABEL = say("Rolls: the first die down the side, the second along the top")
# Translators: Describes one of several grids, for three dice.
LABEL_FOR_THREE = say(
    "Rolls with a first die of {number}: the second down the side, the third along the top"
)


class SquareView(TypedDict):
    roll: Roll
    label: str
    marked: bool
    # Whether the last check pointed to this square as wrong.
    wrong: bool
    # The roll's total, once the grid is finished.
    text: str


class RollsView(TypedDict):
    # A label for each table. Three dice have a table for each face of the first.
    labels: Sequence[str]
    first_die: str
    faces: list[FaceView]
    # The rows of all the tables, one table after another.
    rows: list[list[SquareView]]


class DiceGridView(QuestionPaneView):
    grid: RollsView


def rolls_view(
    puzzle: GridPuzzle, marked: frozenset[Roll], wrong_roll: Roll | None, shows_totals: bool
) -> RollsView:
    sides = puzzle.rules.sides
    squares: list[SquareView] = [
        {
            "roll": roll,
            "label": listed(roll),
            "marked": roll in marked,
            "wrong": roll == wrong_roll,
            "text": str(puzzle.rules.target(roll) or "") if shows_totals else "",
        }
        for roll in puzzle.rolls
    ]
    numbers = range(1, sides + 1)
    for_three = [filled(LABEL_FOR_THREE, number=number) for number in numbers]
    return {
        "labels": for_three if puzzle.dice == 3 else [LABEL],
        # Translators: Heads a grid. A picture of the first of three dice follows it.
        "first_die": say("First die"),
        "faces": [face(number, sides) for number in numbers],
        "rows": [squares[start : start + sides] for start in range(0, len(squares), sides)],
    }


def grid_picture(grid: RollsView) -> Picture:
    shapes: list[Shape] = []
    for down, row in enumerate(grid["rows"]):
        for across, square in enumerate(row):
            x, y = 1 + across * 58, 1 + down * 30
            ink, paper = (WHITE, FELT) if square["marked"] else (INK, WHITE)
            shapes.append(Box(x, y, 58, 30, paper, GREY, 0))
            shapes.append(Label(x + 29, y + 15, ", ".join(map(str, square["roll"])), 14, ink))
    width, height = len(grid["rows"][0]) * 58 + 2, len(grid["rows"]) * 30 + 2
    # Translators: Describes a picture, with a square for each way that two dice can land.
    return picture(width, height, shapes, say("A grid of every roll."))
