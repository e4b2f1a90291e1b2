"""Where the script and the style sheet of a class's pages are, below the server's own path."""

import hashlib

from ...runtime.library import built


def _address(name: str) -> str:
    """The address has the file's hash in it, so a browser can cache the file for good."""
    return f"shutthebox/built/{hashlib.sha256(built(name).encode()).hexdigest()[:12]}/{name}"


SCRIPTS = {"script": _address("classroom.js"), "styles": _address("activities.css")}
