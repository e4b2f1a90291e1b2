"""The winning seat as a result, for any game whose rules have a number of `players`.

Seat 1 is whoever played first in that game. With this result, `GameSpec.exact` gives `SeatOdds`.
"""

from typing import Protocol

from ...engine.words import exact_chance, percent
from ...locale import grouped, say, say_count
from ...maths.arrays import Array, np
from .bench import panel, with_share
from .result_charts import SeatOdds, seat_chart
from .spec import PanelsAndCharts, ResultKind, ResultWords, SheetPatterns


class _RulesWithSeats(Protocol):
    @property
    def players(self) -> int: ...


def _findings(rules: _RulesWithSeats, seats: Array, odds: SeatOdds | None) -> PanelsAndCharts:
    wins = np.bincount(seats.astype(np.intp) - 1, minlength=rules.players)
    ours = {_seat(n): with_share(grouped(won), won / len(seats)) for n, won in enumerate(wins, 1)}
    panels = [panel(say("The class"), "", ours)]
    if odds:
        title = say("Exact chances") if odds.exact else _estimated_from(odds.games)
        spell = exact_chance if odds.exact else percent
        chances = {_seat(n): spell(chance) for n, chance in enumerate(odds.win_chances, 1)}
        panels.append(panel(title, "", chances))
    return panels, [seat_chart(wins, odds)]


def _seat(seat: int) -> str:
    return say("Seat {number}", number=seat)


def _estimated_from(games: int) -> str:
    return say_count(
        "Estimated from {count} game", "Estimated from {count} games", games, count=grouped(games)
    )


_WORDS = ResultWords(
    box_label=say("Type or paste winning seats"),
    advice=say("Type the winning seats, with spaces between. Seat 1 rolled first."),
    # Translators: Follows "Row 5 (cell B5):".
    impossible=say("there is no seat {number} under these rules."),
    not_a_number=say("Give the winner's seat: 1 if they rolled first, 2 if second, and so on."),
    # Translators: "This" is a spreadsheet, or some typing.
    none_found=say("There is no winning seat in this. Give each as a number: 1 rolled first."),
    nothing_typed=say("Type or paste at least one winning seat first."),
    # Translators: Each is one game's result: the place in the order of play of its winner.
    how_many=lambda count: say_count("{count} winning seat", "{count} winning seats", count),
    # Translators: A button that adds results to the chart.
    add=lambda count: say_count("Add {count} winning seat", "Add {count} winning seats", count),
    # Translators: They were added to the chart.
    added=lambda count: say_count(
        "Added {count} winning seat.", "Added {count} winning seats.", count
    ),
    removed=lambda count: say_count(
        "Removed {count} winning seat.", "Removed {count} winning seats.", count
    ),
    # Translators: {rules} describes the game. Each game's result is which seat won it.
    how_many_under=lambda count, rules: say_count(
        "{rules}: {count} winning seat.", "{rules}: {count} winning seats.", count, rules=rules
    ),
)
WINNING_SEATS = ResultKind(
    words=_WORDS,
    patterns=SheetPatterns(
        heading="(winning |winner s )?seats?|winners?( seat)?|won by|results?",
        mention="winners?|winning|(who|seat|player) won|won by|results?",
        tally="frequency|frequencies|freq|tally|wins|(games|times|number) won",
        labelled=r"(?:seat|player|p) (\d{1,3})|(\d{1,3}) (?:st|nd|rd|th|o)(?: player| seat)?",
    ),
    possible=lambda rules: range(1, rules.players + 1),
    findings=_findings,
    is_a_seat=True,
)
