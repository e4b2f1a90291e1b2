"""Checks class codes, and slows whoever keeps getting them wrong."""

import hmac
import math
import time
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

FREE_TRIES, LONGEST_WAIT, FORGOTTEN_AFTER, MOST_REMEMBERED = 4, 30, 600, 4096


class Answer(NamedTuple):
    admitted: bool
    # Seconds until another try will be looked at.
    wait: int = 0


def same_secret(given: str, kept: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), kept.encode())


class Door:
    def __init__(self, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._code, self._clock = code, clock
        # For each address: its wrong tries, and when it may try again.
        self._wrong: dict[str, tuple[int, float]] = {}

    def knock(self, address: str, typed: str) -> Answer:
        now = self._clock()
        tries, free_at = self._wrong.get(address, (0, now))
        if now < free_at:
            return Answer(False, math.ceil(free_at - now))
        self._wrong.pop(address, None)
        # Spaces and dashes are forgiven, and so are the digits of another keyboard's script.
        digits = "".join(str(unicodedata.decimal(one)) for one in typed if one.isdecimal())
        if same_secret(digits, self._code):
            return Answer(True)
        tries = 1 if now > free_at + FORGOTTEN_AFTER else min(tries + 1, 99)
        wait = min(LONGEST_WAIT, 2 ** (tries - FREE_TRIES)) if tries > FREE_TRIES else 0
        self._wrong[address] = tries, now + wait
        if len(self._wrong) > MOST_REMEMBERED:
            del self._wrong[next(iter(self._wrong))]
        return Answer(False, wait)
