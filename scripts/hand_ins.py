"""Makes up a class's handed-in files, by tapping through a lesson with no browser."""

import random
from collections.abc import Iterator
from typing import Any

from shutthebox.lesson.gallery.lessons import shipped_lessons
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.sources import Cell


class Homework:
    """One pupil's page, away from any class."""

    def __init__(self, notebook: Notebook, lesson: str) -> None:
        self.page = Page()
        notebook.run(self.page)
        for activity in self.page.activities:
            activity.receive({"type": "hello", "route": f"{lesson}.html"})

    def activity(self, kind: str, place: int = 0) -> Any:
        return [one for one in self.page.activities if kind == one.presenter.KIND][place]

    def tap(self, kind: str, action: str, place: int = 0, **details: Any) -> Any:
        """Gives the activity's new view."""
        activity = self.activity(kind, place)
        activity.receive({"type": action, "revision": activity.presenter.revision, **details})
        return activity.frame["view"]

    def play_a_game(self, place: int = 0) -> None:
        board = self.activity("board", place).presenter
        while board.phase != "over":
            if board.phase == "choose":
                for card in board.game.moves[0]:
                    self.tap("board", "choose", place, card=card)
            next_tap = {"roll": "roll", "choose": "turn_over", "ended": "next"}[board.phase]
            self.tap("board", next_tap, place)

    def try_cards(self, *cards: int, place: int = 0) -> None:
        """In a hunt. It leaves none of them lifted."""
        for card in cards:
            self.tap("all-ways", "pick", place, value=card)
        for option in self.tap("all-ways", "check", place)["options"]:
            if option["chosen"]:
                self.tap("all-ways", "pick", place, value=option["value"])

    def hand_in(self, name: str = "") -> tuple[str, str]:
        """The file's name, and its text."""
        file = self.tap("hand-in-card", "hand_in", values={"name": name})["download"]
        return file["name"], file["text"]


def make_the_total(count: int, seed: int = 1) -> Iterator[tuple[str, str]]:
    """Each does the whole lesson, with some slips."""
    notebook, chance = (
        Notebook.read(shipped_lessons() / "make-the-total.ipynb"),
        random.Random(seed),
    )
    for number in range(1, count + 1):
        pupil = Homework(notebook, "make-the-total")
        pupil.play_a_game()
        pupil.tap("predict", "pick", value=chance.choice([2, 4, 4, 6, 8]))
        pupil.tap("predict", "guess")
        for place in (0, 1):
            for way in [(3, 4), *pupil.activity("all-ways", place).presenter.ways]:
                if chance.random() < 0.85:
                    pupil.try_cards(*way, place=place)
            pupil.tap("all-ways", "finish", place)
        for slip in ("13", "15"):
            for typed in chance.choice([["5"], ["5"], [slip, "5"], ["4", slip, "5"]]):
                pupil.tap("quiz", "check", values={"answer": typed})
            pupil.tap("quiz", "next")
        for answer in ("No", "Yes"):
            for picked in (chance.choice(["Yes", "No"]), answer):
                pupil.tap("quiz", "pick", value=picked)
                pupil.tap("quiz", "check")
            if answer == "No":
                pupil.tap("quiz", "next")
        ending = chance.choice(pupil.activity("explain").frame["view"]["options"])
        pupil.tap("explain", "pick", value=ending["value"])
        yield pupil.hand_in(f"Pupil {number}")
        pupil.page.close()


_STRATEGY = """
def my_strategy(showing, roll, moves):
    worth = {worth}
    return max(moves, key=lambda move: sum(worth[card - 1] for card in move))
"""


def programming_lesson(*cells: str, solutions: str = "program_a_strategy") -> Homework:
    """A student's notebook that has the lesson's solutions, and then these cells."""
    code = (shipped_lessons() / "solutions" / f"{solutions}.py").read_text("utf-8")
    every = [Cell("code", cell, True, {}) for cell in (code, "from shutthebox import *", *cells)]
    name = solutions.replace("_", "-")
    return Homework(Notebook.of(every, f"{name}.ipynb"), name)


def strategies(count: int, seed: int = 1) -> Iterator[tuple[str, str]]:
    """Each has the lesson's exercises, and a strategy that gives the cards other worths."""
    chance = random.Random(seed)
    for number in range(1, count + 1):
        worth = [round(card**1.6 + chance.gauss(0, 2), 1) for card in range(1, 10)]
        student = programming_lesson(
            _STRATEGY.format(worth=worth), "HandIn(can_go, chance_to_go, my_strategy, allows)"
        )
        yield student.hand_in(f"Student {number}")
        student.page.close()
