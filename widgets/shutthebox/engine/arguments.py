"""Validates a call from a notebook against the function's own signature and type annotations."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from math import isfinite
from numbers import Real
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, get_args, get_origin

from .checks import check_known, whole_number
from .errors import SettingError
from .words import quoted

P = ParamSpec("P")
T = TypeVar("T")

# How an error names each type, alone and in a collection.
_SINGULAR: dict[Any, str] = {
    int: "a whole number",
    float: "a number",
    str: "words in quotes",
    bool: "True or False",
    NoneType: "None",
}
_PLURAL: dict[Any, str] = {int: "whole numbers", float: "numbers", str: "words", Any: "items"}
_BY_NAME = {
    "Picture": 'one of shutthebox.pictures, such as pictures.image("my.png", "What it shows")',
    "PurePath": "a path",
}


class ArgumentError(SettingError, TypeError):
    """An argument is unknown, missing or of the wrong type."""


def checks_arguments(function: Callable[P, T]) -> Callable[P, T]:
    """Makes a function refuse a call that does not fit it, in words that an author can follow."""
    signature, title = inspect.signature(function), function.__qualname__.partition(".")[0]
    parameters = signature.parameters
    keywords = [
        name
        for name, parameter in parameters.items()
        if parameter.kind is not parameter.VAR_POSITIONAL
    ]

    @wraps(function)
    def checked(*arguments: P.args, **named: P.kwargs) -> T:
        try:
            given = signature.bind(*arguments, **named).arguments
        except TypeError as error:
            unknown = [name for name in named if name not in keywords]
            fault = f"it has no argument called {unknown[0]!r}" if unknown else error
            raise ArgumentError(f"{title}: {fault}. Write {title}({_usage(signature)}).") from None
        for name, value in given.items():
            for item in [value] if name in keywords else value:
                _check_type(title, parameters[name], item)
        return function(*arguments, **named)

    return checked


def check_keywords(title: str, given: Collection[str], known: Collection[str]) -> None:
    """Refuses an unknown keyword, for a function whose signature ends in `**kwargs`."""
    try:
        check_known(given, known, f"argument of {title}")
    except SettingError as error:
        raise ArgumentError(str(error)) from None


def _usage(signature: inspect.Signature) -> str:
    """Writes a signature's parameters as an author would type them."""

    def spelt(parameter: inspect.Parameter) -> str:
        if parameter.kind is parameter.VAR_POSITIONAL:
            return f"*{parameter.name}"
        return parameter.name if parameter.default is parameter.empty else f"{parameter.name}=..."

    return ", ".join(
        spelt(parameter) for parameter in signature.parameters.values() if parameter.name != "self"
    )


def _check_type(title: str, parameter: inspect.Parameter, value: object) -> None:
    wanted = parameter.annotation
    if wanted is parameter.empty or _fits(value, wanted):
        return
    name = parameter.name
    if parameter.kind is parameter.VAR_POSITIONAL:
        name = f"each of the {name}"
    raise ArgumentError(f"{title}: {name} must be {_described(wanted)}, not {quoted(value)}.")


def _fits(value: Any, wanted: Any) -> bool:
    container, parts = get_origin(wanted), get_args(wanted)
    if container is UnionType:
        return any(_fits(value, part) for part in parts)
    if container is Callable:
        return callable(value)
    if container is Mapping:
        return isinstance(value, Mapping) and all(
            _fits(key, parts[0]) and _fits(item, parts[1]) for key, item in value.items()
        )
    if container:
        return _is_the_right_container(value, wanted) and all(
            _fits(item, parts[0]) for item in value
        )
    if wanted is int:
        return whole_number(value) is not None
    if wanted is float:
        return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)
    return wanted is Any or isinstance(value, wanted)


def _is_the_right_container(value: object, wanted: Any) -> bool:
    """Whether a value is a suitable collection.

    A list, a tuple and a range all serve for each other. A set serves only for `Collection`, where
    order does not matter.
    """
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Collection):
        return False
    if get_origin(wanted) is Collection:
        return True
    return not isinstance(value, set | frozenset) and _length_of(wanted) in (None, len(value))


def _length_of(wanted: Any) -> int | None:
    """Returns the length of a fixed tuple type, or None for any other type."""
    parts = get_args(wanted)
    return len(parts) if get_origin(wanted) is tuple and ... not in parts else None


def _described(wanted: Any) -> str:
    """Puts a type annotation into plain words."""
    container, parts = get_origin(wanted), get_args(wanted)
    if container is UnionType:
        return " or ".join(map(_described, parts))
    if container is Callable:
        return "a function"
    if container is Mapping:
        return f"a dictionary, like {{key: value}}, where each value is {_described(parts[1])}"
    if container:
        items = " or ".join(_PLURAL.get(part, "None") for part in get_args(parts[0]) or parts[:1])
        if length := _length_of(wanted):
            return f"{length} {items} in brackets"
        return f"a set or a list of {items}" if container is Collection else f"a list of {items}"
    name: str = wanted.__name__
    return _SINGULAR.get(wanted) or _BY_NAME.get(name, f"{name}(...)")
