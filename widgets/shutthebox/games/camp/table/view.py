"""The Camp Dice table's view."""

from collections.abc import Sequence
from typing import TypedDict

from ....engine.camp_game import CampGame
from ....engine.camp_rules import DICE, WAYS
from ....engine.names import name_on_its_own
from ....locale import joined, listed, say, say_as, say_count, sentences
from ....ui.controls import FaceView
from ....ui.views import ButtonView, Message, MessageView, button
from ...common.dice import face
from ...common.game_setup import GameSetup
from ...common.view import GameView, PlayView, ScoreRowView, ScoresView, StatusView, play_view
from ...common.words import (
    DONE,
    PAUSE,
    PLAY_AGAIN,
    ROLL,
    WINNER,
    dice_showing,
    numbered_roll,
    whose_turn,
)
from . import words
from .roll import RollOnShow
from .settings import PACES
from .tally import winning_seat
from .traces import Traces

# A trace is at least so many rolls wide, or the first roll would fill it with a solid block.
SHORTEST_TRACE = 12
# Translators: Keyboard shortcuts. "Forward" is clockwise, and "back" is anticlockwise.
KEYS = say("Keys: 1 sends a marker forward, 2 back and 3 to the kitty.")
# Translators: Where a die that shows 1, 2 or 3 sends a marker. "Forward" is to the next player
# clockwise, in every language, and "back" is to the player before: never say left or right. The
# kitty is the pot in the middle.
HOW_TO_START = say("Roll all five dice. 1 goes forward, 2 goes back, 3 goes in the kitty.")
WAY_NAMES = {
    # Translators: A short label, on an arrow that points clockwise in every language, and under the
    # dice that send a marker that way. Never left or right.
    "forward": say_as("where a marker goes", "forward"),
    # Translators: A short label under the dice that send a marker anticlockwise.
    "back": say_as("where a marker goes", "back"),
    # Translators: A short label for the pot in the middle.
    "kitty": say_as("where a marker goes", "kitty"),
}
WAY_BUTTONS = {
    # Translators: A short button that sends a marker clockwise. Never left or right.
    "forward": say_as("where a marker goes", "Forward"),
    # Translators: A short button that sends a marker anticlockwise. Never left or right. It must
    # not read the same as the button for the step before, which is on the same screen.
    "back": say_as("where a marker goes", "Backward"),
    # Translators: A short button that sends a marker to the pot in the middle.
    "kitty": say_as("where a marker goes", "Kitty"),
}
TRAY_LABELS = {die: joined(": ", [die, WAY_NAMES[way]]) for die, way in WAYS.items()}
# Translators: A short label under the dice that cost no marker.
SAFE = say_as("dice in Camp Dice", "safe")
# Translators: A short label under the place for dice that cost no marker.
WHICH_ARE_SAFE = say("4, 5, 6: safe")
# Translators: A tiny label on a die: the player had no marker left for it.
UNPAID = say("can't pay")
# Translators: For a screen reader.
NOT_ROLLED = say_count("{count} die, not rolled yet", "{count} dice, not rolled yet", DICE)
MAIN_BUTTONS = {
    "roll": button(ROLL, "roll", icon="dice"),
    "move": button(DONE, "done"),
    "over": button(PLAY_AGAIN, "new_game", icon="again"),
}


class CampPositionView(TypedDict):
    """Where the markers are at one moment of a roll."""

    markers: Sequence[int]
    kitty: int
    # Whose turn it is, and how many of the roll's markers have moved.
    seat: int
    paid: int
    # Whether the roll is finished with. Only then are the unpaid dice labelled.
    settled: bool
    winner: int | None
    label: str


class BeatView(TypedDict):
    """One moment in the animation of a roll: the dice landing, or one marker moving."""

    position: CampPositionView
    # The seat that the marker flies to. None is the kitty.
    to: int | None
    status: StatusView
    message: MessageView


class TrayDieView(FaceView):
    # Its index in the roll, which is where it lands before the dice are sorted.
    index: int
    unpaid: bool


class TrayView(TypedDict):
    label: str
    dice: list[TrayDieView]


class TraysView(TypedDict):
    """The dice, sorted into 1s, 2s, 3s and safe ones."""

    trays: list[TrayView]
    label: str
    # The label for a die that could not be paid.
    unpaid: str


