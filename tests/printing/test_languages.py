import math
import re
import subprocess
import sys
from functools import cache
from io import BytesIO
from itertools import combinations

import docx
import pytest
from pypdf import PdfReader

from shutthebox.locale import ENGLISH, Language
from shutthebox.locale.selection import catalogues, language_in
from shutthebox.printing.errors import PrintError
from shutthebox.printing.paper import MARGIN, SIZES
from shutthebox.printing.printables import printables
from tests import made_up
from tests.printing.ink import Ink, watched

PDFS = {one.stem: one for one in printables() if one.suffix == "pdf"}
(WORD_CARDS,) = [one for one in printables() if one.suffix == "docx"]
MADE_UP = ("made up", "made up, 40% longer and from the right")
SMALLEST_PRINT = 5


class Asked(dict):
    """A language's messages, and the keys that were asked for in vain."""

    def __init__(self, messages):
        super().__init__(messages)
        self.in_vain = set()

    def get(self, key):
        if key not in self:
            self.in_vain.add(key)
        return super().get(key)


@cache
def language_called(name):
    if name not in MADE_UP:
        return language_in(catalogues()[name], name)
    language = made_up.language()
    if name == MADE_UP[0]:
        return language
    messages = {
        key: [lengthened(form, 1.4 * len(key.split("\x04")[-1])) for form in forms]
        for key, forms in language.messages.items()
    }
    return language._replace(direction="rtl", messages=messages)


def lengthened(words, length):
    return words + " óó" * math.ceil((length - len(words)) / 3)


def with_only(code, direction, translations):
    messages = {english: [words] for english, words in translations.items()}
    return Language(code, code, direction, messages=messages)


def assert_laid_out_well(canvas, paper):
    width, height = SIZES[paper]
    page = Ink(MARGIN, MARGIN / 2, width - MARGIN, height - MARGIN + 1)
    assert [one for one in [*canvas.words, *canvas.boxes] if not one.is_within(page)] == []
    assert not [
        (one.text, other.text)
        for one, other in combinations(canvas.words, 2)
        if one.touches(other) and not is_kerned(one, other)
    ]
    for box in canvas.boxes:
        assert not [one.text for one in canvas.words if one.touches(box) and not one.is_within(box)]
    assert min(one.size for one in canvas.words) >= SMALLEST_PRINT


def is_kerned(one, other):
    """Two pieces of one line may be drawn a little together."""
    return min(one.right, other.right) - max(one.left, other.left) < one.size / 5


@pytest.mark.parametrize("name", [*MADE_UP, *catalogues()])
@pytest.mark.parametrize("stem", PDFS)
def test_each_is_one_page_with_all_its_words_and_letters(stem, name):
    language = language_called(name)
    messages = Asked(language.messages)
    for paper in SIZES:
        file, canvas = watched(PDFS[stem].make, paper, language._replace(messages=messages))
        reader = PdfReader(BytesIO(file))
        assert (len(reader.pages), reader.root_object["/Lang"]) == (1, language.code)
        assert (canvas.missing_letters, messages.in_vain) == (set(), set())
        assert_laid_out_well(canvas, paper)
    if name in MADE_UP:
        shown = " ".join([reader.metadata.title, *(one.text for one in canvas.words)])
        assert set(re.findall("[A-Za-z]+", shown)) <= {"shutthebox"}


@pytest.mark.parametrize("name", [*MADE_UP, *catalogues()])
def test_the_word_cards_have_all_their_words(name):
    language = language_called(name)
    messages = Asked(language.messages)
    document = docx.Document(BytesIO(WORD_CARDS.make("a4", language._replace(messages=messages))))
    assert (document.core_properties.language, messages.in_vain) == (language.code, set())
    assert not re.search("Shut the Box cards|Cut along|Type over", document.paragraphs[0].text)


def test_the_list_is_translated_and_its_files_are_named_by_language():
    assert made_up.english_left_in([[one.heading, one.label] for one in printables()]) == []
    assert WORD_CARDS.file_name("a4") == WORD_CARDS.file_name("a4", ENGLISH) == "cards-a4.docx"
    assert PDFS["cards"].file_name("letter", Language("es", "Español")) == "cards-letter-es.pdf"


