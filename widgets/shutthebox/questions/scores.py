"""Questions about scoring."""

from collections.abc import Collection

from .. import pictures
from ..engine.arguments import checks_arguments
from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.errors import SettingError
from ..engine.game import Game
from ..engine.names import shown_name
from ..engine.rules import Rules
from ..engine.scoring import HOW_TO_SCORE, USUAL_SCORINGS, why_not_the_score, working
from ..locale import Text, joined, listed, say, say_count, sentences
from .answers import NO, YES
from .question import Order, Question
from .signs import NO_SIGN, SIGNS


@checks_arguments
def example_game() -> Game:
    """Returns a finished game of three players, in which each usual scoring has its own winner.

    >>> from shutthebox import questions
    >>> questions.example_game().totals
    {'Red': 3, 'Blue': 6, 'Green': 4}
    """
    game = Game(Rules(variation=3, cards=6, doubles_end_turn=False), players=3)
    turns: list[tuple[dict[Roll, tuple[int, ...]], Roll]] = [
        ({(3, 3): (6,), (4, 1): (5,), (3, 4): (3, 4)}, (6, 2)),
        ({(4, 5): (4, 5), (2, 4): (1, 2, 3)}, (5, 2)),
        ({(5, 6): (5, 6), (3, 3): (2, 4)}, (2, 5)),
    ]
    for moves, last_roll in turns:
        for roll, move in moves.items():
            game.roll(roll)
            game.turn_over(move)
        game.roll(last_roll)
    return game


def rescored(game: Game, scoring: str) -> dict[str, int]:
    """Returns each player's total, had the same turns been scored another way."""
    rules = game.rules.with_settings({"scoring": scoring})
    return {
        name: sum(rules.score(turn.left, turn.roll) for turn in game.finished if turn.seat == seat)
        for seat, name in enumerate(game.players)
    }


def lowest(totals: dict[str, int]) -> list[str]:
    """Lists the players who have the lowest total."""
    return [name for name, total in totals.items() if total == min(totals.values())]


@checks_arguments
def join_the_dice(tens: int, ones: int) -> Question:
    """Asks for the number that two dice make as tens and ones.

    >>> from shutthebox import questions
    >>> questions.join_the_dice(5, 2).explain
    '5 tens and 2 ones = 52.'
    """
    roll, number = (tens, ones), Rules(scoring="concatenate").score({1}, (tens, ones))
    return Question(
        # Translators: To "join" is to write side by side, as digits: 4 and 5 make 45.
        say(
            "Join the dice. The first die is the tens and the second is the ones. "
            "What is the number?"
        ),
        number,
        picture=pictures.dice(*roll),
        wrong={
            other: why_not_the_score("concatenate", {1}, roll, other)
            for other in range(100)
            if other != number
        },
        explain=joined(" ", [working("concatenate", {1}, roll), f"{number}."]),
        solution=pictures.beside(pictures.dice(*roll), pictures.tens_and_ones(number), gap=30),
    )


@checks_arguments
def which_is_less(first: int, second: int) -> Question:
    """Asks which of two scores, each from 1 to 99, is lower. Both are drawn as tens and ones.

    >>> from shutthebox import questions
    >>> questions.which_is_less(52, 25).explain
    '25 has fewer tens than 52, so it is less.'
    """
    low, high = sorted((first, second))
    if low // 10 < high // 10:
        why_not = say(
            "Count the tens. {high} has more of them, so it is the higher score.", high=high
        )
        explain = say("{low} has fewer tens than {high}, so it is less.", low=low, high=high)
    else:
        # Translators: "Ones" are units, in place value.
        why_not = say(
            "Count the ones. {high} has more of them, so it is the higher score.", high=high
        )
        # Translators: "Ones" are units, in place value.
        explain = say("{low} has fewer ones than {high}, so it is less.", low=low, high=high)
    drawn = (
        pictures.above(pictures.tens_and_ones(number), pictures.caption(str(number), 20))
        for number in (first, second)
    )
    return Question(
        say("The lowest score wins. Which score would you rather have?"),
        str(low),
        choices=(str(first), str(second)),
        picture=pictures.beside(*drawn, gap=50),
        wrong={str(high): why_not},
        explain=explain,
    )


