"""What a Jupyter server and the process of its hosted class say to each other, as lines of JSON."""

from typing import TypedDict


class Setup(TypedDict):
    """This comes by a pipe, as other users can read a command's arguments."""

    # Where the teacher's own lessons are.
    folder: str
    # The fields of `Hosted`.
    base: str
    key: str
    binder: str
    idle_seconds: int


class News(TypedDict, total=False):
    # The class is ready, on this port of the loopback address.
    port: int
    # Why the class cannot start.
    problem: str
    is_in_use: bool
