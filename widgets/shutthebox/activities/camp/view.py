"""The Camp Dice table: what to draw and say."""

from ...engine.camp_rules import DICE, WAYS
from ...engine.words import counted, listed
from ...page.presenter import Message, View, button
from ..shared.dice import face
from . import words
from .settings import PACES
from .state import CampState

# So that the first rolls draw a chart that is starting, and not a solid block.
SHORTEST_TRACE = 12
KEYS = "Keys: 1 sends a marker forward, 2 back and 3 to the kitty."
ALL_WAYS = "1 goes forward, 2 goes back, 3 goes in the kitty."


def camp_view(table: CampState) -> View:
    return _Scene(table).view()


class _Scene:
    """One moment of the table. `paid` of the last roll's markers have moved."""

    def __init__(self, table: CampState) -> None:
        game = self.game = table.game
        self.table, self.phase, self.settings = table, table.phase, table.settings
        turn = self.turn = game.finished[-1] if game.finished else None
        self.moving = self.phase == "move"
        self.paid = len(turn.passes) if turn else 0
        if self.moving:
            self.paid = table.moved or 0
        self.seat = turn.seat if turn and self.moving else game.seat
        self.markers = self._markers_after(self.paid)

    def view(self) -> View:
        game, table = self.game, self.table
        message = table.feedback or self._message()
        return {
            "label": table.label("Camp Dice"),
            "phase": self.phase,
            "status": self._status(self.seat),
            "names": game.players,
            "marker_kind": self.settings["marker_kind"],
            "kitty": game.rules.kitty,
            "forward": "forward",
            "middle": "kitty",
            "position": self._position(self.paid, self.seat, settled=not self.moving),
            "throw": f"{game.seed}/{len(game.finished)}" if self.turn else "",
            "trays": self._trays(),
            "beats": self._beats(),
            "pace": PACES[self.settings["pace"]],
            "autoplay": table.autoplay and table.can_autoplay,
            "message": message.view(),
            "primary": self._primary(),
            "extras": self._extras(),
            "celebrate": self.phase == "over",
            "scores": None if "scores" in table.hidden else self._scores(),
            "keys": KEYS if self.settings["you_move_them"] else "",
            "speech": message.text if table.feedback else self._speech(message),
            "reading": message.text,
        }

    def _markers_after(self, paid: int) -> tuple[int, ...]:
        if self.turn is None:
            return self.game.markers
        return self.turn.passes[paid - 1].markers if paid else self.turn.before

    def _position(self, paid: int, seat: int, settled: bool = False) -> View:
        """Where the markers are. Which dice went unpaid shows only once the roll is `settled`."""
        markers, rules = self._markers_after(paid), self.game.rules
        kitty = rules.players * rules.markers - sum(markers)
        held = listed(f"{words.name(self.game, one)} has {n}" for one, n in enumerate(markers))
        return {
            "markers": markers,
            "kitty": kitty,
            "seat": seat,
            "paid": paid,
            "settled": settled,
            "winner": seat if settled and self.phase == "over" else None,
            "label": f"Markers: {held}. The {rules.kitty} has {kitty}.",
        }

    def _beats(self) -> list[View]:
        """The last roll, from before any marker moved, one marker at a time."""
        if (turn := self.turn) is None:
            return []
        rolled = f"{words.name(self.game, turn.seat)} rolls {listed(turn.roll)}."
        steps = [(None, rolled), *((one.to, words.rule_for(self.game, one)) for one in turn.passes)]
        return [
            {
                "position": self._position(paid, turn.seat),
                "to": to,
                "status": self._status(turn.seat, during=True),
                "message": Message(text).view(),
            }
            for paid, (to, text) in enumerate(steps[: self.paid + 1])
        ]

    def _trays(self) -> View:
        """The dice sorted into 1s, 2s, 3s and safe ones. `place` is where each one landed."""
        roll = self.turn.roll if self.turn else ()
        passes = len(self.turn.passes) if self.turn else 0
        order = sorted(range(len(roll)), key=lambda place: roll[place])
        dice = [
            face(roll[place]) | {"place": place, "unpaid": roll[place] in WAYS and rank >= passes}
            for rank, place in enumerate(order)
        ]
        trays = [
            {"label": f"{number}: {way}", "dice": [die for die in dice if die["number"] == number]}
            for number, way in WAYS.items()
        ]
        safe = {"label": "safe", "dice": [die for die in dice if die["number"] not in WAYS]}
        if not roll:
            safe["label"] = "4, 5, 6: safe"
        label = f"Dice: {listed(roll)}" if roll else f"{DICE} dice, not rolled yet"
        return {"trays": [*trays, safe], "label": label, "unpaid": "can't pay"}

    def _status(self, seat: int, during: bool = False) -> View:
        name, rolls = words.name(self.game, seat), len(self.game.finished)
        if self.phase == "over" and not during:
            detail = (
                f"seat {self.table.seat_number(seat, self.game.first)}, {counted(rolls, 'roll')}"
            )
            return {"seat": seat, "text": f"{name} wins!", "detail": detail}
        number = rolls + 1 if self.phase == "roll" and not during else rolls
        return {"seat": seat, "text": f"{name}'s turn", "detail": f"roll {number}"}

    def _message(self) -> Message:
        game, turn = self.game, self.turn
        if turn is None:
            return Message(f"Roll all five dice. {ALL_WAYS}")
        if self.moving and self.paid:
            return Message(words.well_paid(game, turn.passes[self.paid - 1]), "good")
        if self.moving:
            return Message("Where does your first marker go? If none has to move, press Done.")
        if self.phase == "over":
            return Message(words.result(game), "good")
        return Message(words.what_happened(game, turn))

    def _speech(self, message: Message) -> str:
        turn, game = self.turn, self.game
        name, markers = words.name(game, self.seat), counted(self.markers[self.seat], "marker")
        sentences = []
        if turn and not (self.moving and self.paid):
            sentences.append(f"Roll {len(game.finished)}: {listed(turn.roll)}.")
        if self.moving:
            sentences += [f"{name} has {markers}.", message.text]
        elif turn and self.phase == "over":
            sentences += [words.what_happened(game, turn), message.text]
        else:
            sentences += [message.text, f"{name} has {markers}, and rolls next."]
        return " ".join(sentences)

    def _primary(self) -> View:
        return {
            "roll": button("Roll", "roll", icon="dice"),
            "move": button("Done", "done"),
            "over": button("Play again", "new_game", icon="again"),
        }[self.phase]

    def _extras(self) -> list[View]:
        if self.settings["you_move_them"]:
            return [
                button(
                    way.capitalize(),
                    "send",
                    ready=self.moving,
                    to=self.game.rules.destination(self.seat, way),
                )
                for way in WAYS.values()
            ]
        if not self.table.can_autoplay:
            return []
        if self.table.autoplay:
            return [button("Pause", "pause", icon="pause")]
        return [button("Autoplay", "autoplay", icon="play")]

    def _scores(self) -> View:
        game, wins = self.game, self.table.wins
        history = [*game.history[:-1], self.markers]
        most = max(map(max, history))
        rows = []
        for seat, name in enumerate(game.players):
            held = [markers[seat] for markers in history]
            changes = [[roll, n] for roll, n in enumerate(held) if not roll or n != held[roll - 1]]
            story = f"Started with {held[0]}, had at most {max(held)}, and now has {held[-1]}."
            rows.append(
                {
                    "name": name,
                    "turns": counted(wins[seat], "win") if any(wins) else "",
                    "total": str(held[-1]),
                    "playing": seat == self.seat,
                    "badge": "Winner" if seat == self.seat and self.phase == "over" else "",
                    "trace": {
                        "changes": changes,
                        "length": max(len(held), SHORTEST_TRACE),
                        "now": len(held),
                        "most": most,
                        "label": story,
                    },
                }
            )
        return {
            "title": "Markers",
            "note": "roll by roll, from left to right" if game.finished else "",
            "rows": rows,
        }
