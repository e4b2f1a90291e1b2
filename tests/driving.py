def tap(presenter, kind, **details):
    """Acts as the browser would, and returns the new view."""
    presenter.act({"type": kind, "revision": presenter.revision, **details})
    return presenter.view()


def on_the_board(designer, kind, **details):
    """Acts as the board inside a designer would."""
    return tap(designer, "board", carried={"type": kind, **details})


def said(view):
    return view["message"]["text"]


def still_parts(presenter):
    return presenter.still(presenter.view())
