"""The Pace dialog: which steps are open, where to bring everyone, and which answers to hold."""

from collections.abc import Mapping
from typing import Any

from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError
from ...page.presenter import View, button
from ..classes.live_class import LiveClass
from ..shared.dialogs import dialog, section


def pace_dialog(live: LiveClass) -> View:
    plan, steering = live.plan, live.steering
    steps = [
        {"value": place, "label": f"{place + 1}. {step.title}"}
        for place, step in enumerate(plan.steps)
    ]
    first, last = steering.open_steps or (0, len(steps) - 1)
    holds = [
        {"kind": "tick", "name": f"hold {one.place}", "label": one.reveals}
        | {"value": one.place in steering.held}
        for one in plan.activities
        if one.reveals
    ]
    sections = [section("Hold back the answer, until you give it", holds)]
    if plan.in_steps:
        within = [_menu("first", "From step", steps, first), _menu("last", "To step", steps, last)]
        nowhere = {"value": None, "label": "Leave them where they are"}
        bring = _menu("bring", "Bring everyone to", [nowhere, *steps], None)
        sections[:0] = [section("Keep the class within", within), section("Now", [bring])]
    submit = button("Set the pace", "use_the_pace")
    return dialog("pace", "The class's pace", sections=sections, submit=submit)


def use_the_pace(live: LiveClass, values: Mapping[str, Any]) -> None:
    if live.plan.in_steps:
        places = range(len(live.plan.steps))
        first, last = (check_choice("A step", values.get(end), places) for end in ("first", "last"))
        bring = values.get("bring")
        if first > last:
            raise IllegalMoveError(
                f"Step {first + 1} comes after step {last + 1}. Swap them round."
            )
        if bring is not None and not first <= check_choice("A step", bring, places) <= last:
            raise IllegalMoveError(f"Step {bring + 1} would be closed. Open it, or choose another.")
        live.keep_within(first, last)
        if bring is not None:
            live.bring_to(bring)
    revealers = [activity.place for activity in live.plan.activities if activity.reveals]
    held = [place for place in revealers if values.get(f"hold {place}") is True]
    live.hold(held)
    live.stop_holding([place for place in revealers if place not in held])


def _menu(name: str, label: str, options: list[View], value: int | None) -> View:
    return {"kind": "select", "name": name, "label": label, "options": options, "value": value}
