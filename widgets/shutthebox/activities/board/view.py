"""The Shut the Box board: what to draw and say."""

from ...engine.dice import DOTS
from ...engine.errors import OwnRulesError, TooBigError
from ...engine.game import Game
from ...engine.reach import why_never_shut, winnable
from ...engine.rule_words import sentences
from ...engine.rules import Rules
from ...engine.words import isolated, listed
from ...maths.limits import QUICK_QUESTIONS, questions
from ...page.presenter import Message, View, button
from ...page.work import StillWorkingError
from ...pictures import cards, dots
from ..shared.dice import face
from . import words
from .coaching import coaching
from .opponents import THINKING_MS, falls_short, is_still_thinking
from .picture import roll_picture, score_picture
from .state import BoardState

ROLL = {1: "Roll 1 die", 2: "Roll 2 dice", 3: "Roll 3 dice"}
KEYS = "Keys: 1 to 9, 0, − and = choose cards. H is Hint. U is Undo."
KEYS_FOR_A_BIG_BOX = f"{KEYS} The arrow keys reach every card."


def board_view(board: BoardState) -> View:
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

    def view(self) -> View:
        message = self.board.feedback or self._message()
        choice, coached = self._choice(), coaching(self.board, self.scored)
        advice = coached or ["Your move. I will say how it went."]
        if self.board.round.id and not self.scored:
            advice = [*advice, "Turns that I help with are left out of the class's chart."]
        coach = {"title": "Coach", "lines": advice}
        return {
            "label": self.board.label("Shut the Box"),
            "phase": self.phase,
            "status": self._status(),
            "cards": [self._card(number) for number in sorted(self.rules.full_box)],
            "dice": self._dice(),
            "felt": self._felt(),
            "choice": choice,
            "picture": self._picture() if self.settings["pictures"] else None,
            "second": self._one_die(),
            "answer": "Your score" if self.phase == "score" else None,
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
            "speech": " ".join([self._speech(message, choice), *coached]),
            "reading": " ".join([message.text, *coached]),
        }

    def _status(self) -> View:
        game = self.game
        if self.phase == "over":
            return {"seat": None, "text": "Game over", "detail": ""}
        who = f"{isolated(game.players[self.seat])}'s turn"
        if game.players == Game().players and self.board.strategy is None:
            who = "Your turn"
        round_number = self.turns_before // len(game.players) + 1
        detail = f"{round_number} of {game.turns}" if game.turns > 1 else ""
        return {"seat": self.seat, "text": who, "detail": detail}

    def _card(self, number: int) -> View:
        over, hinted = number not in self.showing, number in self.board.hinted
        return {
            "number": number,
            "label": f"Card {number}",
            "over": over,
            "chosen": number in self.board.chosen,
            "hinted": hinted,
            "note": "turned over" if over else "hint" if hinted else "",
            "dots": dots(number).svg() if self.settings["dots"] else "",
        }

    def _dice(self) -> View:
        faces = [face(number, self.rules.sides) for number in self.dice]
        if not faces:
            faces = [{"number": None, "dots": []}] * self.rules.dice_count(self.showing)
        return {
            "faces": faces,
            "label": f"Dice: {listed(self.dice)}" if self.dice else "The dice, not rolled yet",
            # The count is how a roll that repeats the last one shows that it is new.
            "count": f"Roll {self.rolls}" if self.dice else "",
            "throw": f"{self.game.seed}/{self.turns_before}/{self.rolls}" if self.dice else "",
            "used": self.phase == "roll" and bool(self.dice),
        }

    def _felt(self) -> View:
        """A small heading, a number sentence, and the score that it comes to."""
        if turn := self.scored:
            return _felt("Score", words.score_working(self.rules, turn), str(turn.score))
        if self.phase == "choose":
            totals, has_dots = self.board.shows_totals, self.rules.sides <= len(DOTS)
            return _felt("", self.rules.way.roll_sentence(self.dice, totals, has_dots))
        return _felt("", "")

    def _picture(self) -> View:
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
            return {"svg": "", "waiting": "Roll to see a picture."}
        return {"svg": picture.svg(), "waiting": ""}

    def _choice(self) -> View | None:
        chosen, totals = self.board.chosen, self.board.shows_totals
        if not chosen:
            return None
        return {
            "label": "Your cards" if chosen[1:] else "Your card",
            "text": self.rules.way.choice_sentence(self.dice, chosen, totals),
            "works": totals and tuple(sorted(chosen)) in self.game.moves,
        }

    def _message(self) -> Message:
        rules, by_yourself = self.rules, self.board.by_yourself
        if self.board.computer_is_playing:
            return Message(self._commentary())
        if turn := self.scored:
            shut = turn.ending == "shut"
            text = words.why_it_ended(rules, turn)
            if self.board.strategy is not None:
                text = "The computer shut the box!" if shut else "The computer cannot go."
            elif by_yourself and not shut:
                text = f"Yes, your score is {turn.score}."
            if self.phase == "over":
                text = f"{text} {words.result(self.game, self.board.in_contest)}"
            return Message(text, "good" if shut or by_yourself else "end")
        if self.phase == "score" and self.turn:
            reason = words.why_it_ended(rules, self.turn)
            return Message(f"That's right. {reason} {words.how_to_score(rules)}", "good")
        if self.phase == "choose":
            if self.board.shows_totals and tuple(sorted(self.board.chosen)) in self.game.moves:
                return Message("That works. Press Turn over.", "good")
            return Message(words.task(rules, self.dice, self.board.shows_totals))
        if len(self.dice_choices) > 1:
            return Message(f"No card above {rules.sides} is showing, so you may roll just one die.")
        if self.dice_choices == (1,) and "dice_count" in rules.own_play:
            return Message("Roll just one die.")
        if self.dice_choices == (1,) and rules.dice > 1:
            return Message(f"The cards add up to {rules.sides} or less, so roll just one die.")
        if self.dice_choices == (1,) and not self.dice:
            return Message("Roll the die.")
        return Message("Roll again." if self.dice else "Roll the dice.")

    def _commentary(self) -> str:
        if self.board.chosen:
            return f"The computer chooses {listed(self.board.chosen)}."
        if self.phase == "choose":
            return "The computer is thinking. What would you choose?"
        return (
            f"The computer is about to roll. {falls_short(self.game, self.board.strategy)}".strip()
        )

    def _primary(self) -> View:
        if len(self.dice_choices) > 1 and not self.board.computer_is_playing:
            return button(ROLL[self.dice_choices[-1]], "roll", icon="dice")
        return {
            "roll": button("Roll", "roll", icon="dice"),
            "choose": button("Turn over", "turn_over"),
            "score": button("Check", "check_score"),
            "ended": button("Next turn", "next"),
            "over": button("Play again", "new_game", icon="again"),
        }[self.phase]

    def _one_die(self) -> View | None:
        if len(self.dice_choices) > 1 and not self.board.computer_is_playing:
            return button(ROLL[1], "roll", icon="dice", count=1)
        return None

    def _extras(self) -> list[View]:
        board, extras = self.board, []
        if board.strategy is not None and not self.turn:
            go, stop = (
                button("Carry on", "carry_on", icon="play"),
                button("Pause", "pause", icon="pause"),
            )
            return [go if board.paused else stop]
        if board.by_yourself:
            extras.append(button("I can't go", "cannot_go", ready=self.phase == "choose"))
        if "hint" not in board.hidden:
            ready = self.phase in ("choose", "score")
            extras.append(button("Hint", "hint", ready=ready, icon="hint"))
        if "undo" not in board.hidden:
            ready = bool(board.chosen) or self.game.can_undo
            extras.append(button("Undo", "undo", ready=ready, icon="undo"))
        return extras

    def _scores(self) -> View:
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
                    "name": name,
                    "turns": turns,
                    "total": str(sum(scores)) if scores else "–",
                    "playing": seat == self.seat and self.phase != "over",
                    "badge": "Winner" if name in winners else "",
                    "aside": "" if self.board.strategy_at(seat) is None else "computer",
                }
            )
        note = "a shut box wins, or else the lowest" if self.rules.shut_wins else "lowest wins"
        return {"title": "Scores", "note": note, "rows": rows}

    def _warning(self) -> View | None:
        if "warning" in self.board.hidden:
            return None
        try:
            if questions(self.rules) <= QUICK_QUESTIONS or self.rules.own_methods:
                reason, better = _never_shut(self.rules)
            else:
                reason, better = self.board.work(_never_shut, self.rules, long=True)
        except (StillWorkingError, TooBigError):
            return None
        except OwnRulesError as error:
            return {"text": str(error), "offer": None}
        if reason is None:
            return None
        text = f"This box can never be shut: {reason}."
        if better is None:
            return {"text": text, "offer": None}
        changed = self.board.differences(better.to_settings()).keys()
        offer = button("Use rules that can be won", "make_winnable") | {"note": better.summary()}
        return {"text": text, "offer": None if changed & self.board.fixed else offer}

    def _rules_in_force(self) -> View | None:
        if not (self.rules.has_house_rules or self.board.spells_out_the_rules):
            return None
        lines = sentences(self.rules)
        if self.board.scorekeeper.is_apart:
            lines.append(
                "This rule is written in Python, so its scores stay off the class's chart."
            )
        return {"title": "The rules", "lines": lines}

    def _is_ticking(self) -> bool:
        board = self.board
        if not board.computer_is_playing:
            return False
        return bool(board.chosen) or not is_still_thinking(self.game, board.strategy, board.work)

    def _speech(self, message: Message, choice: View | None) -> str:
        if self.board.feedback or (choice and self.board.computer_is_playing):
            return message.text
        if choice:
            chosen = f"{choice['label']}: {choice['text']}."
            return f"{chosen} That works." if choice["works"] else chosen
        showing = f"Cards showing: {listed(sorted(self.showing)) or 'none'}."
        rolled = f"Roll {self.rolls}: {listed(self.dice)}."
        if turn := self.scored:
            working = f"{words.score_working(self.rules, turn)} {turn.score}".strip()
            score = f"Score: {working}."
            if turn.ending == "shut":
                return f"{message.text} {score}"
            return f"{rolled} {message.text} {score}"
        if self.phase != "roll":
            return f"{rolled} {message.text} {showing}"
        if self.dice:
            return f"Turned over {listed(self.game.events[-1].numbers)}. {showing} {message.text}"
        return f"{self._status()['text']}. {showing} {message.text}"


def _never_shut(rules: Rules) -> tuple[str | None, Rules | None]:
    """Why the box cannot be shut, and rules under which it can."""
    if (reason := why_never_shut(rules)) is None:
        return None, None
    try:
        return reason, winnable(rules)
    except OwnRulesError:
        return reason, None


def _felt(heading: str, sentence: str, score: str = "") -> View:
    return {"heading": heading, "sentence": sentence, "score": score}
