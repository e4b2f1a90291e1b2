"""Records the values that an author's code can read, so that a cache can tell when one changes."""

import dis
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from types import CodeType, FunctionType, MethodType, ModuleType

from .settings import GameRules

_PLAIN = (int, float, bool, str, bytes, type(None))
_CONTAINERS = (list, tuple, set, frozenset, deque)
_OUR_PACKAGE = __name__.partition(".")[0]


def snapshot_of(rules: GameRules) -> tuple[object, ...]:
    """Lists all that own rules can reach: attributes, globals, closures, and what those hold.

    It follows the author's functions, classes, objects and modules, and stops at a library's.
    """
    snapshot: list[object] = []
    # The list keeps each object alive, so that no id is used twice.
    reached: list[object] = [rules]
    places: dict[int, int] = {}
    for place, value in enumerate(reached):
        if type(value) in _PLAIN:
            # The type tells 1 from 1.0 and from True.
            snapshot.append((type(value), value))
        elif places.setdefault(id(value), place) != place:
            snapshot.append(places[id(value)])
        else:
            parts = [*_parts_of(value)]
            snapshot.append((type(value), len(parts)))
            reached += parts
    return tuple(snapshot)


def _parts_of(value: object) -> Iterator[object]:
    """Gives the values that decide how this one behaves."""
    if isinstance(value, GameRules):
        yield from (type(value), value.attributes)
        return
    is_an_authors = not isinstance(value, type) and _is_an_authors(type(value).__module__)
    if is_an_authors:
        yield from (type(value), object.__getstate__(value))
    if isinstance(value, dict):
        yield from [*value, *value.values()]
    elif isinstance(value, _CONTAINERS):
        yield from value
    elif isinstance(value, FunctionType):
        yield from _read_by(value)
    elif isinstance(value, MethodType):
        yield from (value.__func__, value.__self__)
    elif isinstance(value, partial):
        yield from (value.func, value.args, value.keywords)
    elif isinstance(value, property):
        yield value.fget
    elif isinstance(value, cached_property):
        yield value.func
    elif isinstance(value, type) and _is_an_authors_class(value):
        yield from (value.__bases__, _members_of(value))
    elif isinstance(value, ModuleType) and _is_an_authors(value.__name__):
        yield _members_of(value)
    elif callable(value) and hasattr(value, "__wrapped__"):
        yield value.__wrapped__
    elif not is_an_authors or isinstance(value, _PLAIN):
        # A library's object, such as a slider, shows its value in its repr.
        yield repr(value)
        if hasattr(type(value), "tobytes"):
            # NumPy leaves the middle of a long array out of its repr.
            yield value.tobytes()  # type: ignore[attr-defined]


def _read_by(function: FunctionType) -> Iterator[object]:
    yield from (hash(function.__code__), function.__defaults__, function.__kwdefaults__)
    yield vars(function)
    for cell in function.__closure__ or ():
        # A cell is empty until its variable is assigned.
        with suppress(ValueError):
            yield cell.cell_contents
    if _is_an_authors(function.__globals__.get("__name__")):
        yield from map(function.__globals__.get, _globals_in(function.__code__))


@lru_cache(maxsize=256)
def _globals_in(code: CodeType) -> tuple[str, ...]:
    """Names the globals that some code reads, including those in its lambdas and generators."""
    names = [one.argval for one in dis.get_instructions(code) if one.opname == "LOAD_GLOBAL"]
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return (*names, *(name for one in inner for name in _globals_in(one)))


def _members_of(owner: type | ModuleType) -> dict[str, object]:
    """Leaves out Python's own records, some of which appear only when they are first used."""
    return {
        name: value
        for name, value in vars(owner).items()
        if not name.startswith("__") or isinstance(value, FunctionType)
    }


def _is_an_authors_class(cls: type) -> bool:
    """A subclass of the rules is an author's even if it is installed, or made by `type`."""
    is_ours = cls.__module__.partition(".")[0] == _OUR_PACKAGE
    return (issubclass(cls, GameRules) and not is_ours) or _is_an_authors(cls.__module__)


def _is_an_authors(module: str | None) -> bool:
    """Whether a module is a notebook or an author's file, and not Python's, ours or installed."""
    if module is None or module == "__main__":
        return True
    package = module.partition(".")[0]
    if package == _OUR_PACKAGE or package in sys.stdlib_module_names:
        return False
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return "site-packages" not in file and "dist-packages" not in file
