"""Errors whose messages a beginner can read. None of them changes a game."""

from ..locale import in_notebook_language, joined, say, say_as


class GameError(ValueError):
    """Anything that the package refuses to do."""

    def __str__(self) -> str:
        return in_notebook_language(super().__str__())


class SettingError(GameError):
    """A setting has a value that it cannot take."""


class OwnRulesError(SettingError):
    """Someone's own function or subclass cannot be followed here. The message names it."""


class TooBigError(SettingError):
    """An exact answer would take too much time or memory."""


class MoveError(GameError):
    """A roll or a move was refused."""


class InvalidMoveError(MoveError):
    """What was given is not cards or dice at all."""


class IllegalMoveError(MoveError):
    """The cards or dice are real ones, but the rules do not allow them now."""


class SaveError(GameError):
    """A saved game cannot be read."""


class StrategyError(GameError):
    """A strategy raised an error, or did not return one of the moves."""


class ResultsError(GameError):
    """A class's results cannot be added as they stand."""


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


def given_the_roll(roll: tuple[int, ...]) -> str:
    # Translators: "Roll" is a noun. {roll} is like (4, 5).
    return say_as("given to someone's function", "Roll: {roll}.", roll=str(roll))


def _in_brief(error: Exception) -> str:
    kind, words = type(error).__name__, str(error)
    return joined(": ", [kind, words]) if words else f"{kind}: "
