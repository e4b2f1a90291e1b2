"""What Copy link shows: the link, a code to scan, and HTML that puts the page inside another."""

from collections.abc import Mapping
from html import escape

from ....engine.settings import GameRules
from ....page.links import Visit
from ....page.presenter import View
from ..dialogs import dialog

EMBEDDING = (
    '<iframe src="{link}" title="A dice game" allow="fullscreen; clipboard-write" '
    'style="width: 100%; height: 720px; border: 0"></iframe>'
)


def share_with_a_word_on_code(
    visit: Visit, query: Mapping[str, str], rules: GameRules
) -> tuple[str, str]:
    link, note = visit.share(query)
    if rules.own_code:
        note += f" No link can carry {rules.own_code}, so that comes from this lesson's own Python."
    return link, note


def share_dialog(link: str, note: str, visit: Visit) -> View:
    address = {"kind": "link", "name": "link", "label": "Link", "value": link}
    address |= {"copied": "Copied.", "not_copied": "Select the link, then copy it."}
    controls: list[View] = [address]
    is_published = visit.on_a_site and not visit.is_a_file
    if is_published or not (visit.is_a_file or visit.is_on_this_computer):
        controls.append(_code_to_scan(link))
    # Jupyter does not let its pages be framed.
    if is_published:
        controls.append(_embedding(link))
    return dialog("share", "A link to these settings", note, controls, close="Done")


def _code_to_scan(link: str) -> View:
    import segno

    picture = segno.make_qr(link, error="l").svg_data_uri(light="white")
    return {
        "kind": "qr",
        "name": "qr",
        "label": "A QR code for this link",
        "picture": picture,
        "bigger": "Make the code bigger",
        "smaller": "Make the code smaller",
    }


def _embedding(link: str) -> View:
    return {
        "kind": "embed",
        "name": "embed",
        "label": "HTML for a learning platform",
        "value": EMBEDDING.format(link=escape(link)),
        "copy": "Copy the HTML",
        "copied": "Copied. Paste it where your platform takes HTML or an embed code.",
        "not_copied": "Select the HTML, then copy it.",
    }
