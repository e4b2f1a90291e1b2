"""The few words that the reader knows. Where a sheet uses others, its shape and its arithmetic
decide, or else the teacher is asked. So a word is added here only to save a question.
glossary.py turns other languages' words into these."""

import re
from typing import NamedTuple

from ...engine.camp_rules import CampRules
from ...engine.checks import default_name
from ...engine.rules import Rules

COLOURS_KNOWN = 8


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b({words})\b")


ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|final"
NUMBERS = (
    "zero|nought|nil|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    "|(twen|thir|for|fif|six|seven)ty([ -]?[a-z]+)?"
)
TURN = _any_of("turns?|go|goes|rounds?|games?|try|tries|attempts?")
PERSON = _any_of("names?|pupil|student|child|player|table|group|team")
EQUIPMENT = _any_of("die|dice|rolls?|cards?|moves?|markers?")
GUESS = _any_of("guess(ed)?|predict[a-z]*|estimated?|expected|think|target")
# What a register has beside a name.
DETAIL = _any_of("age|old|year|class|id|no|number|date|day|week|time|minutes|seconds|rank|place")
NOBODY = _any_of("winners?|example|teacher")
AWAY = _any_of("absent|away|ill|sick")
SUMMARY = _any_of(
    "(sub)?totals?|sum|overall|altogether|mean|average|avg|median|mode|range|count|st ?d ?(ev)?"
    "|deviation|lowest|highest|minimum|maximum|worst"
)
# Each of these is also somebody's name.
SUMMARY_OR_NAME = _any_of("min|max|best")
# What a summary's label may have as well, and still be nothing else.
FILLER = _any_of("class|grand|our|the|of|all|standard|dev|scores?|points|games|wins")
TALLY = _any_of("frequency|frequencies|freq|tally")
HOW_MANY = _any_of("f|count|times|how many|how often|number|no|pupils|children|students|people")
# "Points" is not among them, as it is also what one score is called.
PLURAL = _any_of("scores|results|winners|seats")
WINNING = _any_of("winners?|winning|won|wins?")
_NUMBERING = re.compile(rf"\d+(st|nd|rd|th)?|\b({ORDINALS}|one|two|three|four|five)\b")


class Vocabulary(NamedTuple):
    # A heading that names the results and nothing else, and one that has such a word in it.
    heading: re.Pattern[str]
    mention: re.Pattern[str]
    # A heading that leaves no doubt that its column is a tally's.
    tally: re.Pattern[str]
    # One result, with words round it, as in "Seat 3".
    labelled: re.Pattern[str] | None
    # Words that stand for a result, and so must not pass for "absent".
    in_words: re.Pattern[str]


_COLOURS = "|".join(default_name(seat).lower() for seat in range(COLOURS_KNOWN))
VOCABULARIES = {
    Rules.RESULT: Vocabulary(
        heading=re.compile(r"(turn |my |final )?(scores?|points|results?)( ?[:(].*)?"),
        mention=_any_of("scores?|scored|points|results?"),
        tally=TALLY,
        labelled=None,
        in_words=re.compile(rf".*\bshut\b.*|[oil]o?|{NUMBERS}"),
    ),
    CampRules.RESULT: Vocabulary(
        heading=re.compile(r"(winning |winner's )?seats?|winners?( seat)?|won by|results?"),
        mention=_any_of("seats?|winners?|who won|won by|results?"),
        tally=_any_of("frequency|frequencies|freq|tally|wins|(games|times) won"),
        labelled=re.compile(
            r"(?:wins for )?(?:seat|player|p) ?#?(\d{1,3})(?: wins| won)?"
            r"|(\d{1,3})(?:st|nd|rd|th)(?: player| seat)?"
        ),
        in_words=re.compile(rf"[il]|(seat )?({NUMBERS}|{ORDINALS}|{_COLOURS})( seat| player)?"),
    ),
}


def numbered_stem(heading: str) -> str | None:
    """What "Turn 1", "2nd go" and "Turn 3 (last)" have in common. None if it has no number."""
    if not _NUMBERING.search(heading):
        return None
    words = _NUMBERING.sub(" ", re.sub(r"\(.*\)", " ", heading))
    return " ".join(re.findall(r"\w+", TURN.sub("turn", words)))


def is_only_a_summary(label: str) -> bool:
    """True of "Class mean", but not of "Sum Yi"."""
    rest = FILLER.sub("", SUMMARY.sub("", label))
    return bool(SUMMARY.search(label)) and not re.search(r"\w", rest)
