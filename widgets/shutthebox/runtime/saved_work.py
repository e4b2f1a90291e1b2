"""What a browser needs to keep pupils' work: for how long, their animals, and its words."""

from collections.abc import Mapping
from typing import TypedDict

from ..locale import say, say_as, say_count, sentences
from .links import binder_launch
from .nicknames import one_for_each_picture, picture_of, shown_nickname

DAYS = 7


class SavedWorkWords(TypedDict):
    you_are: str
    turn: str
    who: str
    carry_on_as: str
    new: str
    today: str
    yesterday: str
    before: str
    offer: str
    carry_on: str
    start_again: str
    saved_work: str
    own: str
    expiry: str
    erase: str
    erase_warning: str
    erase_for_good: str
    keep: str
    close: str
    not_kept: str
    no_file: str
    in_a_frame: str
    own_tab: str
    no_tab: str


class AnimalView(TypedDict):
    # The nickname in English, as it is stored.
    value: str
    nickname: str
    picture: str


class SavedWorkPolicy(TypedDict):
    days: int
    # Work is offered only to the same owner. If this is empty, the owner is the page's `base`.
    owner: str
    # Whether the activity has a save. A page with none, such as Class work, is no pupil's.
    is_a_pupils: bool
    # It is empty in a class, whose server gives out the animals.
    animals: list[AnimalView]
    words: SavedWorkWords


# Translators: A button. The child hands the device to another child.
SOMEONE_ELSES_TURN = say("Someone else's turn")
# The browser fills in the values, as only it knows the pupil and the device's clock.
WORDS: SavedWorkWords = {
    "you_are": say("You are {nickname}"),
    "turn": SOMEONE_ELSES_TURN,
    # Translators: Heads a list of animals, from which a child chooses their own.
    "who": say("Who are you?"),
    # Translators: A button. {nickname} is the child's animal, such as "Brave Otter".
    "carry_on_as": say("Carry on as {nickname}"),
    # Translators: A button for a child, girl or boy, who has no animal yet.
    "new": say("I'm new"),
    # Translators: "Left" is "last worked on". {time} is like 14:05.
    "today": say("This work was left today at {time}."),
    "yesterday": say("This work was left yesterday at {time}."),
    # Translators: {day} is a day's name or a date.
    "before": say("This work was left on {day} at {time}."),
    "offer": say("Is this your work?"),
    "carry_on": say("Carry on"),
    "start_again": say("Start again"),
    # Translators: A heading and a button: the work that is kept on this device.
    "saved_work": say("Saved work"),
    "own": say("Your work on this page is saved on this device."),
    "expiry": sentences(
        say_count(
            "Saved work stays on this device for {count} day.",
            "Saved work stays on this device for {count} days.",
            DAYS,
        ),
        say("Practice stays until it is erased."),
    ),
    "erase": say("Erase all saved work"),
    "erase_warning": say(
        "This erases everyone's work on every lesson from this device. There is no undo."
    ),
    # Translators: A button. "It" is the saved work.
    "erase_for_good": say("Erase it for good"),
    # Translators: A button. "It" is the saved work.
    "keep": say("Keep it"),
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
ANIMALS: list[AnimalView] = [
    {"value": nickname, "nickname": shown_nickname(nickname), "picture": picture_of(nickname)}
    for nickname in one_for_each_picture()
]


def saved_work_policy(
    environment: Mapping[str, str], *, is_a_pupils: bool, in_a_class: bool
) -> SavedWorkPolicy:
    return {
        "days": DAYS,
        # A Binder has a new address at each launch, so there the work belongs to the repository.
        "owner": binder_launch(environment),
        "is_a_pupils": is_a_pupils,
        "animals": [] if in_a_class else ANIMALS,
        "words": WORDS,
    }
