"""The game that ends a round of practice."""

import json
from typing import Any, Self

from ....locale import say, sentences
from ....ui.views import button
from ..board.presenter import BoardPresenter
from ..board.view import BoardView
from .skills import SKILLS, Skill


class LastGame(BoardPresenter):
    """One real turn, by the rules that suit a skill."""

    def __init__(self, skill: Skill) -> None:
        super().__init__(skill.game.in_use() | {"dots": skill.name == "dots"})
        self.skill = skill
        parts = ["settings", "teacher", "totals", "scores", "points", "warning"]
        self.setup.hidden = self.SETUP.named(parts, parts=True)

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> Self:
        game = cls(SKILLS[saved["skill"]])
        game._open(json.dumps(saved["board"]))
        return game

    def saved(self) -> dict[str, Any]:
        return {"skill": self.skill.name, "board": json.loads(self.save())}

    def board_view(self, *, shows_every_move: bool) -> BoardView:
        """Unless the hand shows every move, it points only at the way out of a slip."""
        view = self._view()
        if self.phase == "over":
            # Translators: The main button, which goes to the flowers that practice has grown.
            view["primary"], view["extras"] = button(say("My garden"), "next", icon="next"), []
        elif not self.begun:
            text = sentences(say("Now for a real game!"), view["message"]["text"])
            view["message"]["text"] = view["reading"] = view["speech"] = text
        if not shows_every_move and view["message"]["tone"] != "again":
            view["pointed_at"] = None
        return view
