"""The grid of facts, for a class or for one pupil. The class's records and Class work hold one."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from ...games.box.practice.skills import SKILL_OF, SKILLS, Fact, Skill
from ...locale import joined, listed, say, say_as, say_count, sentences
from ...runtime.marks import State
from ...ui.controls import OptionView, SelectControl, Values, select
from ...ui.views import ButtonView, button
from ..states import LabelledShapeView, look_of
from .findings import PupilsFacts, Standing, commonest, groups_among
from .sheets import FactSheetsView, facts_to_print, sheets_view

MOST_FACTS_NAMED = 6
# In the order of `Standing`. The symbols are those of the lessons' grid.
KEY: list[LabelledShapeView] = [
    # Translators: These four say how well a pupil knows a number fact. Keep them short.
    {"label": say_as("fact", "Not asked yet"), "shape": look_of(State.NOT_STARTED).shape},
    {"label": say_as("fact", "Weak"), "shape": look_of(State.STUCK).shape},
    {"label": say_as("fact", "Getting there"), "shape": look_of(State.WORKING).shape},
    {"label": say_as("fact", "Secure"), "shape": look_of(State.RIGHT_FIRST_TIME).shape},
]
SKILL_OPTIONS = [OptionView(value=name, label=skill.label) for name, skill in SKILLS.items()]
UP, DOWN = "↑", "↓"
# Translators: The arrows are in a table of how well each number fact is known.
ARROWS = say("{up} and {down} show a change since last week.", up=UP, down=DOWN)


class FactCellView(TypedDict):
    # An index in the key, or None for a cell that has only text.
    symbol: int | None
    text: str
    label: str


class FactRowView(TypedDict):
    name: str
    # Opens that pupil's own grid.
    opens: ButtonView | None
    cells: list[FactCellView]


class FactTableView(TypedDict):
    title: str
    headings: list[str]
    rows: list[FactRowView]


class FindingsView(TypedDict):
    title: str
    lines: Sequence[str]


class FactGridView(TypedDict):
    title: str
    buttons: list[ButtonView]
    controls: list[SelectControl]
    tables: list[FactTableView]
    key: list[LabelledShapeView]
    note: str
    findings: list[FindingsView]
    sheets: FactSheetsView | None


class FactGrid:
    """Its holder passes on the actions "show_facts" and "change"."""

    def __init__(self, pupils: Sequence[PupilsFacts]) -> None:
        self._pupils = pupils
        # The index of the pupil who is on show. None is the whole class.
        self.chosen: int | None = None
        self._shows_sheets = False
        weak = [fact for pupil in pupils for fact in pupil.with_standing(Standing.WEAK)]
        skills = [SKILL_OF[fact.key].name for fact in weak]
        reached = [pupil.progress.own_skill.name for pupil in pupils if pupil.progress]
        self._skill = SKILLS[commonest(skills or reached or SKILLS.keys())]

    def show(self, pupil: int | None, sheets: bool) -> None:
        self.chosen = pupil if pupil in range(len(self._pupils)) else None
        self._shows_sheets = sheets

    def change(self, values: Values) -> None:
        self._skill = SKILLS.get(str(values.get("shown_skill")), self._skill)

    def view(self, controls: Sequence[SelectControl] = ()) -> FactGridView:
        """`controls` are the holder's own, for the class or the pupil that is on show."""
        pupils = self._pupils if self.chosen is None else [self._pupils[self.chosen]]
        view = self._of_the_class() if self.chosen is None else self._of_one(pupils[0])
        if self._shows_sheets:
            back = button(say("Back to the facts"), "show_facts", pupil=self.chosen)
            bare = _plain_view(view["title"], [])
            return {**bare, "key": [], "note": "", "buttons": [back], "sheets": sheets_view(pupils)}
        if any(map(facts_to_print, pupils)):
            label = say("Sheets of weak facts")
            view["buttons"].append(
                button(label, "show_facts", icon="print", pupil=self.chosen, sheets=True)
            )
        view["controls"] += controls
        return view

    def _of_the_class(self) -> FactGridView:
        skill, pupils = self._skill, self._pupils
        rows = [self._whole_class_row()]
        for index, pupil in enumerate(pupils):
            own = pupil.progress.own_skill.label if pupil.progress else "–"
            cells = [*_cells_of(pupil, skill), _text(own)]
            opens = button(pupil.name, "show_facts", pupil=index)
            rows.append({"name": pupil.name, "opens": opens, "cells": cells})
        # Translators: Heads a column: the first skill that each pupil has not passed yet.
        headings = [*_headings_for(skill), say("Has reached")]
        view = _plain_view(say("Number facts"), [{"title": "", "headings": headings, "rows": rows}])
        view["controls"].append(select("shown_skill", say("Show"), SKILL_OPTIONS, skill.name))
        view["findings"] = _findings(
            {say("Small groups"): self._groups(), _WEAK: self._weak_facts()}
        )
        return view

    def _whole_class_row(self) -> FactRowView:
        facts, cells = self._skill.facts, []
        for fact in facts:
            secure = sum(pupil.now[fact] == Standing.SECURE for pupil in self._pupils)
            gain = sum(pupil.gain([fact]) for pupil in self._pupils)
            cells.append(_text(f"{secure}{_arrow(gain)}"))
        total = sum(len(pupil.with_standing(Standing.SECURE, facts)) for pupil in self._pupils)
        gain = sum(pupil.gain(facts) for pupil in self._pupils)
        cells += [_text(str(total)), _text(_signed(gain)), _text("")]
        # Translators: Heads a row of numbers: how many pupils are secure in each fact.
        return {"name": say("Pupils who are secure"), "opens": None, "cells": cells}

    def _weak_facts(self) -> Iterable[str]:
        weak = {
            fact: [pupil for pupil in self._pupils if pupil.now[fact] == Standing.WEAK]
            for fact in self._skill.facts
        }
        for fact in sorted(filter(weak.get, weak), key=lambda fact: -len(weak[fact])):
            yield say_count(
                # Translators: {fact} is such as "5 + 3". {slip} is such as "One too few".
                "{fact} is weak for {count} pupil. The usual slip: {slip}.",
                "{fact} is weak for {count} pupils. The usual slip: {slip}.",
                len(weak[fact]),
                fact=fact.name,
                slip=commonest(pupil.usual_slip(fact).what for pupil in weak[fact]),
            )

    def _groups(self) -> Iterable[str]:
        for group in groups_among(self._pupils):
            yield say(
                # Translators: Such as "Ada and Ben share a slip in “Bonds to 10”: One too few.
                # Try 7 + 3 and 6 + 4 together."
                "{pupils} share a slip in “{skill}”: {slip}. Try {facts} together.",
                pupils=listed(group.pupils),
                skill=group.skill,
                slip=group.slip,
                facts=listed(fact.name for fact in group.facts[:MOST_FACTS_NAMED]),
            )

    def _of_one(self, pupil: PupilsFacts) -> FactGridView:
        tables: list[FactTableView] = [
            {
                "title": joined(
                    " ", [skill.label, "★" if skill.name in pupil.progress.passed else ""]
                ),
                "headings": _headings_for(skill),
                "rows": [{"name": "", "opens": None, "cells": _cells_of(pupil, skill)}],
            }
            for skill in SKILLS.values()
            if len(pupil.with_standing(Standing.NOT_ASKED, skill.facts)) < len(skill.facts)
        ]
        lines = []
        for fact in pupil.with_standing(Standing.WEAK):
            what, reason = pupil.usual_slip(fact)
            lines.append(sentences(joined("", [fact.name, ": ", what, "."]), reason))
        rounds, view = len(pupil.progress.rounds), _plain_view(pupil.name, tables)
        view["note"] = sentences(
            say_count(
                "{count} round has been finished.", "{count} rounds have been finished.", rounds
            ),
            say("{star} marks a skill that has been passed.", star="★"),
            ARROWS,
        )
        view["buttons"].append(button(say("The whole class"), "show_facts", icon="undo"))
        view["findings"] = _findings({_WEAK: lines})
        return view


