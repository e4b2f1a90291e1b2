"""Number cards to cut out, as a PDF and as a Word file that a teacher can change."""

import re
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE, WD_TABLE_DIRECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from .. import pictures
from ..drawing.shapes import GREY, NONE, Box, Label, Line
from ..engine.instructions import UNDERLINED_CARDS
from ..engine.rules import Rules
from ..locale import ENGLISH, Language, joined, say, sentences, translate
from ..locale.direction import without_bidi_controls
from .paper import MARGIN, SIZES, Paper, one_page

COLUMNS, ROWS = 4, 3
TITLE = say("Shut the Box cards")
# Translators: Keep it short. A "box" is one set of cards.
ADVICE = say("Cut along the lines. One sheet makes one box.")
NUMBERS = sorted(Rules().full_box)


def cards_pdf(paper_size: str, language: Language) -> bytes:
    return one_page(TITLE, paper_size, language, _fill)


def _fill(paper: Paper) -> None:
    top = paper.heading(TITLE, ADVICE)
    width, height = paper.width / COLUMNS, (paper.height - top) / ROWS
    for index, number in enumerate(NUMBERS):
        x, y = index % COLUMNS * width, top + index // COLUMNS * height
        middle = y + height * 0.36
        paper.draw(
            Box(x, y, width, height, NONE, GREY, 0), Label(x + width / 2, middle, str(number), 86)
        )
        if number in UNDERLINED_CARDS:
            paper.draw(Line(x + width / 2 - 24, middle + 42, 48, 0, weight=5))
        paper.draw_picture(pictures.dots(number), x + width / 2 - 35, y + height * 0.62, 1.4)


def cards_docx(paper_size: str, language: Language) -> bytes:
    document = docx.Document()
    document.core_properties.title = _plain_words(TITLE, language)
    document.core_properties.author = "shutthebox"
    document.core_properties.comments = ""
    page, (width, height) = document.sections[0], SIZES[paper_size]
    page.page_width, page.page_height = Pt(width), Pt(height)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Pt(MARGIN)
    style = document.styles["Normal"]
    style.font.name, style.paragraph_format.space_after = "Arial", Pt(0)
    how_to_edit = say("Type over a number to change it.")
    words = _plain_words(sentences(joined("", [TITLE, "."]), ADVICE, how_to_edit), language)
    document.add_paragraph(words)
    # Word does its own wrapping, so a translation is left room for two more lines.
    above_and_below = 60 if language is ENGLISH else 90

    table = document.add_table(ROWS, COLUMNS, style="Table Grid")
    for row in table.rows:
        # Word puts a paragraph after every table, and that must fit on the page too.
        row.height = Pt((height - 2 * MARGIN - above_and_below) / ROWS)
        row.height_rule = WD_ROW_HEIGHT_RULE.EXACTLY
    for index, number in enumerate(NUMBERS):
        cell = table.cell(*divmod(index, COLUMNS))
        cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
        cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
        numeral = cell.paragraphs[0].add_run(str(number))
        numeral.font.size, numeral.bold = Pt(80), True
        numeral.underline = number in UNDERLINED_CARDS
    if language is not ENGLISH:
        _set_language(document, language)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _plain_words(text: str, language: Language) -> str:
    """Translates text for Word, less any bidi controls and control characters.

    Word may draw the former as boxes, and its files cannot hold the latter.
    """
    return re.sub(r"[\x00-\x1f]", " ", without_bidi_controls(translate(text, language)))


def _set_language(document: Document, language: Language) -> None:
    """Tells Word the document's language, so that Word shapes the letters. Call this last.

    Word keeps a second font, size and weight for scripts such as Arabic, so those are copied.
    """
    document.core_properties.language = language.code
    for spelling in document.styles.element.xpath("w:docDefaults//w:lang"):
        spelling.set(qn("w:bidi" if language.is_right_to_left else "w:val"), language.code)
    usual = document.styles["Normal"]
    usual.element.rPr.rFonts.set(qn("w:cs"), usual.font.name)
    if language.is_right_to_left:
        for paragraph in document.paragraphs:
            _start_from_the_right(paragraph)
        for table in document.tables:
            table.table_direction = WD_TABLE_DIRECTION.RTL
    for size in document.element.xpath("//w:rPr/w:sz"):
        size.addnext(OxmlElement("w:szCs", {qn("w:val"): size.get(qn("w:val"))}))
    for bold in document.element.xpath("//w:rPr/w:b"):
        bold.addnext(OxmlElement("w:bCs"))


def _start_from_the_right(paragraph: Paragraph) -> None:
    paragraph.paragraph_format.element.get_or_add_pPr().append(OxmlElement("w:bidi"))
    for run in paragraph.runs:
        # A sentence that has no translation yet must still run from the left.
        run.font.rtl = not run.text.isascii()
