"""Number cards to cut out, as a PDF and as a Word file that a teacher can change."""

from io import BytesIO

from docx import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt

from .. import pictures
from ..drawing.shapes import GREY, NONE, Box, Label, Line
from ..engine.rule_words import TURN_INTO_EACH_OTHER
from ..engine.rules import Rules
from ..locale import ENGLISH, Language, joined, say, sentences
from .paper import MARGIN, SIZES, Sheet, one_page
from .word_files import plain_words, set_language

COLUMNS, ROWS = 4, 3
TITLE = say("Shut the Box cards")
# Translators: Keep it short. A "box" is one set of cards.
ADVICE = say("Cut along the lines. One sheet makes one box.")
NUMBERS = sorted(Rules().full_box)


def cards_pdf(paper: str, language: Language) -> bytes:
    return one_page(TITLE, paper, language, _fill)


def _fill(sheet: Sheet) -> None:
    top = sheet.heading(TITLE, ADVICE)
    width, height = sheet.width / COLUMNS, (sheet.height - top) / ROWS
    for place, number in enumerate(NUMBERS):
        x, y = place % COLUMNS * width, top + place // COLUMNS * height
        middle = y + height * 0.36
        sheet.draw(
            Box(x, y, width, height, NONE, GREY, 0), Label(x + width / 2, middle, str(number), 86)
        )
        if number in TURN_INTO_EACH_OTHER:
            sheet.draw(Line(x + width / 2 - 24, middle + 42, 48, 0, weight=5))
        sheet.place(pictures.dots(number), x + width / 2 - 35, y + height * 0.62, 1.4)


def cards_docx(paper: str, language: Language) -> bytes:
    document = Document()
    document.core_properties.title = plain_words(TITLE, language)
    document.core_properties.author = "shutthebox"
    document.core_properties.comments = ""
    page, (width, height) = document.sections[0], SIZES[paper]
    page.page_width, page.page_height = Pt(width), Pt(height)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Pt(MARGIN)
    style = document.styles["Normal"]
    style.font.name, style.paragraph_format.space_after = "Arial", Pt(0)
    how_to_edit = say("Type over a number to change it.")
    words = plain_words(sentences(joined("", [TITLE, "."]), ADVICE, how_to_edit), language)
    document.add_paragraph(words)
    # Word lays the page out, so a translation is left room for two more lines.
    above_and_below = 60 if language is ENGLISH else 90

    table = document.add_table(ROWS, COLUMNS, style="Table Grid")
    for row in table.rows:
        # Word puts a paragraph after every table, and that must fit on the page too.
        row.height, row.height_rule = (
            Pt((height - 2 * MARGIN - above_and_below) / ROWS),
            WD_ROW_HEIGHT_RULE.EXACTLY,
        )
    for place, number in enumerate(NUMBERS):
        cell = table.cell(*divmod(place, COLUMNS))
        cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
        cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
        numeral = cell.paragraphs[0].add_run(str(number))
        numeral.font.size, numeral.bold = Pt(80), True
        numeral.underline = number in TURN_INTO_EACH_OTHER
    if language is not ENGLISH:
        set_language(document, language)
    file = BytesIO()
    document.save(file)
    return file.getvalue()
