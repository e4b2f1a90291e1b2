"""Joining with a code or a card, and the page that asks a child who they are."""

import re
import secrets
from collections.abc import Sequence
from urllib.parse import urlencode

from tornado import web

from ...engine.errors import GameError
from ...lesson.gallery.html import Addresses
from ...locale import say, say_count
from ...runtime.saved_work import WORDS
from ...teacher.store.class_list import Pupil
from ..ports import LOOPBACK
from .door import DOOR, ClosedError
from .pupil_pages import PupilHandler
from .venue import Laptop, is_from_this_computer

_A_LESSON_OR_THE_GALLERY = re.compile(r"(voila/render|shutthebox)/[!-~]{0,1000}")
NEW = "new"


class OnTheWayHandler(PupilHandler):
    @property
    def then(self) -> str:
        """Where the pupil was going. By default, that is wherever the class is."""
        asked_for, lesson = self.get_argument("then", ""), self.room.lesson
        route = asked_for.removeprefix(self.base)
        if _A_LESSON_OR_THE_GALLERY.fullmatch(route):
            return self.base + route
        return Addresses(self.base).page(lesson) if lesson else self.base

    @property
    def speaks(self) -> bool:
        return self.room.store.class_list.choices.speaks

    def let_in(self, device: str, pupils: Sequence[Pupil | None], is_sure: bool = False) -> None:
        """Sends the pupils on their way, but asks first if one of their animals is in use."""
        in_use = self.room.door.in_use_elsewhere(device, pupils)
        if in_use and not (is_sure or self.room.store.is_closed):
            asking = {"in_use": in_use, "chosen": _spelt(pupils), "speaks": self.speaks}
            return self.show("in-use.html", **asking, then=self.then)
        try:
            self.room.door.let_in(device, pupils)
        except ClosedError:
            return self.show_that_joining_is_closed()
        except GameError:
            return self.show_that_the_class_is_full()
        return self.redirect(self.then)

    def show_that_joining_is_closed(self) -> None:
        self.set_status(403)
        self.show("closed.html")


class JoinHandler(OnTheWayHandler):
    def check_access(self) -> None:
        """Lets everyone in, as this is where the code is checked."""

    def get(self) -> None:
        if isinstance(self.venue, Laptop):
            host, _, port = self.venue.address.rpartition(":")
            if self.request.remote_ip == host and not is_from_this_computer(self.request):
                # Only at the loopback address does the laptop's browser send her cookie.
                return self.redirect(f"http://{LOOPBACK}:{port}{self.request.uri}")
        if self.is_teacher:
            return self.redirect(self.then if self.room.lesson else f"{self.base}teacher")
        if card := self.get_query_argument("card", ""):
            return self._join_with_a_card(card)
        if not self.device:
            return self._join_with_the_code(self.get_query_argument("code", ""))
        if not self.book:
            return self.send_to_the_door(self.then)
        if self.then != self.base:
            return self.redirect(self.then)
        return self.show_to_the_pupil("waiting.html")

    def _join_with_a_card(self, card: str) -> None:
        if pupil := self.room.door.owner_of(card):
            if self.room.store.is_closed and not self.device:
                return self.show_that_joining_is_closed()
            return self.let_in(self.device or self._join(), [pupil])
        self.set_status(403)
        problem = say("That card is not for this class. Ask your teacher.")
        return self.show("join.html", then=self.then, problem=problem)

    def _join_with_the_code(self, typed: str) -> None:
        if not typed:
            return self.show("join.html", then=self.then)
        admitted, wait = self.room.code_checker.check(self.request.remote_ip or "", typed)
        if admitted and self.room.store.is_closed:
            return self.show_that_joining_is_closed()
        if admitted:
            device = self._join()
            if self.room.door.has_a_list or self.room.door.books_on(device):
                return self.send_to_the_door(self.then)
            return self.let_in(device, [None])
        problem = say("That is not the code. Look at the board, and try again.")
        if self.venue.is_hosted:
            problem = say("That link is old, or it is for another class.")
        self.set_status(429 if wait else 403)
        if wait:
            self.set_header("Retry-After", wait)
            problem = say_count(
                "That was a lot of tries. Wait {count} second, then try again.",
                "That was a lot of tries. Wait {count} seconds, then try again.",
                wait,
            )
        return self.show("join.html", then=self.then, problem=problem)

    def _join(self) -> str:
        """Lets this device into the period, and gives its id. It keeps any id that it had."""
        device = self.last_joined[1] or secrets.token_hex(12)
        self.set_private_cookie("device", f"{self.room.store.id}:{device}", days=30)
        return device


class DoorHandler(OnTheWayHandler):
    """`pupil` is a pupil's id or "new", or two of those with a comma between."""

    def check_access(self) -> None:
        if not self.device:
            self.redirect(f"{self.base}?{urlencode({'then': self.then})}")

    def get(self) -> None:
        if self.is_teacher:
            return self.redirect(self.then)
        # A new tab comes here before it opens its guide, which would have dismissed the older tab.
        self.room.tabs.dismiss_if_replaced(self.device)
        door, everyone = self.room.door, self.room.store.class_list.pupils.values()
        # Two who share choose their animals one after the other.
        is_sharing, first = bool(self.get_argument("sharing", "")), self._chosen()[:1]
        own = [] if is_sharing else door.books_to_offer(self.device)
        taken = [book.pupils[0] for book in own if not book.is_joint]
        return self.show(
            "door.html",
            words=WORDS,
            speaks=self.speaks,
            then=self.then,
            own=[(book, _spelt(book.opened_by)) for book in own],
            others=sorted((pupil for pupil in everyone if pupil not in taken), key=_by_animal),
            shows_others=door.has_a_list or is_sharing,
            is_sharing=is_sharing,
            first=_spelt(first),
        )

    def post(self) -> None:
        if self.is_teacher or not (pupils := self._chosen()):
            return self.send_to_the_door(self.then)
        return self.let_in(self.device, pupils, is_sure=bool(self.get_argument("sure", "")))

    def _chosen(self) -> list[Pupil | None]:
        """Reads the choice. It is empty if one of the pupils has since left the list."""
        by_id = {str(key): pupil for key, pupil in self.room.store.class_list.pupils.items()}
        keys = self.get_argument("pupil", "").split(",")[:2]
        if not all(key == NEW or key in by_id for key in keys):
            return []
        return [by_id.get(key) for key in keys]


class TurnHandler(DoorHandler):
    def post(self) -> None:
        self.room.door.hand_over(self.device)
        # If the device now has no book, that page leads on to the door.
        self.redirect(self.then)


def _spelt(pupils: Sequence[Pupil | None]) -> str:
    return ",".join(str(pupil.id) if pupil else NEW for pupil in pupils)


def _by_animal(pupil: Pupil) -> str:
    """Keeps each animal in the same place from week to week, for a child who cannot read."""
    return pupil.nickname.partition(" ")[2]


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("", JoinHandler),
    (DOOR, DoorHandler),
    ("shutthebox/turn", TurnHandler),
]
