"""Lays a worksheet out on one page, blank or as its answer key."""

from functools import partial
from math import inf
from string import ascii_lowercase

from ..drawing.shapes import GREY, NONE, Box, Line
from ..locale import Language, say, say_as, sentences
from ..locale.direction import without_bidi_controls
from ..questions.kinds.on_paper import ANSWER_HEIGHT
from ..questions.question import Question
from .paper import Paper, one_page, too_long
from .worksheets import Talk, Worksheet

GAP, PAD, TALK_HEIGHT = 10, 9, 112
# Below these heights, dots are hard to count, and a child's writing does not fit.
LEAST_PICTURE_HEIGHT, LEAST_LINE_HEIGHT = 44, 19
# Translators: Nine letters, with a space between each, that name a worksheet's questions. Use the
# ones that your schools use for lists. Not numbers, which a child would read as part of a question.
LETTERS = say_as("letters for questions", "a b c d e f g h i")
# Translators: At the top of a worksheet. {blank} is a line for the pupil to write on.
NAME_LINE = say("Name: {blank}", blank="_" * 24)
# Translators: The heading of a worksheet that has its answers filled in, for the teacher.
ANSWERS = say("Answers")


def worksheet_pdf(
    worksheet: Worksheet, paper_size: str, language: Language, key: bool = False
) -> bytes:
    """Makes the PDF. The `key` is the same page filled in, so that it can lie beside a pupil's."""
    title = title_of(worksheet.title, key)
    return one_page(title, paper_size, language, partial(_fill, worksheet, key))


def title_of(lesson: str, key: bool) -> str:
    if key:
        # Translators: The title of a PDF file. {lesson} is a lesson's title.
        return say("{lesson}: answers", lesson=lesson)
    # Translators: The title of a PDF file. {lesson} is a lesson's title.
    return say("{lesson}: worksheet", lesson=lesson)


def _fill(worksheet: Worksheet, key: bool, paper: Paper) -> None:
    top = paper.heading(worksheet.title, ANSWERS if key else NAME_LINE)
    if worksheet.rules:
        top = paper.write(0, top, worksheet.rules, width=paper.width) + GAP
    rows = (len(worksheet.questions) + 1) // 2
    width, height = (paper.width - GAP) / 2, (paper.height - top - TALK_HEIGHT) / rows - GAP
    for index, question in enumerate(worksheet.questions):
        x, y = index % 2 * (width + GAP), top + index // 2 * (height + GAP)
        paper.draw(Box(x, y, width, height, NONE, GREY, 8))
        _draw_question(
            paper, index, question, Box(x + PAD, y + PAD, width - 2 * PAD, height - 2 * PAD), key
        )
    _draw_talk(paper, len(worksheet.questions), worksheet.talk, key)


def lettered(paper: Paper, index: int, text: str) -> str:
    """Puts a question's letter before its text, as in "a) ..."."""
    letters = without_bidi_controls(paper.words(LETTERS)).split()
    letters += ascii_lowercase[len(letters) :]
    # Once the letters run out they are doubled, as in "aa".
    letter = letters[index % len(letters)] * (index // len(letters) + 1)
    return f"{letter}) {paper.words(text)}"


def _draw_talk(paper: Paper, index: int, talk: Talk, key: bool) -> None:
    y, inside = paper.height - TALK_HEIGHT, paper.width - 2 * PAD
    paper.draw(Box(0, y, paper.width, TALK_HEIGHT, NONE, GREY, 8))
    room = TALK_HEIGHT - PAD - 10 - max(talk.lines, 2) * LEAST_LINE_HEIGHT
    y = paper.write(PAD, y + PAD, lettered(paper, index, talk.text), width=inside, height=room)
    if key:
        paper.write(PAD, y + 8, talk.answer, bold=True, width=inside, height=paper.height - y - 12)
    else:
        pitch = (paper.height - y - 10) / max(talk.lines, 1)
        paper.draw(
            *(Line(PAD, y + pitch * (n + 1), inside, 0, GREY, 0.6) for n in range(talk.lines))
        )


def _draw_question(paper: Paper, index: int, question: Question, space: Box, key: bool) -> None:
    words = lettered(paper, index, sentences(question.text, question.kind.paper_advice))
    top = paper.write(space.x, space.y, words, width=space.width) + 4
    bottom = space.y + space.height - ANSWER_HEIGHT
    if key and question.explain:
        room = 22 if len(without_bidi_controls(paper.words(question.explain))) < 100 else 34
        bottom -= room
        # The explanation may go half way into the padding.
        y, height = bottom + ANSWER_HEIGHT + 4, room - 4 + PAD / 2
        paper.write(space.x, y, question.explain, 8, width=space.width, height=height)
    if bottom - top < (LEAST_PICTURE_HEIGHT if question.picture else 0):
        raise too_long(words)
    if question.picture:
        paper.fit(question.picture, space.x, top, space.width, bottom - top - 6)
    paper.fit(question.kind.on_paper(paper, inf, key), space.x, bottom, space.width, ANSWER_HEIGHT)