_WEAK = say("Weak facts")


def _plain_view(title: str, tables: list[FactTableView]) -> FactGridView:
    return {
        "title": title,
        "buttons": [],
        "controls": [],
        "tables": tables,
        "key": KEY,
        "note": ARROWS,
        "findings": [],
        "sheets": None,
    }


def _findings(by_title: dict[str, Iterable[str]]) -> list[FindingsView]:
    findings = (FindingsView(title=title, lines=[*lines]) for title, lines in by_title.items())
    return [finding for finding in findings if finding["lines"]]


def _headings_for(skill: Skill) -> list[str]:
    # Translators: Heads a column: how many more facts are secure than a week ago.
    return [
        *(fact.name.replace(" ", "") for fact in skill.facts),
        KEY[-1]["label"],
        say("This week"),
    ]


def _cells_of(pupil: PupilsFacts, skill: Skill) -> list[FactCellView]:
    secure = len(pupil.with_standing(Standing.SECURE, skill.facts))
    cells = [_cell_for(pupil, fact) for fact in skill.facts]
    return [*cells, _text(str(secure)), _text(_signed(pupil.gain(skill.facts)))]


def _cell_for(pupil: PupilsFacts, fact: Fact) -> FactCellView:
    now, before = pupil.now[fact], pupil.last_week[fact]
    words = [KEY[now]["label"], *([pupil.usual_slip(fact).what] if now == Standing.WEAK else [])]
    # A fact that was first asked this week has gone up only if it is secure already.
    change = now - before if before else now == Standing.SECURE
    return {"symbol": int(now), "text": _arrow(change), "label": joined(": ", words)}


def _text(text: str) -> FactCellView:
    return {"symbol": None, "text": text, "label": ""}


def _arrow(change: int) -> str:
    return UP if change > 0 else DOWN if change < 0 else ""


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"
