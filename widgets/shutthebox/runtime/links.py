"""Where a page is being viewed, and links that open it again with chosen settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, TypedDict
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from ..engine.checks import check_known
from ..engine.errors import SettingError
from ..engine.settings import Setting
from ..engine.words import quoted
from ..locale import grouped, say, say_count, sentences
from .actions import Action, Hello, read_as

# Query names that are no game's settings: the page's own, Jupyter's, and those of link trackers.
NOT_SETTINGS = re.compile(
    r"token|theme|template|redirects|board|page|steps?|design|lang|skill|speak"
    r"|authuser|usp|hl|\w*clid|utm_\w*|mc_\w*|_\w*"
)
LOOPBACK = re.compile(r"(.*\.)?localhost|127(\.\d+){3}|::1|0\.0\.0\.0")
MOST_PROBLEMS, LONGEST_QUERY = 3, 2000
# This name is in a Page's environment on the static site.
ON_A_SITE = "SHUTTHEBOX_ON_A_SITE"


class LinkSettings(TypedDict):
    """Tells the browser which links are for an activity, so that it can open at that step."""

    # The number that `board=` gives in such a link.
    board: int
    names: list[str]


@dataclass(frozen=True)
class Visit(Hello):
    """What a browser says on arriving, and what the server knows about its own address."""

    # On Binder, the link that launches this repository.
    binder: str = ""
    # Under JupyterHub, the path of this user's server.
    hub_prefix: str = ""
    on_a_site: bool = False

    @classmethod
    def of(cls, hello: Action, environment: Mapping[str, str]) -> Self:
        return cls(
            **vars(read_as(Hello, hello)),
            binder=binder_launch(environment),
            hub_prefix=environment.get("JUPYTERHUB_SERVICE_PREFIX", ""),
            on_a_site=ON_A_SITE in environment,
        )

    @property
    def is_a_file(self) -> bool:
        """Whether the site was opened from a disk. Browsers disagree on a file's origin."""
        return self.on_a_site and not self.origin.startswith("http")

    @property
    def is_on_this_computer(self) -> bool:
        return bool(LOOPBACK.fullmatch(urlsplit(self.origin).hostname or ""))

    @property
    def relaunch(self) -> str:
        """The link that opens this page in a new Binder. Empty anywhere else."""
        return binder_link(self.binder, self.route) if self.binder and self.route else ""

    def share(self, settings: Mapping[str, str]) -> tuple[str, str]:
        """Makes a link to this page with these settings, and a note on who can open the link.

        The link is built from parts, never from the address bar, so that it cannot hold a token.
        """
        path = f"{self.route}{'&' if '?' in self.route else '?'}{urlencode(settings)}"
        if self.is_a_file:
            note = say("This link works on this computer only, while the file stays where it is.")
            return f"file://{self.base}{path}", note
        if self.on_a_site:
            note = say("Anyone can open this link.")
            if self.is_on_this_computer:
                note = say(
                    "This link works on this computer only, until the site is on a web host."
                )
            return f"{self.origin}{self.base}{path}", note
        if self.binder:
            return binder_link(self.binder, path), (
                # Translators: Binder is a website that runs the lessons.
                say(
                    "This link starts a new Binder for whoever opens it. That can take a minute "
                    "or two."
                )
            )
        if self.hub_prefix and self.base == self.hub_prefix:
            base = re.sub(r"user/[^/]+/([^/]+/)?$", "hub/user-redirect/", self.base)
            note = say("This link works for anyone who can sign in here and has this lesson.")
        else:
            base, note = self.base, say("This link works for anyone who can reach this server.")
        if self.is_on_this_computer:
            note = say("This link works on this computer only, while shutthebox is running.")
        return f"{self.origin}{base}{path}", note


def binder_launch(environment: Mapping[str, str]) -> str:
    """The link that launches this Binder's repository. Empty anywhere else."""
    host, request = environment.get("BINDER_LAUNCH_HOST"), environment.get("BINDER_REQUEST")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if host and request else ""


def binder_link(launch: str, path: str) -> str:
    return f"{launch}?urlpath={quote(path, safe='')}"


def read_link(query: str, known: Mapping[str, Setting], number: int) -> tuple[dict[str, Any], str]:
    """Reads a link's valid settings for the Page's game of this number, and explains the rest."""
    if len(query) > LONGEST_QUERY:
        # Translators: "It" is a link that is too long.
        return {}, say_count(
            "It has more than {count} character.",
            "It has more than {count} characters.",
            LONGEST_QUERY,
            count=grouped(LONGEST_QUERY),
        )
    pairs = [
        (name.strip().lower(), text)
        for name, text in parse_qsl(query.lstrip("?").replace("&amp;", "&"), keep_blank_values=True)
    ]
    board = dict(pairs).get("board", "1")
    problems: list[str] = []
    if not re.fullmatch(r"[1-9][0-9]?", board):
        problems.append(
            # Translators: Keep "board" in English. In a link, it says which of a page's games is
            # meant.
            say("board must be 1 for the first, 2 for the next, not {given}.", given=quoted(board))
        )
        board = "1"
    if int(board) != number:
        return {}, ""
    settings: dict[str, Any] = {}
    for name, text in pairs:
        try:
            if name == "seed":
                settings[name] = _read_seed(text)
            elif not NOT_SETTINGS.fullmatch(name):
                check_known([name], [*known, "seed"])
                settings[name] = known[name].read(text)
        except SettingError as error:
            problems.append(str(error))
    return settings, sentences(*problems[:MOST_PROBLEMS])


def _read_seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,70}", text.strip()):
        # Translators: Keep "seed", a setting's name, in English.
        raise SettingError(say("seed must be a whole number, not {given}.", given=quoted(text)))
    return int(text)
