"""Binder launch addresses for a repository."""

import re
from urllib.parse import quote, urlsplit

from ..ports import StartError

BINDER = "https://mybinder.org/v2"


def launch_address(repository: str, ref: str | None = None) -> str:
    """Makes a Binder link from an address copied from a browser's bar or a Clone button."""
    address = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", repository.strip())
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host = (parts.hostname or "").removeprefix("www.")
    except ValueError:
        parts, host = urlsplit(""), ""
    path, *branch = re.split(r"/(?:-/)?(?:tree|blob)/", parts.path.strip("/"), maxsplit=1)
    path = path.removesuffix(".git")
    if parts.password or (parts.username and parts.scheme != "ssh"):
        raise StartError("That address holds a user name or password. Binder needs a public one.")
    if (
        parts.scheme not in ("http", "https")
        or not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host)
        or not re.fullmatch(r"[\w.~-]+(/[\w.~-]+)*", path)
        or (host in ("github.com", "gitlab.com") and "/" not in path)
    ):
        raise StartError(
            f"{repository!r} is not a public repository's address. "
            "It should look like https://github.com/OWNER/REPOSITORY."
        )
    version = quote(ref or (branch[0].split("/")[0] if branch else "HEAD"), safe="")
    if host == "github.com":
        return f"{BINDER}/gh/{'/'.join(path.split('/')[:2])}/{version}"
    if host == "gitlab.com":
        return f"{BINDER}/gl/{quote(path, safe='')}/{version}"
    return (
        f"{BINDER}/git/{quote(parts._replace(query='', fragment='').geturl(), safe='')}/{version}"
    )
