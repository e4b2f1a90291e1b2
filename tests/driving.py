def tap(presenter, kind, **details):
    """Acts as the browser would, and returns the new view."""
    presenter.act({"type": kind, "revision": presenter.revision, **details})
    return presenter.view()


def said(view):
    return view["message"]["text"]


def still_parts(presenter):
    return presenter.still(presenter.view())
