"""Lays out a lesson's own questions, one under another, on as many pages as they need."""

from collections.abc import Sequence
from dataclasses import replace

from ..drawing.picture import Picture, picture
from ..drawing.shapes import GREY, NONE, Box, Line
from ..locale import Language, sentences
from ..locale.emphasis import without_bold
from .paper import Paper
from .worksheet_pdf import ANSWERS, GAP, NAME_LINE, PAD, lettered, title_of
from .worksheets import OwnQuestion

TALLEST_PICTURE, LINE_HEIGHT, LINES = 170, 24, 3
TEXT_SIZE, NOTE_SIZE = 13, 9


def own_worksheet_pdf(
    title: str, questions: Sequence[OwnQuestion], paper_size: str, language: Language, key: bool
) -> bytes:
    """Makes the PDF. The `key` has the same pages as the worksheet, filled in."""
    paper = Paper(title_of(title, key), paper_size, language, in_any_alphabet=True)
    # An author's title can be of any length, so it has a line of its own.
    y = paper.write(0, 0, title, 20, bold=True)
    y = paper.write(0, y + GAP, ANSWERS if key else NAME_LINE) + GAP
    for index, question in enumerate(questions):
        y = _draw_question(paper, y, index, question, key) + GAP
    return paper.finish("shutthebox")


def _draw_question(paper: Paper, top: float, index: int, question: OwnQuestion, key: bool) -> float:
    """Draws a question in a box, on a new page if it must. Returns the y below the box."""
    width, kind = paper.width - 2 * PAD, question.kind
    asked = sentences(without_bold(question.text), kind.paper_advice if kind else "")
    words, note = lettered(paper, index, asked), without_bold(question.note)
    space = kind.on_paper(paper, width, key and question.has_an_answer) if kind else _lines(width)
    drawings = [_shrunk(space, width, paper.height / 2)]
    if question.picture:
        drawn = question.picture.in_language(paper.language)
        drawings.insert(0, _shrunk(drawn, width, TALLEST_PICTURE))
    height = paper.height_of(words, TEXT_SIZE, width) + 2 * PAD
    height += sum(drawn.height + GAP for drawn in drawings)
    height += paper.height_of(note, NOTE_SIZE, width) if note else 0
    if top + height > paper.height:
        paper.turn_over("shutthebox")
        top = 0
    paper.draw(Box(0, top, paper.width, height, NONE, GREY, 8))
    y = paper.write(PAD, top + PAD, words, TEXT_SIZE, width=width)
    for drawn in drawings:
        paper.fit(drawn, PAD, y + GAP / 2, width, drawn.height)
        y += drawn.height + GAP
    if key and note:
        paper.write(PAD, y, note, NOTE_SIZE, width=width)
    return top + height


def _shrunk(drawn: Picture, width: float, height: float) -> Picture:
    scale = min(1, width / max(drawn.width, 1), height / max(drawn.height, 1))
    return replace(drawn.scaled(scale), width=max(drawn.width * scale, 1))


def _lines(width: float) -> Picture:
    lines = [Line(0, LINE_HEIGHT * (line + 1), width, 0, GREY, 0.6) for line in range(LINES)]
    return picture(width, LINE_HEIGHT * LINES, lines, "")
