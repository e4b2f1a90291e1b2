"""What is expected is spelt from left to right, as an Arabic reader would see it on the page."""

import unicodedata

import pytest

from shutthebox.locale.direction import END, OWN_WAY, with_sums_in_order
from shutthebox.printing.errors import PrintError
from shutthebox.printing.lines import wrapped
from shutthebox.printing.shaping import shaping_font

FONT = shaping_font(bold=False)
# In reading order: "he threw", "then" and "the die".
THREW, THEN, THE_DIE = "رمى", "ثم", "النرد"


def seen(line, direction="rtl"):
    return "".join(piece.letters for piece in FONT.pieces(with_sums_in_order(line), direction))


def unjoined(line, direction="rtl"):
    return unicodedata.normalize("NFKC", seen(line, direction))


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    ("word", "forms"),
    [
        # "Game": every letter joins the next.
        ("لعبة", "TEH MARBUTA FINAL, BEH MEDIAL, AIN MEDIAL, LAM INITIAL"),
        # "Die": reh never joins the next, so dal stands alone.
        ("نرد", "DAL, REH FINAL, NOON INITIAL"),
        # "Three": lam and alef are one shape, after which joining starts again.
        ("ثلاثة", "TEH MARBUTA FINAL, THEH INITIAL, LAM WITH ALEF FINAL, THEH INITIAL"),
    ],
)
def test_letters_are_joined_from_the_right(word, forms, bold):
    letters = "".join(piece.letters for piece in shaping_font(bold).pieces(word, "rtl"))
    names = [unicodedata.name(letter).split(maxsplit=2)[2] for letter in letters]
    assert ", ".join(name.removesuffix(" FORM") for name in names) == forms


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        (f"{THREW} 12 {THEN} 34.", [".34", THEN[::-1], "12", THREW[::-1]]),
        (f"{THREW} 15 − 3 = 12.", [".15 − 3 = 12", THREW[::-1]]),
        (f"{THREW} (1 + 2) × 3 < 10", ["(1 + 2) × 3 < 10", THREW[::-1]]),
        (f"{THREW} 5/36 {THEN} 13.9", ["13.9", THEN[::-1], "5/36", THREW[::-1]]),
        (f"{THREW} ({THE_DIE}) (7)", ["(7)", f"({THE_DIE[::-1]})", THREW[::-1]]),
        (f"{THREW} {OWN_WAY}Ola (2)!{END} {THEN}", [THEN[::-1], "Ola (2)!", THREW[::-1]]),
        (f"{THREW} ١٢", ["١٢", THREW[::-1]]),
        (f"ب) {THREW}", [THREW[::-1], "(ب"]),
    ],
)
def test_words_run_from_the_right_but_numbers_and_sums_do_not(line, parts):
    assert unjoined(line) == " ".join(parts)


def test_an_arabic_name_does_not_scramble_a_polish_line():
    assert unjoined(f"Gra {OWN_WAY}{THREW}{END}: 5 (6)", "ltr") == f"Gra {THREW[::-1]}: 5 (6)"


def test_a_vowel_takes_no_room_and_does_not_part_two_letters():
    shadda = "\N{ARABIC SHADDA}"
    assert FONT.width(f"ثم{shadda}ة", 10) == FONT.width("ثمة", 10)
    assert seen(f"ثم{shadda}ة").replace(shadda, "") == seen("ثمة")
    (vowel,) = [one for one in FONT.pieces(f"ثم{shadda}ة", "rtl") if one.letters == shadda]
    assert vowel.up != 0


def test_the_first_words_are_on_the_first_line_and_a_sum_is_not_broken():
    text = with_sums_in_order(f"{THREW} {THE_DIE} {THEN} 15 − 3 = 12")
    lines = wrapped(text, FONT, 10, FONT.width(f"{THREW} {THE_DIE} {THEN} 15 − 3", 10))
    assert list(map(unjoined, lines)) == [f"{THREW} {THE_DIE} {THEN}"[::-1], "15 − 3 = 12"]


def test_english_in_an_arabic_page_keeps_its_order_on_every_line():
    text = f"{OWN_WAY}Take these cards: 1, 2 and 3.{END}"
    lines = wrapped(text, FONT, 10, FONT.width("Take these cards:", 10) + 1)
    assert list(map(seen, lines)) == ["Take these cards:", "1, 2 and 3."]


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_polish_spanish_and_the_signs(bold):
    letters = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ„”¿¡ñÑáéíúü«»−×÷✓"
    assert [piece.letters for piece in shaping_font(bold).pieces(letters, "ltr")] == [letters]


def test_a_letter_that_the_font_lacks_is_named():
    with pytest.raises(PrintError, match=r"no 骰 \(U\+9AB0\)"):
        FONT.pieces("2 骰子")
