"""What goes on the table beside real dice: the score sheet and the rule card."""

from .. import pictures
from ..drawing.shapes import GREY, NONE, PALE, WHITE, Box, Label
from ..engine.rule_words import CREDIT
from ..engine.rules import Rules
from ..engine.score_words import HOW_TO_SCORE
from ..engine.scoring import USUAL_SCORINGS
from ..engine.variations import USUAL_VARIATIONS
from ..engine.words import listed
from .paper import Sheet

PLAYERS, TURNS = 4, 5

STEPS = (
    "Put out the number cards, all showing. Roll two dice.",
    "Turn over cards that your roll allows. If you can go, you must. Then roll again.",
    "When you can't go, your turn is over. Work out your score and turn the cards back.",
    "If you turn over every card, you have shut the box. You score 0!",
    "Everyone has the same number of turns. The lowest total wins.",
)


def score_sheet_pdf(paper: str) -> bytes:
    sheet = Sheet("Shut the Box score sheet", paper)
    top = sheet.heading("Shut the Box scores", "The lowest total wins.")
    labels = ["Name", *(f"Turn {turn}" for turn in range(1, TURNS + 1)), "Total"]
    game_height = (sheet.height - top) / 2
    width, height = (sheet.width - 70) / PLAYERS, (game_height - 58) / len(labels)
    for game in range(2):
        y = top + game * game_height
        sheet.write(0, y + 8, f"Game {game + 1}", 12, bold=True)
        sheet.write(
            70, y + 9, "Variation: ______    Cards: ______    Scoring: ____________________"
        )
        for row, label in enumerate(labels):
            edge, fill = y + 32 + row * height, PALE if label in ("Name", "Total") else WHITE
            sheet.draw(
                Box(0, edge, 70, height, PALE, corner=0), Label(35, edge + height / 2, label, 14)
            )
            sheet.draw(
                *(
                    Box(70 + seat * width, edge, width, height, fill, corner=0)
                    for seat in range(PLAYERS)
                )
            )
    return sheet.finish()


def write_steps(sheet: Sheet, y: float, steps: tuple[str, ...], size: float = 11) -> float:
    for number, step in enumerate(steps, start=1):
        sheet.write(0, y, f"{number}.", size, bold=True)
        y = sheet.write(20, y, step, size) + 3
    return y


def rule_card_pdf(paper: str) -> bytes:
    sheet = Sheet("How to play Shut the Box", paper)
    y = write_steps(sheet, sheet.heading("How to play Shut the Box"), STEPS)
    y = sheet.write(0, y + 10, "Tick one way to play", 14, bold=True) + 4
    roll = (2, 3)
    for number, variation in USUAL_VARIATIONS.items():
        moves = Rules(number).moves(range(1, 7), roll)
        ways = [part for move in moves for part in (pictures.caption("or"), pictures.cards(move))]
        sheet.place(
            pictures.beside(
                pictures.dice(*roll), pictures.caption("lets you turn over", 14), *ways[1:]
            ),
            22,
            y + 20,
            0.62,
        )
        y = _tick_box(sheet, y, f"{number}. {variation.name}. {variation.how_to_play}") + 46

    y = sheet.write(0, y + 4, "Tick one way to score", 14, bold=True) + 4
    left, last = (1, 4), (5, 2)
    y = (
        sheet.write(
            0, y, f"Say that cards {listed(left)} are left, and your last roll was {listed(last)}."
        )
        + 6
    )
    for scoring in USUAL_SCORINGS:
        score = Rules(scoring=scoring).score(left, last)
        y = _tick_box(sheet, y, f"{HOW_TO_SCORE[scoring]} You score {score}.") + 7

    y = sheet.write(0, y + 8, "Tick if you agree", 14, bold=True) + 4
    y = _tick_box(sheet, y, "A double ends your turn at once.") + 7
    _tick_box(sheet, y, "Roll just one die when the cards showing add up to 6 or less.")
    return sheet.finish(CREDIT)


def _tick_box(sheet: Sheet, y: float, text: str) -> float:
    sheet.draw(Box(0, y, 13, 13, NONE, GREY, 2))
    return sheet.write(22, y, text)
