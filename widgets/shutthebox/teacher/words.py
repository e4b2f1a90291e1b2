"""Words that several of the teacher's activities use."""

from collections.abc import Sequence

from ..engine.words import isolated
from ..locale import joined, listed, say, say_count
from ..runtime.marks import State, Task
from ..runtime.plan import Step

MOST_NAMES = 6
# Translators: Beside the nickname of a pupil, girl or boy, whose device is not connected. Short.
AWAY = say("away")
# Translators: Beside the nickname of a pupil who has another web page open than the lesson. Short.
ELSEWHERE = say("on another page")
# Translators: A button. Pupils can then see an answer that the teacher had held back.
GIVE_THE_ANSWER = say("Give the answer")


def step_in_a_list(place: int, step: Step) -> str:
    return joined(". ", [place + 1, step.title])


def step_heading(place: int, step: Step) -> str:
    # Translators: A step is one part of a lesson: "Step 2: Play a game".
    return say("Step {number}: {title}", number=place + 1, title=step.title)


def the_answer_to(task: Task) -> str:
    """Empty if it has none."""
    return say("The answer is {answer}.", answer=task.answer) if task.answer else ""


def pupils_here(count: int) -> str:
    # Translators: How many are connected to the class just now.
    return say_count("{count} pupil here", "{count} pupils here", count)


def some_names(names: Sequence[str]) -> str:
    shown = [isolated(name) for name in names[:MOST_NAMES]]
    if len(names) > MOST_NAMES:
        # Translators: Ends a list of pupils: "Ann, Ben and 3 more".
        shown.append(say_count("{count} more", "{count} more", len(names) - MOST_NAMES))
    return listed(shown)


def how_many_are(state: State, count: int) -> str:
    match state:
        case State.NOT_STARTED:
            # Translators: How many pupils have not started a question. Short.
            return say_count("{count} not started", "{count} not started", count)
        case State.WORKING:
            # Translators: How many pupils are still working on a question. Short.
            return say_count("{count} working", "{count} working", count)
        case State.RIGHT_FIRST_TIME:
            # Translators: How many pupils' first answer was correct. Short.
            return say_count("{count} right first time", "{count} right first time", count)
        case State.RIGHT_IN_THE_END:
            # Translators: How many pupils were correct after a wrong answer. Short.
            return say_count("{count} right in the end", "{count} right in the end", count)
        case State.STUCK:
            # Translators: How many pupils have given several wrong answers in a row. Short.
            return say_count("{count} stuck", "{count} stuck", count)
        case State.SHOWN:
            # Translators: How many pupils had to be shown the answer. Short.
            return say_count("{count} shown the answer", "{count} shown the answer", count)
        case State.DONE:
            # Translators: How many pupils have finished a task that has no right answer. Short.
            return say_count("{count} done", "{count} done", count)
