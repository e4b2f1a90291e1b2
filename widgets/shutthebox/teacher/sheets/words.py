"""The words that the reader knows. Each pattern is matched against a `glossary.meaning`.

Where a sheet uses other words, its shape decides, or else the teacher is asked.
"""

import re
from functools import cache
from typing import NamedTuple

from ...games.common.spec import SheetPatterns
from ...games.registry import specs
from .glossary import is_translated, meaning
from .numbers import whole_number


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)({words})(?!\S)")


TURN = _any_of("turns?|go|goes|rounds?|games?|try|tries|attempts?")
PERSON = _any_of("(sur)?names?|pupil|student|child|player|table|group|team")
# Headings over numbers that are not results.
DETAIL = _any_of(
    "age|old|year|class|form|section|id|no|number|date|day|week|lesson|time|timestamp|minutes"
    "|seconds|rank|place|position|players|room|period|term|die|dice \\d|rolls?|throws|moves?"
    "|markers?"
)
GUESS = _any_of("guess(ed)?|predict[a-z]*|estimated?|expected|think|target")
SUMMARY = _any_of(
    "(sub)?totals?|sum|overall|altogether|mean|average|ave|avg|median|mode|range|st ?d ?(ev)?"
    "|deviation|lowest|highest|minimum|maximum|worst|possible|cumulative|relative|percentage|%|×"
)
# Each of these may label a summary, but may also be a child's name.
MAX = _any_of("min|max|best")
# Words that may surround a summary's name in its label, as in "class mean".
FILLER = _any_of(
    r"class|grand|our|the|of|for|all|standard|dev|scores?|points|games|wins|table|\d+( [a-z])?"
)
# A row with one of these in its label may be no pupil's.
NOT_A_NAME = _any_of(
    "winners?|example|e g|teacher|count|middle|typical|spread|top|bottom|most|least|out of|cards"
    "|scores?|points|results?|frequency|tally|wins|how many|times|target|shut|pupils|children"
    "|mrs?|ms|miss|^names?|^pupil$"
)
ABSENT = _any_of(
    "absent|absence|abs|away|ill|sick|off|missing|missed|excused|holiday|n a|na|dnp|not (here|in)"
    "|(did not|didn t) play|no score"
)
# Headings over anything that may say who was away.
REGISTER = _any_of("present|attend[a-z]*|here|absent|status|notes?|comments?|remarks?")
SHUT = _any_of("shut|zero|nil|nought")
NOT_A_REGISTER = (SUMMARY, GUESS, PERSON, SHUT)
HOW_MANY = _any_of("f|count|times|how many|how often|number|no|pupils|children|students|people")
# "Points" is not among these, as it is also what one score is called.
PLURAL = _any_of("scores|results|winners|turns|games")
_NUMBERING = _any_of(
    r"\d+( (st|nd|rd|th|a|o|er))?|nth|first|second|third|fourth|fifth|sixth|last|final"
    r"|one|two|three|four|five|six|(?<=\S )[a-e]$"
)


class Vocabulary(NamedTuple):
    """A game's `SheetPatterns`, compiled."""

    heading: re.Pattern[str]
    mention: re.Pattern[str]
    tally: re.Pattern[str]
    labelled: re.Pattern[str] | None = None

    def is_a_heading(self, words: str) -> bool:
        is_numbered = numbered_stem(words) == "turn"
        return is_numbered or any(
            pattern.search(words) for pattern in (self.heading, self.mention, self.tally)
        )

    def is_of_another_game(self, words: str) -> bool:
        is_known = any(re.fullmatch(spec.result.patterns.heading, words) for spec in specs())
        return is_known and not self.heading.fullmatch(words)

    def result_in(self, text: str) -> int | None:
        number = whole_number(text)
        if number is None and self.labelled and (found := self.labelled.fullmatch(meaning(text))):
            return int(found[1] or found[2])
        return number


@cache
def vocabulary_of(patterns: SheetPatterns) -> Vocabulary:
    return Vocabulary(
        re.compile(patterns.heading),
        _any_of(patterns.mention),
        _any_of(patterns.tally),
        re.compile(patterns.labelled) if patterns.labelled else None,
    )


def numbered_stem(words: str) -> str | None:
    """Strips a heading's numbering: "turn 1" and "2 nd go" give "turn". None if it has none."""
    if not _NUMBERING.search(words):
        return None
    return "turn" if TURN.search(words) else " ".join(_NUMBERING.sub("", words).split())


def names_a_detail(heading: str) -> bool:
    """Whether a heading is over details. True of "age" and "die 1", but not of "turn 1"."""
    is_numbered = numbered_stem(heading) not in (None, "die", "dice", "roll", "date")
    is_a_detail = DETAIL.search(heading) or PERSON.search(heading) or TURN.fullmatch(heading)
    return bool(is_a_detail) and not is_numbered and not PLURAL.search(heading)


def says_how_many(heading: str) -> bool:
    """Whether a heading counts results. True of "number of pupils", but not "number of rolls"."""
    return bool(HOW_MANY.search(heading)) and not DETAIL.search(HOW_MANY.sub("", heading))


def is_not_a_name(label: str) -> bool:
    # The Arabic for "age" is also the name Omar.
    is_a_detail = (
        DETAIL.match(meaning(label)) or TURN.match(meaning(label))
    ) and not is_translated(label)
    return bool(is_a_detail or NOT_A_NAME.search(meaning(label)))


def is_only_a_summary(words: str) -> bool:
    """Whether a label can only be a summary's. True of "class mean", but not of "sum yi"."""
    return bool(SUMMARY.search(words)) and not FILLER.sub("", SUMMARY.sub("", words)).strip()


def is_an_absence(text: str) -> bool:
    return not text.strip("-–—. ") or bool(ABSENT.search(meaning(text)))


def may_be_a_typo(text: str) -> bool:
    """Whether a word may stand for a number, as "shut" does, or an "o" typed for a 0."""
    return bool(re.fullmatch(r"[oOl]|[oOlI]\d+", text) or SHUT.fullmatch(meaning(text)))
