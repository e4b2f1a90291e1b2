"""What Copy link shows: the link, a code to scan, and HTML that puts the page inside another."""

from collections.abc import Mapping
from html import escape

from ...engine.settings import GameRules
from ...locale import say, sentences
from ...runtime.links import Visit
from ...ui.controls import CodeToScanControl, ControlView, EmbedControl, LinkControl
from ...ui.dialogs import DialogView, dialog
from .words import DONE

EMBEDDING = (
    '<iframe src="{link}" title="A dice game" allow="fullscreen; clipboard-write" '
    'style="width: 100%; height: 720px; border: 0"></iframe>'
)


def link_and_note(visit: Visit, query: Mapping[str, str], rules: GameRules) -> tuple[str, str]:
    """Makes a link, and a note on who can open it and on any Python that it cannot carry."""
    link, note = visit.share(query)
    if rules.own_code:
        # Translators: {code} is the name of a Python function or class.
        left_behind = say(
            "No link can carry {code}, so that comes from this lesson's own Python.",
            code=rules.own_code,
        )
        note = sentences(note, left_behind)
    return link, note


def share_dialog(link: str, note: str, visit: Visit) -> DialogView:
    address: LinkControl = {
        "kind": "link",
        "name": "link",
        # Translators: A noun: a web address.
        "label": say("Link"),
        "value": link,
        "copied": say("Copied."),
        "not_copied": say("Select the link, then copy it."),
    }
    controls: list[ControlView] = [address]
    is_published = visit.on_a_site and not visit.is_a_file
    if is_published or not (visit.is_a_file or visit.is_on_this_computer):
        controls.append(_code_to_scan(link))
    # Jupyter does not let its pages be framed.
    if is_published:
        controls.append(_embedding(link))
    title = say("A link to these settings")
    return dialog("share", title, note, controls, close=DONE)


def _code_to_scan(link: str) -> CodeToScanControl:
    # Few pages ever show a code, so the library is loaded late.
    import segno

    picture = segno.make_qr(link, error="l").svg_data_uri(light="white")
    return {
        "kind": "qr",
        "name": "qr",
        "label": say("A QR code for this link"),
        "picture": picture,
        # Translators: The code is a QR code.
        "bigger": say("Make the code bigger"),
        # Translators: The code is a QR code.
        "smaller": say("Make the code smaller"),
    }


def _embedding(link: str) -> EmbedControl:
    return {
        "kind": "embed",
        "name": "embed",
        "label": say("HTML for a learning platform"),
        "value": EMBEDDING.format(link=escape(link)),
        "copy": say("Copy the HTML"),
        "copied": say("Copied. Paste it where your platform takes HTML or an embed code."),
        "not_copied": say("Select the HTML, then copy it."),
    }
