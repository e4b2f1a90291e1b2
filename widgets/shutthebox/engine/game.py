"""A game of Shut the Box: players taking turns under one set of rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from ..locale import joined, listed, say, say_count
from .checks import check_choice, whole_number
from .dice import Roll, is_double, throw, throw_one_of, unpacked
from .errors import IllegalMoveError, InvalidMoveError, SettingError
from .names import check_players, shown_name
from .own_rules import allowed_moves, has_a_move, possible_rolls, starting_cards
from .picture import cards as card_row
from .picture import game_picture
from .recorded import Event, RecordedGame, saved_rules
from .rules import Cards, Move, Rules
from .words import quoted

PLAYERS = range(1, 9)
TURNS = range(1, 21)
NOTHING_TO_UNDO = say("There is no move to undo. A roll cannot be taken back.")

Ending = Literal["shut", "double", "no move"]


class PlayedMove(NamedTuple):
    """A move that was made, with the cards showing and the roll at the time."""

    showing: Cards
    roll: Roll
    move: Move


@dataclass(frozen=True)
class Turn:
    """A finished turn of Shut the Box, as listed in `Game.finished`.

    `seat` is who played, counting from 0. `left` is the cards left, `roll` the last roll, and
    `rolls` how many there were. `ending` is "shut", "double" or "no move". `arranged` says whether
    the cards were set by hand, and `steps` lists the moves.

    >>> from shutthebox import Game, Rules
    >>> game = Game(Rules(cards=3))
    >>> roll = game.roll(5, 6)
    >>> turn = game.finished[0]
    >>> sorted(turn.left), turn.ending, turn.score
    ([1, 2, 3], 'no move', 6)
    """

    seat: int
    left: Cards
    roll: Roll
    rolls: int
    ending: Ending
    score: int
    arranged: bool
    steps: tuple[PlayedMove, ...]


@dataclass(frozen=True)
class _State:
    """All that changes in a game. It is replaced whole, so a refused move changes nothing."""

    showing: Cards
    dice: Roll = ()
    # The roll's moves: () if it is time to roll, or None if there are some that are not yet listed.
    moves: tuple[Move, ...] | None = ()
    rolls: int = 0
    arranged: bool = False
    steps: tuple[PlayedMove, ...] = ()
    finished: tuple[Turn, ...] = ()
    events: tuple[Event, ...] = ()


class Game(RecordedGame):
    """A game of Shut the Box: roll, turn cards over, and keep the score.

    `players` is a number or a list of names, and each has so many `turns`. A `seed` makes the dice
    repeatable. When a turn ends it is scored at once, and the next player has a full box.

    >>> from shutthebox import Game, Rules
    >>> game = Game(Rules(variation=3, cards=9))
    >>> game.roll(4, 5)
    (4, 5)
    >>> game.turn_over(1, 8)
    >>> sorted(game.showing)
    [2, 3, 4, 5, 6, 7, 9]
    """

    FORMAT = "game"
    VERSION = 1

    def __init__(
        self,
        rules: Rules | None = None,
        players: int | Sequence[str] = 1,
        turns: int = 1,
        seed: int | None = None,
    ) -> None:
        super().__init__(check_players(players, PLAYERS), seed)
        if not isinstance(rules, Rules | None):
            raise SettingError(f"Give the rules like Rules(variation=3), not {quoted(rules)}.")
        self._rules = rules or Rules()
        self._turns: int = check_choice("turns", turns, TURNS)
        self._state = _State(starting_cards(self._rules))
        self._before_move: _State | None = None

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def turns(self) -> int:
        """How many turns each player has."""
        return self._turns

    @property
    def events(self) -> tuple[Event, ...]:
        return self._state.events

    @property
    def showing(self) -> Cards:
        """The cards that have not been turned over in this turn."""
        return self._state.showing

    @property
    def dice(self) -> Roll:
        """The latest roll of this turn. Empty before the first."""
        return self._state.dice

    @property
    def rolls(self) -> int:
        """How many rolls this turn has had."""
        return self._state.rolls

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves to choose from. Empty when it is time to roll."""
        state = self._state
        return self.rules.moves(state.showing, state.dice) if state.moves is None else state.moves

    @property
    def must_move(self) -> bool:
        """Whether there are `moves`. This does not list them, as a big box has thousands."""
        return self._state.moves != ()

    @property
    def steps(self) -> tuple[PlayedMove, ...]:
        """This turn's moves, since it started or since the cards were last set by hand."""
        return self._state.steps

    @property
    def finished(self) -> tuple[Turn, ...]:
        """The turns played so far, in order."""
        return self._state.finished

    @property
    def over(self) -> bool:
        return self._ends_with(self.finished)

    @property
    def won_by_shutting(self) -> bool:
        """Whether a shut box has ended the game, under the rule `shut_wins`."""
        return self._was_won_by_shutting(self.finished)

    @property
    def seat(self) -> int:
        """Whose turn it is, counting from 0. Once the game is over, who played last."""
        if self.over:
            return self.finished[-1].seat
        return len(self.finished) % len(self.players)

    @property
    def player(self) -> str:
        """The name of the player in `seat`."""
        return self.players[self.seat]

    @property
    def scores(self) -> dict[str, tuple[int, ...]]:
        """Each player's score for each finished turn."""
        every = tuple([turn.score for turn in self.finished])
        return {name: every[seat :: len(self.players)] for seat, name in enumerate(self.players)}

    @property
    def totals(self) -> dict[str, int]:
        """Each player's total score so far, by name."""
        return {name: sum(scores) for name, scores in self.scores.items()}

    @property
    def winners(self) -> tuple[str, ...]:
        """Everyone with the lowest total, unless a shut box has won. Empty until the end."""
        if self.won_by_shutting:
            return (self.player,)
        totals = self.totals
        lowest = min(totals.values())
        return tuple(name for name in totals if self.over and totals[name] == lowest)

    @property
    def can_undo(self) -> bool:
        """Whether the last thing that happened was a move, which `undo` can take back."""
        return self._before_move is not None

    def can_turn_over(self, cards: Iterable[int]) -> bool:
        """Whether these cards are one of the `moves`."""
        state, move = self._state, tuple(sorted(cards))
        if state.moves is None:
            return self.rules.why_not(state.showing, state.dice, move) is None
        return move in state.moves

    def roll(self, *dice: int | Iterable[int], count: int | None = None) -> Roll:
        """Throws the dice, or takes the numbers on real ones. Returns the roll.

        Where the rules give a choice, `count=1` throws one die.
        """
        self._refuse_if_over()
        state, rules = self._state, self.rules
        if self.must_move:
            raise IllegalMoveError(
                # Translators: {dice} is like "4 and 5".
                say(
                    "You rolled {dice} and there is a move. Turn cards over before you roll again.",
                    dice=listed(state.dice),
                )
            )
        choices = rules.dice_choices(state.showing)
        roll = rules.check_roll(unpacked(dice)) if dice else ()
        count = (len(roll) or choices[-1]) if count is None else whole_number(count)
        if count is None or count not in choices or (roll and len(roll) != count):
            raise IllegalMoveError(_say_how_many_dice(rules, choices))
        if not roll:
            roll = self._throw(count)
        if "rolls" in rules.own_methods and roll not in possible_rolls(rules, count):
            # Translators: {dice} is like "1 and 5".
            raise IllegalMoveError(say("This game's dice never show {dice}.", dice=listed(roll)))
        rules.move_rule.check_again(roll)
        moves = self._moves_to_keep(roll)
        state = replace(state, dice=roll, moves=moves, rolls=state.rolls + 1)
        if moves == ():
            on_a_double = rules.stops_on(roll) and is_double(roll)
            state = self._scored(state, "double" if on_a_double else "no move")
        self._record(state, Event("typed" if dice else "roll", roll))
        return roll

    def turn_over(self, *cards: int | Iterable[int]) -> None:
        """Makes a move, such as `turn_over(1, 8)`. Raises a `MoveError` if it is not allowed."""
        self._refuse_if_over()
        state = self._state
        given: tuple[Any, ...] = unpacked(cards)
        move = self.rules.check_cards(given)
        if not self.must_move:
            raise IllegalMoveError(say("Roll the dice first."))
        if reason := self.rules.why_not(state.showing, state.dice, given):
            raise IllegalMoveError(reason)
        played = PlayedMove(state.showing, state.dice, tuple(sorted(move)))
        # A subclass's `why_not` may miss a move that its `moves` leave out, and `moves` decides.
        if state.moves is not None and played.move not in state.moves:
            raise IllegalMoveError(self.rules.move_rule.why_not(state.dice, given))
        state = replace(state, showing=state.showing - move, moves=(), steps=(*state.steps, played))
        if not state.showing:
            state = self._scored(state, "shut")
        self._record(state, Event("move", played.move))

    def undo(self) -> None:
        """Takes back the last move, whoever made it, until the dice are rolled again."""
        if self._before_move is None:
            raise IllegalMoveError(NOTHING_TO_UNDO)
        self._state, self._before_move = self._before_move, None
        self._changed()

    def arrange(self, showing: Iterable[int]) -> None:
        """Sets the cards showing by hand, ready for a roll. The turn is then `arranged`."""
        self._refuse_if_over()
        cards = self.rules.check_cards(showing)
        if not cards:
            raise InvalidMoveError(say("Leave at least one card showing."))
        if self.rules.start and (others := cards - self.rules.full_box):
            # Translators: {card} is the number on it.
            raise InvalidMoveError(say("This game does not use card {card}.", card=min(others)))
        state = replace(self._state, showing=cards, dice=(), moves=(), arranged=True, steps=())
        self._record(state, Event("arrange", tuple(sorted(cards))))

    def __repr__(self) -> str:
        return f"<Game: {self._caption()}; showing {sorted(self.showing)}>"

    def _repr_svg_(self) -> str:
        lines = [self._caption()]
        if self.finished:
            lines += [
                joined(": ", [shown_name(name), total]) for name, total in self.totals.items()
            ]
        row = card_row(self.showing, self.rules.cards)
        return game_picture(row, self.dice, self.rules.sides, lines)

    def _caption(self) -> str:
        if self.over:
            return say("Game over, won by {names}", names=listed(map(shown_name, self.winners)))
        name = shown_name(self.player)
        if self.must_move:
            # Translators: It is this player's turn to choose cards.
            return say("{name} to move", name=name)
        return say("{name} to roll", name=name)

    def _refuse_if_over(self) -> None:
        if self.over:
            raise IllegalMoveError(say("The game is over. Start a new one to play again."))

    def _throw(self, count: int) -> Roll:
        moment = self.seed, len(self.finished), self.rolls
        if "rolls" in self.rules.own_methods:
            return throw_one_of(*moment, possible_rolls(self.rules, count))
        return throw(*moment, count, self.rules.sides)

    def _moves_to_keep(self, roll: Roll) -> tuple[Move, ...] | None:
        """Returns the value of `_State.moves` for this roll.

        Only a subclass's moves are listed at once, so that a fault in them refuses the roll.
        """
        if self.rules.own_methods:
            return allowed_moves(self.rules, self.showing, roll)
        return None if has_a_move(self.rules, self.showing, roll) else ()

    def _was_won_by_shutting(self, finished: Sequence[Turn]) -> bool:
        return self.rules.shut_wins and bool(finished) and finished[-1].ending == "shut"

    def _ends_with(self, finished: Sequence[Turn]) -> bool:
        is_the_last = len(finished) == len(self.players) * self.turns
        return is_the_last or self._was_won_by_shutting(finished)

    def _scored(self, state: _State, ending: Ending) -> _State:
        """Returns the state after this turn is scored, with a full box unless the game is over."""
        score = self.rules.score(state.showing, state.dice)
        turn = Turn(
            self.seat,
            state.showing,
            state.dice,
            state.rolls,
            ending,
            score,
            state.arranged,
            state.steps,
        )
        finished = (*state.finished, turn)
        if self._ends_with(finished):
            return replace(state, finished=finished)
        return _State(starting_cards(self.rules), finished=finished)

    def _record(self, state: _State, event: Event) -> None:
        """Commits a new state with the event that led to it, and tells the watchers."""
        self._before_move = self._state if event.kind == "move" else None
        self._state = replace(state, events=(*self.events, event))
        self._changed()

    def _settings(self) -> dict[str, Any]:
        return {"rules": self.rules.to_saved(), "turns": self.turns}

    @classmethod
    def _from_settings(cls, saved: dict[str, Any]) -> Self:
        rules = saved_rules(Rules, saved)
        return cls(rules, saved["players"], saved["turns"], saved["seed"])

    def _replay(self, kind: str, numbers: list[int]) -> None:
        match kind:
            case "roll":
                has_a_choice = len(self.rules.dice_choices(self.showing)) > 1
                self.roll(count=len(numbers) if has_a_choice else None)
            case "typed":
                self.roll(numbers)
            case "move":
                self.turn_over(numbers)
            case "arrange":
                self.arrange(numbers)
            case _:
                # Translators: About a damaged save. Keep the quoted words in English.
                raise InvalidMoveError(say("An event is 'roll', 'typed', 'move' or 'arrange'."))


def _say_how_many_dice(rules: Rules, choices: tuple[int, ...]) -> str:
    if len(choices) > 1:
        # Translators: {some} is a choice, such as "1 or 2". The last number decides the form.
        return say_count(
            "Roll {some} die.", "Roll {some} dice.", choices[-1], some=listed(choices, "or")
        )
    (count,) = choices
    if count > 1 and rules.one_die_choice:
        return say_count(
            "Roll {count} die. You may choose one when no card above {card} is showing.",
            "Roll {count} dice. You may choose one when no card above {card} is showing.",
            count,
            card=rules.sides,
        )
    if count == 2:
        # Translators: Keep roll(1, 2), which is Python.
        return say("Roll two dice, like roll(1, 2).")
    if count == 1 < rules.dice and "dice_count" not in rules.own_methods:
        return say("The cards add up to {total} or less, so roll just one die.", total=rules.sides)
    return say_count("Roll {count} die now.", "Roll {count} dice now.", count)
