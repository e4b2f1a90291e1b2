"""Sends every action to every presenter: once with jobs done at once, and once with all waiting.

An action that has to wait is abandoned, and is run again later. So it must not change anything
before its last `wait_for`. The same walk checks every view and every button against their types.
"""

import ast
import json
import logging
import random
import sys
import time
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Literal, NamedTuple, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from scripts.contract import PACKAGE, presenters
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.practice.last_game import LastGame
from shutthebox.runtime.actions import arguments_for, fits
from shutthebox.runtime.presenter import Presenter
from shutthebox.runtime.views import CommonView, View
from shutthebox.runtime.work import StillWorkingError, Work
from shutthebox.teacher.store.database import open_database
from shutthebox.ui.views import ButtonAction
from tests.runtime.walking import NOW, School, actions_in, buttons_in, handlers_of

MOST_JOBS_FOR_AN_ACTION = 200


class SlowWorkers:
    """They have nothing cached, and finish a job only when they are told to."""

    def __init__(self):
        self.started = []

    def known(self, job):
        return None

    def start(self, job, slow, done):
        self.started.append((job, done))

    def start_long(self, job, progress, done):
        self.started.append(entry := (job, done))
        return lambda: self.started.remove(entry)

    def finish_one(self):
        job, done = self.started.pop(0)
        done(job.run())


class Turn(NamedTuple):
    """One action, with the frame that it ended in and the results reported so far."""

    index: int
    action: dict
    presenter: type
    frame: dict
    results: list


class Walk:
    def __init__(self, patch):
        self.handled, self.waited_at, self.changed_too_soon = set(), set(), []
        self._secrets = random.Random()
        # Both runs must meet the same dice, identities and times.
        patch.setattr(random, "_urandom", self._secrets.randbytes)
        patch.setattr(time, "time", lambda: NOW)
        patch.setattr(time, "time_ns", lambda: 0)
        self._patch = patch
        # Now even a short game is replayed by a job.
        patch.setattr("shutthebox.games.common.replaying.MOST_EVENTS_AT_ONCE", 0)
        patch.setattr("shutthebox.games.common.replaying.MOST_CHARACTERS_AT_ONCE", 0)
        act, wait_for = Presenter.act, Work.wait_for

        def noting_act(presenter, action):
            handler = handlers_of(type(presenter)).get(action["type"])
            if handler and arguments_for(handler, action) is not None:
                self.handled.add((type(presenter), action["type"]))
            act(presenter, action)

        def noting_wait_for(*arguments, **options):
            try:
                return wait_for(*arguments, **options)
            except StillWorkingError:
                caller = sys._getframe(1)
                self.waited_at.add((caller.f_code.co_filename, caller.f_lineno))
                raise

        patch.setattr(Presenter, "act", noting_act)
        patch.setattr(Work, "wait_for", noting_wait_for)

    def run(self, folder, choose_actions, workers=None):
        self._secrets.seed(0)
        self._patch.setattr("shutthebox.teacher.store.ids._last", 0)
        with open_database(folder) as database:
            school = School(database, workers)
            turns = [
                self._take_turn(school, index, action, workers, seed)
                for seed, (index, action) in enumerate(choose_actions(school))
            ]
            school.close()
        return turns, school.live.pupils()[0].marks

    def _take_turn(self, school, index, action, workers, seed):
        activity = school.activities[index]
        presenter = activity.presenter
        if workers:
            # A job that the last frame has cached would not have to wait.
            activity._jobs.forget_unused()

        def state():
            return presenter.revision, presenter.save(), len(school.results)

        before = state()
        self._secrets.seed(seed)
        with activity.page.running():
            activity.receive(action)
            for _ in range(MOST_JOBS_FOR_AN_ACTION):
                if not (workers and workers.started):
                    break
                if activity._queue.is_blocked and state() != before:
                    self.changed_too_soon.append((presenter.KIND, action["type"]))
                self._secrets.seed(seed)
                workers.finish_one()
        assert not activity.is_busy, f"{presenter.KIND} never stops waiting after {action}"
        frame = json.loads(json.dumps(activity.frame), object_hook=without_a_copys_revision)
        return Turn(index, action, type(presenter), frame, list(school.results))


def without_a_copys_revision(part):
    """Class work draws a pupil's view with a cached presenter, whose revision counts its uses."""
    if part.keys() == {"kind", "view"}:
        part["view"]["revision"] = 0
    return part


class Errors(logging.Handler):
    def __init__(self):
        super().__init__()
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    errors, log = Errors(), logging.getLogger("shutthebox")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(log, "handlers", [errors])
        walk = Walk(patch)
        walk.at_once, walk.marks_at_once = walk.run(tmp_path_factory.mktemp("a"), actions_in)
        same_actions = [(turn.index, turn.action) for turn in walk.at_once]
        walk.deferred, walk.marks_deferred = walk.run(
            tmp_path_factory.mktemp("b"), lambda school: same_actions, SlowWorkers()
        )
    walk.errors = errors.logged
    return walk


