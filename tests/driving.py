from shutthebox.questions.kinds.items import name_of


def tap(presenter, kind, **details):
    """Acts as the browser would, and returns the new view."""
    presenter.act({"type": kind, "revision": presenter.revision, **details})
    return presenter.view()


def on_the_board(designer, kind, **details):
    """Acts as the board inside a designer would."""
    return tap(designer, "board", carried={"type": kind, **details})


def answer(presenter, *picks, typed="", button="check"):
    """Taps some choices, and presses a question pane's button."""
    for pick in picks:
        tap(presenter, "pick", value=pick)
    return tap(presenter, button, values={"answer": typed})


def said(view):
    return view["message"]["text"]


def still_parts(presenter):
    return presenter.still(presenter.view())


def taps_for(given):
    """Lists the values to tap, for an answer that is written as an author writes one."""
    if isinstance(given, dict):
        things = [one for group, items in given.items() for item in items for one in (item, group)]
    else:
        things = given if isinstance(given, list | tuple | set | frozenset) else [given]
    return [*map(name_of, things)]
