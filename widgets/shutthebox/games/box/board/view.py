"""The Shut the Box board: what to draw and say."""

from functools import cache

from ....engine import instructions
from ....engine.dice import DOTS
from ....engine.errors import OwnRulesError, TooBigError
from ....engine.game import Game
from ....engine.names import name_on_its_own
from ....engine.reach import why_never_shut, winnable
from ....engine.rules import Rules
from ....locale import listed, say, say_count, sentences
from ....maths.limits import QUICK_CALLS, own_code_calls
from ....pictures import cards, dots
from ....runtime.presenter import Untyped
from ....runtime.work import StillWorkingError
from ....ui.views import Message, button
from ...common.dice import face
from ...common.words import (
    PAUSE,
    PLAY_AGAIN,
    ROLL,
    WINNER,
    dice_showing,
    numbered_roll,
    whose_turn,
    with_full_stop,
)
from . import narration as speech
from . import words
from .coaching import coaching
from .computer import THINKING_MS, falls_short, is_still_thinking
from .picture import roll_picture, score_picture
from .turn import BoardState

# Translators: Keyboard shortcuts. Keep the letters H and U. Hint and Undo name buttons.
KEYS = say("Keys: 1 to 9, 0, − and = choose cards. H is Hint. U is Undo.")
KEYS_FOR_A_BIG_BOX = sentences(KEYS, say("The arrow keys reach every card."))
# Translators: A screen reader says this of a card that is face down.
TURNED_OVER = say("turned over")
# Translators: A screen reader says this of a card that a hint points to.
HINTED = say("hint")
# Translators: A small label by the name of a player whom the computer plays.
COMPUTER = say("computer")


def board_view(board: BoardState) -> Untyped:
    return _Scene(board).view()


