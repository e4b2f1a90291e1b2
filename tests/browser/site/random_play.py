"""Plays lessons with seeded random taps. The site's Python is sent this file's text."""

import json
import random
import secrets
import time

from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.sources import Cell

TAPS = 40


def buttons_in(part):
    if isinstance(part, dict) and "action" in part:
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from buttons_in(inner)


def choose_action(view, chance):
    """Chooses a button, a card or an answer. The next obvious thing is the likeliest."""
    actions = [button["action"] for button in buttons_in(view)]
    actions += [button["action"] for button in buttons_in(view.get("primary"))] * len(actions)
    actions += [{"type": "pick", "value": option["value"]} for option in view.get("options", ())]
    actions += [{"type": "choose", "card": card["number"]} for card in view.get("cards", ())]
    actions += [{"type": "tick"}, {"type": "close"}]
    # Hand in writes the time, and the longest runs would only make the test slow.
    usable = [one for one in actions if one["type"] != "hand_in" and one.get("count", 0) <= 100]
    values = {"answer": str(chance.randrange(13)), "words": "Because", "typed": "1 2"}
    return {**chance.choice(usable), "values": {} if view["dialog"] else values}


def play(sources):
    """Runs a lesson's cells, and lists what each tap led to."""
    page, chance, log = Page(), random.Random(1), []
    page.needs_comms = False
    Notebook.of([Cell("code", source, True, {}) for source in sources], "lesson.ipynb").run(page)
    # An activity may wait for a later one, so each is visited twice.
    for activity in page.activities * 2:
        for _ in range(TAPS // 2):
            view = activity.frame["view"]
            action = choose_action(view, chance) | {"revision": view["revision"]}
            activity.receive(json.loads(json.dumps(action)))
            frame = activity.frame
            assert (frame["broken"], frame["view"]["trouble"]) == (False, ""), frame
            log.append([frame["kind"], str(frame["view"]["speech"]), frame["saved"]])
    page.close()
    return log


def play_all(lessons):
    """Plays each lesson, with the same seeds, identities and time in any Python."""
    usual = secrets.randbits, secrets.token_hex, time.time
    secrets.randbits, secrets.token_hex = lambda bits: 7, lambda length: "ab" * length
    time.time = lambda: 1_800_000_000.0
    try:
        return {name: play(sources) for name, sources in lessons.items()}
    finally:
        secrets.randbits, secrets.token_hex, time.time = usual