@checks_arguments
def lowest_score_first(*scores: int) -> Order:
    """Asks for two-digit scores to be put in order, from the winner's up.

    >>> from shutthebox import questions
    >>> questions.lowest_score_first(52, 25, 61, 16).answer
    (16, 25, 52, 61)
    """
    for score in scores:
        check_choice("Each score", score, range(10, 100))
    return Order(
        say("Put these scores in order. Start with the lowest."),
        sorted(scores),
        hint=say("Look at the tens first. If they are the same, look at the ones."),
        wrong={
            # Translators: A two-digit number is in the wrong place in an order.
            score: say("Look again at {score}. How many tens has it?", score=score)
            for score in scores
            if [other // 10 for other in scores].count(score // 10) == 1
        },
    )


@checks_arguments
def the_score(scoring: str, left: Collection[int], roll: Roll) -> Question:
    """Asks for a turn's score, from the cards `left` and the `roll` that ended the turn.

    >>> from shutthebox import questions
    >>> questions.the_score("digital", {1, 4}, (6, 2)).answer
    14
    """
    score = Rules(scoring=scoring).score(left, roll)
    return Question(
        sentences(HOW_TO_SCORE[scoring], say("What is the score?")),
        score,
        picture=pictures.beside(pictures.cards(left), pictures.dice(*roll), gap=24),
        wrong={
            other: why_not_the_score(scoring, left, roll, other)
            for other in range(100)
            if other != score
        },
        explain=joined(" ", [working(scoring, left, roll), f"{score}."]),
    )


@checks_arguments
def who_wins(game: Game, scoring: str) -> Question:
    """Asks who wins a finished game of one turn each, under this scoring.

    >>> from shutthebox import questions
    >>> questions.who_wins(questions.example_game(), "digital").answer
    'Blue'
    """
    picture, totals = _final_positions(game), rescored(game, scoring)
    winner, *sharing = lowest(totals)
    if sharing:
        raise SettingError(f"{listed([winner, *sharing])} would share the win. Use another game.")
    named = {_as_a_choice(name): total for name, total in totals.items()}
    # Translators: One of a list: "Red scores 3 and Blue scores 6." A player may be of any gender.
    each = (say("{name} scores {score}", name=name, score=total) for name, total in named.items())
    return Question(
        sentences(HOW_TO_SCORE[scoring], say("Work out everyone's score. Who wins?")),
        _as_a_choice(winner),
        choices=tuple(named),
        picture=picture,
        wrong={
            # Translators: A player may be of any gender.
            name: say("{name} scores {score}. Somebody scores less.", name=name, score=total)
            for name, total in named.items()
            if total != totals[winner]
        },
        explain=joined("", [listed(each), "."]),
    )


@checks_arguments
def does_scoring_matter(game: Game) -> Question:
    """Asks whether another scoring would change who wins a finished game of one turn each.

    >>> from shutthebox import questions
    >>> questions.does_scoring_matter(questions.example_game()).answer
    'Yes'
    """
    winners = {label: tuple(lowest(rescored(game, name))) for name, label in USUAL_SCORINGS.items()}
    each = (
        # Translators: {scoring} is a way of scoring, such as "Add the cards": if you do that, this
        # player wins. The count is how many players are in {names}.
        say_count(
            "{scoring}, and {names} wins.",
            "{scoring}, and {names} wins.",
            len(names),
            scoring=label,
            names=listed(map(shown_name, names)),
        )
        for label, names in winners.items()
    )
    return Question(
        say("This game has finished. If we score it a different way, could somebody else win?"),
        YES if len(set(winners.values())) > 1 else NO,
        choices=(YES, NO),
        picture=_final_positions(game),
        explain=sentences(*each),
    )


def _as_a_choice(name: str) -> str:
    """Returns a player's name as a choice. Choices are saved, so it gains no bidi controls."""
    shown = shown_name(name)
    return shown if isinstance(shown, Text) else name


def _final_positions(game: Game) -> pictures.Picture:
    """Draws each player's cards left and last roll."""
    if not game.over or game.turns > 1:
        raise SettingError("Use a finished game of one turn each.")
    rows = (
        pictures.beside(
            SIGNS.get(game.players[turn.seat], NO_SIGN),
            pictures.caption(_as_a_choice(game.players[turn.seat]), width=66),
            pictures.cards(turn.left, game.rules.cards),
            pictures.dice(*turn.roll, sides=game.rules.sides),
        )
        for turn in game.finished
    )
    return pictures.above(*rows)
