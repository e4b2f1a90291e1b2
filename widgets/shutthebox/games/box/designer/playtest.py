"""Playing a design: the designer's board, and whose game is on it."""

import json
from typing import Any

from ....engine.rules import Rules
from ....runtime.presenter import Presenter
from .board import DesignersBoard

# Enough for a link from everyone in a class.
MOST_FRIENDS = 40


class Playtest:
    def __init__(self, designer: Presenter[Any]) -> None:
        self._designer = designer
        # The board is made when the first design is played.
        self.board: DesignersBoard | None = None
        # Whether the board is on show, in place of the bench.
        self.is_playing = False
        # The rules that have come in friends' links, the newest first.
        self.friends_rules: tuple[Rules, ...] = ()
        # A friend may have made the same rules as the pupil, and then only this tells them apart.
        self.opened_as_a_friends = False
        # The friend's rules whose chance of being shut the pupil has asked to see.
        self.chance_asked_for: Rules | None = None

    @property
    def board_on_show(self) -> DesignersBoard | None:
        return self.board if self.is_playing else None

    @property
    def has_work(self) -> bool:
        return bool(self.friends_rules or (self.board and self.board.has_work))

    def has_own_game(self, own_rules: Rules) -> bool:
        """Whether the board has the pupil's current design."""
        is_a_friends = self.opened_as_a_friends and own_rules in self.friends_rules
        return self.board is not None and self.board.game.rules == own_rules and not is_a_friends

    def has_a_friends_game(self, own_rules: Rules) -> bool:
        came_in_a_link = self.board is not None and self.board.game.rules in self.friends_rules
        return came_in_a_link and not self.has_own_game(own_rules)

    def play(self, rules: Rules, is_a_friends: bool) -> None:
        board = self.board or DesignersBoard.playing(rules, self._designer)
        # This may wait for a long game to be replayed, so it comes before any change.
        board.turn_to(rules)
        self.board, self.is_playing, self.opened_as_a_friends = board, True, is_a_friends
        if is_a_friends:
            others = [other for other in self.friends_rules if other != rules]
            self.friends_rules = (rules, *others)[:MOST_FRIENDS]

    def saved(self) -> dict[str, Any]:
        return {
            # As text, each quotation mark in the board's earlier games would be escaped once more.
            "board": self.board and json.loads(self.board.save()),
            "playing": self.is_playing,
            "friends": self.opened_as_a_friends,
            "friends_rules": [rules.to_saved() for rules in self.friends_rules],
        }

    def restore(self, saved: dict[str, Any], lessons_own: Rules) -> None:
        """Loads its part of a designer's save. If it fails or waits, nothing changes."""
        friends_rules = [*map(lessons_own.with_saved, saved.get("friends_rules", ()))]
        if "board" in saved:
            text = json.dumps(saved["board"])
            self.board = DesignersBoard.from_saved(text, lessons_own, self._designer)
        else:
            self.board = None
        self.friends_rules = tuple(friends_rules[:MOST_FRIENDS])
        self.is_playing = self.board is not None and saved.get("playing") is True
        self.opened_as_a_friends = saved.get("friends") is True
