"""What our own downloads say about their rows: the rules, the ids, and the rounds of a class."""

import re

from ...engine.errors import ResultsError
from ...engine.recorded import OWN_RULES
from ...engine.settings import GameRules
from ...engine.words import quoted
from ...locale import filled, say, say_count
from ..export import FORMAT, HISTORY_FORMAT, HISTORY_VERSION, VERSION, as_one_word
from ..identities import RESULT_ID
from .account import COUNT, LEAVE, Answer
from .columns import MOST_ANSWERS, Columns
from .numbers import whole_number
from .rows import Verdict
from .spelling import plain
from .tables import Row

# Translators: Why some cells of a spreadsheet do not count.
ABOUT_THE_RESULT = say("This says where the result came from.")
# Translators: Why some cells of a spreadsheet do not count.
OTHER_RULES = say("This was played under other rules.")
# Translators: Why some cells of a spreadsheet do not count.
OTHER_ROUND = say("This is from another round.")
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
                raise ResultsError(filled(difference, place=where))
        return self._doubt_other_numbers_of_players()

    def _doubt_other_numbers_of_players(self) -> dict[int, Verdict]:
        """A teacher's own table may say how many played each game of Camp Dice."""
        ours = self._account.rules.to_settings().get("players")
        verdicts = {}
        for row in self._table.body if ours else ():
            said = self._says(row, "players") or self._says(row, "number of players")
            players = whole_number(said)
            if players is not None and players != ours:
                # Translators: Follows "Row 5 (cell B5):". {expected} is another number of players.
                doubt = say_count(
                    "this game had {count} player, and the chart is for {expected}.",
                    "this game had {count} players, and the chart is for {expected}.",
                    players,
                    expected=ours,
                )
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
                    # Translators: {place} is like "Row 5 (cell B5)". shutthebox is this program.
                    problem = say("{place} is from a newer shutthebox. Update this one.")
                    raise ResultsError(filled(problem, place=self._account.where(cell)))
        return name

    def _judge_a_history(self) -> dict[int, Verdict]:
        """It has every round, under any rules, with the turns that the chart left out."""
        verdicts: dict[int, Verdict] = {}
        # By each round's number and when it started.
        rounds: dict[tuple[str, str], list[Row]] = {}
        for row in self._table.body:
            if _difference(self._says(row, "rules"), self._account.rules):
                verdicts[row.number] = Verdict(OTHER_RULES)
            elif marks := self._says(row, "marked"):
                # Translators: Why a row does not count. {marks} is the file's word, like 'coached'.
                verdicts[row.number] = Verdict(say("This is marked {marks}.", marks=quoted(marks)))
            elif self._says(row, "round"):
                name = self._says(row, "round"), self._says(row, "started")[:20]
                rounds.setdefault(name, []).append(row)
        top = self._table.body[0].number
        keys = {(number, day): f"round {number} of {day} from {top}" for number, day in rounds}
        chosen = {name: self._account.choices.get(key) for name, key in keys.items()}
        if len(rounds) > 1 and not any(chosen.values()):
            self._ask_which_rounds(keys)
        for name, rows in rounds.items():
            if chosen[name] == LEAVE:
                verdicts |= {row.number: Verdict(OTHER_ROUND) for row in rows}
        return verdicts

    def _ask_which_rounds(self, keys: dict[tuple[str, str], str]) -> None:
        none_of_them = dict.fromkeys(keys.values(), LEAVE)
        latest = [*keys][-MOST_ANSWERS:]
        where = self._account.which_column(self._table.top_of(self._at["round"]))
        self._account.ask(
            [],
            # Translators: {place} is like "Column C (cell C1)". A round is one that a class played.
            say_count(
                "{place} shows {count} round under these rules. Which do you want?",
                "{place} shows {count} rounds under these rules. Which do you want?",
                len(keys),
                place=where,
            ),
            # Translators: A button. "Count" means include.
            Answer(say("Count every round"), dict.fromkeys(keys.values(), COUNT)),
            *(Answer(_only(*name), none_of_them | {keys[name]: COUNT}) for name in latest),
        )


def _only(number: str, started: str) -> str:
    # Translators: A button, such as "Only round 2 of 2026-05-03 09:30".
    return say("Only round {number} of {date}", number=number, date=started)


def _difference(spelt: str, rules: GameRules) -> str:
    """The first rule that is not ours, as a message that is still to be given its place."""
    theirs = dict(re.findall(r"(\w{1,40}) ?= ?(\w+)", spelt))
    if not theirs:
        return ""
    if theirs.keys().isdisjoint(rules.settings()):
        # Translators: {place} is like "Row 5 (cell B5)".
        return say("{place} was played under other rules: it is from the other game.")
    ours = rules.own_code.lower() or "none"
    if (played := theirs.get(OWN_RULES, "none")) != ours:
        return _differs_in(OWN_RULES, played, ours)
    for name, setting in rules.settings().items():
        ours = as_one_word(setting.to_saved(getattr(rules, name))).lower()
        # A file leaves out a later setting that was at its default.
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
