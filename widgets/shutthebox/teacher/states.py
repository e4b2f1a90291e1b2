"""How the teacher's page shows each state of a mark: its label, its count in words, and its shape.

To add a state, add a member to `State` and a case to `look_of`. mypy reports a missing case.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypedDict

from ..locale import say_as, say_count
from ..runtime.marks import State


class ShapeView(TypedDict):
    """A small symbol. Each meaning has its own outline, so colour is never the only clue."""

    svg: str
    # One of the theme's colours: "good" stands for the CSS variable --stb-good.
    colour: str


class LabelledShapeView(TypedDict):
    label: str
    shape: ShapeView


def shape(colour: str, *outlines: str) -> ShapeView:
    """Makes a symbol from SVG paths in a 24 by 24 box. An outline inside another is a hole."""
    path = f'<path fill-rule="evenodd" d="{"".join(outlines)}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>'
    return {"svg": svg, "colour": colour}


def circle(radius: float) -> str:
    """Gives the SVG path of a circle in the middle of a symbol."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{12 - radius} 12{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


_TICK = "M5.5 12.6l2-2 2.9 2.9 6.1-6.3 2 2-8.1 8.3z"
_WARNING = shape(
    "stuck", "M12 1.5l11.5 20.5H.5z", "M10.7 8.5h2.6v7h-2.6z", "M10.7 17.2h2.6v2.6h-2.6z"
)


class Look(NamedTuple):
    label: str
    # Says how many pupils are in the state, as in "3 stuck".
    counted: Callable[[int], str]
    shape: ShapeView


@cache
def look_of(state: State) -> Look:
    match state:
        case State.NOT_STARTED:
            return Look(
                # Translators: These are the key to the teacher's grid. Each says how a pupil, who
                # may be a girl or a boy, has got on with a step or a question. Keep them short.
                say_as("pupil's progress", "Not started"),
                # Translators: How many pupils have not started a question. Short.
                lambda count: say_count("{count} not started", "{count} not started", count),
                shape("edge", circle(2.5)),
            )
        case State.WORKING:
            return Look(
                say_as("pupil's progress", "Working"),
                # Translators: How many pupils are still working on a question. Short.
                lambda count: say_count("{count} working", "{count} working", count),
                shape("link", circle(9), "M12 5.5a6.5 6.5 0 0 1 0 13z"),
            )
        case State.RIGHT_FIRST_TIME:
            return Look(
                # Translators: The first answer was correct.
                say_as("pupil's progress", "Right first time"),
                # Translators: How many pupils' first answer was correct. Short.
                lambda n: say_count("{count} right first time", "{count} right first time", n),
                shape("good", circle(11), _TICK),
            )
        case State.RIGHT_IN_THE_END:
            return Look(
                # Translators: The answer was correct, after a wrong one.
                say_as("pupil's progress", "Right in the end"),
                # Translators: How many pupils were correct after a wrong answer. Short.
                lambda n: say_count("{count} right in the end", "{count} right in the end", n),
                shape("in-the-end", "M2 2h20v20H2z", "M4 4h16v16H4z", _TICK),
            )
        case State.STUCK:
            return Look(
                # Translators: The pupil has given several wrong answers in a row, and needs help.
                say_as("pupil's progress", "Stuck"),
                # Translators: How many pupils have given several wrong answers in a row. Short.
                lambda count: say_count("{count} stuck", "{count} stuck", count),
                _WARNING,
            )
        case State.SHOWN:
            return Look(
                say_as("pupil's progress", "Shown the answer"),
                # Translators: How many pupils had to be shown the answer. Short.
                lambda n: say_count("{count} shown the answer", "{count} shown the answer", n),
                _WARNING,
            )
        case State.DONE:
            return Look(
                # Translators: Finished, for a task that has no right answer.
                say_as("pupil's progress", "Done"),
                # Translators: How many pupils have finished a task that has no right answer. Short.
                lambda count: say_count("{count} done", "{count} done", count),
                shape("soft-ink", "M12 3l9 9-9 9-9-9z"),
            )
