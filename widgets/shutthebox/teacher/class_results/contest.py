"""The standings in a contest round."""

from bisect import bisect_left
from collections.abc import Iterable

from ...engine.settings import GameRules
from ...games.common.bench import PanelView, panel
from ...locale import grouped, say, say_as, say_count, sentences
from ..entries import Entry
from ..nicknames import shown_nickname

# The panel may be on the projector, so only the best few pupils are named.
LOWEST_RANK_SHOWN = 5


def contest_panels(entries: Iterable[Entry], turns: int, rules: GameRules) -> list[PanelView]:
    """Ranks the pupils who have played all the turns. There is no panel until someone plays."""
    scores: dict[str, list[int]] = {}
    for entry in entries:
        if entry.in_contest:
            scores.setdefault(entry.source, []).extend(entry.values)
    if not scores:
        return []
    shut_wins = rules.to_settings().get("shut_wins")
    totals = {name: sum(own) for name, own in scores.items() if len(own) == turns}
    won = [name for name, own in scores.items() if shut_wins and 0 in own]
    # A shut box beats any total, and an earlier one beats a later one.
    totals |= {name: scores[name].index(0) - turns for name in won}
    in_order = sorted(totals.values())
    # Translators: Stands in place of a total, in a contest's results: this pupil did so.
    shut = say_as("what a pupil did", "Shut the box")
    best = {
        _ranked(rank, name): shut if name in won else grouped(totals[name])
        for name in sorted(totals, key=totals.__getitem__)
        if (rank := 1 + bisect_left(in_order, totals[name])) <= LOWEST_RANK_SHOWN
    }
    note = sentences(
        # Translators: Under "Lowest totals". "Over" means across, and not more than.
        say_count(
            "Over {count} turn with the same dice.", "Over {count} turns with the same dice.", turns
        ),
        # Translators: How many pupils have finished.
        say_count("{count} finished so far.", "{count} finished so far.", len(totals)),
    )
    return [panel(say("Lowest totals"), note, best)]


def _ranked(rank: int, nickname: str) -> str:
    # Translators: A line in a contest's results, such as "1. Brave Otter".
    return say("{place}. {nickname}", place=rank, nickname=shown_nickname(nickname))
