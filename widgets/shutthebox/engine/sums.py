"""The sets of different cards that add up to a total."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce

Move = tuple[int, ...]
Cards = frozenset[int]

# Twelve cards make 4,095 sets, which can all be kept. Twenty make a million.
SMALL_BOX = 12


def in_order(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Fewest cards first, then ascending."""
    return tuple(sorted(sorted(moves), key=len))


@cache
def ways_to_make(total: int, biggest: int) -> tuple[Move, ...]:
    """Every set of different cards, none above `biggest`, that adds up to `total`."""
    return in_order(each_way(total, tuple(range(1, biggest + 1)), biggest))


def ways_from(total: int, showing: Cards) -> tuple[Move, ...]:
    biggest = min(total, max(showing, default=0))
    if biggest <= SMALL_BOX:
        return tuple(filter(showing.issuperset, ways_to_make(total, biggest)))
    return _ways_from_a_big_box(total, showing)


@lru_cache(maxsize=16)
def _ways_from_a_big_box(total: int, showing: Cards) -> tuple[Move, ...]:
    """Joins each set of low cards to the sets of high cards that make up the rest of the total.

    Twenty cards have a million sets, but each half has only a thousand.
    """
    cards = sorted(card for card in showing if card <= total)
    low, high = cards[: len(cards) // 2], cards[len(cards) // 2 :]
    high_sets = defaultdict(list)
    for some in _sets_up_to(total, high):
        high_sets[sum(some)].append(some)
    ways = [
        some + rest for some in _sets_up_to(total, low) for rest in high_sets[total - sum(some)]
    ]
    return tuple(sorted(ways, key=len))


def _sets_up_to(total: int, cards: list[int]) -> list[Move]:
    """The sets that add up to `total` or less. A set with a lower card comes before one without."""
    sets: list[Move] = [()]
    for card in reversed(cards):
        sets = [(card, *rest) for rest in sets if card + sum(rest) <= total] + sets
    return sets


def can_make(total: int, cards: Cards, most: int) -> bool:
    """Whether at most so many of the cards add up to the total."""
    return bool(_totals_as_bits(cards, most) >> total & 1)


@lru_cache(maxsize=16)
def _totals_as_bits(cards: Cards, most: int) -> int:
    """Bit n is set if at most so many of the cards add up to n."""
    if most >= len(cards):
        return reduce(lambda totals, card: totals | totals << card, cards, 1)
    with_at_most = [1] * (most + 1)
    for card in cards:
        for size in range(most, 0, -1):
            with_at_most[size] |= with_at_most[size - 1] << card
    return with_at_most[most]


def each_way(total: int, cards: Move, most: int) -> Iterator[Move]:
    """One at a time, each of at most so many of these ascending cards."""
    if total == 0:
        yield ()
    elif most and sum(cards[-most:]) >= total:
        for place in reversed(range(len(cards))):
            card = cards[place]
            if card <= total:
                for others in each_way(total - card, cards[:place], most - 1):
                    yield (*others, card)


@lru_cache(maxsize=8)
def count_the_ways(cards: Cards, most: int) -> Counter[int]:
    """How many ways there are to make each total, without listing them."""
    by_size: list[Counter[int]] = [Counter({0: 1})] + [Counter() for _ in range(most)]
    for card in cards:
        for size in range(most, 0, -1):
            for total, ways in by_size[size - 1].items():
                by_size[size][total + card] += ways
    return sum(by_size[1:], Counter())
