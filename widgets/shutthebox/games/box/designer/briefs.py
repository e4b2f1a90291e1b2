"""What a design can be asked to do, what a pupil predicts about it, and what is then said."""

from abc import ABC, abstractmethod
from math import inf, ulp
from typing import NamedTuple

from ....engine.rules import Rules
from ....engine.words import uncapitalised
from ....locale import english, percentage, say
from .figures import Figures

# A chance this near to the end of a range is on it, but for floating-point error.
SLACK = 1e-12
SMALLEST_CHANCE = ulp(0)


class Bounds(NamedTuple):
    """A range of figures that includes both of its ends."""

    least: float
    most: float


# The figures that each guess stands for, by its label, from the lowest to the highest.
Guesses = dict[str, Bounds]

# Translators: A guess at a chance, on a short button: the box is never shut.
NEVER = say("Never")


def _under(per_cent: int, least: float = 0) -> Guesses:
    # Translators: A guess at a chance, on a short button: "Under 5%".
    label = say("Under {percentage}", percentage=percentage(str(per_cent)))
    return {label: Bounds(least, per_cent / 100 - SLACK)}


def _between(low: int, high: int) -> Guesses:
    # Translators: A guess at a chance, on a short button: "5% to 20%".
    label = say(
        "{low_percentage} to {high_percentage}",
        low_percentage=percentage(str(low)),
        high_percentage=percentage(str(high)),
    )
    return {label: Bounds(low / 100 - SLACK, high / 100 + SLACK)}


def _over(per_cent: int) -> Guesses:
    # Translators: A guess at a chance, on a short button: "Over 20%".
    label = say("Over {percentage}", percentage=percentage(str(per_cent)))
    return {label: Bounds(per_cent / 100 + SLACK, inf)}


class Brief(ABC):
    """Something that a design is asked to do."""

    label: str
    # What the pupil is asked to make, and the question that they guess the answer to.
    task: str
    question: str
    guesses: Guesses
    needs_skill = False

    @abstractmethod
    def measure(self, found: Figures) -> float:
        """Gives the figure that the pupil guesses."""

    @abstractmethod
    def likely_range(self, found: Figures) -> Bounds:
        """Gives the measure, plus or minus its margin if it was simulated."""

    @abstractmethod
    def is_met(self, rules: Rules, found: Figures) -> bool: ...

    @abstractmethod
    def verdict(self, rules: Rules, found: Figures) -> str:
        """Praises a design that meets the brief, or else says what to change."""

    def right_guess(self, found: Figures) -> str:
        measure = self.measure(found)
        return next(label for label, span in self.guesses.items() if measure <= span.most)

    def reply_to(self, guess: str | None, found: Figures) -> str:
        """Judges a guess. A simulation calls none wrong, as it does not use best play."""
        likely, guessed = self.likely_range(found), self.guesses.get(guess or "")
        if guessed and guessed.least <= likely.most and likely.least <= guessed.most:
            return say("Good guess!")
        answer = uncapitalised(self.right_guess(found))
        if likely.least < likely.most:
            # Translators: {answer} is one of the guesses, such as "under 5%".
            return say("The simulation suggests “{answer}”, but it cannot be sure.", answer=answer)
        # Translators: {answer} is what the pupil should have guessed, such as "under 5%".
        return say("It is “{answer}”.", answer=answer)

    @property
    def guesses_by_english(self) -> dict[str, str]:
        """The guesses' labels by their English, which is what actions and saves hold."""
        return {english(guess): guess for guess in self.guesses}


