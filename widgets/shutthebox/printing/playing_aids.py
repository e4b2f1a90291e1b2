"""What goes on the table beside real dice: the score sheet, and each game's rules on one page."""

from .. import pictures
from ..drawing.picture import Picture
from ..drawing.shapes import GREY, NONE, PALE, WHITE, Box, Label
from ..engine.camp_rules import CampRules
from ..engine.instructions import CREDIT
from ..engine.rules import Rules
from ..engine.scoring import HOW_TO_SCORE, USUAL_SCORINGS
from ..engine.variations import USUAL_VARIATIONS
from ..locale import Language, listed, say, say_as, say_count, sentences
from .paper import Paper, one_page

PLAYERS, TURNS = 4, 5

HOW_TO_PLAY = say("How to play Shut the Box")
LOWEST_WINS = say("The lowest total wins.")
INSTRUCTIONS = (
    say("Put out the number cards, all showing. Roll two dice."),
    # Translators: To "go" is to make a move.
    say("Turn over cards that your roll allows. If you can go, you must. Then roll again."),
    say("When you can't go, your turn is over. Work out your score and turn the cards back."),
    say("If you turn over every card, you have shut the box. You score 0!"),
    sentences(say("Everyone has the same number of turns."), LOWEST_WINS),
)


def score_sheet_pdf(paper_size: str, language: Language) -> bytes:
    return one_page(say("Shut the Box score sheet"), paper_size, language, _fill_score_sheet)


def _fill_score_sheet(paper: Paper) -> None:
    top = paper.heading(say("Shut the Box scores"), LOWEST_WINS)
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
    side = max(70, *(paper.label_width(text, 14) + 12 for text in [*labels, *games]))
    game_height = (paper.height - top) / len(games)
    width, height = (paper.width - side) / PLAYERS, (game_height - 58) / len(labels)
    for index, game in enumerate(games):
        y = top + index * game_height
        paper.write(0, y + 8, game, 12, bold=True, height=20)
        paper.write(side, y + 9, settings, height=20)
        for row, label in enumerate(labels):
            edge, fill = y + 32 + row * height, WHITE if label in turns else PALE
            heading = Label(side / 2, edge + height / 2, label, 14)
            paper.draw(Box(0, edge, side, height, PALE, corner=0), heading)
            starts = (side + seat * width for seat in range(PLAYERS))
            paper.draw(*(Box(x, edge, width, height, fill, corner=0) for x in starts))


def _write_numbered(paper: Paper, y: float, items: tuple[str, ...], size: float = 11) -> float:
    """Writes a numbered list, and returns the y below it."""
    for number, item in enumerate(items, start=1):
        paper.write(0, y, f"{number}.", size, bold=True)
        y = paper.write(20, y, item, size) + 3
    return y


def rule_card_pdf(paper_size: str, language: Language) -> bytes:
    return one_page(HOW_TO_PLAY, paper_size, language, _fill_rule_card, CREDIT)


def _fill_rule_card(paper: Paper) -> None:
    y = _write_numbered(paper, paper.heading(HOW_TO_PLAY), INSTRUCTIONS)
    # Translators: On paper, above some boxes to tick.
    y = paper.write(0, y + 10, say("Tick one way to play"), 14, bold=True) + 4
    for number, variation in USUAL_VARIATIONS.items():
        name, how = paper.words(variation.name), paper.words(variation.how_to_play)
        y = _tick_box(paper, y, f"{number}. {name}. {how}")
        example = _example(paper, Rules(number))
        paper.draw_picture(example, 22, y + 5.15, min(0.62, (paper.width - 22) / example.width))
        y += 46

    y = paper.write(0, y + 4, say("Tick one way to score"), 14, bold=True) + 4
    left, last = (1, 4), (5, 2)
    # Translators: "Say" means "suppose". {cards} is "1 and 4", and {dice} is "5 and 2".
    suppose = say(
        "Say that cards {cards} are left, and your last roll was {dice}.",
        cards=listed(left),
        dice=listed(last),
    )
    y = paper.write(0, y, suppose) + 6
    for scoring in USUAL_SCORINGS:
        you_score = say("You score {score}.", score=Rules(scoring=scoring).score(left, last))
        y = _tick_box(paper, y, sentences(HOW_TO_SCORE[scoring], you_score)) + 7

    y = paper.write(0, y + 8, say("Tick if you agree"), 14, bold=True) + 4
    # Translators: A double is two dice that show the same number.
    y = _tick_box(paper, y, say("A double ends your turn at once.")) + 7
    _tick_box(paper, y, say("Roll just one die when the cards showing add up to 6 or less."))


