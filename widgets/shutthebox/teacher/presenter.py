"""The base class of the presenters on the teacher's page."""

from typing import ClassVar

from ..locale import say
from ..runtime.links import Visit
from ..runtime.presenter import Presenter
from ..runtime.views import CONNECTION, ConnectionWords

# Translators: "The class" is the program that the teacher started, to serve the pupils' pages.
STOPPED = say("The class has stopped. Run the same command again, and this page will carry on.")


class TeachersPresenter(Presenter):
    """A presenter that has no save, because the class's store holds everything that it shows."""

    CONNECTION: ClassVar[ConnectionWords] = {**CONNECTION, "notebook": STOPPED}

    def arrive(self, visit: Visit) -> bool:
        return True

    def save(self) -> str:
        return ""
