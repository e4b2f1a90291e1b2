"""Makes a sheet of what was typed or pasted into the box."""

import re
from itertools import pairwise

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import say
from ..kinds import KINDS
from .glossary import MOST_LOOKED_AT, Glossary, glossary_for
from .numbers import amount, has_a_digit, strokes
from .sheet import Sheet, cells_in
from .tables import LONGEST_TITLE
from .text_files import sheet_in, text_of
from .words import PERSON, SUMMARY, TURN, VOCABULARIES, numbered_stem

_TOKEN = re.compile(r"(?i)(?:seat|player|turn|go|round|game|try|attempt) ?\d+\b|[^\s,;،؛]+")
_NUMBERED = re.compile(r"(seat|player|turn) \d+(st|nd|rd|th)?|\d+(st|nd|rd|th) (seat|player|turn)")
_LABEL_END = re.compile(r"[:=]| [-–] |(?<=^\d[.)]) |(?<=^\d\d[.)]) ")


def typed_sheet(typed: str, rules: GameRules) -> Sheet:
    text = text_of(typed.encode(errors="replace"))
    if not text.strip():
        raise ResultsError(KINDS[rules.RESULT].nothing_typed)
    if "\t" in text:
        return sheet_in(text, "\t")
    lines = text.strip().splitlines()
    glossary = Glossary([re.split("[,;،؛]", line) for line in lines[:MOST_LOOKED_AT]])
    if _has_csv_headings(lines, glossary):
        return sheet_in(text)
    if _has_decimal_commas(lines):
        return sheet_in(text, ";")
    if getattr(rules, "scoring", "") == "digital" and re.search(r"\d,\d{3}\b", text):
        raise ResultsError(
            say("A comma could mean thousands here. Use spaces between scores instead.")
        )
    rows = [_cells_of(line, rules.RESULT, glossary) for line in text.splitlines()]
    _split_the_headings(rows, rules.RESULT, glossary)
    if not any(row[0] for row in rows):
        rows = [row[1:] for row in rows]
    return Sheet(cells_in(rows), typed=True)


def _has_decimal_commas(lines: list[str]) -> bool:
    """As in "Ola;12;9,5", where semicolons part the cells of every line."""
    is_a_table = len(lines) > 1 and all(";" in line for line in lines if line.strip())
    return is_a_table and any(re.search(r"\d,\d", line) for line in lines)


def _has_csv_headings(lines: list[str], glossary: Glossary) -> bool:
    """Whether it was copied from a CSV file, and so its spaces part no cells."""
    rows = [[cell.strip() for cell in re.split("[,;،؛]", line)] for line in lines]
    for place, row in enumerate(rows[: min(LONGEST_TITLE, len(rows) - 1)]):
        if len(row) < 2 or any(amount(cell) is not None for cell in row):
            continue
        if not any(map(has_a_digit, row)):
            return True
        # "Name, Turn 1" has numbers below it. "Ann 12, Ben 7" has more of the same.
        below = [cell for later in rows[place + 1 : place + LONGEST_TITLE] for cell in later]
        stems = {numbered_stem(glossary.meaning(cell)) for cell in row if cell}
        if (None in stems or len(stems) == 1) and any(amount(one) is not None for one in below):
            return True
    return False


def is_only_numbers(sheet: Sheet, rules: GameRules) -> bool:
    """Whether it is a plain run of results, with no table in it to be puzzled over."""
    if not sheet.typed:
        return False
    glossary = glossary_for(sheet.cells)
    if any(glossary.result_in(one.text, rules.RESULT) is None for one in sheet.cells):
        return False
    seats = [cell for cell in sheet.cells if amount(cell.text) is None]
    counts = sheet.cells[len(seats) :]
    # A line of seats over a line of numbers is a tally.
    if 1 < len(seats) == len(counts) and seats[0].row == seats[-1].row < counts[0].row:
        return False
    firsts = [
        glossary.result_in(one.text, rules.RESULT) or 0 for one in sheet.cells if one.column == 1
    ]
    in_pairs = len(sheet.cells) == 2 * len(firsts) and max(one.column for one in sheet.cells) == 2
    return not (in_pairs and len(firsts) > 1 and firsts == sorted(set(firsts)))


