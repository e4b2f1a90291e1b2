"""The Shut the Box board's view."""

from collections.abc import Sequence
from functools import cache
from typing import TypedDict

from ....engine.dice import DOTS
from ....engine.game import Game
from ....engine.instructions import how_to_play
from ....engine.names import default_name, name_on_its_own
from ....engine.rules import Cards, Move, Rules
from ....locale import listed, say, say_count, sentences
from ....pictures import cards, dots
from ....runtime.work import Work
from ....ui.answers import TypingView, typing_view
from ....ui.controls import FaceView
from ....ui.views import ButtonView, Message, button
from ...common.dice import face
from ...common.game_setup import GameSetup
from ...common.scorekeeper import Scorekeeper
from ...common.view import GameView, PlayView, ScoreRowView, ScoresView, StatusView, play_view
from ...common.words import (
    PAUSE,
    PLAY_AGAIN,
    ROLL,
    WINNER,
    dice_showing,
    whose_turn,
    with_full_stop,
)
from . import words
from .coaching import coaching
from .computer import THINKING_MS, ComputerPlayer
from .narration import message_for, speech_for, speech_for_a_choice
from .picture import roll_svg, score_svg
from .pointing import PointedAt, pointed_at
from .turn import TurnOnShow
from .warning import NeverShutView, never_shut_warning

# Translators: Keyboard shortcuts. Keep the letters H and U. Hint and Undo name buttons.
KEYS = say("Keys: 1 to 9, 0, − and = choose cards. H is Hint. U is Undo.")
KEYS_FOR_A_BIG_BOX = sentences(KEYS, say("The arrow keys reach every card."))
# Translators: A screen reader says this of a card that is face down.
TURNED_OVER = say("turned over")
# Translators: A screen reader says this of a card that a hint points to.
HINTED = say("hint")
# Translators: A small label by the name of a player whom the computer plays.
COMPUTER = say("computer")
MOST_ADDED_FOR_THE_YOUNG = 4
MAIN_BUTTONS = {
    "roll": button(ROLL, "roll", icon="dice"),
    # Translators: An instruction on a button: put the chosen cards face down. Keep it short.
    "choose": button(say("Turn over"), "turn_over", icon="tick"),
    # Translators: An instruction on a button: see if my answer is right. Keep it short.
    "score": button(say("Check"), "check_score", icon="tick"),
    # Translators: The main button, which starts the next player's go. Keep it short.
    "ended": button(say("Next turn"), "next", icon="next"),
    "over": button(PLAY_AGAIN, "new_game", icon="again"),
}


class CardView(TypedDict):
    number: int
    label: str
    over: bool
    chosen: bool
    hinted: bool
    # Tells a screen reader that it is over, or hinted.
    note: str
    # Its number as dots, in SVG.
    dots: str


class BoardDiceView(TypedDict):
    faces: Sequence[FaceView]
    label: str
    # Such as "Roll 3". It shows that a roll is new, even if the dice are the same.
    count: str
    # Differs for every roll. The dice tumble when it changes.
    roll_id: str
    # Whether their move has been made.
    used: bool


class FeltView(TypedDict):
    """The words beside the dice: a small heading, a number sentence, and what that comes to."""

    heading: str
    sentence: str
    score: str
    # Whether the sentence adds up more numbers than a young child should be shown.
    is_long: bool


class ChosenCardsView(TypedDict):
    label: str
    text: str
    works: bool


class RollPictureView(TypedDict):
    svg: str
    # Shown while there is no picture.
    waiting: str


class BoardNoteView(TypedDict):
    title: str
    lines: Sequence[str]


class BoxView(TypedDict):
    """The part of the board's view that no other game has."""

    cards: list[CardView]
    dice: BoardDiceView
    felt: FeltView
    choice: ChosenCardsView | None
    # The label of the box in which to type a score, if one is wanted.
    answer: str | None
    typing: TypingView | None
    picture: RollPictureView | None
    coach: BoardNoteView | None
    rules: BoardNoteView | None
    warning: NeverShutView | None
    pointed_at: PointedAt
    # The milliseconds until the computer's next action, if it is ready for one.
    tick: int | None


