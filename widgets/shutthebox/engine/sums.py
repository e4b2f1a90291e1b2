"""The subset-sum problem: finding and counting the sets of different cards that make a total."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce

Move = tuple[int, ...]
Cards = frozenset[int]

# The biggest box whose sets of cards can all be listed and cached. Twelve cards make 4,095 sets,
# and twenty make a million.
SMALL_BOX = 12


def in_order(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Sorts moves: fewest cards first, then in ascending order."""
    return tuple(sorted(sorted(moves), key=len))


@cache
def ways_to_make(total: int, biggest: int) -> tuple[Move, ...]:
    """Lists every set of different cards, none above `biggest`, that adds up to `total`."""
    return in_order(each_way(total, tuple(range(1, biggest + 1)), biggest))


def ways_from(total: int, showing: Cards) -> tuple[Move, ...]:
    """Lists every set of the cards showing that adds up to `total`, sorted as by `in_order`."""
    biggest = min(total, max(showing, default=0))
    if biggest <= SMALL_BOX:
        return tuple(filter(showing.issuperset, ways_to_make(total, biggest)))
    return _ways_from_a_big_box(total, showing)


@lru_cache(maxsize=16)
def _ways_from_a_big_box(total: int, showing: Cards) -> tuple[Move, ...]:
    """Meets in the middle: joins each set of low cards to the high sets that complete the total.

    Twenty cards have a million sets, but each half has only a thousand.
    """
    cards = sorted(card for card in showing if card <= total)
    low, high = cards[: len(cards) // 2], cards[len(cards) // 2 :]
    high_sets = defaultdict(list)
    for subset in _sets_up_to(total, high):
        high_sets[sum(subset)].append(subset)
    ways = [
        subset + rest
        for subset in _sets_up_to(total, low)
        for rest in high_sets[total - sum(subset)]
    ]
    return tuple(sorted(ways, key=len))


def _sets_up_to(total: int, cards: list[int]) -> list[Move]:
    """Lists the sets that add up to `total` or less. Those with a lower card come first."""
    sets: list[Move] = [()]
    for card in reversed(cards):
        sets = [(card, *rest) for rest in sets if card + sum(rest) <= total] + sets
    return sets


def first_way(total: int, cards: Cards) -> Move:
    """Finds the first of `ways_from` without listing the rest. The cards must make the total."""
    most = next(size for size in range(len(cards) + 1) if can_make(total, cards, size))
    way: Move = ()
    for card in sorted(cards):
        cards -= {card}
        if card <= total and can_make(total - card, cards, most - len(way) - 1):
            way, total = (*way, card), total - card
    return way


def can_make(total: int, cards: Cards, most: int) -> bool:
    """Whether `most` of the cards, or fewer, add up to the total."""
    return bool(_totals_as_bits(cards, most) >> total & 1)


@lru_cache(maxsize=16)
def _totals_as_bits(cards: Cards, most: int) -> int:
    """Returns a bit mask in which bit n is set if `most` of the cards, or fewer, add up to n."""
    if most >= len(cards):
        return reduce(lambda totals, card: totals | totals << card, cards, 1)
    with_at_most = [1] * (most + 1)
    for card in cards:
        for size in range(most, 0, -1):
            with_at_most[size] |= with_at_most[size - 1] << card
    return with_at_most[most]


def each_way(total: int, cards: Move, most: int) -> Iterator[Move]:
    """Lazily yields each set of `most` cards or fewer that makes the total. `cards` must ascend."""
    if total == 0:
        yield ()
    elif most and sum(cards[-most:]) >= total:
        for index in reversed(range(len(cards))):
            card = cards[index]
            if card <= total:
                for others in each_way(total - card, cards[:index], most - 1):
                    yield (*others, card)


@lru_cache(maxsize=8)
def count_the_ways(cards: Cards, most: int) -> Counter[int]:
    """Counts the sets of `most` cards or fewer that make each total, by dynamic programming."""
    by_size: list[Counter[int]] = [Counter({0: 1})] + [Counter() for _ in range(most)]
    for card in cards:
        for size in range(most, 0, -1):
            for total, ways in by_size[size - 1].items():
                by_size[size][total + card] += ways
    return sum(by_size[1:], Counter())
