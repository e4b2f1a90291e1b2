"""The simulation lab, for Camp Dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.camp_rules import CampRules
from ...engine.checks import check_known
from ...engine.errors import SettingError
from ...engine.words import exact_chance, percent, rounded
from ...locale import decimal, grouped, listed, say, say_count, sentences
from ...maths.arrays import Array, np
from ...maths.camp_chain import CampOdds, camp_odds
from ...maths.camp_simulation import simulate_camp
from ...ui.controls import ControlView, Values, control
from ..common.bench import panel, with_share
from ..common.lab.experiment import Experiment, LabFindings
from ..common.lab.presenter import LabPresenter, LabWords
from ..common.result_charts import seat_chart, truth_of

CONTROLS = {name: rule for name, rule in CampRules.settings().items() if rule.affects_results}


@dataclass(frozen=True)
class CampExperiment(Experiment):
    TRIAL = "game"
    # Translators: Names a chart's axis, and heads a column.
    PLAYED = say("games played")
    # Translators: The hops are arrows along a chart's axis, which goes 1, 10, 100.
    ABOUT_THE_SCALE = say(
        "Each hop means 10 times as many games. That leaves room to see the first few games too."
    )

    rules: CampRules

    def play(self, trials: int, seed: int) -> Array:
        played = simulate_camp(self.rules, trials, seed, progress=False)
        return np.array([played.winners, played.rolls])

    def columns(self, results: Array) -> dict[str, Array]:
        return {"winning seat": results[0] + 1, "rolls": results[1]}

    def findings(self, results: Array, exact: CampOdds | None) -> LabFindings:
        (winners, rolls), players = results, self.rules.players
        wins = np.bincount(winners.astype(np.intp), minlength=players)
        leaders = (np.flatnonzero(wins == wins.max()) + 1).tolist()
        most, most_so_far = _most_wins(leaders)
        # Translators: A seat is a player's place in the order of play.
        latest = say("Seat {seat} won the last game.", seat=int(winners[-1]) + 1)
        sentence: str = sentences(latest, most_so_far)
        facts: dict[str, str] = {
            # Translators: Labels the seat or seats that have won the most games.
            say("Most wins"): with_share(most, wins.max() / len(winners)),
            # Translators: Labels a figure: how many rolls a game takes, on average.
            say("Mean length"): _length(rolls.mean()),
        }
        chances: list[float | None] = [None, None]
        if exact:
            chances = [exact.win_chances[0], exact.win_chances[-1]]
            sentence, more_facts = _odds_in_words(exact)
            facts |= more_facts
        hits = {_seat(seat + 1): winners == seat for seat in (0, players - 1)}
        # Translators: A chart's title. It compares the player who rolls first with the last one.
        title = say("The first seat and the last")
        settling = self.settling_chart(title, hits, chances, truth_of(exact))
        panels = [panel(_described(self.rules), "", facts)]
        return LabFindings(sentence, panels, [seat_chart(wins, exact), settling])


def _seat(number: int) -> str:
    # Translators: A player's place in the order of play. It stands alone, as in a chart's key.
    return say("seat {seat}", seat=number)


def _most_wins(leaders: list[int]) -> tuple[str, str]:
    """Names the leading seats, both as a phrase and in a sentence."""
    if len(leaders) == 1:
        return _seat(leaders[0]), say("Most wins so far: seat {seat}.", seat=leaders[0])
    seats = listed(leaders)
    # Translators: {seats} is a list of places in the order of play, such as "1 and 3".
    return say("seats {seats}", seats=seats), say("Most wins so far: seats {seats}.", seats=seats)


def _length(mean_rolls: float) -> str:
    # Translators: {mean} always has one decimal place, as in "12.5 rolls" or "8.0 rolls".
    return say("{mean} rolls", mean=rounded(mean_rolls, 1))


def _described(rules: CampRules) -> str:
    players = say_count("{count} player", "{count} players", rules.players)
    # Translators: {players} is a number with its noun, such as "4 players".
    return say_count(
        "{players}, {count} marker each",
        "{players}, {count} markers each",
        rules.markers,
        players=players,
    )


def _odds_in_words(odds: CampOdds) -> tuple[str, dict[str, str]]:
    """Describes the odds, both in a sentence and as facts for the panel."""
    first, *_, last = map(exact_chance if odds.exact else percent, odds.win_chances)
    values = {"first": first, "last": last, "seat": len(odds.win_chances)}
    # Translators: {first} and {last} are chances of winning, such as "22.5%".
    ends = say("{first} for seat 1, and {last} for seat {seat}", **values)
    length = _length(odds.mean_rolls)
    if odds.exact:
        # Translators: {first} and {last} are chances of winning, such as "22.5%".
        sentence = say(
            "The exact chance is {first} for seat 1, and {last} for seat {seat}.", **values
        )
        return sentence, {
            say("The exact chances"): ends,
            # Translators: Labels a figure: how many rolls a game takes, on average.
            say("The exact mean length"): length,
        }
    sentence = sentences(
        # Translators: {first} and {last} are chances of winning, such as "22.5%".
        say("The estimated chance is {first} for seat 1, and {last} for seat {seat}.", **values),
        # Translators: {margin} always has one decimal place, such as "0.3".
        say_count(
            "This game is too big to work out exactly, so that comes from {count} more game, "
            "give or take {margin} percentage points.",
            "This game is too big to work out exactly, so that comes from {count} more games, "
            "give or take {margin} percentage points.",
            odds.games,
            count=grouped(odds.games),
            margin=decimal(f"{odds.margin * 100:.1f}"),
        ),
    )
    return sentence, {
        say("The estimated chances"): ends,
        # Translators: Labels a figure: how many rolls a game takes, on average.
        say("The estimated mean length"): length,
    }


class CampLabPresenter(LabPresenter):
    WORDS = LabWords(
        # Translators: "Run" begins the name of each of four buttons, such as "Run 100".
        start=say("Press a Run button, and the computer plays that many games."),
        run_first=say("Run some games first."),
        estimate_first=say("Run some games first, and make your own estimate."),
        trials=lambda games: say_count(
            "{count} game", "{count} games", games, count=grouped(games)
        ),
        full=lambda games: say_count(
            "The lab holds {count} game. Press Start again.",
            "The lab holds {count} games. Press Start again.",
            games,
            count=grouped(games),
        ),
        were_run=lambda games: say_count(
            "The lab had played {count} game.",
            "The lab had played {count} games.",
            games,
            count=grouped(games),
        ),
    )
    KEEPS_THE_DICE = False

    def __init__(self, rules: CampRules, strategies: Sequence[object], seed: int | None) -> None:
        if strategies:
            raise SettingError("Camp Dice has no choices to make, so it takes no strategy.")
        rules.refuse_own_play("The lab has no exact answer for it: use simulate_camp.")
        super().__init__(CampExperiment(rules), seed)

    def _experiment_with(self, rules: CampRules, choices: Values) -> CampExperiment:
        check_known(choices, CONTROLS)
        return CampExperiment(rules.with_settings(choices))

    def _choices(self) -> Values:
        return {name: getattr(self.rules, name) for name in CONTROLS}

    def _heading(self) -> str:
        return say("Camp Dice: which seat wins? Seat 1 rolls first.")

    def _controls(self) -> list[ControlView]:
        return [control(CONTROLS[name], value) for name, value in self._choices().items()]

    def _exact(self) -> CampOdds:
        return self.work.wait_for(camp_odds, self.rules)
