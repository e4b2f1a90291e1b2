"""Reads the extra columns of our own CSV downloads: the format, rules, ids and rounds.

This is the only module that knows their versions. Version 2 of each format added the column `id`.
Any sheet may lack that column, so version 1 needs no migration.
"""

import re

from ...engine.errors import ResultsError
from ...engine.recorded import OWN_RULES
from ...engine.settings import GameRules
from ...engine.words import quoted
from ...games.common.export import FORMAT, HISTORY_FORMAT, HISTORY_VERSION, VERSION, as_one_word
from ...games.registry import spec_for, specs
from ...locale import filled, say, say_count
from ...runtime.identities import RESULT_ID
from .columns import ResultColumns
from .glossary import plain
from .ledger import COUNT, LEAVE, Ledger, SheetAnswer
from .rows import LACKS_A_DETAIL
from .tables import Row, SheetTable

MOST_ROUNDS_OFFERED = 8
# Translators: Why some cells of a spreadsheet do not count.
OTHER_RULES = say("This was played under other rules.")
# Translators: Why some cells of a spreadsheet do not count.
OTHER_ROUND = say("This is from another round.")
NEWEST = {FORMAT: VERSION, HISTORY_FORMAT: HISTORY_VERSION}


class OwnFile:
    """A table that may be one of our downloads. For any other table, `format` is empty."""

    def __init__(self, table: SheetTable, ledger: Ledger) -> None:
        self._table, self._ledger = table, ledger
        self._column_of = {
            plain(cell.text): column for column, cell in table.headings.cells.items()
        }
        self.format = self._read_format()

    def result_columns(self) -> ResultColumns | None:
        """Finds the column of results, if this is our download of this game's results."""
        for heading, column in self._column_of.items() if self.format else ():
            if self._ledger.vocabulary.heading.fullmatch(heading.partition(":")[0]):
                return ResultColumns({column}, set())
        return None

    def repeats_the_headings(self, row: Row) -> bool:
        """Whether a row is headings again, as happens where two files were joined."""
        return bool(self.format) and self._text_under(row, "format") == "format"

    def id_of(self, row: Row) -> str:
        text = self._text_under(row, "id")
        return text if RESULT_ID.fullmatch(text) else ""

    def rows_left_out(self) -> dict[int, str]:
        """Gives the reason to leave each row out, by number. Raises if the rules differ."""
        if self.format == HISTORY_FORMAT:
            return self._left_out_of_a_history()
        for row in self._table.body if "rules" in self._column_of else ():
            if difference := _difference(self._text_under(row, "rules"), self._ledger.rules):
                where = self._ledger.where(row.cells[self._column_of["rules"]])
                raise ResultsError(filled(difference, place=where))
        return {}

    def rows_without_ids(self) -> dict[int, str]:
        """Gives a doubt about each row that someone has added to a file whose rows have ids."""
        rows = [row.number for row in self._table.body if not self._text_under(row, "id")]
        has_ids = any(map(self.id_of, self._table.body))
        return dict.fromkeys(rows, LACKS_A_DETAIL) if has_ids else {}

    def _text_under(self, row: Row, heading: str) -> str:
        return row.text_at(self._column_of.get(heading, 0))

    def _read_format(self) -> str:
        name = ""
        for row in self._table.body:
            found = re.fullmatch(r"(\S+) (\d{1,6})", plain(self._text_under(row, "format")))
            if found and found[1] in NEWEST:
                name = found[1]
                if int(found[2]) > NEWEST[name]:
                    # Translators: {place} is like "Row 5 (cell B5)". shutthebox is this program.
                    problem = say("{place} is from a newer shutthebox. Update this one.")
                    raise ResultsError(filled(problem, place=self._ledger.where(row.first)))
        return name

    def _left_out_of_a_history(self) -> dict[int, str]:
        """Leaves out a class history's other rules, other rounds and flagged results."""
        reasons: dict[int, str] = {}
        # The keys are each round's number and when it started.
        rounds: dict[tuple[str, str], list[Row]] = {}
        for row in self._table.body:
            if _difference(self._text_under(row, "rules"), self._ledger.rules):
                reasons[row.number] = OTHER_RULES
            elif flags := self._text_under(row, "marked"):
                # Translators: Why a row does not count. {marks} is the file's word, like 'coached'.
                reasons[row.number] = say("This is marked {marks}.", marks=quoted(flags))
            elif self._text_under(row, "round"):
                name = self._text_under(row, "round"), self._text_under(row, "started")[:20]
                rounds.setdefault(name, []).append(row)
        keys = {(number, day): f"round {number} of {day}" for number, day in rounds}
        chosen = {name: self._ledger.choices.get(key) for name, key in keys.items()}
        if len(rounds) > 1 and not any(chosen.values()):
            self._ask_which_rounds(keys)
        for name, rows in rounds.items():
            if chosen[name] == LEAVE:
                reasons |= {row.number: OTHER_ROUND for row in rows}
        return reasons

    def _ask_which_rounds(self, keys: dict[tuple[str, str], str]) -> None:
        none_of_them = dict.fromkeys(keys.values(), LEAVE)
        latest = [*keys][-MOST_ROUNDS_OFFERED:]
        heading = self._table.headings.cells[self._column_of["round"]]
        self._ledger.ask(
            [],
            # Translators: {place} is like "Row 1 (cell C1)". A round is one that a class played.
            say_count(
                "{place} shows {count} round under these rules. Which do you want?",
                "{place} shows {count} rounds under these rules. Which do you want?",
                len(keys),
                place=self._ledger.where(heading),
            ),
            # Translators: A button. "Count" means include.
            SheetAnswer(say("Count every round"), dict.fromkeys(keys.values(), COUNT)),
            *(SheetAnswer(_only(*name), none_of_them | {keys[name]: COUNT}) for name in latest),
        )


def _only(number: str, started: str) -> str:
    # Translators: A button, such as "Only round 2 of 2026-05-03 09:30".
    return say("Only round {number} of {date}", number=number, date=started)


def _difference(spelt: str, rules: GameRules) -> str:
    """Describes the first rule that differs, or gives "". Its {place} is still to be filled in."""
    theirs = dict(re.findall(r"(\w{1,40}) ?= ?(\w+)", spelt))
    if not theirs:
        return ""
    # Two games may both have a setting such as `players`.
    names = theirs.keys() - {OWN_RULES}
    is_of_another_game = not spec_for(rules).owns(names) and any(
        spec.owns(names) for spec in specs()
    )
    if is_of_another_game or names.isdisjoint(rules.settings()):
        # Translators: {place} is like "Row 5 (cell B5)".
        return say("{place} was played under other rules: it is from the other game.")
    ours = rules.own_code.lower() or "none"
    if (played := theirs.get(OWN_RULES, "none")) != ours:
        return _differs_in(OWN_RULES, played, ours)
    for name, setting in rules.settings().items():
        ours = as_one_word(setting.to_saved(getattr(rules, name))).lower()
        # Only the FIRST_SETTINGS are always written. Any other is left out at its default.
        unsaid = ours if name in rules.FIRST_SETTINGS else str(setting.default).lower()
        played = theirs.get(name, unsaid)
        if setting.affects_results and played != ours:
            return _differs_in(name, played, ours)
    return ""


def _differs_in(setting: str, played: str, ours: str) -> str:
    # Translators: {place} is like "Row 2 (cell C2)". The rest are as a file spells them, as in
    # "cards is '12' there, and '9' here".
    return say(
        "{place} was played under other rules: {setting} is {theirs} there, and {ours} here.",
        setting=setting,
        theirs=quoted(played),
        ours=quoted(ours),
    )
