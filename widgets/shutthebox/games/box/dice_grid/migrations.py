"""Brings a dice grid's old saves up to date."""

from typing import Any

from ....engine.rules import Rules


def migrated(saved: dict[str, Any], given_rules: Rules) -> dict[str, Any]:
    """Adds the lesson's rules to the earliest saves, which have none."""
    return {"rules": given_rules.to_saved(), **saved}
