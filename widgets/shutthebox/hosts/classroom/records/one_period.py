"""A period in the records, with its grid and its chart, which are activities on a socket."""

from contextlib import suppress
from typing import Any

from tornado import web

from ....engine.errors import SaveError
from ....runtime.page import Page
from ....runtime.plan import Plan
from ....runtime.presenter import Presenter
from ....teacher.past.period import past_chart, past_grid, plan_for_old_marks
from ....teacher.store.period import PeriodStore, Taught
from ..script_addresses import SCRIPTS
from ..teacher_routes import TeacherHandler, TeacherSocket
from ..workers import PageWorkers
from .handler import CLASSES, RecordsHandler


class AboutAPeriodHandler(TeacherHandler):
    @property
    def store(self) -> PeriodStore:
        if store := self.records.period(int(self.path_args[0])):
            return store
        raise web.HTTPError(404)

    def taught(self) -> Taught | None:
        """Finds the lesson that the address names, by its id or its name. By default, the last."""
        asked_for, taught = self.get_argument("lesson", ""), self.store.taught()
        named = [each for each in taught if asked_for in (str(each.id), each.lesson)]
        worked_on = [each for each in taught if next(self.store.marks(each.lesson), None)]
        return next(reversed(named or worked_on or taught), None)


class PeriodHandler(AboutAPeriodHandler, RecordsHandler):
    async def show_the_page(self) -> None:
        self.show_records(
            "period.html",
            store=self.store,
            shown=self.taught(),
            titles={lesson.name: lesson.title for lesson in self.timetable.lessons},
            is_running=self.store is self.room.store,
            scripts=SCRIPTS,
        )

    def do_carry_on(self) -> str:
        self.timetable.teach(self.store)
        return "teacher"

    def do_delete(self) -> str:
        store = self.store
        if store is self.room.store:
            self.timetable.teach_a_new_class()
        self.records.delete_period(store)
        class_id = store.class_list.id
        return f"{CLASSES}/{class_id}" if self.records.class_list(class_id) else CLASSES


class PeriodSocket(AboutAPeriodHandler, TeacherSocket):
    """Each window has a Page of its own, so the teacher can put two periods side by side."""

    async def open(self, *args: str, **kwargs: str) -> None:
        with suppress(web.HTTPError, SaveError):
            if taught := self.taught():
                self.timetable.past_windows.add(self)
                plan = taught.plan or await self._plan_for_old_marks(taught.lesson)
                return self._carry_the_lesson(taught.lesson, plan)
        return self.close()

    def _carry_the_lesson(self, lesson: str, plan: Plan) -> None:
        page = Page(language=self.language)
        page.keeps_work_in_the_browser = False
        page.workers = PageWorkers(page, self.timetable.maker.workers)
        presenters: list[Presenter[Any] | None]
        presenters = [past_grid(self.store, lesson, plan), past_chart(self.store, lesson)]
        self.carry([page.add_activity(presenter) for presenter in presenters if presenter])

    async def _plan_for_old_marks(self, name: str) -> Plan:
        lesson = next((lesson for lesson in self.timetable.lessons if lesson.name == name), None)
        survey = await self.timetable.maker.survey(lesson) if lesson else None
        todays, title = survey.plan if survey else None, lesson.title if lesson else name
        return plan_for_old_marks(title, [*self.store.marks(name)], todays)
