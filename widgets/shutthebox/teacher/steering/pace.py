"""The Pace dialog: which steps are open, where to bring everyone, and which answers to hold."""

from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError
from ...locale import say
from ...ui.controls import OptionView, Values, select, tick
from ...ui.dialogs import DialogView, dialog, section
from ...ui.views import button
from ..live_class import LiveClass
from ..words import step_in_a_list

# Translators: One part of a lesson. It is the name of a setting, in a message about a wrong value.
A_STEP = say("A step")


def pace_dialog(live: LiveClass) -> DialogView:
    plan, steering = live.plan, live.steering
    steps = [
        OptionView(value=index, label=step_in_a_list(index, step))
        for index, step in enumerate(plan.steps)
    ]
    first, last = steering.open_steps or (0, len(steps) - 1)
    holds = [
        tick(f"hold {activity.place}", activity.question_revealed, activity.place in steering.held)
        for activity in plan.activities
        if activity.question_revealed
    ]
    sections = [section(say("Hold back the answer, until you give it"), holds)]
    if plan.in_steps:
        within = [
            # Translators: Labels a menu of the lesson's steps: the first that pupils can open.
            select("first", say("From step"), steps, first),
            # Translators: Labels a menu of the lesson's steps: the last that pupils can open.
            select("last", say("To step"), steps, last),
        ]
        # Translators: "Them" is the pupils. It is a choice under "Bring everyone to".
        nowhere = OptionView(value=None, label=say("Leave them where they are"))
        # Translators: Labels a menu of the lesson's steps. Every pupil's page will go there.
        bring = select("bring", say("Bring everyone to"), [nowhere, *steps], None)
        sections[:0] = [
            # Translators: A heading, over the menus "From step" and "To step".
            section(say("Keep the class within"), within),
            # Translators: A heading, over the menu "Bring everyone to".
            section(say("Now"), [bring]),
        ]
    elif plan.steps:
        ticks = [
            tick("keep", say("Keep everyone on this lesson"), steering.open_steps is not None),
            tick("call", say("Bring everyone back to this lesson now"), False),
        ]
        sections.insert(0, section("", ticks))
    # Translators: A button. The pace is which steps of the lesson the pupils can open.
    submit = button(say("Set the pace"), "use_the_pace")
    return dialog("pace", say("The class's pace"), sections=sections, submit=submit)


def use_the_pace(live: LiveClass, values: Values) -> None:
    """Validates the dialog's values, and then steers the class by them."""
    if live.plan.in_steps:
        steps = range(len(live.plan.steps))
        first, last = (check_choice(A_STEP, values.get(end), steps) for end in ("first", "last"))
        if first > last:
            raise IllegalMoveError(
                say(
                    "Step {first} comes after step {last}. Swap them round.",
                    first=first + 1,
                    last=last + 1,
                )
            )
        wanted = values.get("bring")
        bring = None if wanted is None else check_choice(A_STEP, wanted, steps)
        if bring is not None and not first <= bring <= last:
            raise IllegalMoveError(
                say("Step {number} would be closed. Open it, or choose another.", number=bring + 1)
            )
        live.restrict_to(first, last)
        if bring is not None:
            live.bring_to(bring)
    elif live.plan.steps and values.get("keep") is True:
        live.keep_to(0)
    elif live.plan.steps:
        live.restrict_to(0, len(live.plan.steps) - 1)
        if values.get("call") is True:
            live.bring_to(0)
    revealers = [activity.place for activity in live.plan.activities if activity.question_revealed]
    held = [place for place in revealers if values.get(f"hold {place}") is True]
    live.hold(held)
    live.stop_holding([place for place in revealers if place not in held])
