"""What our own downloads say about their rows: the rules, the ids, and the rounds of a class."""

import re

from ...engine.errors import ResultsError
from ...engine.recorded import OWN_RULES
from ...engine.settings import GameRules
from ...engine.words import quoted
from ..export import FORMAT, HISTORY_FORMAT, HISTORY_VERSION, VERSION, as_one_word
from ..identities import RESULT_ID
from .account import COUNT, LEAVE, Answer
from .columns import MOST_ANSWERS, Columns
from .numbers import whole_number
from .rows import Verdict
from .tables import Row
from .words import plain

ABOUT_THE_RESULT = "This says where the result came from."
NEWEST = {FORMAT: VERSION, HISTORY_FORMAT: HISTORY_VERSION}


class OwnFile:
    """A teacher's own table has few of these columns, if any."""

    def __init__(self, columns: Columns) -> None:
        self._table, self._account = columns.table, columns.account
        self._at = {heading: column for column, heading in columns.headings.items()}
        self.format = self._read_format()
        if self.format:
            notes = [self._at.get(name) for name in ("from", "id", "started", "lesson", "round")]
            columns.give(
                [one for one in notes if one in columns.with_numbers], LEAVE, ABOUT_THE_RESULT
            )

    @property
    def is_a_whole_class(self) -> bool:
        return bool(self.format) and "from" in self._at

    @property
    def seed(self) -> str:
        """A pupil's file in version 1 had no ids, but gave its game's seed."""
        for row in self._table.body if self.format else ():
            if found := re.fullmatch(r"game (-?\d{1,80})", self._says(row, "id")):
                return found[1]
        return ""

    def id_of(self, row: Row) -> str:
        said = self._says(row, "id")
        return said if RESULT_ID.fullmatch(said) else ""

    def judge_rows(self) -> dict[int, Verdict]:
        if self.format == HISTORY_FORMAT:
            return self._judge_a_history()
        for row in self._table.body:
            if difference := _difference(self._says(row, "rules"), self._account.rules):
                where = self._account.where(row.cells[self._at["rules"]])
                raise ResultsError(f"{where} was played under other rules: {difference}")
        return self._doubt_other_numbers_of_players()

    def _doubt_other_numbers_of_players(self) -> dict[int, Verdict]:
        """A teacher's own table may say how many played each game of Camp Dice."""
        ours = self._account.rules.to_settings().get("players")
        verdicts = {}
        for row in self._table.body if ours else ():
            said = self._says(row, "players") or self._says(row, "number of players")
            if whole_number(said) not in (None, ours):
                doubt = f"this game had {said} players, and the chart is for {ours}."
                verdicts[row.number] = Verdict(doubt=doubt)
        return verdicts

    def _says(self, row: Row, heading: str) -> str:
        cell = row.cells.get(self._at.get(heading, 0))
        return cell.text.lower() if cell else ""

    def _read_format(self) -> str:
        name = ""
        for cell in self._table.columns.get(self._at.get("format", 0), ()):
            found = re.fullmatch(r"(\S+) (\d{1,6})", plain(cell.text))
            if found and found[1] in NEWEST:
                name = found[1]
                if int(found[2]) > NEWEST[name]:
                    where = self._account.where(cell)
                    raise ResultsError(f"{where} is from a newer shutthebox. Update this one.")
        return name

    def _judge_a_history(self) -> dict[int, Verdict]:
        """It has every round, under any rules, with the turns that the chart left out."""
        verdicts: dict[int, Verdict] = {}
        rounds: dict[str, list[Row]] = {}
        for row in self._table.body:
            if _difference(self._says(row, "rules"), self._account.rules):
                verdicts[row.number] = Verdict("This was played under other rules.")
            elif marks := self._says(row, "marked"):
                verdicts[row.number] = Verdict(f"This is marked {quoted(marks)}.")
            elif self._says(row, "round"):
                name = f"round {self._says(row, 'round')} of {self._says(row, 'started')[:20]}"
                rounds.setdefault(name, []).append(row)
        keys = {name: f"{name} from {self._table.body[0].number}" for name in rounds}
        chosen = {name: self._account.choices.get(key) for name, key in keys.items()}
        if len(rounds) > 1 and not any(chosen.values()):
            self._ask_which_rounds(keys)
        for name, rows in rounds.items():
            if chosen[name] == LEAVE:
                verdicts |= {row.number: Verdict("This is from another round.") for row in rows}
        return verdicts

    def _ask_which_rounds(self, keys: dict[str, str]) -> None:
        none_of_them = dict.fromkeys(keys.values(), LEAVE)
        latest = [*keys][-MOST_ANSWERS:]
        where = self._account.which_column(self._table.top_of(self._at["round"]))
        self._account.ask(
            [],
            f"{where} shows {len(keys)} rounds under these rules. Which do you want?",
            Answer("Count every round", dict.fromkeys(keys.values(), COUNT)),
            *(Answer(f"Only {name}", none_of_them | {keys[name]: COUNT}) for name in latest),
        )


def _difference(spelt: str, rules: GameRules) -> str:
    """The first rule that is not ours, in words."""
    theirs = dict(re.findall(r"(\w{1,40}) ?= ?(\w+)", spelt))
    if not theirs:
        return ""
    if theirs.keys().isdisjoint(rules.settings()):
        return "it is from the other game."
    ours = rules.own_code.lower() or "none"
    if (played := theirs.get(OWN_RULES, "none")) != ours:
        return f"{OWN_RULES} is {quoted(played)} there, and {quoted(ours)} here."
    for name, setting in rules.settings().items():
        ours = as_one_word(setting.to_saved(getattr(rules, name))).lower()
        # A file leaves out a later setting that was at its default.
        unsaid = ours if name in rules.FIRST_SETTINGS else str(setting.default).lower()
        played = theirs.get(name, unsaid)
        if setting.affects_results and played != ours:
            return f"{name} is {quoted(played)} there, and {quoted(ours)} here."
    return ""
