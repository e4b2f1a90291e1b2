"""Questions about Camp Dice."""

from fractions import Fraction

from .. import pictures
from ..drawing.picture import Picture, picture
from ..drawing.shapes import GOLD, GREY, INK, NONE, PALE, Box, Dot, Label, Line, Shape
from ..engine.arguments import checks_arguments
from ..engine.camp_rules import CampRules
from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.words import exact_chance, percent
from ..locale import listed, say, say_count, sentences
from ..runtime.page import current_page
from .chance import MOST_TRIES, QuestionWithTies, nearest_whole_numbers
from .question import Question, without_the_answer


@checks_arguments
def chance_all_safe(dice: int) -> Question:
    """Asks for the probability that 1 to 5 dice are all safe in Camp Dice: each a 4, 5 or 6.

    >>> from shutthebox import questions
    >>> questions.chance_all_safe(2).answer
    Fraction(1, 4)
    """
    check_choice("dice", dice, range(1, 6))
    chance = Fraction(1, 2) ** dice
    if dice == 1:
        return Question(
            # Translators: In Camp Dice, a die is "safe" if it costs no marker: a 4, 5 or 6.
            say("You roll one die. What is the probability that it is safe?"),
            chance,
            wrong={Fraction(1, 6): say("That is for just one number. How many numbers are safe?")},
            explain=say("4, 5 and 6 are safe, and 3/6 = 1/2."),
        )
    return Question(
        # Translators: In Camp Dice, a die is "safe" if it costs no marker: a 4, 5 or 6.
        say_count(
            "You roll {count} die. What is the probability that every one is safe?",
            "You roll {count} dice. What is the probability that every one is safe?",
            dice,
        ),
        chance,
        wrong={
            Fraction(1, dice + 1): say("Those outcomes are not equally likely. List every order."),
            Fraction(1, 2): say("That is for one die. Each extra die must be safe as well."),
        },
        explain=f"{' × '.join(['1/2'] * dice)} = {chance}.",
    )


@checks_arguments
def best_seat(rules: CampRules) -> Question:
    """Asks which seat has the best chance of winning Camp Dice.

    >>> from shutthebox import CampRules, questions
    >>> questions.best_seat(CampRules(players=2)).answer
    'Seat 2'
    """
    from ..maths.camp_chain import camp_odds

    odds = current_page().worked_out(camp_odds, rules)
    seats = {
        # Translators: A place at the table. Seat 1 rolls first.
        say("Seat {number}", number=number): chance
        for number, chance in enumerate(odds.win_chances, start=1)
    }
    best = max(seats, key=seats.__getitem__)
    # Each of the two estimates may be out by the margin.
    ties = [seat for seat, chance in seats.items() if seats[best] - chance <= 2 * odds.margin]
    # Translators: An answer to "Where would you sit?"
    no_difference = say("It makes no difference")
    if odds.exact:
        chances = listed(map(exact_chance, odds.win_chances))
        truth = say("The exact chances, starting with seat 1, are {chances}.", chances=chances)
    else:
        chances = listed(map(percent, odds.win_chances))
        truth = say("The estimated chances, starting with seat 1, are {chances}.", chances=chances)
    if len(ties) > 1:
        # Translators: {seats} is a list, such as "Seat 9 and Seat 10". One of them is the best.
        too_close = say("The simulation cannot choose between {seats}.", seats=listed(ties))
        truth = sentences(truth, too_close)
    return QuestionWithTies(
        say_count(
            "There is {count} player, and seat 1 rolls first. Where would you sit?",
            "There are {count} players, and seat 1 rolls first. Where would you sit?",
            rules.players,
        ),
        best,
        ties=[*ties, no_difference] if len(ties) == len(seats) else ties,
        choices=[*seats, no_difference],
        picture=_three_at_a_table() if rules.players == 3 else None,
        explain=sentences(truth, say("Why? Think about when you can lose markers.")),
    )


@checks_arguments
def markers_left(holding: int, roll: Roll) -> Question:
    """Asks how many markers a Camp Dice player has left after this roll of five dice.

    >>> from shutthebox import questions
    >>> questions.markers_left(3, (1, 4, 5, 3, 6)).answer
    1
    """
    paid = CampRules(markers=10).pay(holding, roll)
    the_rule = say("Each 1, 2 or 3 costs a marker, while you have any.")
    return Question(
        say_count(
            "You have {count} marker and roll these dice. How many do you have left?",
            "You have {count} markers and roll these dice. How many do you have left?",
            holding,
        ),
        paid.left,
        picture=pictures.dice(*roll),
        wrong=without_the_answer(paid.left, dict.fromkeys(range(holding + 6), the_rule)),
        # Translators: How many markers go to the next player, the one before, and the middle.
        explain=say(
            "{forward} forward, {back} back and {kitty} to the kitty.",
            forward=paid.forward,
            back=paid.back,
            kitty=paid.kitty,
        ),
    )


@checks_arguments
def fair_share(players: int, games: int) -> Question:
    """Asks how many of so many fair games each player should expect to win.

    >>> from shutthebox import questions
    >>> questions.fair_share(3, 60).answer
    20
    """
    check_choice("players", players, range(1, MOST_TRIES + 1))
    check_choice("games", games, range(1, MOST_TRIES + 1))
    # Translators: What is played, in "4 friends play {games}." Nobody has a better chance in one.
    played = say_count("{count} fair game", "{count} fair games", games)
    chance = f"1/{players}"
    share, *ties = nearest_whole_numbers(Fraction(games) / players)
    return QuestionWithTies(
        # Translators: {games} is such as "100 fair games".
        say_count(
            "{count} friend plays {games}. About how many should each of them win?",
            "{count} friends play {games}. About how many should each of them win?",
            players,
            games=played,
        ),
        share,
        ties=ties,
        explain=say("Each one's chance is {fraction}.", fraction=chance),
    )


def _three_at_a_table() -> Picture:
    """Draws where a 1, a 2 and a 3 send seat 1's markers. The lesson's text says it in words."""
    shapes: list[Shape] = [Dot(170, 142, 26, PALE, INK), Dot(170, 142, 17, NONE, GREY)]
    # Each arrow runs from seat 1, and has two strokes for its head.
    arrows = {
        1: (Line(204, 34, 82, 70), Line(286, 104, -13, -3), Line(286, 104, -5, -12)),
        2: (Line(136, 34, -82, 70), Line(54, 104, 13, -3), Line(54, 104, 5, -12)),
        3: (Line(170, 52, 0, 60), Line(170, 112, -7, -10), Line(170, 112, 7, -10)),
    }
    for face, (x, y) in {1: (228, 48), 2: (82, 48), 3: (155, 62)}.items():
        shapes += [*arrows[face], *pictures.dice(face).scaled(0.58).at(x, y)]
    for seat, (x, y) in {1: (140, 1), 2: (279, 112), 3: (1, 112)}.items():
        shapes += [Box(x, y, 60, 48), Label(x + 30, y + 15, str(seat), 20)]
        shapes += [Dot(x + 14 + 16 * marker, y + 36, 6, GOLD, INK) for marker in range(3)]
    return picture(340, 170, shapes, "")
