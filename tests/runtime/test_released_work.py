"""What the first release kept in a browser for each lesson, and what it then showed on a reload."""

import json
from pathlib import Path

import pytest

from shutthebox.runtime.page import Page
from tests.lessons.reading import open_lesson

SAMPLE = Path(__file__).parents[1] / "samples" / "browser-storage-v1.json"
RELEASED = json.loads(SAMPLE.read_text("utf-8"))


@pytest.mark.parametrize("name", RELEASED)
def test_it_is_found_under_its_key_and_opens_whole(name):
    def key_of(widget):
        frame = widget._frame
        return f"shutthebox:voila/render/{name}.ipynb:{frame['identity']}:{frame['copy']}"

    stored = dict(RELEASED[name]["stored"])
    # The lessons have gained some activities.
    widgets = [one for one in open_lesson(name, Page()) if key_of(one) in stored]
    for widget in widgets:
        saved = stored.pop(key_of(widget))
        widget._activity.receive({"type": "hello", "saved": saved, "reloaded": True})
        released, now = json.loads(saved), json.loads(widget._frame["saved"])
        if "entries" in now:
            # Version 2 has added ids to each.
            now |= {"version": 1, "entries": [entry[:3] for entry in now["entries"]]}
        if now["format"] == "shutthebox/designer":
            # Version 2 spells differently only what the first release did not have.
            now |= {"version": 1}
        assert {name: now[name] for name in released} == released
    views = [widget._frame["view"] for widget in widgets]
    assert [view["message"]["text"] for view in views] == [
        shown["message"] for shown in RELEASED[name]["shown"]
    ]
    assert (stored, {view["trouble"] for view in views}) == ({}, {""})
