"""Checks an action from the browser against the signature of the method that handles it.

The action `{"type": "choose", "card": 3}` calls `on_choose(card=3)`. The same signatures give the
scripts their TypeScript types, so only a forged action can fail the check.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from inspect import Parameter, signature
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

# As the browser sent it, so nothing in it can be trusted.
Action = Mapping[str, Any]


@cache
def details_of(handler: Callable[..., None]) -> list[Parameter]:
    """Lists the parameters of an unbound `on_` method, after `self`."""
    return list(signature(handler).parameters.values())[1:]


def arguments_for(handler: Callable[..., None], action: Action) -> dict[str, object] | None:
    """Picks out the details that the handler takes. None if one is missing or of the wrong type."""
    arguments: dict[str, object] = {}
    for detail in details_of(handler):
        if detail.name == "action":  # TRANSITIONAL
            arguments["action"] = action
        elif detail.name in action and _is_a(action[detail.name], detail.annotation):
            arguments[detail.name] = action[detail.name]
        elif detail.name in action or detail.default is detail.empty:
            return None
    return arguments


def _is_a(value: object, wanted: Any) -> bool:
    """Whether a value from JSON fits a type annotation. True and False are not whole numbers."""
    container, parts = get_origin(wanted), get_args(wanted)
    if container in (Union, UnionType):
        return any(_is_a(value, part) for part in parts)
    if container is Literal:
        return value in parts
    if container is Mapping:
        return isinstance(value, dict) and all(_is_a(one, parts[1]) for one in value.values())
    if container is Sequence:
        return isinstance(value, list | tuple) and all(_is_a(one, parts[0]) for one in value)
    if container is tuple:
        is_as_long = isinstance(value, list | tuple) and len(value) == len(parts)
        return is_as_long and all(map(_is_a, value, parts))  # type: ignore[call-overload]
    return type(value) is int if wanted is int else isinstance(value, wanted)
