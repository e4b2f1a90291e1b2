"""The rules written a second time, by brute force, so that no test trusts the engine."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

from hypothesis import strategies as st

from shutthebox import Rules


def allowed(variation, showing, roll, doubles_end_turn=False, most=None):
    if doubles_end_turn and len(roll) >= 2 and min(roll) == max(roll):
        return []
    return [
        cards
        for size in range(1, len(showing) + 1)
        for cards in combinations(sorted(showing), size)
        if size <= (most or size) and fits(variation, cards, roll)
    ]


def fits(variation, cards, roll):
    if callable(variation):
        return variation(roll, cards)
    if variation == 1:
        return set(cards) <= set(roll)
    if variation == "one_card":
        return len(cards) == 1 and (cards[0] in roll or cards[0] == sum(roll))
    if len(roll) == 1:
        return sum(cards) == roll[0] and (variation != 2 or len(cards) == 1)
    if variation in (3, 4):
        return sum(cards) == (sum(roll) if variation == 3 else prod(roll))
    a, b = roll
    if variation == 2:
        return set(cards) in ({a, b}, {a + b}, {abs(a - b)})
    return sum(cards) in (a + b, a - b, b - a, a * b, Fraction(a, b), Fraction(b, a))


def score(scoring, left, roll):
    if not left or scoring == "sum":
        return sum(left)
    if scoring == "count":
        return len(left)
    total = 0
    for number in roll if scoring == "concatenate" else sorted(left):
        total = total * (10 if number < 10 else 100) + number
    return total


def value_of_play(cards, rolls_for, moves_for, score_for, pick_shut=max, pick_score=min):
    """The chance of shutting and the mean score, for any game at all, by plain recursion."""

    @cache
    def value(showing):
        if not showing:
            return Fraction(1), Fraction(score_for(showing, (1, 2)))
        shut, mean, rolls = 0, 0, rolls_for(showing)
        for roll in rolls:
            after = [value(showing - set(move)) for move in moves_for(showing, roll)]
            after = after or [(Fraction(0), Fraction(score_for(showing, roll)))]
            shut += pick_shut([one for one, _ in after])
            mean += pick_score([one for _, one in after])
        return shut / len(rolls), mean / len(rolls)

    return value(frozenset(cards))


def turn_of(rules):
    """The cards to start with; and for any cards, each way to throw, as [(roll, moves), ...]."""

    @cache
    def throws(showing):
        counts = {rules.dice}
        if rules.one_die_when_low and sum(showing) <= rules.sides:
            counts = {1}
        if rules.one_die_choice and all(card <= rules.sides for card in showing):
            counts.add(1)
        doubles, most = rules.doubles_end_turn, rules.cards_per_move
        return {
            count: [
                (roll, allowed(rules.variation, showing, roll, doubles, most))
                for roll in product(range(1, rules.sides + 1), repeat=count)
            ]
            for count in counts
        }

    return frozenset(rules.start or range(1, rules.cards + 1)), throws


def best_of_a_turn(rules, worth, pick):
    """`worth(score, is_shut)` is what an ending is worth. Gives the value of any cards."""
    _, throws = turn_of(rules)

    @cache
    def value(showing):
        return pick(by_dice(showing).values()) if showing else Fraction(worth(0, True))

    def by_dice(showing):
        return {
            count: sum(
                pick(value(showing - set(move)) for move in moves)
                if moves
                else Fraction(worth(score(rules.scoring, showing, roll), False))
                for roll, moves in rolls
            )
            / len(rolls)
            for count, rolls in throws(showing).items()
        }

    value.by_dice = by_dice
    return value


def follow(rules, moves_taken, dice_taken):
    """The chance of each score, and the mean rolls. What is taken is equally likely."""
    full, throws = turn_of(rules)
    scores, mean_rolls, reach = defaultdict(int), 0, defaultdict(int, {full: Fraction(1)})
    while reach:
        showing = max(reach, key=len)
        here = reach.pop(showing)
        if not showing:
            scores[0] += here
            continue
        mean_rolls += here
        counts = sorted(throws(showing))
        counts = dice_taken(showing, counts) if counts[1:] else counts
        for rolls in (throws(showing)[count] for count in counts):
            chance = here / len(counts) / len(rolls)
            for roll, moves in rolls:
                if not moves:
                    scores[score(rules.scoring, showing, roll)] += chance
                for move in (taken := moves_taken(roll, moves) if moves else ()):
                    reach[showing - set(move)] += chance / len(taken)
    return dict(scores), mean_rolls


def duel_of(rules, turns):
    """The first player's chance, by turns played and both totals, and then by the cards."""
    full, _ = turn_of(rules)

    @cache
    def turn(played, first, second):
        is_first = played % 2 == 0

        def worth(points, is_shut):
            if is_shut and rules.shut_wins:
                return 1 if is_first else 0
            ours, theirs = (first + points, second) if is_first else (first, second + points)
            if played + 1 < 2 * turns:
                return turn(played + 1, ours, theirs)(full)
            return 1 if ours < theirs else Fraction(1, 2) if ours == theirs else 0

        return best_of_a_turn(rules, worth, max if is_first else min)

    return turn


def odd_total_or_first_die(roll, cards):
    return sum(cards) == sum(roll) + 1 or cards == roll[:1]


def house_rules(seed, most_cards=6, most_sides=4):
    """A mix of every setting. A big box starts with just a few of its cards."""
    luck = random.Random(seed)
    variation = luck.choice([1, 2, 3, 4, "one_card", "any_operation", odd_total_or_first_die])
    cards, start = luck.randint(1, most_cards), None
    if luck.random() < 0.4:
        cards = luck.randint(2, 9 if callable(variation) else luck.choice([9, 20]))
        start = luck.sample(range(1, cards + 1), luck.randint(1, min(cards, most_cards)))
    one_die = luck.choice([None, "one_die_when_low", "one_die_choice", "one_die_choice"])
    return Rules(
        variation,
        luck.choice(["sum", "concatenate", "digital", "count"]),
        cards,
        luck.randint(2, most_sides),
        luck.random() < 0.4,
        dice=luck.choice([1, 2, 2] if variation in (2, "any_operation") else [1, 2, 3, 3]),
        start=start,
        cards_per_move=luck.choice([None, None, 1, 2, 3]),
        shut_wins=luck.random() < 0.5,
        **({one_die: True} if one_die else {}),
    )


any_rules = st.builds(
    Rules,
    variation=st.integers(1, 4),
    scoring=st.sampled_from(["sum", "concatenate", "digital"]),
    cards=st.integers(1, 12),
    sides=st.integers(2, 12),
    doubles_end_turn=st.booleans(),
    one_die_when_low=st.booleans(),
)

any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def camp_turn(held, seat, roll):
    """Everyone's markers after a roll, and the next seat that has any."""
    held = list(held)
    for number, step in ((1, 1), (2, -1), (3, None)):
        paid = min(roll.count(number), held[seat])
        held[seat] -= paid
        if step:
            held[(seat + step) % len(held)] += paid
    while not held[seat := (seat + 1) % len(held)]:
        pass
    return held, seat
