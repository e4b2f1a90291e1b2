"""What a pupil's browser is told to do. hosts/browser/lesson/guide.js does it."""

from typing import Any, Protocol
from urllib.parse import unquote

from ...lesson.gallery.catalogue import Lesson
from ...lesson.gallery.html import Addresses
from ...teacher.live_class import LiveClass

WAITING_ROOM = "/"


class Guide(Protocol):
    """The line to one page of a pupil's, which need not be a lesson."""

    # The path of that page, and the part of its lesson that is on the screen.
    page: str
    part: int | None

    @property
    def device(self) -> str: ...

    def tell(self, guidance: dict[str, Any]) -> None: ...


def is_on(lesson: Lesson | None, page: str) -> bool:
    return lesson is not None and unquote(page) == unquote(Addresses("/").page(lesson))


def guidance_for(page: str, lesson: Lesson | None, live: LiveClass) -> dict[str, Any]:
    steering, parts = live.steering, [step.part for step in live.plan.steps]
    guidance: dict[str, Any] = {
        "paused": steering.paused,
        "elsewhere": "",
        "must_follow": page == WAITING_ROOM or steering.open_steps is not None,
        "open": None,
        "call": steering.call,
        "called_to": None,
    }
    if not is_on(lesson, page):
        return guidance | {"elsewhere": Addresses("/").page(lesson) if lesson else ""}
    if steering.open_steps:
        first, last = steering.open_steps
        # The ending comes with the last step.
        end = parts[last] + 1 if last == len(parts) - 1 else parts[last]
        guidance["open"] = parts[first], end
    if steering.called_to is not None and steering.called_to < len(parts):
        guidance["called_to"] = parts[steering.called_to]
    return guidance