class RingView(TypedDict):
    """The part of the table's view that no other game has."""

    names: Sequence[str]
    marker_kind: str
    kitty: str
    # The labels of the arrow and of the kitty.
    forward: str
    middle: str
    position: CampPositionView
    # Differs for every roll.
    roll_id: str
    trays: TraysView
    beats: list[BeatView]
    # The milliseconds that one marker takes to travel.
    pace: int
    autoplay: bool


class CampView(GameView, RingView):
    pass


class CampScene:
    """Builds the view of one moment, at which `paid` of the last roll's markers have moved."""

    def __init__(self, setup: GameSetup[CampGame], roll: RollOnShow) -> None:
        game = self.game = setup.game
        self.setup, self.roll, self.phase = setup, roll, roll.phase
        turn = self.turn = game.finished[-1] if game.finished else None
        self.moving = self.phase == "move"
        self.paid = len(turn.passes) if turn else 0
        if self.moving:
            self.paid = roll.moved or 0
        self.seat = turn.seat if turn and self.moving else game.seat
        self.markers = self._markers_after(self.paid)

    def play(self, feedback: Message | None, wins: Sequence[int], traces: Traces) -> PlayView:
        message = feedback or self._message()
        return play_view(
            self._status(self.seat),
            message,
            MAIN_BUTTONS[self.phase],
            extras=self._extras(),
            scores=None if "scores" in self.setup.hidden else self._scores(wins, traces),
            celebrate=self.phase == "over",
            keys=KEYS if self.setup.options["you_move_them"] else "",
            speech=message.text if feedback else self._speech(message),
        )

    def ring(self) -> RingView:
        game, options = self.game, self.setup.options
        return {
            "names": tuple(map(name_on_its_own, game.players)),
            "marker_kind": options["marker_kind"],
            "kitty": game.rules.kitty,
            "forward": WAY_NAMES["forward"],
            "middle": WAY_NAMES["kitty"],
            "position": self._position(self.paid, self.seat, settled=not self.moving),
            "roll_id": f"{game.seed}/{len(game.finished)}" if self.turn else "",
            "trays": self._trays(),
            "beats": self._beats(),
            "pace": PACES[options["pace"]],
            "autoplay": self.roll.autoplay and self.roll.can_autoplay,
        }

    def _markers_after(self, paid: int) -> tuple[int, ...]:
        if self.turn is None:
            return self.game.markers
        return self.turn.passes[paid - 1].markers if paid else self.turn.before

    def _position(self, paid: int, seat: int, settled: bool = False) -> CampPositionView:
        markers, rules = self._markers_after(paid), self.game.rules
        kitty = rules.players * rules.markers - sum(markers)
        return {
            "markers": markers,
            "kitty": kitty,
            "seat": seat,
            "paid": paid,
            "settled": settled,
            "winner": seat if settled and self.phase == "over" else None,
            "label": words.where_the_markers_are(self.game, markers, kitty),
        }

    def _beats(self) -> list[BeatView]:
        """Lists the moments of the last roll, from before any marker moved."""
        if (turn := self.turn) is None:
            return []
        # Translators: {name} is a player of any gender. {numbers} is what the five dice show.
        rolled = say(
            "{name} rolls {numbers}.",
            name=words.name(self.game, turn.seat),
            numbers=listed(turn.roll),
        )
        moves = [(move.to, words.rule_for(self.game, move)) for move in turn.passes[: self.paid]]
        return [
            {
                "position": self._position(paid, turn.seat),
                "to": to,
                "status": self._status(turn.seat, during=True),
                "message": Message(text).view(),
            }
            for paid, (to, text) in enumerate([(None, rolled), *moves])
        ]

    def _trays(self) -> TraysView:
        roll = self.turn.roll if self.turn else ()
        passes = len(self.turn.passes) if self.turn else 0
        order = sorted(range(len(roll)), key=lambda index: roll[index])
        dice: list[TrayDieView] = [
            {**face(roll[index]), "index": index, "unpaid": roll[index] in WAYS and rank >= passes}
            for rank, index in enumerate(order)
        ]
        trays: list[TrayView] = [
            {"label": label, "dice": [die for die in dice if die["number"] == number]}
            for number, label in TRAY_LABELS.items()
        ]
        safe: TrayView = {
            "label": SAFE if roll else WHICH_ARE_SAFE,
            "dice": [die for die in dice if die["number"] not in WAYS],
        }
        label = dice_showing(roll) if roll else NOT_ROLLED
        return {"trays": [*trays, safe], "label": label, "unpaid": UNPAID}

    def _status(self, seat: int, during: bool = False) -> StatusView:
        """`during` is for the animation of a roll, which must not give the winner away."""
        game, rolls = self.game, len(self.game.finished)
        if self.phase == "over" and not during:
            # Translators: After "Red wins!": the winner's place in the order of play, and how many
            # throws the game took.
            detail = say_count(
                "seat {seat}, {count} roll",
                "seat {seat}, {count} rolls",
                rolls,
                seat=winning_seat(game),
            )
            return {"seat": seat, "text": words.wins(game, seat), "detail": detail}
        number = rolls + 1 if self.phase == "roll" and not during else rolls
        # Translators: A noun, after "Red's turn": the third throw of the game is "roll 3".
        detail = say("roll {number}", number=number)
        return {"seat": seat, "text": whose_turn(game.players[seat]), "detail": detail}

    def _message(self) -> Message:
        game, turn = self.game, self.turn
        if turn is None:
            return Message(HOW_TO_START)
        if self.moving and self.paid:
            return Message(words.well_paid(game, turn.passes[self.paid - 1]), "good")
        if self.moving:
            # Translators: Names the button "Done".
            return Message(say("Where does your first marker go? If none has to move, press Done."))
        if self.phase == "over":
            return Message(words.result(game), "good")
        return Message(words.what_happened(game, turn))

    def _speech(self, message: Message) -> str:
        turn, game = self.turn, self.game
        name, markers = words.name(game, self.seat), self.markers[self.seat]
        said = []
        if turn and not (self.moving and self.paid):
            said.append(numbered_roll(len(game.finished), turn.roll))
        if self.moving:
            said += [words.holding(name, markers), message.text]
        elif turn and self.phase == "over":
            said += [words.what_happened(game, turn), message.text]
        else:
            said += [message.text, words.rolls_next(name, markers)]
        return sentences(*said)

    def _extras(self) -> list[ButtonView]:
        if self.setup.options["you_move_them"]:
            return [
                button(
                    WAY_BUTTONS[way],
                    "send",
                    ready=self.moving,
                    to=self.game.rules.destination(self.seat, way),
                )
                for way in WAYS.values()
            ]
        if not self.roll.can_autoplay:
            return []
        if self.roll.autoplay:
            return [button(PAUSE, "pause", icon="pause")]
        # Translators: A short button that makes the game play itself.
        return [button(say("Autoplay"), "autoplay", icon="play")]

    def _scores(self, wins: Sequence[int], every_roll: Traces) -> ScoresView:
        game = self.game
        traces, moments = every_roll.ending_with(self.markers), len(game.finished) + 1
        most = max(trace.most for trace in traces)
        rows: list[ScoreRowView] = []
        for seat, name in enumerate(map(name_on_its_own, game.players)):
            trace = traces[seat]
            # Translators: For a screen reader: how many markers a player of any gender has had.
            story = say(
                "Started with {first}, had at most {most}, and now has {now}.",
                first=game.rules.markers,
                most=trace.most,
                now=trace.now,
            )
            # Translators: How many games a player has won.
            games_won = say_count("{count} win", "{count} wins", wins[seat]) if any(wins) else ""
            rows.append(
                {
                    "name": name,
                    "turns": games_won,
                    "total": str(trace.now),
                    "playing": seat == self.seat,
                    "badge": WINNER if seat == self.seat and self.phase == "over" else "",
                    "trace": {
                        "path": trace.path,
                        "length": max(moments, SHORTEST_TRACE),
                        "now": moments,
                        "most": most,
                        "label": story,
                    },
                }
            )
        return {
            # Translators: The counters that players pass round in Camp Dice. A table's title.
            "title": say("Markers"),
            # Translators: A note on small charts, which run from left to right in every language.
            "note": say("roll by roll, from left to right") if game.finished else "",
            "rows": rows,
        }
