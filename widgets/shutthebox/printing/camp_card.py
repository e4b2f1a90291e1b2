"""The Camp Dice rule card."""

from .. import pictures
from ..engine.camp_rules import CampRules
from ..locale import Language, say, say_count, sentences
from .paper import Sheet, one_page
from .table_sheets import write_steps

RULES = CampRules()
TITLE = say("How to play Camp Dice")
STEPS = (
    sentences(
        say_count(
            "Sit in a circle, with {count} marker each.",
            "Sit in a circle, with {count} markers each.",
            RULES.markers,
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
MEANINGS = {
    # Translators: "Each 1" is each die that shows 1.
    (1,): say("First, each 1 passes a marker forward, to the next player."),
    (2,): say("Then each 2 passes a marker back, to the player behind."),
    (3,): say("Then each 3 puts a marker in the kitty."),
    # Translators: Beside dice that show 4, 5 and 6, which cost nothing.
    (4, 5, 6): say("These are safe."),
}


def camp_card_pdf(paper: str, language: Language) -> bytes:
    return one_page(TITLE, paper, language, _fill)


def _fill(sheet: Sheet) -> None:
    y = write_steps(sheet, sheet.heading(TITLE), STEPS, 12) + 12
    for faces, meaning in MEANINGS.items():
        dice = pictures.dice(*faces)
        sheet.place(dice, 0, y, 0.8)
        sheet.write(dice.width * 0.8 + 14, y + 12, meaning, 13, bold=True, height=38)
        y += 52
    # Translators: A heading over two examples. "Say" means "suppose".
    suppose = say_count(
        "Say that you have {count} marker", "Say that you have {count} markers", RULES.markers
    )
    y = sheet.write(0, y + 8, suppose, 14, bold=True) + 8
    for roll, words in _examples().items():
        sheet.place(pictures.dice(*roll), 0, y, 0.65)
        sheet.write(204, y + 2, words, 12, height=44)
        y += 48
    # Translators: A heading over another way to play.
    y = sheet.write(0, y + 8, say("Round a camp fire"), 14, bold=True) + 4
    fire = say(
        "Pretend that the kitty is a fire. What goes in is gone, so the winner takes nothing."
    )
    sheet.write(0, y, fire, 12)


def _examples() -> dict[tuple[int, ...], str]:
    enough, too_few = (1, 1, 3, 5, 5), (1, 2, 2, 3, 3)
    in_full, in_part = RULES.pay(RULES.markers, enough), RULES.pay(RULES.markers, too_few)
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
