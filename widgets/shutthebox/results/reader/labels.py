"""Whether a row's label looks like those of the pupils above it."""

import re
from collections.abc import Callable, Sequence

from .words import NOBODY, PERSON, TURN

LONGEST_NAME = 3


def could_be_a_name(label: str) -> bool:
    """True of "Ann" and "Ann Lee", and false of "Boxes shut" and "Week:"."""
    words = label.split()
    if not words or len(words) > LONGEST_NAME or label.endswith((":", "=", "?", "؟")):
        return False
    return not (words[0][0].isupper() and words[-1][0].islower())


def unlike_the_names(labels: Sequence[str], meaning: Callable[[str], str]) -> set[str]:
    """Such as "Table 1", "Red table" and "IQR", wherever they come in a list of names."""
    odd = [label for label in labels if label and not _is_spelt_as_a_name(label, meaning(label))]
    named = len([label for label in labels if label])
    return set(odd) if len(odd) < named / 2 else set()


def _is_spelt_as_a_name(label: str, word: str) -> bool:
    if PERSON.fullmatch(word) or TURN.fullmatch(word) or NOBODY.fullmatch(word):
        return False
    initials = [part[0] for part in label.split()]
    ends = initials[0] + initials[-1]
    if any(map(str.isupper, ends)) and any(map(str.islower, ends)):
        return False
    return not (re.search(r"[\d:=?]", label) or (label.isupper() and len(label) > 2))


class Labels:
    def __init__(self, labels: Sequence[str]) -> None:
        self.all_given = len(labels) > 1 and all(labels)
        self._known = set(labels)
        self._all_names = all(could_be_a_name(label) for label in labels if label)
        patterns = {_pattern_of(label) for label in labels if label}
        self._pattern = patterns.pop() if len(patterns) == 1 and len(self._known) > 1 else ""

    def fits(self, label: str) -> bool:
        """Whether it is plainly one more of the same."""
        if label and label in self._known:
            return True
        return bool(self._pattern) and _pattern_of(label) == self._pattern

    def stands_out(self, label: str) -> bool:
        if not label:
            return self.all_given
        if self.fits(label):
            return False
        if self._pattern or self._known == {""}:
            return True
        return self._all_names and not could_be_a_name(label)


def _pattern_of(label: str) -> str:
    """What "Pupil A" and "Pupil B" share, or two dates, or two numbers."""
    words = re.sub(r"\d+", "0", label.lower()).split()
    if len(words) > 1 or "0" in "".join(words):
        return words[0]
    return ""
