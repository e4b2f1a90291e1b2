"""A rule card, cards and a score sheet for any rules. The browser prints them, on every host."""

from collections.abc import Mapping
from typing import Literal

from ... import pictures
from ...drawing.picture import Picture, laid_out
from ...engine.instructions import CREDIT, UNDERLINED_CARDS, how_to_play
from ...engine.own_rules import allowed_moves, possible_rolls, starting_cards
from ...engine.rules import Rules
from ...locale import Language, joined, say, say_as
from ...ui.controls import PrintedCardView, PrintoutControl
from ...ui.dialogs import DialogView, dialog
from ..common.words import DONE

# Translators: "This card" is the printed sheet of a game's rules.
NO_CODE = say(
    "This card cannot hold a rule that is written in Python. Write it here in your own words:"
)
PAGES: Mapping[Literal["rules", "cards", "scores"], str] = {
    "rules": say("Rule card"),
    "cards": say("Cards to cut out"),
    "scores": say("Score sheet"),
}
FEWEST_TURNS, FEWEST_PLAYERS, MOST_EXAMPLES = 5, 4, 3


def print_dialog(rules: Rules, name: str = "", players: int = 1, turns: int = 1) -> DialogView:
    """Makes the dialog for printing. Its score sheet has room for the `players` and `turns`."""
    title = name or say("Shut the Box")
    cards: list[PrintedCardView] = [
        {
            "number": card,
            "underlined": card in UNDERLINED_CARDS,
            "dots": pictures.dots(card).svg(),
        }
        for card in sorted(starting_cards(rules))
    ]
    printout: PrintoutControl = {
        "kind": "printout",
        "name": "printout",
        # Translators: A button that sends the pages to a printer.
        "label": say("Print"),
        "title": title,
        "pages": PAGES,
        "sentences": how_to_play(rules),
        "own_rule": NO_CODE if rules.own_code else "",
        "example": _example(rules),
        "cards": cards,
        "rows": _score_sheet_rows(max(turns, FEWEST_TURNS)),
        "players": max(players, FEWEST_PLAYERS),
        "scoring": joined(" ", how_to_play(rules)[-2:]),
        "credit": CREDIT,
    }
    return dialog("print", say("Print this game"), "", [printout], close=DONE)


def _score_sheet_rows(count: int) -> list[str]:
    turns = [say("Turn {number}", number=turn) for turn in range(1, count + 1)]
    return [say("Name"), *turns, say("Total")]


def _example(rules: Rules) -> str:
    """Draws a first roll and the moves that it allows, choosing a roll with several."""
    box = starting_cards(rules)
    rolls = sorted(possible_rolls(rules, rules.dice_count(box)), key=lambda roll: -len(set(roll)))
    best: tuple[tuple[int, ...], ...] = ()
    for roll in rolls[: rules.sides**2]:
        moves = allowed_moves(rules, box, roll)
        if len(moves) > len(best):
            shown, best = roll, moves
        if len(best) >= MOST_EXAMPLES:
            break
    if not best:
        return ""
    allows = pictures.caption(say("lets you turn over"), 14)
    between = pictures.caption(say_as("between pictures", "or"))
    ways = [part for move in best[:MOST_EXAMPLES] for part in (between, pictures.cards(move))]
    if len(best) > MOST_EXAMPLES:
        # Translators: Follows pictures of three ways to turn cards over.
        ways.append(pictures.caption(say("and there are more ways"), 14))
    return _in_reading_order(pictures.dice(*shown, sides=rules.sides), allows, *ways[1:]).svg()


@laid_out
def _in_reading_order(language: Language, *parts: Picture) -> Picture:
    """Lines up pictures and words that make one sentence, in the direction of the language."""
    return pictures.beside(*(reversed(parts) if language.is_right_to_left else parts))