class BoardView(GameView, BoxView):
    pass


class BoardScene:
    """Builds the view of one moment."""

    def __init__(
        self,
        setup: GameSetup[Game],
        turn: TurnOnShow,
        computer: ComputerPlayer,
        scorekeeper: Scorekeeper,
        work: Work,
    ) -> None:
        self.setup, self.turn, self.computer = setup, turn, computer
        self.scorekeeper, self.work = scorekeeper, work
        self.game, self.rules = setup.game, setup.game.rules
        self.phase, self.scored = turn.phase, turn.scored
        self.showing, self.dice = turn.showing, turn.dice
        self.choice = self._choice()
        is_coached = setup.options["coach"] and (self.scored or self.phase == "roll")
        self.advice = coaching(self.game, self.scored, work) if is_coached else []

    def play(self, feedback: Message | None) -> PlayView:
        status, turn = self._status(), self.turn
        in_contest = self.scorekeeper.in_contest
        message = feedback or message_for(self.game, turn, self.computer, in_contest)
        if feedback or (self.choice and turn.computer_is_playing):
            speech = message.text
        elif self.choice:
            speech = speech_for_a_choice(**self.choice)
        else:
            speech = speech_for(turn, status["text"], message.text)
        primary, second = self._main_buttons()
        is_a_change_of_player = len(self.game.players) > 1 and not (self.dice or feedback)
        whose = with_full_stop(status["text"]) if is_a_change_of_player else ""
        return play_view(
            status,
            message,
            primary,
            second=second,
            extras=self._extras(),
            scores=None if self.setup.hidden & {"scores", "points"} else self._scores(),
            celebrate=self._is_a_triumph,
            keys=KEYS_FOR_A_BIG_BOX if self.rules.cards > Rules.cards else KEYS,
            speech=sentences(speech, *self.advice),
            reading=sentences(whose, message.text, *self.advice),
        )

    def box(
        self, spells_out_the_rules: bool, has_earlier_games: bool, was_refused: bool
    ) -> BoxView:
        options, warns = self.setup.options, "warning" not in self.setup.hidden
        has_played, turn = has_earlier_games or bool(self.scored or self.turn.index), self.turn
        return {
            "cards": [
                card_view(number, self.showing, turn.chosen, turn.hinted, options["dots"])
                for number in sorted(self.rules.full_box)
            ],
            "dice": self._dice(),
            "felt": self._felt(),
            "choice": self.choice,
            # Translators: The label of the box in which a pupil types it.
            "answer": say("Your score") if self.phase == "score" else None,
            "typing": typing_view() if self.phase == "score" else None,
            "picture": self._picture() if options["pictures"] else None,
            "coach": self._coach() if options["coach"] else None,
            "rules": self._rules() if spells_out_the_rules or self.rules.has_house_rules else None,
            "warning": never_shut_warning(self.setup, self.work, has_played) if warns else None,
            "pointed_at": pointed_at(turn, was_refused),
            "tick": THINKING_MS if self._is_ticking() else None,
        }

    @property
    def _is_a_triumph(self) -> bool:
        """Whether a person, and not the computer, has just shut the box."""
        return bool(self.scored and self.scored.ending == "shut") and self.turn.strategy is None

    def _status(self) -> StatusView:
        game, turn = self.game, self.turn
        if self._is_a_triumph:
            # Translators: The heading over a box whose every card has been turned over.
            return {"seat": turn.seat, "text": say("Hooray! The box is shut!"), "detail": ""}
        if self.phase == "over":
            # Translators: The heading over a finished game that has no score.
            text = say("Game over") if turn.shows_points else say("Well played!")
            return {"seat": None, "text": text, "detail": ""}
        who = whose_turn(game.players[turn.seat])
        if game.players == (default_name(0),) and turn.strategy is None:
            # Translators: The heading over a game for one player: it is your go.
            who = say("Your turn")
        detail = ""
        if game.turns > 1:
            # Translators: Which go this is, after "Your turn" or "Red's turn": "2 of 5".
            detail = say("{turn} of {turns}", turn=turn.number, turns=game.turns)
        return {"seat": turn.seat, "text": who, "detail": detail}

    def _dice(self) -> BoardDiceView:
        faces = [face(number, self.rules.sides) for number in self.dice]
        blank: FaceView = {"number": None, "dots": []}
        rolls = self.turn.rolls
        return {
            "faces": faces or [blank] * self.rules.dice_count(self.showing),
            "label": dice_showing(self.dice) if self.dice else say("The dice, not rolled yet"),
            # Translators: A noun, in a small label under the dice: the third throw is "Roll 3".
            "count": say("Roll {number}", number=rolls) if self.dice else "",
            "roll_id": f"{self.scorekeeper.identity}:{self.turn.index}:{rolls}"
            if self.dice
            else "",
            "used": self.phase == "roll" and bool(self.dice),
        }

    def _felt(self) -> FeltView:
        if (turn := self.scored) and not self.turn.shows_points:
            # Translators: The heading over the numbers of the cards that were not turned over.
            heading = say("Cards left") if turn.left else ""
            left = listed(sorted(turn.left)) if turn.left else say("No cards left!")
            return {"heading": heading, "sentence": left, "score": "", "is_long": False}
        if turn := self.scored:
            is_long = self.rules.scoring == "sum" and len(turn.left) > MOST_ADDED_FOR_THE_YOUNG
            working = words.score_working(self.rules, turn)
            # Translators: A noun: the heading over what a turn scored.
            return {
                "heading": say("Score"),
                "sentence": working,
                "score": str(turn.score),
                "is_long": is_long,
            }
        sentence = ""
        if self.phase == "choose":
            totals, has_dots = self.turn.shows_totals, self.rules.sides <= len(DOTS)
            sentence = self.rules.move_rule.roll_sentence(self.dice, totals, has_dots)
        return {"heading": "", "sentence": sentence, "score": "", "is_long": False}

    def _picture(self) -> RollPictureView:
        svg, moves = "", (self.turn.reviewing or self.game).steps
        if self.phase == "choose":
            svg = roll_svg(self.rules, self.dice, self.turn.chosen, self.turn.shows_totals)
        elif self.scored and self.scored.score and self.turn.shows_points:
            svg = score_svg(self.scored.score)
        elif self.phase == "score":
            svg = cards(self.showing).svg()
        elif moves:
            # The move stays up until the next roll, for the class to talk about.
            svg = roll_svg(self.rules, moves[-1].roll, moves[-1].move, totals=True)
        return {"svg": svg, "waiting": "" if svg else say("Roll to see a picture.")}

    def _choice(self) -> ChosenCardsView | None:
        chosen, totals = self.turn.chosen, self.turn.shows_totals
        if not chosen:
            return None
        # Translators: Comes before the cards that the pupil has chosen.
        label = say_count("Your card:", "Your cards:", len(chosen))
        if self.turn.computer_is_playing:
            # Translators: Comes before the cards that the computer has chosen.
            label = say_count("Its card:", "Its cards:", len(chosen))
        return {
            "label": label,
            "text": self.rules.move_rule.choice_sentence(self.dice, chosen, totals),
            "works": totals and self.game.can_turn_over(chosen),
        }

    def _coach(self) -> BoardNoteView:
        # Translators: The coach is speaking.
        waiting: str = say("Your move. I will say how it went.")
        if self.turn.computer_is_playing:
            # Translators: The coach is speaking.
            waiting = say("Watch how the computer plays.")
        lines = self.advice or [waiting]
        if self.scorekeeper.in_class and not self.scored:
            # Translators: The coach is speaking. A turn is one player's go.
            lines = [*lines, say("Turns that I help with are left out of the class's chart.")]
        return {"title": words.COACH, "lines": lines}

    def _main_buttons(self) -> tuple[ButtonView, ButtonView | None]:
        choices = self.turn.dice_choices
        if len(choices) > 1 and not self.turn.computer_is_playing:
            all_dice = button(_roll_label(choices[-1]), "roll", icon="dice")
            return all_dice, button(_roll_label(1), "roll", icon="dice", count=1)
        return MAIN_BUTTONS[self.phase], None

    def _extras(self) -> list[ButtonView]:
        turn, hidden, extras = self.turn, self.setup.hidden, []
        if turn.strategy is not None and not turn.reviewing:
            if self.computer.paused:
                return [button(say("Carry on"), "carry_on", icon="play")]
            return [button(PAUSE, "pause", icon="pause")]
        if turn.by_yourself:
            # Translators: A button: "I have no move to make". Keep it short.
            extras.append(
                button(say("I can't go"), "cannot_go", icon="stop", ready=self.phase == "choose")
            )
        if "hint" not in hidden:
            ready = self.phase in ("choose", "score")
            # Translators: A noun, on a button that asks for one. Keep it short.
            extras.append(button(say("Hint"), "hint", ready=ready, icon="hint"))
        if "undo" not in hidden:
            ready = bool(turn.chosen) or not turn.why_no_undo(self.scorekeeper.in_class)
            # Translators: A button that takes back the last move. Keep it short.
            extras.append(button(say("Undo"), "undo", ready=ready, icon="undo"))
        return extras

    def _scores(self) -> ScoresView:
        game, seat_on_show = self.game, self.turn.seat
        known = game.finished if self.scored else game.finished[: self.turn.index]
        winners = game.winners if self.phase == "over" and len(game.players) > 1 else ()
        rows: list[ScoreRowView] = []
        for seat, name in enumerate(game.players):
            scores = [turn.score for turn in known if turn.seat == seat]
            still_to_come = ["–"] * min(game.turns - len(scores), 3)
            turns = " · ".join([*map(str, scores), *still_to_come]) if game.turns > 1 else ""
            rows.append(
                {
                    "name": name_on_its_own(name),
                    "turns": turns,
                    "total": str(sum(scores)) if scores else "–",
                    "playing": seat == seat_on_show and self.phase != "over",
                    "badge": WINNER if name in winners else "",
                    "aside": "" if self.computer.strategy_at(seat) is None else COMPUTER,
                }
            )
        # Translators: A small note under "Scores": the lowest total wins.
        note = say("lowest wins")
        if self.rules.shut_wins:
            # Translators: A small note under "Scores". "The lowest" is the lowest total.
            note = say("a shut box wins, or else the lowest")
        # Translators: A noun: the title of the table of players' scores.
        return {"title": say("Scores"), "note": note, "rows": rows}

    def _rules(self) -> BoardNoteView:
        lines = how_to_play(self.rules)
        if self.scorekeeper.is_apart:
            lines.append(
                say("This rule is written in Python, so its scores stay off the class's chart.")
            )
        return {"title": say("The rules"), "lines": lines}

    def _is_ticking(self) -> bool:
        if not self.turn.computer_is_playing:
            return False
        return bool(self.turn.chosen) or not self.computer.is_still_thinking(self.work)


def card_view(
    number: int, showing: Cards, chosen: Move, hints: Move = (), has_dots: bool = False
) -> CardView:
    over, hinted = number not in showing, number in hints
    return {
        "number": number,
        "label": _card_label(number),
        "over": over,
        "chosen": number in chosen,
        "hinted": hinted,
        "note": TURNED_OVER if over else HINTED if hinted else "",
        "dots": dots(number).svg() if has_dots else "",
    }


@cache
def _card_label(number: int) -> str:
    # Translators: For a screen reader: the card with this number on it.
    return say("Card {number}", number=number)


def _roll_label(dice: int) -> str:
    # Translators: An instruction on a button. Keep it short.
    return say_count("Roll {count} die", "Roll {count} dice", dice)