def test_no_action_raises(walk):
    assert not walk.errors, walk.errors[0]


def test_an_abandoned_action_has_changed_nothing(walk):
    assert walk.changed_too_soon == []


def test_waiting_makes_no_difference_in_the_end(walk):
    for at_once, deferred in zip(walk.at_once, walk.deferred, strict=True):
        about = f"{at_once.presenter.__name__}, after {at_once.action}"
        assert deferred.frame["view"] == at_once.frame["view"], about
        assert deferred == at_once, about
    assert walk.marks_deferred == walk.marks_at_once
    assert walk.at_once[-1].results


def test_every_handler_of_every_presenter_is_reached(walk):
    missed = [
        f"{presenter.__name__}.on_{kind}"
        for presenter in presenters()
        # That is a board with no handler of its own, and never an activity.
        if presenter is not LastGame
        for kind in handlers_of(presenter)
        if not any(issubclass(used, presenter) and kind == sent for used, sent in walk.handled)
    ]
    assert not missed, "Add the activity to LESSON in walking.py"


def test_every_wait_for_is_made_to_wait(walk):
    sources = {str(path): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    calls = {
        (path, node.func.end_lineno)
        for path, source in sources.items()
        if ".wait_for(" in source and "hosts" not in path.removeprefix(str(PACKAGE))
        for function in ast.walk(ast.parse(source))
        # Only a job calls `mark_hand_in`, and nothing waits inside a job.
        if isinstance(function, ast.FunctionDef) and function.name != "mark_hand_in"
        for node in ast.walk(function)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "wait_for"
    }
    assert not calls - walk.waited_at, "Reach these from OPENINGS in walking.py"


def test_every_button_fits_its_handler(walk):
    for turn in walk.at_once:
        view = turn.frame["view"]
        buttons = [(turn.presenter, button) for button in buttons_in(view)]
        for button in buttons_in(view.get("board") or {}):
            # The designer puts one button of its own on its board.
            is_the_designers = button["action"]["type"] == "reveal"
            buttons.append((turn.presenter if is_the_designers else BoardPresenter, button))
        for presenter, button in buttons:
            action = button["action"]
            handler = handlers_of(presenter)[action["type"]]
            # A script adds what its controls hold.
            assert arguments_for(handler, {"values": {}, **action}) is not None, action


def test_every_view_has_its_type(walk):
    distinct = {json.dumps({**turn.frame["view"], "revision": 0}): turn for turn in walk.at_once}
    for turn in distinct.values():
        view = turn.frame["view"]
        own_type = hints_of(turn.presenter._view)["return"]
        assert not (wrong := misfit_in(view, own_type, CommonView)), f"{turn.presenter}: {wrong}"


hints_of = cache(get_type_hints)


def misfit_in(view, *view_types):
    """Names a key that is missing, unknown or ill-typed. Empty if the view has all these types."""
    hints = {key: hint for one in reversed(view_types) for key, hint in hints_of(one).items()}
    required = {key for one in view_types for key in one.__required_keys__}
    # `View` stands for any activity's view, and so may have more keys.
    unknown = set() if View in view_types else view.keys() - hints.keys()
    if wrong_keys := unknown | (required - view.keys()):
        return f" has the wrong keys {wrong_keys}"
    found = (
        f".{key}{wrong}" for key in view.keys() & hints if (wrong := misfit(view[key], hints[key]))
    )
    return next(found, "")


def misfit(value, annotation):
    """Says which part of a value does not have its type. Empty if every part does."""
    container, parts = get_origin(annotation), get_args(annotation)
    if container in (Union, UnionType):
        reasons = [misfit(value, part) for part in parts]
        return max(reasons, key=len) if all(reasons) else ""
    if isinstance(value, dict) and is_typeddict(annotation):
        return misfit_in(value, annotation)
    if isinstance(value, dict) and container in (dict, Mapping):
        pairs = [pair for item in value.items() for pair in zip(item, parts, strict=True)]
    elif isinstance(value, list) and (container in (list, Sequence) or ... in parts):
        pairs = [(item, parts[0]) for item in value]
    elif isinstance(value, list) and container is tuple and len(value) == len(parts):
        pairs = zip(value, parts, strict=True)
    else:
        return "" if is_plainly(value, annotation) else f" is {value!r:.60}, not {annotation}"
    return next(filter(None, (misfit(*pair) for pair in pairs)), "")


def is_plainly(value, annotation):
    if annotation is ButtonAction:
        return isinstance(value, dict) and "type" in value
    if annotation is float:
        return type(value) in (int, float)
    if isinstance(annotation, type) and issubclass(annotation, StrEnum):
        return value in list(annotation)
    is_a_container = is_typeddict(annotation) or get_origin(annotation) not in (None, Literal)
    return not is_a_container and fits(value, annotation)
