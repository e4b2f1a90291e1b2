"""What a lesson's steps say. The browser fills in the values."""

from ..locale import say
from ..runtime.sources import FIRST_STEP

STEP_WORDS = {
    "start": FIRST_STEP,
    # Translators: The name of a lesson's last step.
    "end": say("The end"),
    "where": say("Step {number} of {count}"),
    "wait": say("Wait here for your teacher."),
    "numbered": "{number}. {title}",
    # Translators: Beside a step that has been finished.
    "finished": say("✓ Done"),
    "first": say("First finish step {number}, “{title}”."),
    "later": say("This needs step {number}, “{title}”. Ask your teacher."),
    "go": say("Go to step {number}"),
}
