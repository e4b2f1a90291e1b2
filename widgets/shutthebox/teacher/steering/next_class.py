"""The Next class dialog: starts a period for another class, or goes back to one."""

from ...engine.errors import IllegalMoveError
from ...locale import say
from ...ui.controls import OptionView, select
from ...ui.dialogs import DialogView, dialog
from ...ui.views import button
from ..store.class_list import NO_NAME
from ..store.period import PeriodStore
from ..store.records import Records

# Translators: A button that ends one class's lesson, and starts another's.
NEXT_CLASS = say("Next class")
# Translators: A button that begins a period: pupils can then join.
START_A_CLASS = say("Start a class")
# Older classes that have no name are on the page of classes.
MOST_WITH_NO_NAME = 3


def next_class_dialog(records: Records, running: PeriodStore) -> DialogView:
    classes = records.classes()
    kept = [each for each in classes if each.name]
    recent = [each for each in classes if not each.name][: MOST_WITH_NO_NAME + 1]
    options = [OptionView(value="", label=say("A new class, with no list"))]
    options += [{"value": f"class {each.id}", "label": each.name} for each in kept]
    for each in (*kept, *recent):
        if each.latest and each.latest.id != running.id:
            name = each.name or NO_NAME
            # Translators: In a menu. The class goes back to its work from that date and time.
            label = say("{name}: carry on from {date}", name=name, date=each.latest.started)
            options.append({"value": f"period {each.latest.id}", "label": label})
    text = say(
        "This ends the period, and keeps its work. Every device is cleared, and the code changes."
    )
    menu = select("next", say("Who is next?"), options, "")
    return dialog("next", NEXT_CLASS, text, [menu], submit=button(START_A_CLASS, "start_a_class"))


def chosen_period(records: Records, choice: object) -> PeriodStore:
    """Makes or finds the period for one of that dialog's options."""
    kind, _, number = str(choice or "").partition(" ")
    if not kind:
        return records.new_period(records.new_class())
    key = int(number) if number.isdecimal() and len(number) < 19 else 0
    if kind == "class" and (class_list := records.class_list(key)):
        return records.new_period(class_list)
    if kind == "period" and (store := records.period(key)):
        return store
    raise IllegalMoveError(say("That class or period has been deleted."))
