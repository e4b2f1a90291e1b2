"""What goes on the table beside real dice: the score sheet and the rule card."""

from .. import pictures
from ..drawing.shapes import GREY, NONE, PALE, WHITE, Box, Label, Picture
from ..engine.rule_words import CREDIT
from ..engine.rules import Rules
from ..engine.score_words import HOW_TO_SCORE
from ..engine.scoring import USUAL_SCORINGS
from ..engine.variations import USUAL_VARIATIONS
from ..locale import Language, listed, say, say_as, sentences
from .paper import Sheet, one_page

PLAYERS, TURNS = 4, 5

HOW_TO_PLAY = say("How to play Shut the Box")
LOWEST_WINS = say("The lowest total wins.")
STEPS = (
    say("Put out the number cards, all showing. Roll two dice."),
    # Translators: To "go" is to make a move.
    say("Turn over cards that your roll allows. If you can go, you must. Then roll again."),
    say("When you can't go, your turn is over. Work out your score and turn the cards back."),
    say("If you turn over every card, you have shut the box. You score 0!"),
    sentences(say("Everyone has the same number of turns."), LOWEST_WINS),
)


def score_sheet_pdf(paper: str, language: Language) -> bytes:
    return one_page(say("Shut the Box score sheet"), paper, language, _fill_score_sheet)


def _fill_score_sheet(sheet: Sheet) -> None:
    top = sheet.heading(say("Shut the Box scores"), LOWEST_WINS)
    # Translators: Heads a row of a score sheet. One plain word, as teachers type it into a table.
    name = say("Name")
    # Translators: Heads a row of a score sheet: a player's first turn, second turn and so on.
    turns = [say("Turn {number}", number=turn) for turn in range(1, TURNS + 1)]
    # Translators: Heads a row of a score sheet. One plain word, as teachers type it into a table.
    total = say("Total")
    labels = [name, *turns, total]
    # Translators: Heads one of the two tables on a score sheet.
    games = [say("Game {number}", number=game) for game in (1, 2)]
    # Translators: One line of a score sheet. Each placeholder is a line to write on.
    settings = say(
        "Variation: {blank} Cards: {blank} Scoring: {long_blank}",
        blank="_" * 6,
        long_blank="_" * 20,
    )
    side = max(70, *(sheet.label_width(one, 14) + 12 for one in [*labels, *games]))
    game_height = (sheet.height - top) / len(games)
    width, height = (sheet.width - side) / PLAYERS, (game_height - 58) / len(labels)
    for place, game in enumerate(games):
        y = top + place * game_height
        sheet.write(0, y + 8, game, 12, bold=True, height=20)
        sheet.write(side, y + 9, settings, height=20)
        for row, label in enumerate(labels):
            edge, fill = y + 32 + row * height, WHITE if label in turns else PALE
            heading = Label(side / 2, edge + height / 2, label, 14)
            sheet.draw(Box(0, edge, side, height, PALE, corner=0), heading)
            starts = (side + seat * width for seat in range(PLAYERS))
            sheet.draw(*(Box(x, edge, width, height, fill, corner=0) for x in starts))


def write_steps(sheet: Sheet, y: float, steps: tuple[str, ...], size: float = 11) -> float:
    for number, step in enumerate(steps, start=1):
        sheet.write(0, y, f"{number}.", size, bold=True)
        y = sheet.write(20, y, step, size) + 3
    return y


def rule_card_pdf(paper: str, language: Language) -> bytes:
    return one_page(HOW_TO_PLAY, paper, language, _fill_rule_card, CREDIT)


def _fill_rule_card(sheet: Sheet) -> None:
    y = write_steps(sheet, sheet.heading(HOW_TO_PLAY), STEPS)
    # Translators: On paper, above some boxes to tick.
    y = sheet.write(0, y + 10, say("Tick one way to play"), 14, bold=True) + 4
    for number, variation in USUAL_VARIATIONS.items():
        name, how = sheet.words(variation.name), sheet.words(variation.how_to_play)
        y = _tick_box(sheet, y, f"{number}. {name}. {how}")
        example = _example(sheet, Rules(number))
        sheet.place(example, 22, y + 5.15, min(0.62, (sheet.width - 22) / example.width))
        y += 46

    y = sheet.write(0, y + 4, say("Tick one way to score"), 14, bold=True) + 4
    left, last = (1, 4), (5, 2)
    # Translators: "Say" means "suppose". {cards} is "1 and 4", and {dice} is "5 and 2".
    suppose = say(
        "Say that cards {cards} are left, and your last roll was {dice}.",
        cards=listed(left),
        dice=listed(last),
    )
    y = sheet.write(0, y, suppose) + 6
    for scoring in USUAL_SCORINGS:
        you_score = say("You score {score}.", score=Rules(scoring=scoring).score(left, last))
        y = _tick_box(sheet, y, sentences(HOW_TO_SCORE[scoring], you_score)) + 7

    y = sheet.write(0, y + 8, say("Tick if you agree"), 14, bold=True) + 4
    # Translators: A double is two dice that show the same number.
    y = _tick_box(sheet, y, say("A double ends your turn at once.")) + 7
    _tick_box(sheet, y, say("Roll just one die when the cards showing add up to 6 or less."))


def _example(sheet: Sheet, rules: Rules) -> Picture:
    """A sentence, with pictures for most of its words."""
    roll = (2, 3)
    # Translators: Comes after a picture of two dice, and before pictures of cards.
    lets_you = pictures.caption(sheet.words(say("lets you turn over")), 14)
    # Translators: Stands between two pictures of cards.
    either = pictures.caption(sheet.words(say_as("between pictures", "or")))
    moves = rules.moves(range(1, 7), roll)
    ways = [part for move in moves for part in (either, pictures.cards(move))]
    return pictures.beside(*sheet.in_reading_order([pictures.dice(*roll), lets_you, *ways[1:]]))


def _tick_box(sheet: Sheet, y: float, text: str) -> float:
    sheet.draw(Box(0, y, 13, 13, NONE, GREY, 2))
    return sheet.write(22, y, text)
