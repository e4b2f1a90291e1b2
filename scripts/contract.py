"""Writes the TypeScript types of every frame, view and action, from Python's own annotations.

python -m scripts.contract           writes widgets/shutthebox/contract.d.ts
python -m scripts.contract --check   fails if that file is stale
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from enum import StrEnum
from importlib import import_module
from json import dumps
from pathlib import Path
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import shutthebox
from shutthebox.hosts.classroom.copies import CopiesHeld, CopyChanges, CopyDeleted, IdleWarning
from shutthebox.hosts.classroom.pupil_pages import BookOnAPage
from shutthebox.hosts.classroom.sockets import ActionMessage, FrameMessage, PartMessage
from shutthebox.hosts.classroom.tabs import Dismissal, Guidance
from shutthebox.hosts.languages import StepWords
from shutthebox.hosts.site import page_data
from shutthebox.hosts.site.in_browser.lesson import LessonUpdates
from shutthebox.runtime.actions import HELLO, PING, Envelope, Hello, details_of
from shutthebox.runtime.frames import Frame
from shutthebox.runtime.presenter import Presenter
from shutthebox.ui.controls import ControlView
from shutthebox.ui.views import ButtonAction

PACKAGE = Path(shutthebox.__file__).parent
CONTRACT = PACKAGE / "contract.d.ts"
HEADER = "// Generated from the presenters by `python -m scripts.contract`. Do not edit."
PLAIN_TYPES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    ButtonAction: "ButtonAction",
}


class Types:
    """Spells Python's types in TypeScript, and gathers an interface for each TypedDict it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def spell(self, annotation: Any) -> str:
        container, parts = get_origin(annotation), get_args(annotation)
        if is_typeddict(annotation) or is_dataclass(annotation):
            return self._interface_for(annotation)
        if annotation == ControlView:
            return "ControlView"
        if container in (Union, UnionType):
            return union(map(self.spell, parts))
        if container is Literal:
            return union(map(dumps, parts))
        if isinstance(annotation, type) and issubclass(annotation, StrEnum):
            return union(map(dumps, annotation))
        if container in (list, Sequence) or (container is tuple and ... in parts):
            return f"Array<{self.spell(parts[0])}>"
        if container is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if container in (dict, Mapping):
            return f"Record<{', '.join(map(self.spell, parts))}>"
        if annotation not in PLAIN_TYPES:
            raise TypeError(f"{annotation} cannot be in a view or an action. Use a JSON type.")
        return PLAIN_TYPES[annotation]

    def _interface_for(self, view: Any) -> str:
        name: str = view.__name__
        if name in self._classes:
            if self._classes[name] is not view:
                raise TypeError(f"Two views are called {name}. Rename one of them.")
            return name
        self._classes[name] = view
        fields = get_type_hints(view)
        # A dataclass is read from an action, and any field that is missing keeps its default.
        optional = fields if is_dataclass(view) else view.__optional_keys__
        self.interfaces[name] = interface(
            name,
            {
                f"{key}?" if key in optional else key: self.spell(annotation)
                for key, annotation in fields.items()
            },
        )
        return name

    def actions_of(self, presenter: type[Presenter[Any]]) -> Iterator[str]:
        for name in dir(presenter):
            if name.startswith("on_"):
                fields = [f"type: {dumps(name.removeprefix('on_'))}"]
                for detail in details_of(getattr(presenter, name)):
                    optional = "" if detail.default is detail.empty else "?"
                    fields.append(f"{detail.name}{optional}: {self.spell(detail.annotation)}")
                yield f"{{ {'; '.join(fields)} }}"


def union(members: Iterable[str], between: str = " | ") -> str:
    return between.join(dict.fromkeys(members))


def interface(name: str, fields: Mapping[str, str]) -> str:
    lines = [f"  {key}: {spelt};" for key, spelt in fields.items()]
    return "\n".join([f"interface {name} {{", *lines, "}"])


def classes() -> list[Any]:
    """Imports every module that could hold a view or a presenter, and lists the classes there."""
    found = {
        f"{one.__name__} {one.__module__}": one
        for package in ("ui", "runtime", "lesson", "games", "teacher")
        for module in walk_packages([str(PACKAGE / package)], f"shutthebox.{package}.")
        for one in vars(import_module(module.name)).values()
        if isinstance(one, type) and one.__module__ == module.name
    }
    return [found[name] for name in sorted(found)]


def presenters() -> list[type[Presenter[Any]]]:
    return [one for one in classes() if issubclass(one, Presenter) and hasattr(one, "KIND")]


def contract() -> str:
    types = Types()
    for one in classes():
        # A script may name a view that others only extend.
        if is_typeddict(one) and one.__name__.endswith("View"):
            types.spell(one)
    types.spell(Frame)
    for for_the_site in (LessonUpdates, *filter(is_typeddict, vars(page_data).values())):
        types.spell(for_the_site)
    in_a_class = ActionMessage, FrameMessage, PartMessage, Guidance, Dismissal, BookOnAPage
    for_copies = CopiesHeld, CopyChanges, CopyDeleted, IdleWarning
    for message in (*in_a_class, *for_copies, StepWords):
        types.spell(message)
    types.spell(Envelope)
    hello, ping = f'({{ type: "{HELLO}" }} & {types.spell(Hello)})', f'{{ type: "{PING}" }}'
    controls = union(map(types.spell, get_args(ControlView)))
    views: dict[str, list[str]] = defaultdict(list)
    actions: dict[str, list[str]] = defaultdict(list)
    for presenter in presenters():
        kind = dumps(presenter.KIND)
        views[kind].append(types.spell(get_type_hints(presenter._view)["return"]))
        actions[kind].extend(types.actions_of(presenter))
    parts = [
        HEADER,
        interface("Views", {kind: union(own) for kind, own in views.items()}),
        interface("Actions", {kind: union(own, "\n    | ") for kind, own in actions.items()}),
        f"type RuntimeAction = {hello} | {ping};",
        f"type ControlView = {controls};",
        *(types.interfaces[name] for name in sorted(types.interfaces)),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        CONTRACT.write_text(contract(), encoding="utf-8")
    elif CONTRACT.read_text(encoding="utf-8") != contract():
        sys.exit(f"{CONTRACT.name} is stale. Run python -m scripts.contract.")
