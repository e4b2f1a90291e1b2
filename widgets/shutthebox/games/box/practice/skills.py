"""The skills that can be practised. Each fact is set as a puzzle, which the engine judges."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod
from typing import NamedTuple

from .... import pictures
from ....drawing.picture import Picture, picture
from ....drawing.shapes import GOLD, INK, Box, Dot, Shape
from ....engine.dice import Roll
from ....engine.rules import Cards, Move, Rules
from ....engine.words import added
from ....locale import joined, say, say_count

# Translators: A kind of mistake, by any pupil: choosing 7 where 5 − 2 was asked for.
ADDED_TO_SUBTRACT = say("Added where the puzzle subtracts")
# Translators: Listed among the kinds of mistake, for any pupil.
ASKED_FOR_A_HINT = say("Asked for a hint")


@dataclass(frozen=True, eq=False)
class Fact:
    """One thing to know, and the position on the box that asks for it."""

    # Such as "5+3". Progress is stored under this, so it must never change.
    key: str
    # The fact as a question and in full: "5 + 3 = ?" and "5 + 3 = 8".
    question: str
    statement: str
    prompt: str
    rules: Rules
    roll: Roll
    showing: Cards
    # Draws the fact's picture, given the cards that the pupil has lifted.
    draw: Callable[[Move], Picture]
    # The card that a bond's puzzle has lifted already.
    given: Move = ()
    is_one_card: bool = True

    @property
    def name(self) -> str:
        """Such as "5 + 3". A pattern of dots is named by its number."""
        return self.statement.partition(" = ")[0] if " = " in self.statement else self.key

    @property
    def answer(self) -> Move:
        """The cards of the shortest right answer."""
        moves = self.rules.moves(self.showing, self.roll)
        move = next(move for move in moves if set(self.given) <= set(move))
        return tuple(card for card in move if card not in self.given)

    def why_not(self, cards: Move) -> str | None:
        return self.rules.why_not(self.showing, self.roll, (*self.given, *cards))

    def slip(self, cards: Move) -> str:
        """Names the kind of mistake that these cards are."""
        if not cards:
            return ASKED_FOR_A_HINT
        # A bond or a total is asked by its number, so choosing what one die shows means nothing.
        roll = (sum(self.roll),) if self.given or len(self.answer) == 3 else self.roll
        return self.rules.move_rule.slip(roll, (*self.given, *cards))

    def example_of(self, cards: Move) -> str:
        """Describes one miss for the teacher, with what the pupil was told."""
        reason = self.why_not(cards) if cards else None
        return joined(": ", [self.name, reason or ASKED_FOR_A_HINT])


class Difference(Fact):
    """The game would also allow the sum, but this puzzle asks only for the difference."""

    @property
    def answer(self) -> Move:
        return (max(self.roll) - min(self.roll),)

    def why_not(self, cards: Move) -> str | None:
        high, low = self.roll
        if cards == self.answer:
            return None
        if cards == (high + low,):
            # Translators: The child added two numbers, where the puzzle asked for a subtraction.
            return say("You added. This time, take {second} away.", second=low)
        # Translators: Tells a young child how to subtract, after a wrong answer.
        return say("Not quite. Start at {first}, and count back {second}.", first=high, second=low)

    def slip(self, cards: Move) -> str:
        if cards == (sum(self.roll),):
            return ADDED_TO_SUBTRACT
        if not cards or cards[0] in self.roll or abs(cards[0] - self.answer[0]) == 1:
            return super().slip(cards)
        return say("Chose neither the sum nor the difference")


class Skill(NamedTuple):
    name: str
    label: str
    # The easiest is first.
    facts: tuple[Fact, ...]
    # The rules of the game that ends a round.
    game: Rules


def _rules(variation: int, cards: int, dice: int = 2) -> Rules:
    return Rules(variation, cards=cards, dice=dice, doubles_end_turn=False)


def _frame(filled: int, size: int) -> Picture:
    """Draws counters in a frame of `size` squares, so that the empty squares can be counted."""
    across, side = 6 if size == 12 else 5, 30
    shapes: list[Shape] = []
    for index in range(size):
        x, y = 1 + index % across * side, 1 + index // across * side
        shapes.append(Box(x, y, side, side, corner=0))
        if index < filled:
            shapes.append(Dot(x + side / 2, y + side / 2, 11, GOLD, INK))
    words = say_count(
        # Translators: Describes a picture of counters in a grid, which has {size} squares.
        "A frame for {size}, with {count} counter.",
        "A frame for {size}, with {count} counters.",
        filled,
        size=size,
    )
    return picture(across * side + 2, size // across * side + 2, shapes, words)


def _dots(number: int) -> Fact:
    rules, dots = _rules(1, 6, dice=1), say_count("{count} dot", "{count} dots", number)
    prompt = say("How many dots? Choose that card.")

    def draw(chosen: Move) -> Picture:
        """Each numeral stands over its die, for the child to match."""
        keys = (pictures.above(pictures.cards([n]), pictures.dice(n), gap=4) for n in range(1, 7))
        return pictures.beside(*keys, gap=8)

    return Fact(str(number), "?", dots, prompt, rules, (number,), rules.full_box, draw)


def _sum(high: int, low: int) -> Fact:
    rules = _rules(3, 12)
    return Fact(
        f"{high}+{low}",
        f"{high} + {low} = ?",
        f"{high} + {low} = {high + low}",
        say("Add {first} and {second}. Choose the card for the answer.", first=high, second=low),
        rules,
        (high, low),
        rules.full_box,
        lambda chosen: pictures.ten_frame(high, low),
    )


def _difference(high: int, low: int) -> Fact:
    rules = _rules(2, 12)
    return Difference(
        f"{high}-{low}",
        f"{high} − {low} = ?",
        f"{high} − {low} = {high - low}",
        # Translators: A subtraction, for a young child: "What is 5 take away 2?"
        say("What is {first} take away {second}? Choose that card.", first=high, second=low),
        rules,
        (high, low),
        rules.full_box,
        lambda chosen: pictures.number_line(high, -low, top=6),
    )


def _bonds(total: int, cards: int) -> Iterable[Fact]:
    """The box has only one of each card, so a double is left to the skill of adding."""
    rules = _rules(3, cards)
    for given in sorted(range(1, total), key=lambda card: (min(card, total - card), -card)):
        rolls = [(first, total - first) for first in range(1, 7) if 1 <= total - first <= first]
        if 2 * given != total:
            yield Fact(
                f"{given}+?={total}",
                f"{given} + ? = {total}",
                f"{given} + {total - given} = {total}",
                # Translators: {card} is the number on a card that is lifted already.
                say("{card} and what make {total}? Choose that card.", card=given, total=total),
                rules,
                # Neither die may show the answer.
                next(roll for roll in rolls if given not in roll),
                rules.full_box,
                lambda chosen, given=given: _frame(given, total),  # type: ignore[misc]
                given=(given,),
            )


def _total(cards: Move) -> Fact:
    rules, total = _rules(3, 9), sum(cards)
    roll, showing = ((total + 1) // 2, total // 2), frozenset(cards)
    for spare in sorted(rules.full_box - showing):
        if len(showing) < 5 and len(rules.moves(showing | {spare}, roll)) == 1:
            showing |= {spare}
    return Fact(
        "+".join(map(str, cards)),
        f"? + ? + ? = {total}",
        f"{added(cards)} = {total}",
        say("Choose three cards that add up to {total}.", total=total),
        rules,
        roll,
        showing,
        lambda chosen: pictures.bar_model(chosen, total),
        is_one_card=False,
    )


def _product(high: int, low: int) -> Fact:
    # With a 10 and a 20, any answer is just its tens and its ones, and needs no hard adding.
    rules = replace(_rules(4, 20), start=(*range(1, 11), 20))
    return Fact(
        f"{high}x{low}",
        f"{high} × {low} = ?",
        f"{high} × {low} = {high * low}",
        say(
            "What is {first} times {second}? Choose cards that add up to the answer.",
            first=high,
            second=low,
        ),
        rules,
        (high, low),
        rules.full_box,
        lambda chosen: pictures.array(low, high),
        is_one_card=False,
    )


def _skills() -> Iterable[Skill]:
    pairs = [(high, low) for low in range(1, 7) for high in range(low, 7)]
    threes = sorted((cards for cards in combinations(range(1, 7), 3) if sum(cards) <= 12), key=sum)

    def bonds(total: int, game: Rules) -> Skill:
        # Translators: A skill: the pairs of numbers that add up to {total}.
        label = say("Bonds to {total}", total=total)
        return Skill(f"bonds_to_{total}", label, tuple(_bonds(total, game.cards)), game)

    # Translators: A skill: seeing how many dots a die has.
    yield Skill("dots", say("Reading dots"), tuple(map(_dots, range(1, 7))), _rules(1, 6))
    yield bonds(5, _rules(3, 6, dice=1))
    # Adding 1 is easiest, and then doubling.
    pairs.sort(key=lambda pair: (pair[1] > 1, pair[0] != pair[1], sum(pair)))
    sums = tuple(_sum(*pair) for pair in pairs)
    yield Skill("adding", say("Adding two dice"), sums, _rules(3, 9))
    pairs.sort(key=lambda pair: (min(pair[1], pair[0] - pair[1]), pair[0]))
    differences = tuple(_difference(high, low) for high, low in pairs if high > low)
    # Translators: A skill: subtracting one die from the other.
    yield Skill("differences", say("Differences"), differences, _rules(2, 9))
    yield bonds(10, _rules(3, 10))
    yield bonds(12, _rules(3, 12))
    # Translators: A skill: choosing three cards that add up to a total.
    yield Skill("totals", say("Making a total"), tuple(map(_total, threes)), _rules(3, 9))
    products = tuple(_product(*pair) for pair in sorted(pairs, key=prod) if 1 not in pair)
    # Translators: A skill: multiplying two dice.
    yield Skill("products", say("Products"), products, _rules(4, 12))


# In the order in which a pupil climbs through them.
SKILLS: Mapping[str, Skill] = {skill.name: skill for skill in _skills()}
FACTS: Mapping[str, Fact] = {fact.key: fact for skill in SKILLS.values() for fact in skill.facts}
SKILL_OF: Mapping[str, Skill] = {fact.key: one for one in SKILLS.values() for fact in one.facts}
