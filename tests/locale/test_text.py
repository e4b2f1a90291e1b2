"""Sentences, numbers and lists. The expected forms are from CLDR and school grammars."""

import copy
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Game, IllegalMoveError, Rules, SettingError, use_language, why_never_shut
from shutthebox.engine.words import percent, rounded
from shutthebox.locale import (
    ENGLISH,
    english,
    filled,
    grouped,
    listed,
    say,
    say_count,
    translate,
    translate_view,
)
from shutthebox.locale.direction import html_with_sums_in_order, without_bidi_controls
from shutthebox.locale.messages import authors_words
from shutthebox.locale.selection import best_match, language_for
from shutthebox.locale.serialisation import from_json, to_json
from shutthebox.runtime.page import Page

LEFT_TO_RIGHT, OWN_WAY, END = "\u2066", "\u2068", "\u2069"


def knowing(code, **messages):
    return language_for(code)._replace(messages=messages)


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("es", {1: 0, 0: 1, 2: 1, 21: 1, 1000: 1}),
        ("pl", {1: 0, 2: 1, 4: 1, 22: 1, 1024: 1, 0: 2, 5: 2, 12: 2, 21: 2, 112: 2, 1001: 2}),
        ("ar", {0: 0, 1: 1, 2: 2, 3: 3, 10: 3, 103: 3, 11: 4, 99: 4, 100: 5, 102: 5, 10000: 5}),
    ],
)
def test_a_count_takes_its_languages_plural_form(code, forms):
    language = knowing(code, card="012345")
    assert {n: int(translate(say_count("card", "cards", n), language)) for n in forms} == forms


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1, 2 and 3", "4 or 5", "12,345.7", "13.9%", "10,000"]),
        ("es", ["1, 2 y 3", "4 o 5", "12.345,7", "13,9\xa0%", "10.000"]),
        ("es-MX", ["1, 2 y 3", "4 o 5", "12,345.7", "13.9\xa0%", "10,000"]),
        ("pl", ["1, 2 i 3", "4 lub 5", "12\xa0345,7", "13,9%", "10\xa0000"]),
        ("ar", ["1 و2 و3", "4 أو 5", "12,345.7", "13.9%", "10,000"]),
    ],
)
def test_lists_and_numbers_follow_the_locale(code, expected):
    view = [listed([1, 2, 3]), listed([4, 5], "or"), rounded(12345.67, 1), percent(5 / 36)]
    shown = translate_view([*view, grouped(10000)], language_for(code))
    assert list(map(without_bidi_controls, shown)) == expected


def test_spanish_changes_a_joining_word_before_its_own_sound():
    lists = [listed([7, 8], "or"), listed([2, 3, 11], "or"), listed([1, 110], "or")]
    lists += [listed(["Ana", "Inés"]), listed(["Rojo", "Hielo"])]
    spanish = ["7 u 8", "2, 3 u 11", "1 o 110", "Ana e Inés", "Rojo y Hielo"]
    assert translate_view(lists, language_for("es")) == spanish


@pytest.mark.parametrize(
    "maths", ["5 − 3 = 2", "(6 − 2) × 3", "4 + ? = 9", "3 + 5 =", "12 ÷ 4", "25 < 52", "5/36", "−3"]
)
def test_a_sum_stays_left_to_right_in_arabic(maths):
    arabic = knowing("ar", **{"Try {sum}.": ["جرب {sum}."]})
    whole = f"{LEFT_TO_RIGHT}{maths}{END}"
    assert translate_view([say("Try {sum}.", sum=maths), maths], arabic) == [f"جرب {whole}.", whole]


@pytest.mark.parametrize(
    "typed", ["--pupils", ".xlsx", "4-9", "(3, 4)", "7.SP.C.8c", "1, 3, 11", "7.1%"]
)
def test_figures_and_what_is_to_be_typed_stay_in_order_too(typed):
    arabic = knowing("ar", Type=[f"اكتب {typed}. `{typed}`"])
    assert translate(say("Type"), arabic) == f"اكتب {LEFT_TO_RIGHT}{typed}{END}. `{typed}`"


