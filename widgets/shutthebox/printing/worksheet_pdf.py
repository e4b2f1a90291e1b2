"""Lays a worksheet out on one page, blank or as its answer key."""

from functools import partial
from string import ascii_lowercase

from ..drawing.picture import Picture, beside, picture
from ..drawing.shapes import GREY, INK, NONE, PALE, Box, Dot, Label, Line
from ..locale import Language, say, say_as, sentences
from ..locale.direction import without_bidi_controls
from ..questions.question import Question
from .paper import Paper, one_page, too_long
from .worksheets import Talk, Worksheet

GAP, PAD, TALK_HEIGHT, ANSWER_HEIGHT = 10, 9, 112, 34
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
    if key:
        # Translators: The title of a PDF file. {lesson} is a lesson's title.
        title = say("{lesson}: answers", lesson=worksheet.title)
    else:
        # Translators: The title of a PDF file. {lesson} is a lesson's title.
        title = say("{lesson}: worksheet", lesson=worksheet.title)
    return one_page(title, paper_size, language, partial(_fill, worksheet, key))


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


def _lettered(paper: Paper, index: int, text: str) -> str:
    """Puts a question's letter before its text, as in "a) ..."."""
    letters = without_bidi_controls(paper.words(LETTERS)).split()
    letter = letters[index] if index < len(letters) else ascii_lowercase[index]
    return f"{letter}) {paper.words(text)}"


def _draw_talk(paper: Paper, index: int, talk: Talk, key: bool) -> None:
    y, inside = paper.height - TALK_HEIGHT, paper.width - 2 * PAD
    paper.draw(Box(0, y, paper.width, TALK_HEIGHT, NONE, GREY, 8))
    room = TALK_HEIGHT - PAD - 10 - max(talk.lines, 2) * LEAST_LINE_HEIGHT
    y = paper.write(PAD, y + PAD, _lettered(paper, index, talk.text), width=inside, height=room)
    if key:
        paper.write(PAD, y + 8, talk.answer, bold=True, width=inside, height=paper.height - y - 12)
    else:
        pitch = (paper.height - y - 10) / max(talk.lines, 1)
        paper.draw(
            *(Line(PAD, y + pitch * (n + 1), inside, 0, GREY, 0.6) for n in range(talk.lines))
        )


def _draw_question(paper: Paper, index: int, question: Question, space: Box, key: bool) -> None:
    # Translators: On paper: draw a ring round it.
    ring = say("Circle your answer.") if question.choices else ""
    words = _lettered(paper, index, sentences(question.text, ring))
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
    paper.fit(_answer_space(paper, question, key), space.x, bottom, space.width, ANSWER_HEIGHT)


def _answer_space(paper: Paper, question: Question, key: bool) -> Picture:
    """Draws a box to write in, or the choices to circle. The key has the answer filled in."""
    if not question.choices:
        written = Label(40, 17, paper.words(question.answer_text) if key else "", 20)
        return picture(80, ANSWER_HEIGHT, [Box(0, 0, 80, ANSWER_HEIGHT), written], "")
    right = question.answer if isinstance(question.answer, frozenset) else {question.answer}
    if question.cards:
        cards = [_card(question, choice, key and choice in right) for choice in question.choices]
        return beside(*cards, gap=4)
    choices = [_choice(paper, str(choice), key and choice in right) for choice in question.choices]
    # Numbers stay in the order of the picture above them.
    are_words = not all(str(choice).isdigit() for choice in question.choices)
    return beside(*(paper.in_reading_order(choices) if are_words else choices), gap=4)


def _choice(paper: Paper, choice: str, ringed: bool) -> Picture:
    words = paper.words(choice)
    width = max(len(without_bidi_controls(words)) * 7.6 + 16, paper.label_width(choice, 13) + 10)
    ring = [Box(0, 4, width, 26, PALE, INK, 13)] if ringed else []
    return picture(width, ANSWER_HEIGHT, [*ring, Label(width / 2, 17, words, 13)], "")


def _card(question: Question, card: int | str, ringed: bool) -> Picture:
    if card in question.gone:
        return picture(34, ANSWER_HEIGHT, [Box(6, 2, 22, 30, NONE, GREY, dashed=True)], "")
    circle = [Dot(17, 17, 20, PALE, INK)] if ringed else []
    face = Label(17, 17, str(card), 18)
    return picture(34, ANSWER_HEIGHT, [*circle, Box(6, 2, 22, 30), face], "")
