"""Lists the games, and finds the `GameSpec` for some rules, a presenter or stored results."""

from collections.abc import Container, Iterator
from importlib import import_module

from ..engine.errors import SettingError
from ..engine.settings import GameRules
from ..engine.words import quoted
from ..locale import listed
from .common.export import read_settings, split_settings
from .common.spec import GameSpec

# Each is a folder here, whose spec.py defines SPEC. The first serves a lesson that has no game.
GAMES = (
    "box",
    "camp",
)


def specs() -> Iterator[GameSpec]:
    """Yields each game's spec, importing it only when it is reached."""
    for folder in GAMES:
        yield import_module(f".{folder}.spec", __package__).SPEC


def usual_spec() -> GameSpec:
    return next(specs())


def spec_of_kind(kind: str) -> GameSpec:
    """Finds the game whose presenter has this `KIND`."""
    return next(spec for spec in specs() if spec.kind == kind)


def spec_for(rules: object, asker: str = "This") -> GameSpec:
    """Finds the game that has these rules. `asker` names the caller, for an author's mistake."""
    for spec in specs():
        if isinstance(rules, spec.rules):
            return spec
    classes = listed([spec.rules.__name__ for spec in specs()], "or")
    raise SettingError(f"{asker} needs {classes}, not {quoted(rules)}.")


def read_rules(text: str) -> GameRules:
    """Undoes `write_rules`, for any game. The usual game explains what no game can read."""
    names = split_settings(text)
    owner = next((spec for spec in specs() if spec.owns(names)), None) or usual_spec()
    return owner.rules(**read_settings(text, owner.rules))


def possible_results(rules: GameRules) -> Container[int]:
    """Lists every result that these rules allow. It can be slow, so it may be run as a job."""
    return spec_for(rules).result.possible(rules)
