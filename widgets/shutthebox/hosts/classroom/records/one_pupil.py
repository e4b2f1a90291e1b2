"""One pupil's own page in the records, where the teacher can also put their work right."""

from functools import cached_property
from typing import NamedTuple

from tornado import web

from ....engine.errors import IllegalMoveError
from ....locale import say
from ....teacher.grid.own_tasks import own_task
from ....teacher.past.progress import (
    LessonOnADay,
    books_with_work,
    one_pupils_work,
    plan_on,
)
from ....teacher.pasted_names import read_name
from ....teacher.pupils import OwnTaskView, PupilsWork
from ....teacher.store.class_list import Pupil
from .one_class import AboutAClassHandler


class OwnLesson(NamedTuple):
    day: LessonOnADay
    work: PupilsWork | None
    slips: list[OwnTaskView]


class PupilRecordHandler(AboutAClassHandler):
    @cached_property
    def pupil(self) -> Pupil:
        if pupil := self.class_list.everyone.get(int(self.path_args[1])):
            return pupil
        raise web.HTTPError(404)

    async def show_the_page(self) -> None:
        pupil, own_lessons = self.pupil, []
        with self.records.database.up_to_date_disk() as disk:
            lessons, paging = self.some_lessons(disk)
            for day in lessons:
                work = one_pupils_work(disk, day, self.class_list.everyone, pupil.id)
                plan = plan_on(disk, day)
                slips = [
                    own_task(planned.task, mark, work.partner_for(planned))
                    for planned in (plan.tasks if plan else ())
                    if work and (mark := work.mark_for(planned)).slips
                ]
                own_lessons.append(OwnLesson(day, work, slips))
            books = books_with_work(disk, pupil.id)
        self.show_records("one-pupil.html", pupil=pupil, lessons=own_lessons, books=books, **paging)

    def do_rename(self) -> str:
        name = "" if self.venue.binder else read_name(self.get_argument("name"))
        self.class_list.rename_pupil(self.pupil, name, bool(self.get_argument("animal", "")))
        return self.class_route

    def do_move(self) -> str:
        is_a_swap = bool(self.get_argument("swap", ""))
        self.class_list.move_work(self.id_in("book"), self.pupil, self._other_pupil(), is_a_swap)
        return self.class_route

    def do_merge(self) -> str:
        self.class_list.merge(self.pupil, self._other_pupil())
        return self.class_route

    def do_remove(self) -> str:
        self.class_list.remove(self.pupil)
        return self.class_route

    def do_bring_back(self) -> str:
        self.class_list.bring_back(self.pupil)
        return self.class_route

    def do_delete(self) -> str:
        self.class_list.delete(self.pupil)
        return self.class_route

    def _other_pupil(self) -> Pupil:
        if other := self.class_list.pupils.get(self.id_in("other")):
            return other
        raise IllegalMoveError(say("Choose another pupil."))
