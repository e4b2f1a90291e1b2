"""What the board says: the message under the box, and the words for a screen reader."""

from ....engine.game import Game, Turn
from ....engine.rules import Rules
from ....locale import joined, listed, say, sentences
from ....ui.views import Message
from ...common.words import numbered_roll, with_full_stop
from . import words
from .computer import ComputerPlayer
from .turn import TurnOnShow


def message_for(
    game: Game, turn: TurnOnShow, computer: ComputerPlayer, in_contest: bool
) -> Message:
    """Says what has happened, or what to do next."""
    rules, phase = game.rules, turn.phase
    if turn.computer_is_playing:
        return Message(_commentary(turn, computer))
    if scored := turn.scored:
        is_shut, by_yourself = scored.ending == "shut", turn.by_yourself
        text = turn.why_it_ended(scored)
        if by_yourself and not is_shut:
            text = say("Yes, your score is {score}.", score=scored.score)
        if not turn.shows_points:
            is_news = not is_shut and turn.strategy is None and scored.left != rules.full_box
            text = sentences(text, words.cards_turned_over(rules, scored) if is_news else "")
        elif phase == "over":
            text = sentences(text, words.result(game, in_contest, turn.strategy is not None))
        return Message(text, "good" if is_shut or by_yourself else "end")
    if phase == "score":
        reason = words.why_it_ended(rules, game.finished[-1])
        # Translators: The pupil said "I can't go", and that is correct.
        praise = say("That's right.")
        return Message(sentences(praise, reason, words.how_to_score(rules)), "good")
    if phase == "choose":
        if turn.shows_totals and game.can_turn_over(turn.chosen):
            # Translators: The chosen cards are a move. Names the button "Turn over".
            return Message(say("That works. Press Turn over."), "good")
        return Message(words.what_to_make(rules, turn.dice, turn.shows_totals))
    return Message(_how_to_roll(turn))


def speech_for(turn: TurnOnShow, status: str, message: str) -> str:
    """Tells a screen reader the message, with whatever others can see has changed."""
    if (scored := turn.scored) and turn.shows_points:
        return _speech_for_a_score(turn.game.rules, scored, message)
    # Translators: For a screen reader. {cards} is the numbers on those still face up: "1, 2 and 7".
    showing = say("Cards showing: {cards}.", cards=listed(sorted(turn.showing)))
    if not turn.showing:
        return message
    if turn.phase != "roll":
        return sentences(numbered_roll(turn.rolls, turn.dice), message, showing)
    if turn.dice:
        # Translators: For a screen reader, after any player's move. {cards} is the numbers on one
        # or more cards, such as "3 and 5".
        move = say("Turned over {cards}.", cards=listed(turn.game.events[-1].numbers))
        return sentences(move, showing, message)
    return sentences(with_full_stop(status), showing, message)


def speech_for_a_choice(label: str, text: str, works: bool) -> str:
    chosen = with_full_stop(joined(" ", [label, text]))
    # Translators: The cards that the pupil has chosen are a move.
    return sentences(chosen, say("That works.")) if works else chosen


def _speech_for_a_score(rules: Rules, turn: Turn, message: str) -> str:
    working = joined(" ", [words.score_working(rules, turn), turn.score])
    # Translators: For a screen reader. "Score" is a noun, and {working} is such as "3 + 5 = 8".
    score = say("Score: {working}.", working=working)
    if turn.ending == "shut":
        return sentences(message, score)
    return sentences(numbered_roll(turn.rolls, turn.roll), message, score)


def _how_to_roll(turn: TurnOnShow) -> str:
    rules, choices = turn.game.rules, turn.dice_choices
    if len(choices) > 1:
        return say(
            "No card above {number} is showing, so you may roll just one die.",
            number=rules.sides,
        )
    if choices == (1,) and "dice_count" in rules.own_play:
        return say("Roll just one die.")
    if choices == (1,) and rules.dice > 1:
        return say(
            "The cards add up to {number} or less, so roll just one die.", number=rules.sides
        )
    if choices == (1,) and not turn.dice:
        # Translators: An instruction to throw the only die.
        return say("Roll the die.")
    return say("Roll again.") if turn.dice else say("Roll the dice.")


def _commentary(turn: TurnOnShow, computer: ComputerPlayer) -> str:
    if turn.chosen:
        # Translators: {cards} is the numbers on one or more cards, such as "3 and 5".
        return say("The computer chooses {cards}.", cards=listed(turn.chosen))
    if turn.phase == "choose":
        return say("The computer is thinking. What would you choose?")
    return sentences(say("The computer is about to roll."), computer.excuse())
