"""A rule card, cards and a score sheet for any rules. The browser prints them, on every host."""

from ... import pictures
from ...engine.own_rules import allowed_moves, possible_rolls, starting_cards
from ...engine.rule_words import CREDIT, TURN_INTO_EACH_OTHER, sentences
from ...engine.rules import Rules
from ...page.presenter import View
from .dialogs import dialog

NO_CODE = "This card cannot hold a rule that is written in Python. Write it here in your own words:"
TURNS, PLAYERS, MOST_EXAMPLES = 5, 4, 3


def print_dialog(rules: Rules, name: str = "") -> View:
    title = name or "Shut the Box"
    cards = [
        {
            "number": card,
            "underlined": card in TURN_INTO_EACH_OTHER,
            "dots": pictures.dots(card).svg(),
        }
        for card in sorted(starting_cards(rules))
    ]
    printout = {
        "kind": "printout",
        "name": "printout",
        "label": "Print",
        "title": title,
        "pages": {"rules": "Rule card", "cards": "Cards to cut out", "scores": "Score sheet"},
        "sentences": sentences(rules),
        "own_rule": NO_CODE if rules.own_code else "",
        "example": _example(rules),
        "cards": cards,
        "rows": ["Name", *(f"Turn {turn}" for turn in range(1, TURNS + 1)), "Total"],
        "players": PLAYERS,
        "scoring": " ".join(sentences(rules)[-2:]),
        "credit": CREDIT,
    }
    return dialog("print", "Print this game", "", [printout], close="Done")


def _example(rules: Rules) -> str:
    """An early roll that shows what choices there can be."""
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
    ways = [
        part
        for move in best[:MOST_EXAMPLES]
        for part in (pictures.caption("or"), pictures.cards(move))
    ]
    if len(best) > MOST_EXAMPLES:
        ways.append(pictures.caption("and there are more ways", 14))
    dice = pictures.dice(*shown, sides=rules.sides)
    return pictures.beside(dice, pictures.caption("lets you turn over", 14), *ways[1:]).svg()
