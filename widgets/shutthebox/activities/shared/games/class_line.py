"""A pupil's kernel's line to the class server. Elsewhere, this does nothing."""

import os
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any

import comm

from ....page.rounds import CLASS_LINE, IN_CLASS, Round
from .presenter import GamePresenter


class _Line:
    def __init__(self) -> None:
        self.comm = comm.create_comm(target_name=CLASS_LINE, comm_id=CLASS_LINE)
        self.comm.on_msg(self._receive)
        self.round = Round()
        self.followers: list[Callable[[Round], None]] = []

    def _receive(self, message: dict[str, Any]) -> None:
        self.round = Round(**message["content"]["data"])
        for place in range(len(self.followers)):
            self.tell(place)

    def tell(self, place: int) -> None:
        """A round's rules are for the first game. A lesson's later ones are there to differ."""
        self.followers[place](Round(self.round.id) if place else self.round)


_line = cache(_Line)


def in_class() -> bool:
    return bool(os.environ.get(IN_CLASS))


def enrol(presenter: GamePresenter[Any], follow: Callable[[Round], None]) -> None:
    if not in_class():
        return
    line = _line()
    settings = asdict(presenter.game.rules) | {"turns": presenter.settings.get("turns")}
    line.comm.send({"game": presenter.KIND, "settings": settings})
    presenter.scorekeeper.report = lambda report: line.comm.send({"report": report})
    line.followers.append(follow)
    line.tell(len(line.followers) - 1)
