"""Where a class is held, and all that follows from that about addresses and trust.

A class is on the teacher's laptop, or else it is *hosted*: her Jupyter server relays it.
"""

import hmac
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, ClassVar
from urllib.parse import urlsplit

from markupsafe import Markup
from tornado.httputil import HTTPServerRequest

from ...runtime.links import LOOPBACK, binder_link
from .class_code import CodeChecker, LongCodeChecker, same_secret

# The teacher's way in, below Jupyter's own path. The class's routes are below this.
START_PAGE = "shutthebox/class"
# The relay writes these headers itself, and passes on none that a browser has sent.
KEY_HEADER, ROLE_HEADER, ORIGIN_HEADER = "Shutthebox-Key", "Shutthebox-Role", "Shutthebox-Origin"
TEACHER_ROLE = "teacher"
# This many hexadecimal digits are 80 bits, and still make a square that scans across a room.
LONG_CODE_DIGITS = 20


@dataclass(frozen=True)
class Laptop:
    # The host and port at which pupils reach it.
    address: str

    base: ClassVar[str] = "/"
    binder: ClassVar[str] = ""
    is_hosted: ClassVar[bool] = False

    def admits(self, request: HTTPServerRequest) -> bool:
        return True

    def is_teacher(self, request: HTTPServerRequest, has_her_cookie: bool) -> bool:
        """The cookie is not enough: pupils may have seen the teacher's link projected."""
        return has_her_cookie and is_from_this_computer(request)

    def origin(self, request: HTTPServerRequest) -> str:
        return f"http://{self.address}"

    def code_checker(self, code: str, period: int, secret: str) -> CodeChecker:
        return CodeChecker(code)

    def content_policy(self, nonce: str) -> str:
        """Allows any script, as a page with a kernel runs Voila's and any widget's."""
        return "frame-ancestors 'self'"


@dataclass(frozen=True)
class Hosted:
    # The path that the class is under, with a final slash.
    base: str
    # Known only to the relay. Other people may have accounts on this machine, and so its loopback.
    key: str
    # On Binder, the link that launches it again.
    binder: str
    # How soon an idle Jupyter server stops itself. 0 if it never does.
    idle_seconds: int

    is_hosted: ClassVar[bool] = True

    @property
    def start_page(self) -> str:
        return self.base.rstrip("/")

    @property
    def relaunch(self) -> str:
        return binder_link(self.binder, START_PAGE)

    def admits(self, request: HTTPServerRequest) -> bool:
        return same_secret(request.headers.get(KEY_HEADER, ""), self.key)

    def is_teacher(self, request: HTTPServerRequest, has_her_cookie: bool) -> bool:
        """Only Jupyter's sign-in counts, so she has no cookie of ours to outlast it."""
        return self.admits(request) and request.headers.get(ROLE_HEADER) == TEACHER_ROLE

    def origin(self, request: HTTPServerRequest) -> str:
        return request.headers.get(ORIGIN_HEADER, "")

    def code_checker(self, code: str, period: int, secret: str) -> LongCodeChecker:
        """Derives the code from the database's secret: a restart keeps it, and no file has it."""
        digest = hmac.digest(secret.encode(), f"{period} {code}".encode(), "sha256")
        return LongCodeChecker(digest.hex()[:LONG_CODE_DIGITS])

    def content_policy(self, nonce: str) -> str:
        """Runs only our own scripts, as any script on this origin could act as the teacher."""
        return (
            f"default-src 'none'; script-src 'nonce-{nonce}'; style-src 'self' 'unsafe-inline'; "
            "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
            "frame-ancestors 'none'"
        )


Venue = Laptop | Hosted


def page_values(venue: Venue, nonce: str) -> dict[str, Any]:
    """Gives what every template needs. Each script's tag must have `nonce` in it."""
    attribute = Markup(' nonce="{}"').format(nonce) if venue.is_hosted else ""
    return {"venue": venue, "base_url": venue.base, "nonce": attribute}


def is_from_this_computer(request: HTTPServerRequest) -> bool:
    return ip_address(request.remote_ip or "0.0.0.0").is_loopback


def is_from_our_own_page(request: HTTPServerRequest) -> bool:
    """Refuses other sites, and other ports of this computer, which are sent our cookies too."""
    origin = request.headers.get("Origin")
    return origin is None or origin.partition("://")[2] == request.host


def is_a_rehearsal(origin: str) -> bool:
    """Whether this origin works only on the computer that serves it."""
    return bool(LOOPBACK.fullmatch(urlsplit(origin).hostname or ""))
