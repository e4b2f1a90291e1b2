"""The number sentences and explanations of Shut the Box."""

from ...engine.dice import Roll, why_a_double_ends
from ...engine.game import Game, Turn
from ...engine.rules import Move, Rules
from ...engine.score_words import HOW_TO_SCORE, why_not_the_score, working
from ...engine.words import isolated, listed


def task(rules: Rules, roll: Roll, totals: bool) -> str:
    usual = rules.way.task(roll, totals)
    if rules.cards_per_move == 1:
        return f"{usual} Use just one card."
    return f"{usual} Use {rules.cards_per_move} cards at most." if rules.cards_per_move else usual


def why_it_ended(rules: Rules, turn: Turn) -> str:
    if turn.ending == "shut":
        return "You shut the box!"
    if turn.ending == "double":
        return why_a_double_ends(turn.roll)
    return rules.why_stuck(turn.left, turn.roll)


def score_working(rules: Rules, turn: Turn) -> str:
    """Such as "3 + 5 =". Empty for a subclass's own scoring, which we cannot show."""
    return "" if rules.has_own_scoring else working(rules.scoring, turn.left, turn.roll)


def how_to_score(rules: Rules) -> str:
    return "Now work out your score." if rules.has_own_scoring else HOW_TO_SCORE[rules.scoring]


def score_hint(rules: Rules, turn: Turn, level: int) -> str:
    if rules.has_own_scoring:
        return f"Your score is {turn.score}."
    return f"{score_working(rules, turn)} {turn.score if level > 1 else '?'}"


def why_not(rules: Rules, turn: Turn, answer: int) -> str:
    if rules.has_own_scoring:
        return f"Not {answer}. Try again, or ask for a hint."
    return why_not_the_score(rules.scoring, turn.left, turn.roll, answer)


def result(game: Game, in_contest: bool) -> str:
    totals, winners = game.totals, game.winners
    best = totals[winners[0]]
    if game.won_by_shutting and len(game.players) == 1:
        return "That wins the game at once!"
    if game.won_by_shutting:
        return f"That wins the game at once for {isolated(winners[0])}!"
    if in_contest:
        return f"Your total is {best}. Only your first try counts."
    if len(game.players) == 1 and best == 0:
        return "Your total is 0. Nobody can beat that!"
    if len(game.players) == 1:
        return f"Your total is {best}. Can you get less?"
    names = listed(map(isolated, winners))
    if len(winners) > 1:
        return f"{names} share the win with {best}!"
    return f"{names} wins with the lowest total, {best}!"


def hint(moves: tuple[Move, ...], move: Move, level: int) -> tuple[str, Move]:
    """A hint and the cards that it points to. Each one gives away a little more."""
    if level == 1:
        ways = (
            "There is 1 way to go." if len(moves) == 1 else f"There are {len(moves):,} ways to go."
        )
        if len(move) == 1:
            return f"{ways} You can do it with just one card.", ()
        return f"{ways} Try the {move[-1]} with something else.", move[-1:]
    return f"You could turn over {listed(move)}.", move


def how_far(turn: int, turns: int, showing: int) -> str:
    if showing == 0:
        return f"The box had just been shut, on turn {turn} of {turns}."
    if turns == 1 and showing == 1:
        return "A game of Shut the Box had 1 card left."
    if turns == 1:
        return f"A game of Shut the Box had {showing} cards left."
    if showing == 1:
        return f"A game of Shut the Box had reached turn {turn} of {turns}, with 1 card left."
    return f"A game of Shut the Box had reached turn {turn} of {turns}, with {showing} cards left."
