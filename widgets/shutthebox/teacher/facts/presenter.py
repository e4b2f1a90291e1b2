"""A class's practice, in the teacher's records: the grid of facts, and the skills that she sets."""

import time
from collections.abc import Mapping

from ...games.box.practice.progress import Progress
from ...games.box.practice.skills import SKILLS
from ...locale import joined, say, sentences
from ...ui.controls import OptionView, SelectControl, Values, select
from ...ui.views import ActivityView
from ..lesson_marks import names_for_the_teacher
from ..presenter import TeachersPresenter
from ..store.class_list import ClassList, Pupil
from .fact_grid import SKILL_OPTIONS, FactGrid, FactGridView
from .findings import PupilsFacts


class ClassFactsView(ActivityView):
    facts: FactGridView


class ClassFactsPresenter(TeachersPresenter[ClassFactsView]):
    KIND = "class-facts"

    def __init__(self, class_list: ClassList, progress: Mapping[int, Progress]) -> None:
        """`progress` has an entry for each pupil, under their id."""
        super().__init__()
        self._list, now = class_list, int(time.time())
        pupils = {key: pupil for key, pupil in class_list.pupils.items() if key in progress}
        names = names_for_the_teacher(pupils.values())
        self._ids = [*names]
        self._grid = FactGrid(
            [
                PupilsFacts(joined(" ", [pupils[key].picture, name]), progress[key], now)
                for key, name in names.items()
            ]
        )

    @property
    def _pupil(self) -> Pupil | None:
        chosen = self._grid.chosen
        return None if chosen is None else self._list.pupils.get(self._ids[chosen])

    def on_show_facts(self, pupil: int | None = None, sheets: bool = False) -> None:
        self._grid.show(pupil, sheets)
        self.revision += 1

    def on_change(self, values: Values) -> None:
        self._grid.change(values)
        skills = ("", *SKILLS)
        if (skill := values.get("class_skill")) in skills:
            self._list.choose(self._list.choices._replace(skill=str(skill)))
        if (skill := values.get("pupils_skill")) in skills and self._pupil:
            self._list.set_skill(self._pupil, str(skill))

    def _view(self) -> ClassFactsView:
        facts = self._grid.view([self._skill_menu()])
        if facts["note"]:
            facts["note"] = sentences(facts["note"], say("Reload this page to see newer answers."))
        set_apart = [
            say("{name}: {value}", name=pupil.known_as, value=SKILLS[pupil.skill].label)
            for pupil in self._list.pupils.values()
            if pupil.skill in SKILLS
        ]
        if set_apart and not (self._pupil or facts["sheets"]):
            facts["findings"].append({"title": say("Skills that you have set"), "lines": set_apart})
        return {"label": say("Number facts"), "speech": facts["title"], "facts": facts}

    def _skill_menu(self) -> SelectControl:
        if pupil := self._pupil:
            # Translators: A choice of skill for one pupil.
            usual = OptionView(value="", label=say("The same as the class"))
            options = [usual, *SKILL_OPTIONS]
            return select("pupils_skill", say("This pupil practises"), options, pupil.skill)
        # Translators: A choice of skill for a class. Practice then finds each child's level.
        options = [OptionView(value="", label=say("Each at their own level")), *SKILL_OPTIONS]
        return select("class_skill", say("The class practises"), options, self._list.choices.skill)
