"""Makes a sheet of what was typed or pasted into the box."""

import re
from collections.abc import Iterator

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import say
from ..kinds import KINDS
from .glossary import meaning
from .numbers import amount, has_a_digit, how_many
from .sheet import LARGEST_FILE, TOO_BIG, Flag, Sheet, cells_in, cleaned
from .tables import TOP_ROWS
from .text_files import sheet_in
from .words import PERSON, SUMMARY, TURN, VOCABULARIES, Vocabulary, is_an_absence, may_be_a_slip

# The board's score table puts this between a player's scores.
DOT = "·"
# A browser copies each row of that table as three lines: the name, the scores and the total.
_SCORE_TABLE_ROW = re.compile(rf"^([^{DOT}\n]+)\n+([^{DOT}\n]*{DOT}.*)\n+(?=[\d–]+$)", re.MULTILINE)
_TOKEN = re.compile(rf"[^\s,;،؛=+:{DOT}]+")
# Where spaces separate the numbers, "9,5" may be a decimal, and so stays whole.
_TOKEN_OR_DECIMAL = re.compile(rf"\d+,\d+(?![,\d])|{_TOKEN.pattern}")
# As in "Ann: 12", "Table 3 - 12" and "1. 12".
_LABEL = re.compile(r"(\D*\d*\s*:(?!\d\d\b)|\D+\d*\s[-–]\s|\d+[.)]\s)")


def typed_sheet(typed: str, rules: GameRules) -> Sheet:
    if len(typed) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    text, known = cleaned(typed.encode(errors="replace").decode()), VOCABULARIES[rules.RESULT]
    if not text.strip():
        raise ResultsError(KINDS[rules.RESULT].nothing_typed)
    if "\t" in text and DOT not in text:
        return sheet_in(text, "\t")
    if _is_csv(text.strip().splitlines()[:TOP_ROWS]):
        return sheet_in(text)
    if getattr(rules, "scoring", "") == "digital" and re.search(r"\d,\d{3}\b", text):
        raise ResultsError(
            say("A comma could mean thousands here. Use spaces between scores instead.")
        )
    lines = _SCORE_TABLE_ROW.sub(r"\1\t\2\t", text).splitlines()
    rows = [_label_and_results(line.strip(), known) for line in lines]
    skipped = 0 if any(row[0] for row in rows) else 1
    flags = {
        (number, place + 1 - skipped): flag
        for number, (line, row) in enumerate(zip(lines, rows, strict=True), start=1)
        for place, flag in _flags(line, row, known)
    }
    cells = cells_in(row[skipped:] for row in rows)
    return Sheet(tuple(cell._replace(flag=flags.get(cell[:2])) for cell in cells), typed=True)


def _is_csv(lines: list[str]) -> bool:
    """Whether it was copied from a CSV file, where spaces do not separate cells."""
    if lines[0].startswith("{") or (len(lines) > 1 and all(";" in line for line in lines)):
        return True
    for line in lines[:-1]:
        cells = [cell.strip() for cell in re.split("[,;،؛]", line)]
        if len(cells) > 1 and all(amount(cell) is None for cell in cells):
            names_a_turn = any(TURN.search(meaning(cell)) for cell in cells[1:])
            if names_a_turn or not has_a_digit(line):
                return True
    return False


def _label_and_results(line: str, known: Vocabulary) -> list[str]:
    """The line's label, which may be blank, and then its other words and numbers."""
    found = _LABEL.match(line)
    if found and (found[0].strip()[-1] in ".)" or known.result_in(found[0].strip(": -–")) is None):
        return [found[0].strip(), *_tokens(line[found.end() :], known)]
    tokens = _tokens(line, known)
    label: list[str] = []
    while tokens and _is_a_word(tokens[0], known, follows_a_word=bool(label)):
        label.append(tokens.pop(0))
    # The 3 of "Table 3 12" is no score.
    last = meaning(label[-1]) if label else ""
    if len(tokens) > 1 and (PERSON.fullmatch(last) or TURN.fullmatch(last)):
        label.append(tokens.pop(0))
    return [" ".join(label), *tokens]


def _tokens(line: str, known: Vocabulary) -> list[str]:
    """Splits a line into words and numbers. "Seat 2" and "total 19" each stay in one piece."""
    pattern = _TOKEN_OR_DECIMAL if re.search(r"\d +\d", line) else _TOKEN
    tokens: list[str] = []
    for token in pattern.findall(line):
        last = tokens[-1] if tokens else ""
        pair = f"{last} {token}"
        is_a_seat = last.isalpha() and pair in line and known.result_in(pair) is not None
        is_a_remark = len(tokens) > 1 and last.isalpha() and has_a_digit(tokens[-2])
        if is_a_seat or (is_a_remark and (last == "x" or SUMMARY.search(meaning(last)))):
            tokens[-1] = pair
        else:
            tokens.append(token)
    return tokens


def _is_a_word(token: str, known: Vocabulary, follows_a_word: bool) -> bool:
    if known.result_in(token) is not None or not token[0].isalpha():
        return False
    # The O of "Pupil O 12" is an initial, but the o of "o 12" is a slip.
    if token.isupper() and token.isalpha() and (follows_a_word or token != "O"):
        return True
    return not (may_be_a_slip(token) or is_an_absence(token) or how_many(token))


def _flags(line: str, row: list[str], known: Vocabulary) -> Iterator[tuple[int, Flag]]:
    """Finds the names in "Ann 12, Ben 7", and the total in "Ann 8 11 1 = 20", by their places."""
    label, *tokens = row
    for place, token in enumerate(row if label else ()):
        # The word that repeats in "Turn 1 Turn 2" is a heading.
        is_a_name = token.isalpha() and token.istitle() and token not in label
        if place == 0 or (is_a_name and _is_a_word(token, known, follows_a_word=False)):
            yield place, Flag.NAME
    numbers = [number for token in tokens if (number := amount(token)) is not None]
    # Seats have no total, and a short run with no name often adds up by chance.
    may_add_up = not known.labelled and len(numbers) > (2 if label else 3)
    is_marked = len(numbers) > 1 and re.search(r"[\d–]\s*[=\t]\s*\d+\s*$", line)
    adds_up = bool(numbers) and amount(tokens[-1]) == sum(numbers[:-1])
    if is_marked and adds_up:
        yield len(tokens), Flag.SUMS_UP
    elif is_marked or (may_add_up and adds_up and numbers[-1]):
        yield len(tokens), Flag.MAYBE_A_TOTAL
