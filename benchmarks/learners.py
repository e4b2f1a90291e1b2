"""Three kinds of simulated learner, who all forget. They are models, and not children.

Their figures are our own guesses, and were fixed before the rule for choosing facts was written.
Do not change them to suit that rule. Times are in days, and facts are numbered from the easiest.
"""

import math
import random
from abc import ABC, abstractmethod

MINUTE = 1 / (24 * 60)
# The chance of working out a fact that is not recalled, with the whole picture and with none.
WITH_THE_PICTURE, WITH_NONE = 0.55, 0.1
# The chance of tapping the wrong card, for a fact that is recalled.
CARELESS = 0.03


class Learner(ABC):
    def __init__(self, facts: int, chance: random.Random) -> None:
        self.chance = chance
        head_start = chance.uniform(0.1, 0.6)
        hardness = [index / (facts - 1) for index in range(facts)]
        # An easier fact is more likely to be known already, and is learnt faster.
        self.already = [chance.random() < 2 * head_start * (1 - hard) for hard in hardness]
        pace = chance.uniform(0.7, 1.3)
        self.ease = [pace * (1.3 - 0.6 * hard) * chance.uniform(0.8, 1.2) for hard in hardness]

    @abstractmethod
    def _memory_of(self, fact: int, now: float) -> float:
        """Gives the chance of recalling a fact that was not known at the start."""

    @abstractmethod
    def _study(self, fact: int, now: float, was_recalled: bool) -> None:
        """Learns from a puzzle, which always ends with the right move."""

    def recall(self, fact: int, now: float) -> float:
        return 1 if self.already[fact] else self._memory_of(fact, now)

    def answer(self, fact: int, now: float, picture: float) -> bool:
        """Says whether the first try is right. `picture` is 1 for the whole picture, 0 for none."""
        was_recalled = self.chance.random() < self.recall(fact, now)
        self._study(fact, now, was_recalled)
        worked_out = WITH_NONE + picture * (WITH_THE_PICTURE - WITH_NONE)
        return self.chance.random() < (1 - CARELESS if was_recalled else worked_out)


class HalfLife(Learner):
    """Memory halves in a fixed time. Recalling a fact that had nearly gone lengthens that most."""

    def __init__(self, facts: int, chance: random.Random) -> None:
        super().__init__(facts, chance)
        self._last_seen: dict[int, float] = {}
        self._half_life: dict[int, float] = {}

    def _memory_of(self, fact: int, now: float) -> float:
        if fact not in self._last_seen:
            return 0
        return float(0.5 ** ((now - self._last_seen[fact]) / self._half_life[fact]))

    def _study(self, fact: int, now: float, was_recalled: bool) -> None:
        before, ease = self._half_life.get(fact, 0), self.ease[fact]
        effort = 1 - self._memory_of(fact, now)
        grown = before * (1.1 + 4 * ease * effort) if was_recalled else 0.8 * before
        self._half_life[fact], self._last_seen[fact] = max(grown, 1.5 * ease), now


class PowerLaw(Learner):
    """Each meeting leaves a trace that fades as a power of time, and faster if it came too soon.

    The form is that of Pavlik and Anderson (Cognitive Science 29, 2005).
    """

    def __init__(self, facts: int, chance: random.Random) -> None:
        super().__init__(facts, chance)
        # Each trace's time, and its rate of decay.
        self._traces: list[list[tuple[float, float]]] = [[] for _ in range(facts)]

    def _strength(self, fact: int, now: float) -> float:
        traces = self._traces[fact]
        return self.ease[fact] * sum(float(((now - at) / MINUTE) ** -rate) for at, rate in traces)

    def _memory_of(self, fact: int, now: float) -> float:
        strength = self._strength(fact, now)
        return 1 / (1 + math.exp((-1.3 - math.log(strength)) / 0.25)) if strength else 0

    def _study(self, fact: int, now: float, was_recalled: bool) -> None:
        self._traces[fact].append((now, 0.2 + 0.25 * self._strength(fact, now)))


class AllOrNone(Learner):
    """A fact is learnt all at once, or else held for minutes. A learnt fact may be lost any day."""

    def __init__(self, facts: int, chance: random.Random) -> None:
        super().__init__(facts, chance)
        self._last_seen: dict[int, float] = {}
        self._learnt: set[int] = set()

    def _memory_of(self, fact: int, now: float) -> float:
        since = now - self._last_seen.get(fact, -math.inf)
        return float(0.995**since if fact in self._learnt else 0.5 ** (since / (3 * MINUTE)))

    def _study(self, fact: int, now: float, was_recalled: bool) -> None:
        if not was_recalled:
            self._learnt.discard(fact)
        if self.chance.random() < (0.1 if was_recalled else 0.3) * self.ease[fact]:
            self._learnt.add(fact)
        self._last_seen[fact] = now


KINDS: list[type[Learner]] = [HalfLife, PowerLaw, AllOrNone]
