"""A page for each pupil, with the facts that they find hardest. The browser prints them."""

from collections.abc import Sequence
from typing import TypedDict

from ... import pictures
from ...games.box.practice.skills import Fact
from ...locale import say
from .findings import PupilsFacts, Standing

FACTS_ON_A_SHEET = 6


class PaperPuzzleView(TypedDict):
    prompt: str
    question: str
    picture: str


class FactSheetView(TypedDict):
    name: str
    # Indexes in `FactSheetsView.puzzles`, as a class shares the same few pictures.
    puzzles: list[int]


class FactSheetsView(TypedDict):
    print: str
    advice: str
    sheets: list[FactSheetView]
    puzzles: list[PaperPuzzleView]


def facts_to_print(pupil: PupilsFacts) -> list[Fact]:
    """Lists a pupil's weak facts, with the most missed first."""
    weak = pupil.with_standing(Standing.WEAK)
    return sorted(weak, key=lambda fact: -len(pupil.progress.misses(fact)))[:FACTS_ON_A_SHEET]


def sheets_view(pupils: Sequence[PupilsFacts]) -> FactSheetsView:
    wanted = {pupil.name: facts for pupil in pupils if (facts := facts_to_print(pupil))}
    every_fact = [*dict.fromkeys(fact for facts in wanted.values() for fact in facts)]
    return {
        "print": say("Print these sheets"),
        # Translators: On a child's printed sheet of puzzles.
        "advice": say("Draw a ring round the cards that you choose."),
        "sheets": [
            {"name": name, "puzzles": [*map(every_fact.index, facts)]}
            for name, facts in wanted.items()
        ],
        "puzzles": [*map(_on_paper, every_fact)],
    }


def _on_paper(fact: Fact) -> PaperPuzzleView:
    clues = pictures.dice(*fact.roll)
    # The picture for reading one die has cards of its own, which would look like the choices.
    if len(fact.roll) > 1:
        clues = pictures.beside(clues, fact.draw(()), gap=20)
    drawn = pictures.above(clues, pictures.cards(fact.showing - set(fact.given)), gap=14)
    return {"prompt": fact.prompt, "question": fact.question, "picture": drawn.svg()}
