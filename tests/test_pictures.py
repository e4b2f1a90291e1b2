from xml.etree import ElementTree

import pytest

from shutthebox import pictures
from shutthebox.drawing.shapes import BLUE, GOLD, Box, Dot, Line


def shapes(picture, kind, **details):
    return [
        shape
        for shape in picture.shapes
        if isinstance(shape, kind) and details.items() <= vars(shape).items()
    ]


@pytest.mark.parametrize("number", range(1, 13))
def test_dots(number):
    assert len({(dot.x, dot.y) for dot in shapes(pictures.dots(number), Dot)}) == number


def test_tens_and_ones():
    picture = pictures.tens_and_ones(52)
    assert (len(shapes(picture, Box, fill=BLUE)), len(shapes(picture, Box, fill=GOLD))) == (50, 2)


def test_a_number_line_hops_back_one_at_a_time():
    hops = [line for line in shapes(pictures.number_line(5, -3), Line) if line.arch]
    assert [hop.across < 0 for hop in hops] == [True] * 3


def test_a_bar_model_is_to_scale():
    whole, _, *parts = shapes(pictures.bar_model([2, None], 8), Box)
    assert [part.width / whole.width for part in parts] == [0.25, 0.75]


def test_an_array_marks_off_each_card():
    picture = pictures.array(3, 6, [11])
    # One more of each is in the key.
    assert (len(shapes(picture, Dot, radius=11)), len(shapes(picture, Dot, fill=GOLD))) == (19, 12)


def test_words_stay_text():
    drawn = ElementTree.fromstring(pictures.caption('<b>"x" & y')._repr_svg_())
    assert drawn.find("{*}text").text == drawn.get("aria-label") == '<b>"x" & y'
