"""Tells Word a document's language. It then shapes the letters itself, in the reader's fonts."""

import re

from docx.document import Document
from docx.enum.table import WD_TABLE_DIRECTION
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.text.paragraph import Paragraph

from ..locale import Language, translate
from ..locale.direction import without_marks


def plain_words(text: str, language: Language) -> str:
    """Word may draw a mark of direction as a box, and its files cannot hold a control character."""
    return re.sub(r"[\x00-\x1f]", " ", without_marks(translate(text, language)))


def set_language(document: Document, language: Language) -> None:
    """Call it last. Word has a second font, size and weight for scripts such as Arabic."""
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
