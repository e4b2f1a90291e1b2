"""Results as CSV that a spreadsheet opens unharmed."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.checks import check_known
from ...engine.recorded import OWN_RULES
from ...engine.settings import GameRules
from ...engine.variations.own import OWN_VARIATION

FORMAT, VERSION = "shutthebox/results", 2
HISTORY_FORMAT, HISTORY_VERSION = "shutthebox/class-history", 2
# From this size Excel shows 1.23457E+14, and saves that in place of the digits.
TOO_LONG_FOR_EXCEL = 10**11

Columns = Mapping[str, Sequence[int | str]]


def write_rules(rules: GameRules) -> str:
    """Only what affects the results: a bowl or a fire makes no difference to who wins."""
    settings, saved = rules.settings(), rules.to_saved()
    names = [name for name in settings if name in saved and settings[name].affects_results]
    return " ".join(f"{name}={as_one_word(saved[name])}" for name in names)


def as_one_word(value: object) -> str:
    """A comma in a list of cards would split the cell, in some spreadsheets."""
    return "_".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def split_settings(text: str) -> dict[str, str]:
    """Splits what `write_rules` wrote into each setting's name and the spelling of its value."""
    return {name: value for name, _, value in (pair.partition("=") for pair in text.split())}


def read_settings(text: str, kind: type[GameRules]) -> dict[str, Any]:
    """As a save has them, so with only a word in place of someone's own function."""
    spelt = split_settings(text)
    check_known(spelt, settings := kind.settings())
    return {
        name: value if value == OWN_VARIATION else settings[name].read(value)
        for name, value in spelt.items()
    }


def results_csv(columns: Columns, rules: GameRules) -> str:
    """The rules and the format are on the first row alone, so that it is still one plain table."""
    spelt = write_rules(rules)
    if rules.own_code:
        spelt += f" {OWN_RULES}={rules.own_code}"
    return table_csv(columns, {"rules": spelt, "format": f"{FORMAT} {VERSION}"})


def table_csv(columns: Columns, notes: Mapping[str, str]) -> str:
    rows = [[*map(_cell, row)] for row in zip(*columns.values(), strict=True)]
    rows[0] += map(_cell, notes.values())
    file = io.StringIO()
    padded = (row + [""] * (len(rows[0]) - len(row)) for row in rows)
    csv.writer(file).writerows([[*map(_cell, columns), *notes], *padded])
    return file.getvalue()


def _cell(value: int | str) -> str:
    if isinstance(value, int):
        return f"{value:,}".replace(",", " ") if value >= TOO_LONG_FOR_EXCEL else str(value)
    # Where Excel splits on semicolons, one would start a new cell in the middle of this text.
    text = " ".join(value.replace(";", " ").split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
