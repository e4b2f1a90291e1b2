"""The tournament's state and view. Class work holds one, and passes its actions on to it."""

import json
import secrets
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, TypedDict

from ...engine.words import isolated, rounded, spans
from ...games.common.words import ROLL
from ...locale import joined, percentage, say, say_as, sentences
from ...programs.move_tables import Figures, Loss, built_in_table, cards_of, figures_of
from ...programs.program import Program, Verdict
from ...strategies import LABELS, MEAN_SCORE, SHUT_CHANCE
from ...ui.controls import ControlView, OptionView, Values, select, tick
from ...ui.views import ButtonView, button
from .side_by_side import SharedRollView, as_a_sum, play

# A projected table stops here, so that nobody is shown to be last.
MOST_PROJECTED = 8
SIDES = {
    # Translators: Labels a menu of strategies. The next menu is "against".
    "left": say_as("one strategy", "Play"),
    # Translators: Labels a menu of strategies, after "Play …".
    "right": say_as("another strategy", "against"),
}


class RankedRowView(TypedDict):
    cells: list[str]
    # Whether it is one of ours, which is there to compare with and has no rank.
    is_built_in: bool


class TournamentView(TypedDict):
    title: str
    note: str
    controls: list[ControlView]
    projector: ButtonView
    is_projected: bool
    columns: list[str]
    rows: list[RankedRowView]
    left_out: list[str]
    match_title: str
    menus: list[ControlView]
    # The headings over the dice and each side, the rolls so far, and the button for the next.
    match_columns: list[str]
    rolls: list[SharedRollView]
    roll: ButtonView


class Entrant(NamedTuple):
    # What the menus know it by.
    key: str
    name: str
    figures: Figures
    # Its table of moves, as JSON.
    table: str
    is_built_in: bool = False


def built_in_entrants() -> list[Entrant]:
    """This is a job, as working out best play would hold up a page."""
    tables = {name: built_in_table(name) for name in ("biggest_card", "best", "best_shut")}
    return [
        Entrant(name, LABELS[name], figures_of(table), json.dumps(table), is_built_in=True)
        for name, table in tables.items()
    ]


