"""What the build tells a site's scripts. scripts/contract.py turns these types into TypeScript."""

from typing import TypedDict

from ...locale import say


class LoadingWords(TypedDict):
    """What a lesson's page says before its Python has started, or when it cannot."""

    fetching: str
    starting: str
    not_fetched: str
    not_started: str
    again: str


class OfflineWords(TypedDict):
    """What the gallery says about the device's offline copy of the site."""

    saving: str
    saved: str
    not_saved: str


class PackFile(TypedDict):
    path: str
    bytes: int


class SiteLesson(TypedDict):
    """All that a lesson's page needs in order to draw its activities and start its Python."""

    address: str
    is_one_file: bool
    # Each activity's first frame, or null if that varies between visits: JSON, gzipped, in base 64.
    pictures: str
    # The query of a link that would change no setting.
    usual_link: str
    # JSON that is passed on, unread, to `OpenLesson` in in_browser/lesson.py.
    python: str
    packs: dict[str, PackFile]
    # The packs that must be installed before the cells run, in the order of their download.
    first_packs: list[str]
    uses_maths: bool
    # The source of browser/worker.js.
    worker: str
    words: LoadingWords


class PageTranslations(TypedDict):
    """Where an English page finds its other languages."""

    # The languages that outrank the browser's own.
    usual: list[str]
    # By language code: the address of the script, and what to say if that does not load.
    scripts: dict[str, str]
    apologies: dict[str, str]


class TranslatedPage(TypedDict):
    direction: str
    title: str
    html: str


class OneFilePages(TypedDict):
    # Each distinct piece of HTML, stored once.
    pieces: list[str]
    # By language code and then by page: the indexes of its pieces.
    pages: dict[str, dict[str, list[int]]]
    # By page: the languages that outrank the browser's own.
    usual: dict[str, list[str]]


class OfflineFiles(TypedDict):
    """What the service worker caches: `paths` on every device, and each language that is used."""

    version: str
    paths: list[str]
    languages: dict[str, list[str]]


LOADING_WORDS: LoadingWords = {
    # Translators: How much has been downloaded. The value is a bare number, so keep the sign.
    "fetching": say("Getting ready… {percent}%"),
    "starting": say("Nearly ready…"),
    "not_fetched": say(
        "Part of this lesson could not be downloaded. "
        "Check that you are on the internet, then try again."
    ),
    "not_started": say("This lesson could not start. Close some other tabs, then try again."),
    "again": say("Try again"),
}
OFFLINE_WORDS: OfflineWords = {
    "saving": say("Saving the lessons on this device…"),
    "saved": say("✓ Ready to use with no internet."),
    "not_saved": say("The lessons could not be saved on this device, so they need the internet."),
}
NO_TRANSLATION = say(
    "This page is in English, as your language could not be downloaded. "
    "Check that you are on the internet, then try again."
)
