"""What is said when someone's own function goes wrong, whether it is a rule or a strategy."""

from ..locale import joined, say, say_as
from .dice import Roll


def raised(name: str, error: Exception) -> str:
    # Translators: Someone's Python went wrong: "my_rule raised NameError: ...".
    return say("{code} raised {error}.", code=name, error=_in_brief(error))


def raised_with_no_full_stop(name: str, error: Exception) -> str:
    # Translators: Someone's Python went wrong: "MyRules raised NameError: ...". Add no full stop.
    return say("{code} raised {error}", code=name, error=_in_brief(error))


def returned_nothing(name: str) -> str:
    # Translators: {code} is someone's Python function. Keep None and `return` in English.
    return say(
        "{code} returned nothing (None). Does every way through it end with `return`?", code=name
    )


def given_the_roll(roll: Roll) -> str:
    # Translators: "Roll" is a noun. {roll} is like (4, 5).
    return say_as("given to someone's function", "Roll: {roll}.", roll=str(roll))


def _in_brief(error: Exception) -> str:
    kind, words = type(error).__name__, str(error)
    return joined(": ", [kind, words]) if words else f"{kind}: "
