"""What a design can be asked to do, what a pupil predicts about it, and what is then said."""

from abc import ABC, abstractmethod
from math import inf

from ...engine.rules import Rules
from .figures import Figures


class Brief(ABC):
    label: str
    task: str
    question: str
    # Each answer, with the most that it stands for.
    guesses: dict[str, float]
    needs_skill = False

    @abstractmethod
    def measure(self, found: Figures) -> float:
        """What the pupil predicts."""

    @abstractmethod
    def is_met(self, rules: Rules, found: Figures) -> bool: ...

    @abstractmethod
    def verdict(self, rules: Rules, found: Figures) -> str: ...

    def truth(self, found: Figures) -> str:
        return next(name for name, most in self.guesses.items() if self.measure(found) <= most)


class OneIn(Brief):
    question = "With best play, how often is this box shut?"

    def __init__(self, target: int, guesses: dict[str, float] | None = None) -> None:
        self._target, self.label = target, f"About 1 in {target}"
        self.task = f"Make a game that is shut about 1 time in {target}."
        self.guesses = guesses or {"Never": 0, "Under 5%": 0.05, "5% to 20%": 0.2, "Over 20%": inf}

    def measure(self, found: Figures) -> float:
        return found.shut_chance

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return found.one_in == self._target

    def verdict(self, rules: Rules, found: Figures) -> str:
        one_in, target = found.one_in, self._target
        if one_in == target:
            return f"About 1 in {one_in} hits the target! Is there another way?"
        if one_in is None and found.source:
            return "No simulated turn shut this box. Try making the game easier."
        if one_in is None:
            return "This box can never be shut. Try making the game easier."
        if abs(one_in - target) <= target / 5:
            easier, harder = (
                "So close! Make it a tiny bit easier.",
                "So close! Make it a tiny bit harder.",
            )
        else:
            easier = f"To hit 1 in {target}, make the game easier."
            harder = f"To hit 1 in {target}, make the game harder."
        return easier if one_in > target else harder


class Short(Brief):
    MOST_ROLLS, FEWEST_CARDS, LEAST_CHANCE = 3, 6, 1 / 20

    label = "Short"
    task = (
        "Make a short game: 3 rolls a turn or fewer, on average. "
        "Use at least 6 cards, and let it be shut at least 1 time in 20."
    )
    question = "How many rolls does a turn take, on average?"

    def __init__(self) -> None:
        self.guesses = {"Up to 2": 2, "2 to 3": 3, "3 to 5": 5, "Over 5": inf}

    def measure(self, found: Figures) -> float:
        # As the page shows it.
        return round(found.mean_rolls, 1)

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return not self._fault(rules, found)

    def verdict(self, rules: Rules, found: Figures) -> str:
        return self._fault(rules, found) or "It is short, and it can be won. That meets your brief!"

    def _fault(self, rules: Rules, found: Figures) -> str:
        if len(rules.full_box) < self.FEWEST_CARDS:
            return "Your brief needs at least 6 cards."
        if self.measure(found) > self.MOST_ROLLS:
            return "That is too long. What would use up the cards sooner?"
        if found.shut_chance < self.LEAST_CHANCE:
            return "It is short, but it is shut less than 1 time in 20. Make it easier to win."
        return ""


class SkillMatters(Brief):
    LEAST_SKILL = 0.8

    label = "Skill matters"
    task = "Make a game where skill matters: best play beats random play at least 4 times in 5."
    question = "Best play and random play have a turn each. How often does best play win?"
    needs_skill = True

    def __init__(self) -> None:
        self.guesses = {"Under 60%": 0.6, "60% to 70%": 0.7, "70% to 80%": 0.8, "Over 80%": inf}

    def measure(self, found: Figures) -> float:
        return found.skill

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return found.skill >= self.LEAST_SKILL

    def verdict(self, rules: Rules, found: Figures) -> str:
        if self.is_met(rules, found):
            return "Skill really matters here. That meets your brief!"
        return "Luck still counts for too much. What would give a player more choices?"


# Saves know each by its key.
BRIEFS: dict[str, Brief] = {
    "one_in_4": OneIn(4, {"Under 10%": 0.1, "10% to 20%": 0.2, "20% to 30%": 0.3, "Over 30%": inf}),
    "short": Short(),
    "skill": SkillMatters(),
}
