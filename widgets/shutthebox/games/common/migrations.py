"""Brings the save of any game's presenter up to date."""

from typing import Any

# Early saves lack these keys. Such a game is given a new identity, and its link is unknown.
_ADDED_LATER = {"identity": None, "finished": False, "link": None}


def migrated(saved: dict[str, Any]) -> dict[str, Any]:
    return _ADDED_LATER | saved
