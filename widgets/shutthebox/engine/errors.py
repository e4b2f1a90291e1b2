"""The package's errors, and the sentences that report a fault in an author's own code.

The messages are written for beginners. A game that raises one of these is left unchanged.
"""

from ..locale import in_notebook_language, joined, say, say_as


class GameError(ValueError):
    """The base of every error that this package raises. It is a `ValueError`.

    >>> from shutthebox import Game, GameError
    >>> try:
    ...     Game().turn_over(3)
    ... except GameError as error:
    ...     print(error)
    Roll the dice first.
    """

    def __str__(self) -> str:
        return in_notebook_language(super().__str__())


class SettingError(GameError):
    """A setting has a value that it cannot take.

    >>> from shutthebox import Rules
    >>> Rules(cards=50)
    Traceback (most recent call last):
    shutthebox.engine.errors.SettingError: cards must be a whole number from 1 to 20, not 50.
    """


class OwnRulesError(SettingError):
    """An author's own function or subclass cannot be followed. The message names the code."""


class TooBigError(SettingError):
    """An exact answer would take too much time or memory. It is a `SettingError`.

    >>> from shutthebox import Rules, TooBigError, solve
    >>> try:
    ...     solve(Rules(variation=3, cards=20), exact=True)
    ... except TooBigError:
    ...     print("Use decimals.")
    Use decimals.
    """


class MoveError(GameError):
    """A roll or a move was refused: the base of `InvalidMoveError` and `IllegalMoveError`.

    >>> from shutthebox import Game, MoveError
    >>> try:
    ...     Game().roll(1, 2, 3)
    ... except MoveError as error:
    ...     print(error)
    A roll is one die or two, like (4, 5), not (1, 2, 3).
    """


class InvalidMoveError(MoveError):
    """What was given is not cards or dice at all.

    >>> from shutthebox import Game
    >>> Game().roll(7, 1)
    Traceback (most recent call last):
    shutthebox.engine.errors.InvalidMoveError: A die shows a number from 1 to 6, not 7.
    """


class IllegalMoveError(MoveError):
    """The cards or dice are real ones, but the rules do not allow them now.

    >>> from shutthebox import Game, Rules
    >>> game = Game(Rules(variation=3))
    >>> roll = game.roll(4, 5)
    >>> game.turn_over(1, 7)
    Traceback (most recent call last):
    shutthebox.engine.errors.IllegalMoveError: 1 + 7 makes 8. You need 9.
    """


class SaveError(GameError):
    """A save cannot be read: it is damaged, too big, or from a newer release.

    >>> from shutthebox import Game, SaveError
    >>> try:
    ...     Game.from_json("{}")
    ... except SaveError as error:
    ...     print(error)
    This is not a saved 'shutthebox/game': its format is missing.
    """


class StrategyError(GameError):
    """A strategy raised an error, or did not return one of the moves.

    >>> from shutthebox import Rules, StrategyError, evaluate
    >>> def always_nine(showing, roll, moves):
    ...     return (9,)
    >>> try:
    ...     evaluate(Rules(cards=6), always_nine)
    ... except StrategyError as error:
    ...     print(str(error).splitlines()[0])
    always_nine returned (9,), which is not one of the moves.
    """


class ResultsError(GameError):
    """A sheet of results cannot be read, or could be read only by guessing.

    >>> from shutthebox import ResultsError, Rules, read_results
    >>> try:
    ...     read_results("no-such-file.csv", Rules())
    ... except ResultsError:
    ...     print("Nothing was added.")
    Nothing was added.
    """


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
    """Says which roll a function was given when it went wrong."""
    # Translators: "Roll" is a noun. {roll} is like (4, 5).
    return say_as("given to someone's function", "Roll: {roll}.", roll=str(roll))


def _in_brief(error: Exception) -> str:
    kind, words = type(error).__name__, str(error)
    return joined(": ", [kind, words]) if words else f"{kind}: "
