"""How long a browser keeps work once its tab has closed, and the words that it uses for that."""

from collections.abc import Mapping
from typing import TypedDict

from ..locale import say, say_as, say_count
from .links import binder_launch

DAYS = 7
# Someone who opens a lesson in the same tab after this long may well be another child.
SAME_SITTING_MINUTES = 20


class SavedWorkWords(TypedDict):
    offer: str
    today: str
    yesterday: str
    before: str
    carry_on: str
    start_again: str
    others: str
    open: str
    saved_work: str
    own: str
    expiry: str
    erase: str
    erased: str
    unerase: str
    close: str
    not_kept: str
    no_file: str
    in_a_frame: str
    own_tab: str
    no_tab: str


class SavedWorkPolicy(TypedDict):
    """It is the same in every frame of a Page."""

    days: int
    sitting_minutes: int
    # Work is offered only to the same owner. If this is empty, the owner is the page's `base`.
    owner: str
    words: SavedWorkWords


# The browser fills in {day} and {time}, as only it knows the device's clock.
WORDS: SavedWorkWords = {
    "offer": say("Is this your work?"),
    # Translators: "Left" is "last worked on". {time} is like 14:05.
    "today": say("This work was left today at {time}."),
    "yesterday": say("This work was left yesterday at {time}."),
    # Translators: {day} is a day's name or a date.
    "before": say("This work was left on {day} at {time}."),
    "carry_on": say("Carry on"),
    "start_again": say("Start again"),
    "others": say("Other work on this lesson"),
    "open": say("Open this work"),
    # Translators: A heading and a button: the work that is kept on this device.
    "saved_work": say("Saved work"),
    "own": say("Your work on this page is saved on this device."),
    "expiry": say_count(
        "Saved work stays on this device for {count} day.",
        "Saved work stays on this device for {count} days.",
        DAYS,
    ),
    "erase": say("Erase all saved work"),
    "erased": say("The saved work for every lesson has been erased from this device."),
    "unerase": say("Undo"),
    "close": say_as("button", "Close"),
    "not_kept": say(
        "You can play on, but this device cannot save your work, so it will not be kept."
    ),
    # Translators: A download may be blocked when the lesson is shown inside another website.
    "no_file": say("If no file came, the page around this one has blocked it. Tell your teacher."),
    # Translators: The lesson is shown inside another website, such as a learning platform.
    "in_a_frame": say("Your work may not be kept inside this website."),
    # Translators: A link that opens the lesson, with the pupil's work, in a new browser tab.
    "own_tab": say("Keep it in a new tab"),
    "no_tab": say(
        "Carry on in the new tab. If no tab opened, tell your teacher before you leave this page."
    ),
}


def saved_work_policy(environment: Mapping[str, str]) -> SavedWorkPolicy:
    return {
        "days": DAYS,
        "sitting_minutes": SAME_SITTING_MINUTES,
        # A Binder has a new address at each launch, so there the work belongs to the repository.
        "owner": binder_launch(environment),
        "words": WORDS,
    }