@pytest.mark.parametrize(("code", "name"), [("ar", "Ola"), ("pl", "سارة")])
def test_a_name_in_the_other_script_is_kept_apart(code, name):
    language = knowing(code, **{"{name} won": ["{name}: 3"]})
    assert translate(say("{name} won", name=name), language) == f"{OWN_WAY}{name}{END}: 3"


def test_what_is_sent_back_is_not_translated():
    view = {"text": say("Yes"), "value": say("Yes"), "action": {"pick": say("Yes")}, "own": "Yes"}
    shown = translate_view(view, knowing("es", Yes=["Sí"]))
    assert shown == {"text": "Sí", "value": "Yes", "action": {"pick": "Yes"}, "own": "Yes"}


@given(st.text(), st.integers())
def test_a_value_is_only_ever_text_however_it_travels(name, score):
    polish = knowing("pl", **{"{name} has {score}": ["{score} ma {name}"]})
    text = filled(say("{name} has {score}"), name=name, score=score)
    carried = from_json(json.loads(json.dumps(to_json(text))))
    for same in (text, carried, copy.deepcopy(text), pickle.loads(pickle.dumps(text))):
        assert same == english(same) == f"{name} has {score}"
        assert without_bidi_controls(translate(same, polish)) == without_bidi_controls(
            f"{score} ma {name}"
        )


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (["es-MX"], "es"),
        (["ES_419"], "es"),
        (["de", "pl", "es"], "pl"),
        (["en-US", "es"], "en-GB"),
        (["pt"], "pt-BR"),
        (["", "de", "../es"], None),
    ],
)
def test_the_best_match(wanted, found):
    assert best_match(wanted, ["en-GB", "es", "pl", "pt-BR"]) == found


def test_errors_and_results_are_english_until_their_own_page_asks():
    def what_a_program_sees():
        game = Game(Rules(variation=3))
        game.roll(1, 2)
        with pytest.raises(IllegalMoveError) as refused:
            game.turn_over(1)
        return [str(refused.value), why_never_shut(Rules(variation=3))]

    before, page = what_a_program_sees(), Page()
    with page.running():
        use_language("es")
        asked = what_a_program_sees()
    assert before[1] == "only a double makes 12, and doubles end the turn"
    assert "doble" in asked[1]
    assert asked[0] != before[0]
    assert what_a_program_sees() == before
    assert Page().language is ENGLISH


@pytest.mark.parametrize(
    ("given", "cause"),
    [("xx", "Try en, ar, es, es-MX, pl"), ("cy.po", "no file called"), (3, "not 3")],
)
def test_a_language_that_is_not_there_is_refused(given, cause):
    with Page().running(), pytest.raises(SettingError, match=cause):
        use_language(given)


@pytest.mark.parametrize("code", ["en", "es", "ar"])
@pytest.mark.parametrize(
    "maths", ["3 − 7", "3 - 7", "3-7", "3 – 7", "2 x 8", "2*8", "8 : 2", "-10", "2 - -3", "2n + 1"]
)
def test_an_authors_arabic_keeps_its_sums_in_order_on_a_page_in_any_language(code, maths):
    words = f"ما ناتج {maths}؟"
    view = {"shown": authors_words(words), "value": authors_words(words), "typed": words}
    shown = translate_view(from_json(to_json(view)), language_for(code))
    assert f"{LEFT_TO_RIGHT}{maths}{END}؟" in shown["shown"]
    assert shown["value"] == shown["typed"] == without_bidi_controls(shown["shown"]) == words


def test_only_the_sums_in_an_authors_html_are_marked():
    untouched = '<a href="1-2.html">م</a> <code>3 - 1</code> &#39; ٣ − ٤ السؤال-1'
    html = html_with_sums_in_order(f"<p>{untouched} 3 + 4 = <strong>7</strong> و 2 &lt; 5</p>")
    assert html.replace(LEFT_TO_RIGHT, "[").replace(END, "]") == (
        f"<p>{untouched} [3 + 4 = <strong>7]</strong> و [2 &lt; 5]</p>"
    )
    assert html_with_sums_in_order(html) == html
    assert html_with_sums_in_order("<p>3 - 1</p>") == "<p>3 - 1</p>"