def test_arabic_starts_from_the_right_but_its_pictures_are_not_mirrored():
    arabic = with_only("ar", "rtl", {"letters for questions\x04a b c d e f g h i": "أ ب"})
    _, english = watched(PDFS["sum-and-difference-answers"].make, "a4", ENGLISH)
    _, mirrored = watched(PDFS["sum-and-difference-answers"].make, "a4", arabic)
    middle = SIZES["a4"][0] / 2
    assert english.boxes[0].right < middle < mirrored.boxes[0].left
    (first,) = [one for one in mirrored.words if one.text.endswith("(أ")]
    assert first.right == pytest.approx(SIZES["a4"][0] - MARGIN - 9)
    # The first question's number line, and its two dice.
    assert middle < mirrored.find("0").left < mirrored.find("12").left
    assert mirrored.boxes[1].left < mirrored.boxes[2].left


def test_words_to_ring_run_from_the_right_but_numbers_keep_their_order():
    arabic = with_only("ar", "rtl", {})
    _, words = watched(PDFS["make-the-total-worksheet"].make, "a4", arabic)
    assert words.find("No").left < words.find("Yes").left
    _, numbers = watched(PDFS["ways-to-score-worksheet"].make, "a4", arabic)
    shown = sorted(one for one in numbers.words if one.text in ("61", "16"))
    assert [one.text for one in shown] == ["61", "61", "16", "16"]


def test_an_arabic_score_sheet_has_its_headings_on_the_right():
    _, canvas = watched(PDFS["score-sheet"].make, "a4", with_only("ar", "rtl", {}))
    assert canvas.find("Total").left > SIZES["a4"][0] - MARGIN - 70


def test_arabic_word_cards_run_from_the_right_in_a_font_for_arabic():
    arabic = with_only("ar", "rtl", {"Shut the Box cards": "بطاقات 5 − 3"})
    document = docx.Document(BytesIO(WORD_CARDS.make("a4", arabic)))
    for wanted in ("w:p[w:pPr/w:bidi]/w:r/w:rPr/w:rtl[not(@w:val)]", "w:bidiVisual", "w:szCs"):
        assert document.element.xpath(f"//{wanted}")
    assert document.styles.element.xpath("//w:rFonts[@w:cs='Arial']")
    assert document.styles.element.xpath("//w:lang[@w:bidi='ar']")
    assert not re.search("[\u2066-\u2069]", document.paragraphs[0].text)


def test_markup_in_a_translation_is_only_text():
    words = "<b>Gra</b> &amp; \\) Tj"
    polish = with_only("pl", "ltr", {"Shut the Box cards": words})
    reader = PdfReader(BytesIO(PDFS["cards"].make("a4", polish)))
    assert reader.pages[0].extract_text().startswith(words)
    assert reader.metadata.title == words
    assert (
        docx.Document(BytesIO(WORD_CARDS.make("a4", polish))).paragraphs[0].text.startswith(words)
    )


def test_a_very_long_rule_shrinks_the_page():
    long_winded = with_only(
        "pl", "ltr", {"Tick if you agree": "Zaznacz, jeśli się zgadzasz. " * 40}
    )
    _, canvas = watched(PDFS["rule-card"].make, "letter", long_winded)
    assert_laid_out_well(canvas, "letter")
    assert max(one.size for one in canvas.words) < 20


@pytest.mark.parametrize(
    ("words", "problem"), [("同意", r"no 同 \(U\+540C\)"), ("tak " * 2000, "too long to fit")]
)
def test_what_cannot_be_printed_is_refused_with_the_reason(words, problem):
    with pytest.raises(PrintError, match=problem):
        PDFS["rule-card"].make("a4", with_only("zh", "ltr", {"Tick if you agree": words}))


def test_english_needs_no_shaping_and_no_language_needs_matplotlib():
    program = (
        "import sys; from shutthebox.printing.printables import Language, printables;"
        "loaded = lambda: print(sorted({'bidi', 'matplotlib'} & set(sys.modules)));"
        "cards = printables()[0]; cards.make('a4'); loaded();"
        "cards.make('a4', Language('pl', 'Polski')); loaded()"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["[]", "['bidi']"]
