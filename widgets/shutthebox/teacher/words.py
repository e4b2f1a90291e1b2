"""Words that several of the teacher's activities use."""

from collections.abc import Sequence

from ..engine.words import isolated
from ..locale import joined, listed, say, say_count
from ..runtime.marks import Task
from ..runtime.plan import Step

MOST_NAMES = 6
# Translators: Beside the nickname of a pupil, girl or boy, whose device is not connected. Short.
AWAY = say("away")
# Translators: Beside the nickname of a pupil who is on a page other than the lesson. Very short.
ELSEWHERE = say("other page")
# Translators: Beside the name of a pupil, girl or boy, who is not using any device just now. Short.
NOT_ON_A_DEVICE = say("no device")
# Translators: A button. Pupils can then see an answer that the teacher had held back.
GIVE_THE_ANSWER = say("Give the answer")


def step_in_a_list(index: int, step: Step) -> str:
    return joined(". ", [index + 1, step.title])


def step_heading(index: int, step: Step) -> str:
    # Translators: A step is one part of a lesson: "Step 2: Play a game".
    return say("Step {number}: {title}", number=index + 1, title=step.title)


def the_answer_to(task: Task) -> str:
    """Gives a sentence that states the answer, or "" if the task has no answer."""
    return say("The answer is {answer}.", answer=task.answer) if task.answer else ""


def pupils_here(count: int) -> str:
    # Translators: How many are connected to the class just now.
    return say_count("{count} pupil here", "{count} pupils here", count)


def with_partners(names: Sequence[str]) -> str:
    """Says who a pupil worked with. Empty names are ignored, and with no others this is empty."""
    shown = [isolated(name) for name in names if name]
    # Translators: Beside a pupil's name or mark. {partners} shared the device with them. Short.
    return say("with {partners}", partners=listed(shown)) if shown else ""


def some_names(names: Sequence[str], most: int = MOST_NAMES) -> str:
    """Lists the first few names, and says how many more there are."""
    shown = [isolated(name) for name in names[:most]]
    if len(names) > most:
        # Translators: Ends a list of pupils: "Ann, Ben and 3 more".
        shown.append(say_count("{count} more", "{count} more", len(names) - most))
    return listed(shown)
