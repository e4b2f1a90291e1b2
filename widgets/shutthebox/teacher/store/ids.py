"""How the database names things.

A row's id is the microsecond at which it was made. So rows sort by age, the copy in memory agrees
with the disk, and a class from another computer can be added with its ids as they are.
"""

import time

_last = 0


def new_id() -> int:
    global _last
    _last = max(_last + 1, time.time_ns() // 1000)
    return _last


def lasting_id(pupil: int) -> str:
    """Spells a pupil's id for a download. The letter stops a spreadsheet from seeing a number."""
    return f"p{pupil:x}"


def stored_name(lesson: str) -> str:
    """Gives a lesson's name as SQLite can store it. A file's name may be invalid Unicode."""
    return lesson.encode(errors="replace").decode()
