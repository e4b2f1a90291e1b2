"""One lesson of a past period, with the same grid and chart that it had on the day."""

from collections.abc import Sequence

from ...games.registry import read_rules
from ...locale import say
from ...runtime.marks import Task
from ...runtime.plan import Plan, PlannedActivity, Step
from ...runtime.rounds import Round
from ..class_results.live import LiveResultsPresenter
from ..grid.presenter import GridPresenter
from ..lesson_marks import LessonMarks
from ..pupils import ActivityCopyView, PupilsWork
from ..store.period import PeriodStore, StoredMarks


class PastLesson:
    """The `GridSource` for one lesson of a period. Only marks are kept, and no views."""

    def __init__(self, store: PeriodStore, lesson: str, plan: Plan) -> None:
        self._marks = LessonMarks(store, lesson, plan)
        self.about, self.plan = store.about, self._marks.plan

    def pupils(self) -> Sequence[PupilsWork]:
        """Lists those who were there."""
        return [work for pupil, work in self._marks.work().items() if self._marks.books_of(pupil)]

    def views_of(self, name: str, step: Step) -> list[ActivityCopyView]:
        return []

    def display_name(self, name: str) -> str:
        return name


def past_grid(store: PeriodStore, lesson: str, plan: Plan) -> GridPresenter:
    source = PastLesson(store, lesson, plan)
    return GridPresenter(source, lambda: source.about)


def past_chart(store: PeriodStore, lesson: str) -> LiveResultsPresenter | None:
    """Opens on the lesson's last round that had results. None if the period had none at all."""
    rounds = store.past_rounds()
    sets = sorted(store.results.sets(), key=lambda each: rounds[each.round].lesson != lesson)
    if not sets:
        return None
    first = sets[0]
    return LiveResultsPresenter(store, lambda: read_rules(first.rules), lambda: Round(first.round))


def plan_for_old_marks(title: str, marks: Sequence[StoredMarks], todays: Plan | None) -> Plan:
    """Stands in for the plan of a period from before plans were kept.

    The lesson as it is today will do if it fits every mark. Otherwise the tasks are just numbered.
    """
    if todays and all(todays.editions.get(each.place) == each.edition for each in marks):
        return todays
    steps = []
    activities = {(each.place, each.edition): len(each.marks) for each in marks}
    for part, ((place, edition), count) in enumerate(sorted(activities.items())):
        tasks = (Task("question", say("Task {number}", number=n + 1)) for n in range(count))
        activity = PlannedActivity(place, 0, edition, tuple(tasks), "")
        steps.append(Step(part, say("Activity {number}", number=place), (activity,)))
    return Plan(title, tuple(steps))