class Tournament:
    def __init__(self, strategies: Mapping[str, tuple[Program, Verdict]]) -> None:
        """`strategies` has each pupil's, by the pupil's name."""
        playing = (
            Entrant(f"pupil {name}", name, verdict.figures, program.answers)
            for name, (program, verdict) in strategies.items()
            if verdict.figures
        )
        self._pupils = sorted(playing, key=lambda entrant: entrant.figures.mean_score)
        self._left_out: list[str] = [
            joined(": ", [isolated(name), isolated(verdict.mistake.explanation)])
            for name, (_, verdict) in strategies.items()
            if verdict.mistake
        ]
        leaders = [*(entrant.key for entrant in self._pupils), "biggest_card", "best"]
        self._sides = dict(zip(SIDES, leaders, strict=False))
        self._ranks_by_shutting = self.is_projected = self._projects_names = False
        self._seed, self._rolls_shown = secrets.randbits(32), 0

    def change(self, values: Values) -> None:
        if "rank_by" in values:
            self._ranks_by_shutting = values["rank_by"] == "shut"
        if "names" in values:
            self._projects_names = values["names"] is True
        self._sides |= {side: str(values[side]) for side in SIDES if side in values}

    def roll(self, new_dice: bool) -> None:
        if new_dice:
            self._seed, self._rolls_shown = secrets.randbits(32), 0
        self._rolls_shown += 1

    def view(self, built_in: list[Entrant]) -> TournamentView:
        entrants = {entrant.key: entrant for entrant in (*built_in, *self._as_named())}
        sides = [entrants.get(key, built_in[0]) for key in self._sides.values()]
        rolls = play([dict(json.loads(entrant.table)) for entrant in sides], self._seed)
        is_over = self._rolls_shown >= len(rolls)
        options = [OptionView(value=one.key, label=one.name) for one in entrants.values()]
        columns: list[str] = [say("Rank"), say("Strategy"), MEAN_SCORE, SHUT_CHANCE]
        # Translators: Heads a column that gives each strategy's most costly choice.
        columns += [] if self.is_projected else [say("Where it loses most")]
        note = say("These figures are exact, so luck plays no part. A low score is good.")
        return {
            "title": say("Tournament"),
            "note": sentences(note, say("Left out:") if self._left_out_now else ""),
            "controls": self._controls(),
            "projector": button(
                say("Back to Class work") if self.is_projected else say("Projector view"), "project"
            ),
            "is_projected": self.is_projected,
            "columns": columns,
            "rows": self._rows([*entrants.values()], len(columns)),
            "left_out": self._left_out_now,
            "match_title": say("Side by side, on the same dice"),
            "menus": [
                select(side, label, options, entrant.key)
                for (side, label), entrant in zip(SIDES.items(), sides, strict=True)
            ],
            "match_columns": [say("Dice"), *(entrant.name for entrant in sides)],
            "rolls": rolls[: self._rolls_shown],
            "roll": button(say("New dice") if is_over else ROLL, "roll", new_dice=is_over),
        }

    @property
    def _left_out_now(self) -> list[str]:
        return [] if self.is_projected else self._left_out

    def _as_named(self) -> list[Entrant]:
        """Pupils type their own names, so none is projected until the teacher asks."""
        if self._projects_names or not self.is_projected:
            return self._pupils
        return [
            # Translators: Stands for a pupil's name on the projector.
            entrant._replace(name=say("Strategy {number}", number=number))
            for number, entrant in enumerate(self._pupils, start=1)
        ]

    def _controls(self) -> list[ControlView]:
        aims = [
            OptionView(value="score", label=MEAN_SCORE),
            OptionView(value="shut", label=SHUT_CHANCE),
        ]
        menu = select(
            "rank_by", say("Rank by"), aims, "shut" if self._ranks_by_shutting else "score"
        )
        names = tick("names", say("Show names"), self._projects_names)
        return [menu, names] if self.is_projected else [menu]

    def _cost(self, entrant: Entrant) -> Fraction:
        figures = entrant.figures
        return -figures.shut_chance if self._ranks_by_shutting else figures.mean_score

    def _rows(self, entrants: list[Entrant], columns: int) -> list[RankedRowView]:
        rows: list[RankedRowView] = []
        # Equal figures share a rank.
        ranks: dict[Fraction, int] = {}
        count = 0
        for entrant in sorted(entrants, key=self._cost):
            rank = ""
            if not entrant.is_built_in:
                count += 1
                rank = str(ranks.setdefault(self._cost(entrant), count))
                if self.is_projected and count > MOST_PROJECTED:
                    continue
            cells = [rank, entrant.name, *_in_words(entrant.figures)]
            rows.append({"cells": cells[:columns], "is_built_in": entrant.is_built_in})
        return rows


def _in_words(figures: Figures) -> list[str]:
    shut = percentage(f"{100 * float(figures.shut_chance):.3f}")
    return [rounded(float(figures.mean_score), 4), shut, _loss_in_words(figures.biggest_loss)]


def _loss_in_words(loss: Loss | None) -> str:
    if not loss:
        # Translators: Under "Where it loses most". The strategy always makes the best move.
        return say("Nowhere.")
    # Translators: {cards} is such as "1, 2 and 7". {move} and {best} are such as "1 + 7".
    return say(
        "With {cards} showing and a total of {total}, it takes {move}, not {best}. "
        "That adds {cost} to its mean.",
        cards=spans(cards_of(loss.position)),
        total=loss.total,
        move=as_a_sum(loss.move),
        best=as_a_sum(loss.best_move),
        cost=rounded(float(loss.cost), 4),
    )
