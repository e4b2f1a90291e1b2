"""The rules written a second time, by brute force, so that no test trusts the engine."""

from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from shutthebox import Rules


def allowed(variation, showing, roll, doubles_end_turn=False):
    if doubles_end_turn and len(roll) == 2 and roll[0] == roll[1]:
        return []
    return [
        cards
        for size in range(1, len(showing) + 1)
        for cards in combinations(sorted(showing), size)
        if fits(variation, cards, roll)
    ]


def fits(variation, cards, roll):
    if len(roll) == 1:
        return sum(cards) == roll[0] and (variation > 2 or len(cards) == 1)
    a, b = roll
    if variation == 1:
        return set(cards) <= {a, b}
    if variation == 2:
        return set(cards) in ({a, b}, {a + b}, {abs(a - b)})
    return sum(cards) == (a + b if variation == 3 else a * b)


def score(scoring, left, roll):
    if not left or scoring == "sum":
        return sum(left)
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