def _cells_of(line: str, wanted: str, glossary: Glossary) -> list[str]:
    """Its label, which may be blank, and then the rest."""
    label, *after = _LABEL_END.split(line.strip(), maxsplit=1)
    # "Ann: 12", but not the "Ben:" of "Ann 12, Ben: 7".
    if after and len(re.findall(r"\d+", label)) <= 1 and not re.search(r"\d\W+\w", label):
        if glossary.result_in(label.strip(), wanted) is not None and not label.strip().isdecimal():
            return ["", label, *_tokens(after[0], glossary)]
        return [label, *_keep_together(_tokens(after[0], glossary), wanted, glossary, named=True)]
    tokens = _tokens(line, glossary)
    words: list[str] = []
    while tokens and _is_part_of_a_label(tokens[0], wanted, glossary, bool(words)):
        words.append(tokens.pop(0))
    # The 3 of "Table 3 12" is no score.
    last = glossary.meaning(words[-1]) if words else ""
    if tokens[1:] and (PERSON.fullmatch(last) or TURN.fullmatch(last)):
        words.append(tokens.pop(0))
    return [" ".join(words), *_keep_together(tokens, wanted, glossary, named=bool(words))]


def _tokens(line: str, glossary: Glossary) -> list[str]:
    """Words and numbers. "Seat 2" is one, in any language."""
    tokens = _TOKEN.findall(line)
    if glossary.is_only_english:
        return tokens
    # Where spaces part the numbers, a comma between two digits may be a decimal's.
    decimals = re.findall(r"\d+,\d+", line) if re.search(r"\d +\d", line) else []
    kept = tokens[:1]
    for token in tokens[1:]:
        pair = f"{kept[-1]} {token}"
        if pair in line and _NUMBERED.fullmatch(glossary.meaning(pair)):
            kept[-1] = pair
        elif f"{kept[-1]},{token}" in decimals:
            kept[-1] += f",{token}"
        else:
            kept.append(token)
    return kept


def _keep_together(tokens: list[str], wanted: str, glossary: Glossary, named: bool) -> list[str]:
    """The number in "x 3" or "total 19" stays with its word, and so is asked about."""
    cells: list[str] = []
    is_open = False
    for token in tokens:
        if is_open:
            cells[-1] += f" {token}"
        else:
            cells.append(token)
        is_a_word = not is_open and _is_part_of_a_label(token, wanted, glossary, has_begun=False)
        is_a_name = named and len(token) > 1 and not SUMMARY.search(glossary.meaning(token))
        is_open = is_a_word and not (is_a_name or has_a_digit(token))
    return cells


def _is_part_of_a_label(token: str, wanted: str, glossary: Glossary, has_begun: bool) -> bool:
    if glossary.result_in(token, wanted) is not None or token[0].isdecimal():
        return False
    # The O of "Pupil O 12" is a name, but that of "o 12" is a slip.
    is_an_initial = has_begun and token.isupper()
    return is_an_initial or not (
        strokes(token) or VOCABULARIES[wanted].in_words.fullmatch(glossary.meaning(token))
    )


def _split_the_headings(rows: list[list[str]], wanted: str, glossary: Glossary) -> None:
    """ "Score Frequency" is two headings, if the next line has two cells."""
    with_numbers = 0
    for place, (row, below) in enumerate(pairwise(rows[:LONGEST_TITLE])):
        if row[1:]:
            with_numbers += 1
        # A title may have a number in it, but two such lines are results.
        if with_numbers > 1:
            return
        if row[1:] or not below[1:]:
            continue
        cells = len([cell for cell in below if cell])
        if headings := _headings_in(row[0], cells, wanted, glossary, is_first=place == 0):
            rows[place] = headings if below[0] else ["", *headings]
            return


def _headings_in(
    line: str, cells: int, wanted: str, glossary: Glossary, is_first: bool
) -> list[str]:
    words, vocabulary = _tokens(line, glossary), VOCABULARIES[wanted]
    first = glossary.meaning(words[0]) if words else ""
    starts_as_one = PERSON.fullmatch(first) or vocabulary.heading.fullmatch(first)
    ends_as_one = bool(words) and vocabulary.tally.fullmatch(glossary.meaning(words[-1]))
    if len(words) == cells and (is_first or starts_as_one or ends_as_one):
        return words
    if cells == 2 < len(words) and ends_as_one:
        return [" ".join(words[:-1]), words[-1]]
    if cells == 2 < len(words) and starts_as_one:
        return [words[0], " ".join(words[1:])]
    return []
