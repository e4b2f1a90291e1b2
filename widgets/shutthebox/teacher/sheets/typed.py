"""Makes a sheet of what was typed or pasted into the box: on each line, a name and results."""

import re
from collections.abc import Iterator

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...locale import say
from .glossary import meaning
from .numbers import amount, has_a_digit, how_many
from .sheet import LARGEST_FILE, TOO_BIG, CellKind, Sheet, cells_in, cleaned
from .text_files import sheet_in
from .words import (
    DETAIL,
    PERSON,
    SUMMARY,
    TURN,
    Vocabulary,
    is_an_absence,
    may_be_a_typo,
    vocabulary_of,
)

# The board's score table puts this between a player's scores.
DOT = "·"
# A browser copies each row of that table as three lines: the name, the scores and the total.
_SCORE_TABLE_ROW = re.compile(rf"^([^{DOT}\n]+)\n+([^{DOT}\n]*{DOT}.*)\n+(?=[\d–]+$)", re.MULTILINE)
# The text of a CSV file has a line of headings, such as "Name,Turn 1" or "Name, Score".
_HEADINGS = re.compile(r"^[^\d\n]*[,;،؛]( [^\W\d][^\d\n]*|[^\W\d].*)\n", re.MULTILINE)
_TOKEN = re.compile(rf"[^\s,;،؛=+:{DOT}]+")
# Where spaces or semicolons separate the numbers, "9,5" may be a decimal, and so stays whole.
_TOKEN_OR_DECIMAL = re.compile(rf"\d+,\d+(?![,\d])|{_TOKEN.pattern}")
# As in "Ann: 12", "Table 3 - 12" and "1. 12".
_LABEL = re.compile(r"(\D*\d*\s*:(?!\d\d\b)|\D+\d*\s[-–]\s|\d+[.)]\s)")


def typed_sheet(typed: str, rules: GameRules) -> Sheet:
    result_kind = spec_for(rules).result
    if len(typed) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    text = cleaned(typed.encode(errors="replace").decode())
    if not text.strip():
        raise ResultsError(result_kind.words.nothing_typed)
    if "\t" in text and DOT not in text:
        return sheet_in(text, "\t")
    if _HEADINGS.search(text) or text.lstrip().startswith("{"):
        return sheet_in(text)
    if result_kind.runs_to_thousands(rules) and re.search(r"\d,\d{3}\b", text):
        raise ResultsError(
            say("A comma could mean thousands here. Use spaces between scores instead.")
        )
    lines = _SCORE_TABLE_ROW.sub(r"\1\t\2\t", text).splitlines()
    vocabulary = vocabulary_of(result_kind.patterns)
    rows = [_label_and_results(line.strip(), vocabulary) for line in lines]
    kinds = {
        (number, column): kind
        for number, (line, row) in enumerate(zip(lines, rows, strict=True), start=1)
        for column, kind in _kinds(line, row, vocabulary)
    }
    cells = tuple(cell._replace(kind=kinds.get(cell[:2])) for cell in cells_in(rows))
    return Sheet(cells, typed=True)


def _label_and_results(line: str, vocabulary: Vocabulary) -> list[str]:
    """Splits a line into its label, which may be empty, and its other words and numbers."""
    pattern = _TOKEN_OR_DECIMAL if re.search(r"\d +\d|;", line) else _TOKEN
    found = _LABEL.match(line)
    # "Seat 1: 3" may say that seat 1 won three times.
    if found and (found[0][-2:-1] in ".)" or vocabulary.result_in(found[0].strip(": -–")) is None):
        return [found[0].strip(), *pattern.findall(line[found.end() :])]
    tokens, label = pattern.findall(line), list[str]()
    # The O of "Pupil O 12" is an initial, but the O of "O 12" is a typo for 0.
    while tokens and (_is_a_word(tokens[0]) or (label and re.fullmatch("[A-Z]", tokens[0]))):
        label.append(tokens.pop(0))
    # The 3 of "Table 3 12" is no score.
    last = meaning(label[-1]) if label else ""
    is_numbered = len(tokens) > 1 and (PERSON.fullmatch(last) or TURN.fullmatch(last))
    if is_numbered and vocabulary.result_in(f"{last} {tokens[0]}") is None:
        label.append(tokens.pop(0))
    return [" ".join(label), *tokens]


def _is_a_word(token: str) -> bool:
    is_a_result = has_a_digit(token) or may_be_a_typo(token) or is_an_absence(token)
    return token[0].isalpha() and not (is_a_result or how_many(token))


def _kinds(line: str, row: list[str], vocabulary: Vocabulary) -> Iterator[tuple[int, CellKind]]:
    """Finds the names in "Ann 12, Ben 7", and the total in "Ann 8 11 1 = 20", by their columns."""
    label, *tokens = row
    yield 1, CellKind.NAME
    for column, token in enumerate(tokens if label else (), start=2):
        is_a_heading = any(
            words.search(meaning(token)) for words in (SUMMARY, TURN, PERSON, DETAIL)
        )
        # A word that repeats, as in "Set 1 Set 2", is a heading too.
        if token.istitle() and _is_a_word(token) and token not in label and not is_a_heading:
            yield column, CellKind.NAME
    numbers = [number for token in tokens if (number := amount(token)) is not None]
    # Seats have no total, and a short run with no name often adds up by chance.
    may_add_up = not vocabulary.labelled and len(numbers) > (2 if label else 3)
    is_set_apart = len(numbers) > 1 and re.search(r"[\d–]\s*[=\t]\s*\d+\s*$", line)
    adds_up = bool(numbers) and amount(tokens[-1]) == sum(numbers[:-1])
    if is_set_apart and adds_up:
        yield len(row), CellKind.SUMS_UP
    elif is_set_apart or (may_add_up and adds_up and numbers[-1]):
        yield len(row), CellKind.MAYBE_A_TOTAL