def _example(paper: Paper, rules: Rules) -> Picture:
    """Draws the moves that a roll of 2 and 3 allows, as a sentence made mostly of pictures."""
    roll = (2, 3)
    # Translators: Comes after a picture of two dice, and before pictures of cards.
    lets_you = pictures.caption(paper.words(say("lets you turn over")), 14)
    # Translators: Stands between two pictures of cards.
    either = pictures.caption(paper.words(say_as("between pictures", "or")))
    moves = rules.moves(range(1, 7), roll)
    ways = [part for move in moves for part in (either, pictures.cards(move))]
    return pictures.beside(*paper.in_reading_order([pictures.dice(*roll), lets_you, *ways[1:]]))


def _tick_box(paper: Paper, y: float, text: str) -> float:
    paper.draw(Box(0, y, 13, 13, NONE, GREY, 2))
    return paper.write(22, y, text)


CAMP_RULES = CampRules()
HOW_TO_PLAY_CAMP_DICE = say("How to play Camp Dice")
CAMP_INSTRUCTIONS = (
    sentences(
        say_count(
            "Sit in a circle, with {count} marker each.",
            "Sit in a circle, with {count} markers each.",
            CAMP_RULES.markers,
        ),
        say("Put a bowl in the middle: the kitty."),
    ),
    say("On your turn, roll all five dice, however few markers you have."),
    say("Pay for your dice in the order below, until your markers run out."),
    # Translators: "Forward" is to the next player. To "miss your go" is to lose a turn.
    say(
        "Pass the dice forward. If you have no markers, you miss your go, but you are not out: "
        "a neighbour may pass you one."
    ),
    say("When only one player has markers, that player wins, and takes the kitty."),
)
CAMP_DICE_MEANINGS = {
    # Translators: "Each 1" is each die that shows 1.
    (1,): say("First, each 1 passes a marker forward, to the next player."),
    (2,): say("Then each 2 passes a marker back, to the player behind."),
    (3,): say("Then each 3 puts a marker in the kitty."),
    # Translators: Beside dice that show 4, 5 and 6, which cost nothing.
    (4, 5, 6): say("These are safe."),
}


def camp_card_pdf(paper_size: str, language: Language) -> bytes:
    return one_page(HOW_TO_PLAY_CAMP_DICE, paper_size, language, _fill_camp_card)


def _fill_camp_card(paper: Paper) -> None:
    y = _write_numbered(paper, paper.heading(HOW_TO_PLAY_CAMP_DICE), CAMP_INSTRUCTIONS, 12) + 12
    for faces, meaning in CAMP_DICE_MEANINGS.items():
        dice = pictures.dice(*faces)
        paper.draw_picture(dice, 0, y, 0.8)
        paper.write(dice.width * 0.8 + 14, y + 12, meaning, 13, bold=True, height=38)
        y += 52
    # Translators: A heading over two examples. "Say" means "suppose".
    suppose = say_count(
        "Say that you have {count} marker", "Say that you have {count} markers", CAMP_RULES.markers
    )
    y = paper.write(0, y + 8, suppose, 14, bold=True) + 8
    for roll, words in _camp_examples().items():
        paper.draw_picture(pictures.dice(*roll), 0, y, 0.65)
        paper.write(204, y + 2, words, 12, height=44)
        y += 48
    # Translators: A heading over another way to play.
    y = paper.write(0, y + 8, say("Round a camp fire"), 14, bold=True) + 4
    fire = say(
        "Pretend that the kitty is a fire. What goes in is gone, so the winner takes nothing."
    )
    paper.write(0, y, fire, 12)


def _camp_examples() -> dict[tuple[int, ...], str]:
    enough, too_few = (1, 1, 3, 5, 5), (1, 2, 2, 3, 3)
    in_full = CAMP_RULES.pay(CAMP_RULES.markers, enough)
    in_part = CAMP_RULES.pay(CAMP_RULES.markers, too_few)
    return {
        # Translators: These are numbers of markers. {forward} is 2, and {kitty} is 1.
        enough: say(
            "Pass {forward} forward and {kitty} to the kitty.",
            forward=in_full.forward,
            kitty=in_full.kitty,
        ),
        # Translators: Numbers of markers: {forward} is 1, and {back} is 2. "The 3s" are two dice.
        too_few: say(
            "Pass {forward} forward and {back} back. You have none left for the 3s.",
            forward=in_part.forward,
            back=in_part.back,
        ),
    }
