import json
import pickle
from xml.etree import ElementTree

import pytest

from shutthebox import pictures
from shutthebox.drawing import charts
from shutthebox.drawing.shapes import Label
from shutthebox.drawing.text import text_width, wrapped
from shutthebox.engine.picture import markers_held
from shutthebox.locale import ENGLISH, Text, english, say, translate
from shutthebox.locale.direction import with_sums_in_order
from shutthebox.locale.serialisation import from_json, to_json
from tests import made_up

WORDS = say("A table follows.")
LINE = charts.Series(WORDS, [(1, 1.0), (10, 0.2), (10_000, 0.01)], 0.012)
DRAWN = [
    pictures.dots(1),
    *(pictures.number_line(5, jump) for jump in (-3, 0, 1)),
    pictures.three_choices(3, 5),
    pictures.bar_model([3, None], 8),
    pictures.bar_model([1], 8, WORDS),
    pictures.array(3, 4, [5, 2]),
    pictures.tens_and_ones(21),
    pictures.times_grid(),
    pictures.cards([], 9),
    pictures.above(pictures.beside(pictures.dice(1, 2), pictures.caption(WORDS)), pictures.dots(3)),
    markers_held([(WORDS, 3)]),
    charts.bars(WORDS, WORDS, ["1", "2"], [0.4, 0.6], [0.5, 0.5], 0.6),
    charts.bars(WORDS, WORDS, ["1", "2"], [0.4, 0.6], [0.5, 0.5], 0.6, truth="estimated"),
    charts.settling(WORDS, WORDS, [LINE], WORDS),
]


def saying(translation, **details):
    return ENGLISH._replace(code="xx", messages={english(WORDS): [translation]}, **details)


def labels_of(picture):
    return [shape for shape in picture.shapes if isinstance(shape, Label)]


def edges_of(label):
    width = text_width(label.text, label.size)
    left = label.x if label.starts else label.x - width / 2
    return left, left + width


@pytest.mark.parametrize("picture", DRAWN)
def test_a_picture_is_translated_wherever_it_has_been(picture):
    svg, language = picture.svg(), made_up.language()
    assert made_up.english_left_in([svg, picture._repr_svg_()]) == []
    assert english(svg) == svg
    for copy in pickle.loads(pickle.dumps(svg)), from_json(json.loads(json.dumps(to_json(svg)))):
        assert (copy, translate(copy, language)) == (svg, translate(svg, language))


@pytest.mark.parametrize("picture", DRAWN)
def test_long_words_stay_inside_and_apart(picture):
    drawn = picture.in_language(saying("Wiele długich słów, które zajmują dużo miejsca " * 2))
    labels = labels_of(drawn)
    assert not any(isinstance(one, Text) for one in [drawn.description, *(x.text for x in labels)])
    for place, label in enumerate(labels):
        left, right = edges_of(label)
        assert -2 < left <= right < drawn.width + 2
        assert label.y < drawn.height
        for other in labels[:place]:
            other_left, other_right = edges_of(other)
            assert abs(other.y - label.y) > 5 or min(right, other_right) < max(left, other_left) + 1


def test_a_caption_makes_room_and_keeps_its_size():
    row = pictures.beside(pictures.caption(WORDS), pictures.dice(3))
    longer = row.in_language(saying("Poniżej znajduje się tabela."))
    assert longer.width > row.width
    assert [label.size for label in labels_of(longer)] == [16]


def test_markup_in_a_translation_is_only_text():
    markup = '</text><script>"&'
    drawn = ElementTree.fromstring(translate(pictures.caption(WORDS).svg(), saying(markup)))
    assert (drawn.get("aria-label"), [one.text for one in drawn]) == (markup, [markup])


def test_arabic_runs_from_the_right_in_a_picture_that_does_not():
    svg = translate(markers_held([(WORDS, 3)]).svg(), saying("جدول 5 − 3", direction="rtl"))
    drawn = ElementTree.fromstring(svg)
    assert drawn.get("direction") == "ltr"
    assert drawn[0].text == "\u202bجدول \u20665 − 3\u2069\u202c"


def test_an_axis_is_written_as_the_language_writes_numbers():
    language = saying("x", decimal_separator=",", thousands_separator=".", percent_pattern="{0} %")
    chart = charts.bars("a", "b", ["1"], [0.01], None, 0.01).in_language(language)
    assert "0,2 %" in [label.text for label in labels_of(chart)]
    assert "10.000" in [label.text for label in labels_of(DRAWN[-1].in_language(language))]


def test_accents_and_direction_marks_take_no_room():
    assert text_width("\u2068zółć\u2069", 10) == text_width("zotc", 10)
    assert text_width("مُحَمَّد", 10) == text_width("محمد", 10) < text_width("Muhammad", 10)


def test_a_line_does_not_end_inside_a_sum_or_a_number():
    lines = wrapped(with_sums_in_order("one 5 − 3 two 10\u00a0000"), 10, 46)
    assert lines == ["one", "\u20665 − 3\u2069", "two", "10\u00a0000"]
