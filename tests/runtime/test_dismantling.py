"""A class server cannot stop for a full garbage collection each time that its Pages end."""

import gc

import pytest

from shutthebox.runtime.class_line import ClassLine
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import dismantle
from shutthebox.runtime.widget import activities_among
from tests.lessons.reading import WITH_ACTIVITIES, open_lesson


def visit(name, end):
    page = Page(class_line=ClassLine(lambda kind, settings: None, lambda report: None))
    page.needs_comms = False
    for activity in activities_among([open_lesson(name, page)]):
        activity.receive({"type": "hello"})
        activity.receive({"type": "roll", "revision": activity.presenter.revision})
    end(page)


def garbage_after(name, end):
    """Counts the objects that only the collector could free."""
    # The first visit imports modules and fills caches.
    visit(name, dismantle)
    gc.collect()
    gc.disable()
    try:
        visit(name, end)
        return gc.collect(generation=0)
    finally:
        gc.enable()


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", ["play", "camp-dice", "probability-bench", *WITH_ACTIVITIES])
def test_a_dismantled_page_is_freed_without_the_collector(name):
    assert garbage_after(name, dismantle) == 0


def test_a_page_that_is_only_closed_is_not():
    assert garbage_after("play", Page.close) > 100
