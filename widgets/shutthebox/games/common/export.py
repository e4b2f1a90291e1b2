"""Writes results as CSV that a spreadsheet opens unharmed, and spells the rules that they had."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.checks import check_known
from ...engine.recorded import OWN_RULES
from ...engine.settings import GameRules
from ...engine.variations.own import OWN_VARIATION

FORMAT, VERSION = "shutthebox/results", 2
HISTORY_FORMAT, HISTORY_VERSION = "shutthebox/class-history", 3
# From this size Excel shows 1.23457E+14, and saves that in place of the digits.
TOO_LONG_FOR_EXCEL = 10**11

Columns = Mapping[str, Sequence[int | str]]


def write_rules(rules: GameRules) -> str:
    """Spells the settings that affect results, such as "players=4 markers=3"."""
    settings, saved = rules.settings(), rules.to_saved()
    names = [name for name in settings if name in saved and settings[name].affects_results]
    return " ".join(f"{name}={as_one_word(saved[name])}" for name in names)


def as_one_word(value: object) -> str:
    """Spells a value with no space or comma, as some spreadsheets would split a cell there."""
    return "_".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def split_settings(text: str) -> dict[str, str]:
    """Splits what `write_rules` wrote into each setting's name and the spelling of its value."""
    return {name: value for name, _, value in (pair.partition("=") for pair in text.split())}


def read_settings(text: str, rules_class: type[GameRules]) -> dict[str, Any]:
    """Undoes `write_rules`. As in a save, an author's function is just a word."""
    spelt = split_settings(text)
    check_known(spelt, settings := rules_class.settings())
    return {
        name: value if value == OWN_VARIATION else settings[name].read(value)
        for name, value in spelt.items()
    }


def results_csv(columns: Columns, rules: GameRules) -> str:
    """Puts the rules and the format on the first row alone, to leave one plain table."""
    spelt = write_rules(rules)
    if rules.own_code:
        spelt += f" {OWN_RULES}={rules.own_code}"
    return table_csv(columns, {"rules": spelt, "format": f"{FORMAT} {VERSION}"})


def table_csv(columns: Columns, notes: Mapping[str, str]) -> str:
    """Each of the `notes` is one more column, filled only on the first row."""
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
    # An apostrophe stops a spreadsheet from running the text as a formula.
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
