"""Checks an action from the browser against the signature of the method that handles it.

The action `{"type": "choose", "card": 3}` calls `on_choose(card=3)`. The same signatures give the
scripts their TypeScript types, so only a forged action can fail the check.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, signature
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

# As the browser sent it, so nothing in it can be trusted.
Action = Mapping[str, Any]
Shape = TypeVar("Shape")

# The runtime answers these two itself. A ping only asks for a frame, to show that Python is alive.
HELLO, PING = "hello", "ping"
# The browser's timer sends this one, so it is never something that the pupil did.
TICK = "tick"


@dataclass(frozen=True)
class Envelope:
    """What every action carries, beside its own details."""

    type: str = ""
    # The frame that answers the action quotes this.
    id: str = ""
    # The revision of the view that the action was made on.
    revision: int | None = None
    # Whether the action was held up by a running cell, or by a Python that was still starting.
    waited: bool = False


@dataclass(frozen=True)
class Hello:
    """The details of the action that a browser sends on opening an activity."""

    # Whether the page is a lesson on its own, and not a notebook in JupyterLab.
    standalone: bool = False
    # The page's address, in four parts. `base` is the server's or the site's own path.
    origin: str = ""
    base: str = "/"
    route: str = ""
    query: str = ""
    # Whether the pupil reloaded the page, or chose to carry on, and did not just follow a link.
    reloaded: bool = False
    saved: str = ""
    # For Practice, the same pupil's saves from other pages and other periods.
    other_saves: Sequence[str] = ()
    # The nickname that the browser knows the pupil by. It is empty in a class and in a notebook.
    animal: str = ""
    # In a notebook, the save that a dead kernel left. It is only offered.
    recoverable: str = ""
    # Only a kernel is told the language in this way.
    language: str | None = None


def read_as(shape: type[Shape], action: Action) -> Shape:
    """Makes a dataclass from an action. A field that is missing or ill-typed keeps its default."""
    fields = {
        name: action[name]
        for name, annotation in _fields_of(shape).items()
        if name in action and fits(action[name], annotation)
    }
    return shape(**fields)


_fields_of: Callable[[type], dict[str, object]] = cache(get_type_hints)


@cache
def details_of(handler: Callable[..., None]) -> list[Parameter]:
    """Lists the parameters of an unbound `on_` method, after `self`."""
    return list(signature(handler).parameters.values())[1:]


def arguments_for(handler: Callable[..., None], action: Action) -> dict[str, object] | None:
    """Picks out the details that the handler takes. None if one is missing or of the wrong type."""
    arguments: dict[str, object] = {}
    for detail in details_of(handler):
        if detail.name in action and fits(action[detail.name], detail.annotation):
            arguments[detail.name] = action[detail.name]
        elif detail.name in action or detail.default is detail.empty:
            return None
    return arguments


def fits(value: object, wanted: Any) -> bool:
    """Whether a value from JSON fits a type annotation. True and False are not whole numbers."""
    container, parts = get_origin(wanted), get_args(wanted)
    if container in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if container is Literal:
        return value in parts
    if container is Mapping:
        return isinstance(value, dict) and all(fits(one, parts[1]) for one in value.values())
    if container is Sequence:
        return isinstance(value, list | tuple) and all(fits(one, parts[0]) for one in value)
    if container is tuple:
        is_as_long = isinstance(value, list | tuple) and len(value) == len(parts)
        return is_as_long and all(map(fits, value, parts))  # type: ignore[call-overload]
    return type(value) is int if wanted is int else isinstance(value, wanted)
