"""What the presenters on the teacher's page share."""

from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from ..locale import say
from ..runtime.links import Visit
from ..runtime.presenter import OwnView, Presenter
from ..runtime.views import CONNECTION, ConnectionWords

Value = TypeVar("Value")

# Translators: "The class" is the program that the teacher started, to serve the pupils' pages.
STOPPED = say("The class has stopped. Run the same command again, and this page will carry on.")


class TeachersPresenter(Presenter[OwnView]):
    """A presenter that has no save, because the class's store holds everything that it shows."""

    CONNECTION: ClassVar[ConnectionWords] = {**CONNECTION, "notebook": STOPPED}

    def arrive(self, visit: Visit) -> bool:
        return True

    def save(self) -> str:
        return ""


class Snapshot(Generic[Value]):
    """Holds a job's arguments steady while one action waits for the job.

    A waiting action is run again from its start. If it read the store again, each result that had
    come meanwhile would start a new job, and in a busy class the action would never finish.
    """

    def __init__(self) -> None:
        self._action: object = None
        self._value: Value | None = None

    def follow(self, action: object) -> None:
        """Discards the snapshot, unless this is the same action being run again."""
        if action is not self._action:
            self._action, self._value = action, None

    def of(self, read: Callable[[], Value]) -> Value:
        if self._value is None:
            self._value = read()
        return self._value
