"""A worksheet on one page, and its answer key."""

from ..drawing.shapes import GREY, INK, NONE, PALE, Box, Dot, Label, Line, Picture, beside, picture
from ..questions.question import Question
from .paper import Sheet
from .worksheets import Worksheet

GAP, PAD, TALK_HEIGHT, ANSWER_HEIGHT = 10, 9, 112, 34
# Not numbers, which a child would read as part of the question.
LETTERS = "abcdefghi"
NAME_LINE = "Name: ________________________"


def worksheet_pdf(worksheet: Worksheet, paper: str, key: bool = False) -> bytes:
    """The key is the same page filled in, so that it can be laid beside a pupil's."""
    sheet = Sheet(f"{worksheet.title}: {'answers' if key else 'worksheet'}", paper)
    top = sheet.heading(worksheet.title, "Answers" if key else NAME_LINE)
    if worksheet.rules:
        top = sheet.write(0, top, worksheet.rules, width=sheet.width) + GAP
    rows = (len(worksheet.questions) + 1) // 2
    width, height = (sheet.width - GAP) / 2, (sheet.height - top - TALK_HEIGHT) / rows - GAP
    for place, question in enumerate(worksheet.questions):
        x, y = place % 2 * (width + GAP), top + place // 2 * (height + GAP)
        sheet.draw(Box(x, y, width, height, NONE, GREY, 8))
        _ask(
            sheet,
            place,
            question,
            Box(x + PAD, y + PAD, width - 2 * PAD, height - 2 * PAD),
            key,
        )

    talk, y = worksheet.talk, sheet.height - TALK_HEIGHT
    sheet.draw(Box(0, y, sheet.width, TALK_HEIGHT, NONE, GREY, 8))
    inside = sheet.width - 2 * PAD
    y = sheet.write(
        PAD, y + PAD, f"{LETTERS[len(worksheet.questions)]})  {talk.text}", width=inside
    )
    if key:
        sheet.write(PAD, y + 8, talk.answer, bold=True, width=inside)
    else:
        pitch = (sheet.height - y - 10) / max(talk.lines, 1)
        sheet.draw(
            *(Line(PAD, y + pitch * (n + 1), inside, 0, GREY, 0.6) for n in range(talk.lines))
        )
    return sheet.finish()


def _ask(sheet: Sheet, number: int, question: Question, space: Box, key: bool) -> None:
    ring = "Circle your answer." if question.choices else ""
    top = (
        sheet.write(
            space.x, space.y, f"{LETTERS[number]})  {question.text} {ring}", width=space.width
        )
        + 4
    )
    bottom = space.y + space.height - ANSWER_HEIGHT
    if key and question.explain:
        bottom -= 22 if len(question.explain) < 100 else 34
        sheet.write(space.x, bottom + ANSWER_HEIGHT + 4, question.explain, 8, width=space.width)
    if question.picture:
        sheet.fit(question.picture, space.x, top, space.width, bottom - top - 6)
    sheet.fit(_answer_space(question, key), space.x, bottom, space.width, ANSWER_HEIGHT)


def _answer_space(question: Question, key: bool) -> Picture:
    if not question.choices:
        written = Label(40, 17, question.answer_text if key else "", 20)
        return picture(80, ANSWER_HEIGHT, [Box(0, 0, 80, ANSWER_HEIGHT), written], "")
    right = question.answer if isinstance(question.answer, frozenset) else {question.answer}
    return beside(
        *(_choice(question, one, key and one in right) for one in question.choices), gap=4
    )


def _choice(question: Question, choice: int | str, ringed: bool) -> Picture:
    if not question.cards:
        width = len(str(choice)) * 7.6 + 16
        ring = [Box(0, 4, width, 26, PALE, INK, 13)] if ringed else []
        return picture(width, ANSWER_HEIGHT, [*ring, Label(width / 2, 17, str(choice), 13)], "")
    if choice in question.gone:
        return picture(34, ANSWER_HEIGHT, [Box(6, 2, 22, 30, NONE, GREY, dashed=True)], "")
    circle = [Dot(17, 17, 20, PALE, INK)] if ringed else []
    return picture(
        34, ANSWER_HEIGHT, [*circle, Box(6, 2, 22, 30), Label(17, 17, str(choice), 18)], ""
    )