class _Scene:
    """One moment of the board. While a turn is under review, that is the turn on show."""

    def __init__(self, board: BoardState) -> None:
        game, turn = board.game, board.reviewing
        self.board, self.game, self.rules, self.turn = board, game, game.rules, turn
        self.phase, self.settings = board.phase, board.settings
        self.showing = turn.left if turn else game.showing
        self.dice = turn.roll if turn else game.dice
        self.rolls = turn.rolls if turn else game.rolls
        self.seat = turn.seat if turn else game.seat
        self.turns_before = len(game.finished) - 1 if turn else len(game.finished)
        self.scored = turn if self.phase in ("ended", "over") else None
        self.dice_choices = game.rules.dice_choices(self.showing) if self.phase == "roll" else ()

    def view(self) -> Untyped:
        message = self.board.feedback or self._message()
        choice, coached = self._choice(), coaching(self.board, self.scored)
        # Translators: The coach is speaking.
        waiting = say("Your move. I will say how it went.")
        if self.board.computer_is_playing:
            # Translators: The coach is speaking.
            waiting = say("Watch how the computer plays.")
        advice = coached or [waiting]
        if self.board.round.id and not self.scored:
            # Translators: The coach is speaking. A turn is one player's go.
            advice = [*advice, say("Turns that I help with are left out of the class's chart.")]
        coach = {"title": words.COACH, "lines": advice}
        return {
            "label": self.board.label(words.GAME),
            "phase": self.phase,
            "status": self._status(),
            "cards": [self._card(number) for number in sorted(self.rules.full_box)],
            "dice": self._dice(),
            "felt": self._felt(),
            "choice": choice,
            "picture": self._picture() if self.settings["pictures"] else None,
            "second": self._one_die(),
            # Translators: The label of the box in which a pupil types it.
            "answer": say("Your score") if self.phase == "score" else None,
            "message": message.view(),
            "primary": self._primary(),
            "extras": self._extras(),
            "celebrate": bool(self.scored and self.scored.ending == "shut"),
            "scores": None if "scores" in self.board.hidden else self._scores(),
            "warning": self._warning(),
            "keys": KEYS_FOR_A_BIG_BOX if self.rules.cards > Rules.cards else KEYS,
            "rules": self._rules_in_force(),
            "coach": coach if self.settings["coach"] else None,
            "tick": THINKING_MS if self._is_ticking() else None,
            "speech": sentences(self._speech(message, choice), *coached),
            "reading": sentences(message.text, *coached),
        }

    def _status(self) -> Untyped:
        game = self.game
        if self.phase == "over":
            return {"seat": None, "text": say("Game over"), "detail": ""}
        who = whose_turn(game.players[self.seat])
        if game.players == Game().players and self.board.strategy is None:
            # Translators: The heading over a game for one player: it is your go.
            who = say("Your turn")
        round_number = self.turns_before // len(game.players) + 1
        detail = ""
        if game.turns > 1:
            # Translators: Which go this is, after "Your turn" or "Red's turn": "2 of 5".
            detail = say("{turn} of {turns}", turn=round_number, turns=game.turns)
        return {"seat": self.seat, "text": who, "detail": detail}

    def _card(self, number: int) -> Untyped:
        over, hinted = number not in self.showing, number in self.board.hinted
        return {
            "number": number,
            "label": _card_label(number),
            "over": over,
            "chosen": number in self.board.chosen,
            "hinted": hinted,
            "note": TURNED_OVER if over else HINTED if hinted else "",
            "dots": dots(number).svg() if self.settings["dots"] else "",
        }

    def _dice(self) -> Untyped:
        faces = [face(number, self.rules.sides) for number in self.dice]
        if not faces:
            faces = [{"number": None, "dots": []}] * self.rules.dice_count(self.showing)
        return {
            "faces": faces,
            "label": dice_showing(self.dice) if self.dice else say("The dice, not rolled yet"),
            # The count is how a roll that repeats the last one shows that it is new.
            # Translators: A noun, in a small label under the dice: the third throw is "Roll 3".
            "count": say("Roll {number}", number=self.rolls) if self.dice else "",
            "throw": f"{self.game.seed}/{self.turns_before}/{self.rolls}" if self.dice else "",
            "used": self.phase == "roll" and bool(self.dice),
        }

    def _felt(self) -> Untyped:
        """A small heading, a number sentence, and the score that it comes to."""
        if turn := self.scored:
            # Translators: A noun: the heading over what a turn scored.
            return _felt(say("Score"), words.score_working(self.rules, turn), str(turn.score))
        if self.phase == "choose":
            totals, has_dots = self.board.shows_totals, self.rules.sides <= len(DOTS)
            return _felt("", self.rules.move_rule.roll_sentence(self.dice, totals, has_dots))
        return _felt("", "")

    def _picture(self) -> Untyped:
        picture, steps = None, self.turn.steps if self.turn else self.game.steps
        if self.phase == "choose":
            picture = roll_picture(
                self.rules, self.dice, self.board.chosen, self.board.shows_totals
            )
        elif self.scored and self.scored.score:
            picture = score_picture(self.scored.score)
        elif self.phase == "score":
            picture = cards(self.showing)
        elif steps:
            # The move stays up until the next roll, for the class to talk about.
            picture = roll_picture(self.rules, steps[-1].roll, steps[-1].move, totals=True)
        if picture is None:
            return {"svg": "", "waiting": say("Roll to see a picture.")}
        return {"svg": picture.svg(), "waiting": ""}

    def _choice(self) -> Untyped | None:
        chosen, totals = self.board.chosen, self.board.shows_totals
        if not chosen:
            return None
        # Translators: Comes before the cards that the pupil has chosen.
        label = say_count("Your card:", "Your cards:", len(chosen))
        if self.board.computer_is_playing:
            # Translators: Comes before the cards that the computer has chosen.
            label = say_count("Its card:", "Its cards:", len(chosen))
        return {
            "label": label,
            "text": self.rules.move_rule.choice_sentence(self.dice, chosen, totals),
            "works": totals and self.game.can_turn_over(chosen),
        }

    def _message(self) -> Message:
        rules, by_yourself = self.rules, self.board.by_yourself
        if self.board.computer_is_playing:
            return Message(self._commentary())
        if turn := self.scored:
            shut = turn.ending == "shut"
            text = self.board.why_it_ended(turn)
            if by_yourself and not shut:
                text = say("Yes, your score is {score}.", score=turn.score)
            if self.phase == "over":
                in_contest, is_computer = self.board.in_contest, self.board.strategy is not None
                text = sentences(text, words.result(self.game, in_contest, is_computer))
            return Message(text, "good" if shut or by_yourself else "end")
        if self.phase == "score" and self.turn:
            reason = words.why_it_ended(rules, self.turn)
            # Translators: The pupil said "I can't go", and that is correct.
            praise = say("That's right.")
            return Message(sentences(praise, reason, words.how_to_score(rules)), "good")
        if self.phase == "choose":
            if self.board.shows_totals and self.game.can_turn_over(self.board.chosen):
                # Translators: The chosen cards are a move. Names the button "Turn over".
                return Message(say("That works. Press Turn over."), "good")
            return Message(words.task(rules, self.dice, self.board.shows_totals))
        return Message(self._how_to_roll())

    def _how_to_roll(self) -> str:
        rules = self.rules
        if len(self.dice_choices) > 1:
            return say(
                "No card above {number} is showing, so you may roll just one die.",
                number=rules.sides,
            )
        if self.dice_choices == (1,) and "dice_count" in rules.own_play:
            return say("Roll just one die.")
        if self.dice_choices == (1,) and rules.dice > 1:
            return say(
                "The cards add up to {number} or less, so roll just one die.", number=rules.sides
            )
        if self.dice_choices == (1,) and not self.dice:
            # Translators: An order to throw the only die.
            return say("Roll the die.")
        return say("Roll again.") if self.dice else say("Roll the dice.")

    def _commentary(self) -> str:
        if self.board.chosen:
            # Translators: {cards} is the numbers on one or more cards, such as "3 and 5".
            return say("The computer chooses {cards}.", cards=listed(self.board.chosen))
        if self.phase == "choose":
            return say("The computer is thinking. What would you choose?")
        excuse = falls_short(self.game, self.board.strategy)
        return sentences(say("The computer is about to roll."), excuse)

    def _primary(self) -> Untyped:
        if len(self.dice_choices) > 1 and not self.board.computer_is_playing:
            return button(_roll_label(self.dice_choices[-1]), "roll", icon="dice")
        return {
            "roll": button(ROLL, "roll", icon="dice"),
            # Translators: An order on a button: put the chosen cards face down. Keep it short.
            "choose": button(say("Turn over"), "turn_over"),
            # Translators: An order on a button: see if my answer is right. Keep it short.
            "score": button(say("Check"), "check_score"),
            # Translators: The main button, which starts the next player's go. Keep it short.
            "ended": button(say("Next turn"), "next"),
            "over": button(PLAY_AGAIN, "new_game", icon="again"),
        }[self.phase]

    def _one_die(self) -> Untyped | None:
        if len(self.dice_choices) > 1 and not self.board.computer_is_playing:
            return button(_roll_label(1), "roll", icon="dice", count=1)
        return None

    def _extras(self) -> list[Untyped]:
        board, extras = self.board, []
        if board.strategy is not None and not self.turn:
            if board.paused:
                return [button(say("Carry on"), "carry_on", icon="play")]
            return [button(PAUSE, "pause", icon="pause")]
        if board.by_yourself:
            # Translators: A button: "I have no move to make". Keep it short.
            extras.append(button(say("I can't go"), "cannot_go", ready=self.phase == "choose"))
        if "hint" not in board.hidden:
            ready = self.phase in ("choose", "score")
            # Translators: A noun, on a button that asks for one. Keep it short.
            extras.append(button(say("Hint"), "hint", ready=ready, icon="hint"))
        if "undo" not in board.hidden:
            ready = bool(board.chosen) or not board.why_no_undo
            # Translators: A button that takes back the last move. Keep it short.
            extras.append(button(say("Undo"), "undo", ready=ready, icon="undo"))
        return extras

    def _scores(self) -> Untyped:
        game = self.game
        known = game.finished if self.scored else game.finished[: self.turns_before]
        winners = game.winners if self.phase == "over" and len(game.players) > 1 else ()
        rows = []
        for seat, name in enumerate(game.players):
            scores = [turn.score for turn in known if turn.seat == seat]
            still_to_come = ["–"] * min(game.turns - len(scores), 3)
            turns = " · ".join([*map(str, scores), *still_to_come]) if game.turns > 1 else ""
            rows.append(
                {
                    "name": name_on_its_own(name),
                    "turns": turns,
                    "total": str(sum(scores)) if scores else "–",
                    "playing": seat == self.seat and self.phase != "over",
                    "badge": WINNER if name in winners else "",
                    "aside": "" if self.board.strategy_at(seat) is None else COMPUTER,
                }
            )
        # Translators: A small note under "Scores": the lowest total wins.
        note = say("lowest wins")
        if self.rules.shut_wins:
            # Translators: A small note under "Scores". "The lowest" is the lowest total.
            note = say("a shut box wins, or else the lowest")
        # Translators: A noun: the title of the table of players' scores.
        return {"title": say("Scores"), "note": note, "rows": rows}

    def _warning(self) -> Untyped | None:
        if "warning" in self.board.hidden:
            return None
        try:
            if own_code_calls(self.rules) <= QUICK_CALLS or self.rules.own_methods:
                reason, better = _never_shut(self.rules)
            else:
                reason, better = self.board.work(_never_shut, self.rules, long=True)
        except (StillWorkingError, TooBigError):
            return None
        except OwnRulesError as error:
            return {"text": str(error), "offer": None}
        if reason is None:
            return None
        # Translators: {reason} is one or more clauses with no capital or full stop, such as "only a
        # double makes 12, and doubles end the turn".
        text = say("This box can never be shut: {reason}.", reason=reason)
        if better is None:
            return {"text": text, "offer": None}
        changed = self.board.differences(better.to_settings()).keys()
        offer = button(say("Use rules that can be won"), "make_winnable") | {
            "note": better.summary()
        }
        return {"text": text, "offer": None if changed & self.board.fixed else offer}

    def _rules_in_force(self) -> Untyped | None:
        if not (self.rules.has_house_rules or self.board.spells_out_the_rules):
            return None
        lines = instructions.how_to_play(self.rules)
        if self.board.scorekeeper.is_apart:
            lines.append(
                say("This rule is written in Python, so its scores stay off the class's chart.")
            )
        return {"title": say("The rules"), "lines": lines}

    def _is_ticking(self) -> bool:
        board = self.board
        if not board.computer_is_playing:
            return False
        return bool(board.chosen) or not is_still_thinking(self.game, board.strategy, board.work)

    def _speech(self, message: Message, choice: Untyped | None) -> str:
        if self.board.feedback or (choice and self.board.computer_is_playing):
            return message.text
        if choice:
            return speech.of_a_choice(choice)
        if turn := self.scored:
            return speech.of_a_score(self.rules, turn, message.text)
        showing = speech.of_the_cards(self.showing)
        if self.phase != "roll":
            return sentences(numbered_roll(self.rolls, self.dice), message.text, showing)
        if self.dice:
            return sentences(speech.of_a_move(self.game.events[-1].numbers), showing, message.text)
        return sentences(with_full_stop(self._status()["text"]), showing, message.text)


@cache
def _card_label(number: int) -> str:
    # Translators: For a screen reader: the card with this number on it.
    return say("Card {number}", number=number)


def _roll_label(dice: int) -> str:
    # Translators: An order on a button. Keep it short.
    return say_count("Roll {count} die", "Roll {count} dice", dice)


def _never_shut(rules: Rules) -> tuple[str | None, Rules | None]:
    """Why the box cannot be shut, and rules under which it can."""
    if (reason := why_never_shut(rules)) is None:
        return None, None
    try:
        return reason, winnable(rules)
    except OwnRulesError:
        return reason, None


def _felt(heading: str, sentence: str, score: str = "") -> Untyped:
    return {"heading": heading, "sentence": sentence, "score": score}