class OneIn(Brief):
    question = say("With best play, how often is this box shut?")

    def __init__(self, target: int, guesses: Guesses | None = None) -> None:
        self._target = target
        # Translators: The name of a brief: the box is to be shut in about 1 turn out of so many.
        self.label = say("About 1 in {number}", number=target)
        self.task = say("Make a game that is shut about 1 time in {number}.", number=target)
        self.guesses = guesses or {
            NEVER: Bounds(0, 0),
            **_under(5, SMALLEST_CHANCE),
            **_between(5, 20),
            **_over(20),
        }

    def measure(self, found: Figures) -> float:
        return max(found.shut_chance, SMALLEST_CHANCE) if found.can_be_shut else 0

    def likely_range(self, found: Figures) -> Bounds:
        if not found.can_be_shut:
            return Bounds(0, 0)
        chance, margin = self.measure(found), found.shut_margin
        return Bounds(max(chance - margin, SMALLEST_CHANCE), chance + margin)

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return found.one_in == self._target

    def verdict(self, rules: Rules, found: Figures) -> str:
        one_in, target = found.one_in, self._target
        if one_in == target:
            # Translators: "1 in 10" is the chance of shutting the box in the pupil's own game.
            return say("About 1 in {number} hits the target! Is there another way?", number=target)
        if not found.can_be_shut:
            return say("This box can never be shut. Try making the game easier.")
        if one_in is None:
            return say(
                "This box can be shut, but that is too rare to see. Try making the game easier."
            )
        if abs(one_in - target) <= target / 5:
            # Translators: "It" is the game that the pupil is designing.
            easier = say("So close! Make it a tiny bit easier.")
            # Translators: "It" is the game that the pupil is designing.
            harder = say("So close! Make it a tiny bit harder.")
        else:
            # Translators: "1 in 10" is the chance of shutting the box that the pupil is aiming for.
            easier = say("To hit 1 in {number}, make the game easier.", number=target)
            # Translators: "1 in 10" is the chance of shutting the box that the pupil is aiming for.
            harder = say("To hit 1 in {number}, make the game harder.", number=target)
        return easier if one_in > target else harder


class Short(Brief):
    MOST_ROLLS, FEWEST_CARDS, LEAST_CHANCE = 3, 6, 1 / 20

    # Translators: The name of a brief: to invent a game that is soon over.
    label = say("Short")
    task = say(
        "Make a short game: 3 rolls a turn or fewer, on average. "
        "Use at least 6 cards, and let it be shut at least 1 time in 20."
    )
    question = say("How many rolls does a turn take, on average?")

    def __init__(self) -> None:
        self.guesses = {
            # Translators: A guess at how many rolls a turn takes, on a short button.
            say("Up to 2"): Bounds(0, 2),
            # Translators: A guess at how many rolls a turn takes, on a short button.
            say("2 to 3"): Bounds(2, 3),
            # Translators: A guess at how many rolls a turn takes, on a short button.
            say("3 to 5"): Bounds(3, 5),
            # Translators: A guess at how many rolls a turn takes, on a short button.
            say("Over 5"): Bounds(5 + SLACK, inf),
        }

    def measure(self, found: Figures) -> float:
        # The guess is judged by the rounded figure that the page shows.
        return round(found.mean_rolls + SLACK, 1)

    def likely_range(self, found: Figures) -> Bounds:
        rolls, margin = self.measure(found), found.rolls_margin
        return Bounds(rolls - margin, rolls + margin)

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return not self._fault(rules, found)

    def verdict(self, rules: Rules, found: Figures) -> str:
        # Translators: "It" is the pupil's game. A brief is what a designer has been asked to make.
        praise = say("It is short, and it can be won. That meets your brief!")
        return self._fault(rules, found) or praise

    def _fault(self, rules: Rules, found: Figures) -> str:
        if len(rules.full_box) < self.FEWEST_CARDS:
            return say("Your brief needs at least 6 cards.")
        if self.measure(found) > self.MOST_ROLLS:
            # Translators: "That" is a turn of the pupil's game, which takes too many rolls.
            return say("That is too long. What would use up the cards sooner?")
        if found.shut_chance < self.LEAST_CHANCE:
            # Translators: "It" is the game that the pupil is designing.
            return say("It is short, but it is shut less than 1 time in 20. Make it easier to win.")
        return ""


class SkillMatters(Brief):
    LEAST_SKILL = 0.8

    # Translators: The name of a brief: to invent a game that is not just luck.
    label = say("Skill matters")
    task = say(
        "Make a game where skill matters: best play beats random play at least 4 times in 5."
    )
    question = say("Best play and random play have a turn each. How often does best play win?")
    needs_skill = True

    def __init__(self) -> None:
        self.guesses = _under(60) | _between(60, 70) | _between(70, 80) | _over(80)

    def measure(self, found: Figures) -> float:
        return found.skill

    def likely_range(self, found: Figures) -> Bounds:
        return Bounds(found.skill - found.skill_margin, found.skill + found.skill_margin)

    def is_met(self, rules: Rules, found: Figures) -> bool:
        return found.skill >= self.LEAST_SKILL

    def verdict(self, rules: Rules, found: Figures) -> str:
        if self.is_met(rules, found):
            return say("Skill really matters here. That meets your brief!")
        return say("Luck still counts for too much. What would give a player more choices?")


# Saves know each by its key.
BRIEFS: dict[str, Brief] = {
    "one_in_4": OneIn(4, _under(10) | _between(10, 20) | _between(20, 30) | _over(30)),
    "short": Short(),
    "skill": SkillMatters(),
}
