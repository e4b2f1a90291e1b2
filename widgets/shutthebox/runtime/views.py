"""What the runtime adds to every activity's own view, and the whole view that results."""

from typing import TypedDict

from ..locale import say
from ..ui.dialogs import DialogView
from ..ui.views import ActivityView, ButtonView


class DownloadView(TypedDict):
    """A file for the browser to save."""

    name: str
    text: str


class ConnectionWords(TypedDict):
    """The browser is given these in advance, as it needs them just when Python cannot answer."""

    lost: str
    broken: str
    back: str
    lost_unsaved: str
    broken_unsaved: str
    back_unsaved: str
    waiting: str
    starting: str
    unreachable: str
    relaunch: str
    notebook: str


class ConnectionView(ConnectionWords):
    # The link that starts this Binder again. It is empty anywhere else.
    launch: str


class CommonView(TypedDict):
    revision: int
    # A fault that is not the pupil's, shown above the activity.
    trouble: str
    download: DownloadView | None
    # Offers the work that a dead kernel left in the browser.
    resume: ButtonView | None
    connection: ConnectionView
    dialog: DialogView | None


class View(CommonView, ActivityView):
    """Any activity's whole view. It also has the keys of that activity's own view."""


CONNECTION: ConnectionWords = {
    "lost": say("This page has lost its connection. Your work is safe."),
    "broken": say("Something went wrong on this page. Your work is safe."),
    # Translators: A button: continue.
    "back": say("Carry on"),
    "lost_unsaved": say(
        "This page has lost its connection. Your work could not be saved, so wait "
        "to see if the connection comes back."
    ),
    "broken_unsaved": say(
        "Sorry, something went wrong on this page, and your work could not be saved."
    ),
    "back_unsaved": say("Start again"),
    "waiting": say("Waiting for a notebook cell to finish running. Your taps will count."),
    # Translators: The page has noticed a tap, but is still loading.
    "starting": say("Got it! Your tap will count in a moment."),
    "unreachable": say("There is still no connection. Ask your teacher, then try again."),
    # Translators: A button. Binder is the name of a website.
    "relaunch": say("Start Binder again"),
    # Translators: A cell is a block of code in a notebook. The quoted words are a button's.
    "notebook": say(
        "Python is not answering. If it has stopped, run this cell again, then "
        "choose “Carry on where I was”."
    ),
}
