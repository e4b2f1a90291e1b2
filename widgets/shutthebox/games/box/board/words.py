"""The number sentences and explanations of Shut the Box."""

from ....engine.dice import Roll, why_a_double_ends
from ....engine.game import Game, Turn
from ....engine.names import shown_name
from ....engine.rules import Move, Rules
from ....engine.scoring import HOW_TO_SCORE, why_not_the_score, working
from ....locale import grouped, joined, listed, say, say_count, sentences

# Translators: The name of the game. To shut the box is to turn over every card.
GAME = say("Shut the Box")
# Translators: The helper that gives advice on each move: its panel's title, and its setting.
COACH = say("Coach")


def what_to_make(rules: Rules, roll: Roll, totals: bool) -> str:
    """Says which cards this roll asks for. `totals` is whether its sum may be given away."""
    usual = rules.move_rule.prompt(roll, totals)
    if not rules.cards_per_move:
        return usual
    # Translators: The most cards that one move may turn over.
    limit = say_count("Use just one card.", "Use {count} cards at most.", rules.cards_per_move)
    return sentences(usual, limit)


def why_it_ended(rules: Rules, turn: Turn) -> str:
    if turn.ending == "shut":
        # Translators: Every card is turned over. The pupil may be of any gender.
        return say("You shut the box!")
    if turn.ending == "double":
        return why_a_double_ends(turn.roll)
    return rules.why_stuck(turn.left, turn.roll)


def why_the_computer_stopped(turn: Turn) -> str:
    if turn.ending == "shut":
        return say("The computer shut the box!")
    # Translators: It has no move to make.
    stuck = say("The computer cannot go.")
    if turn.ending == "double":
        return sentences(stuck, why_a_double_ends(turn.roll))
    # Translators: Follows "The computer cannot go." {dice} is its roll, such as "4 and 5".
    return sentences(stuck, say("No cards can be turned over with {dice}.", dice=listed(turn.roll)))


def cards_turned_over(rules: Rules, turn: Turn) -> str:
    count = len(rules.full_box) - len(turn.left)
    return say_count("You turned over {count} card.", "You turned over {count} cards.", count)


def score_working(rules: Rules, turn: Turn) -> str:
    """Gives the working, such as "3 + 5 =". Empty for a subclass's own scoring."""
    return "" if rules.has_own_scoring else working(rules.scoring, turn.left, turn.roll)


def how_to_score(rules: Rules) -> str:
    return say("Now work out your score.") if rules.has_own_scoring else HOW_TO_SCORE[rules.scoring]


def score_hint(rules: Rules, turn: Turn, level: int) -> str:
    if rules.has_own_scoring:
        return say("Your score is {score}.", score=turn.score)
    return joined(" ", [score_working(rules, turn), turn.score if level > 1 else "?"])


def why_the_score_is_wrong(rules: Rules, turn: Turn, answer: int) -> str:
    if rules.has_own_scoring:
        # Translators: {answer} is the wrong number that the pupil typed.
        return say("Not {answer}. Try again, or ask for a hint.", answer=answer)
    return why_not_the_score(rules.scoring, turn.left, turn.roll, answer)


def result(game: Game, in_contest: bool, computer_played_last: bool) -> str:
    """Says how a finished game came out."""
    best = game.totals[game.winners[0]]
    names = listed(map(shown_name, game.winners))
    if game.won_by_shutting and len(game.players) == 1:
        # Translators: "That" is shutting the box.
        return say("That wins the game at once!")
    if game.won_by_shutting:
        # Translators: "That" is shutting the box. {name} is a player of any gender, and cannot be
        # declined.
        return say("That wins the game at once for {name}!", name=names)
    if len(game.players) == 1 and computer_played_last:
        return say("The computer's total is {total}.", total=best)
    if in_contest:
        return say("Your total is {total}. Only your first try counts.", total=best)
    if len(game.players) == 1 and best == 0:
        return say("Your total is 0. Nobody can beat that!")
    if len(game.players) == 1:
        return say("Your total is {total}. Can you get less?", total=best)
    if len(game.winners) > 1:
        # Translators: A draw. {names} lists two or more players of any gender, and the plural form
        # follows how many. {total} is the score that each has.
        return say_count(
            "{names} shares the win with {total}!",
            "{names} share the win with {total}!",
            len(game.winners),
            names=names,
            total=best,
        )
    # Translators: {name} is a player of any gender.
    return say("{name} wins with the lowest total, {total}!", name=names, total=best)


def hint(moves: tuple[Move, ...], move: Move, level: int) -> tuple[str, Move]:
    """Gives a hint, and the cards that it points to. A higher level tells more."""
    if level > 1:
        # Translators: A hint. {cards} is the numbers on one or more cards, such as "3 and 5".
        return say("You could turn over {cards}.", cards=listed(move)), move
    # Translators: A "way to go" is a move that can be made with this roll.
    ways = say_count(
        "There is {count} way to go.",
        "There are {count} ways to go.",
        len(moves),
        count=grouped(len(moves)),
    )
    if len(move) == 1:
        return sentences(ways, say("You can do it with just one card.")), ()
    # Translators: A hint. {card} is the number on a card, and "something else" is other cards.
    return sentences(ways, say("Try the {card} with something else.", card=move[-1])), move[-1:]


def how_far(turn: int, turns: int, showing: int) -> str:
    if showing == 0:
        # Translators: Describes saved work. A turn is one player's go: "on turn 2 of 5".
        return say("The box had just been shut, on turn {turn} of {turns}.", turn=turn, turns=turns)
    if turns == 1:
        # Translators: Describes saved work.
        return say_count(
            "A game of Shut the Box had {count} card left.",
            "A game of Shut the Box had {count} cards left.",
            showing,
        )
    # Translators: Describes saved work. A turn is one player's go: "turn 2 of 5".
    return say_count(
        "A game of Shut the Box had reached turn {turn} of {turns}, with {count} card left.",
        "A game of Shut the Box had reached turn {turn} of {turns}, with {count} cards left.",
        showing,
        turn=turn,
        turns=turns,
    )
