"""Checks class codes: a short one that pupils type, or a long one that is only ever in a link."""

import hmac
import math
import time
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

FREE_TRIES, MOST_TRIES_COUNTED = 4, 99
LONGEST_WAIT_SECONDS, FORGOTTEN_AFTER_SECONDS = 30, 600
MOST_ADDRESSES = 4096


class Admission(NamedTuple):
    admitted: bool
    # Seconds until another try will be checked.
    wait: int = 0


def same_secret(given: str, secret: str) -> bool:
    """Compares in constant time, so that the time taken gives nothing away."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class LongCodeChecker:
    """Slows nobody down. A whole school may share one address, and the code cannot be guessed."""

    def __init__(self, code: str) -> None:
        self.code = code

    def check(self, address: str, typed: str) -> Admission:
        return Admission(same_secret(typed, self.code))


class CodeChecker:
    """Slows down any address that keeps getting a short code wrong."""

    def __init__(self, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.code, self._clock = code, clock
        # For each address: its number of wrong tries, and when it may try again.
        self._wrong: dict[str, tuple[int, float]] = {}

    def check(self, address: str, typed: str) -> Admission:
        now = self._clock()
        tries, free_at = self._wrong.get(address, (0, now))
        if now < free_at:
            return Admission(False, math.ceil(free_at - now))
        self._wrong.pop(address, None)
        # Spaces and dashes are ignored, and the digits of any script are accepted.
        digits = "".join(str(unicodedata.decimal(key)) for key in typed if key.isdecimal())
        if same_secret(digits, self.code):
            return Admission(True)
        is_forgotten = now > free_at + FORGOTTEN_AFTER_SECONDS
        tries = 1 if is_forgotten else min(tries + 1, MOST_TRIES_COUNTED)
        wait = min(LONGEST_WAIT_SECONDS, 2 ** (tries - FREE_TRIES)) if tries > FREE_TRIES else 0
        self._wrong[address] = tries, now + wait
        if len(self._wrong) > MOST_ADDRESSES:
            del self._wrong[next(iter(self._wrong))]
        return Admission(False, wait)
