"""Errors whose messages a beginner can read. None of them changes a game."""

from ..locale import as_asked


class GameError(ValueError):
    """Anything that the package refuses to do."""

    def __str__(self) -> str:
        return as_asked(super().__str__())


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
