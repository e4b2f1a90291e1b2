"""The standings in a contest round."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from ...engine.settings import GameRules
from ...games.common.bench import PanelView, panel
from ...locale import grouped, joined, say, say_as, say_count, sentences
from ...runtime.nicknames import picture_of
from ..entries import AND, Entry, shown_players
from ..words import some_names

# The panel may be on the projector, so only the best few pupils are named.
LOWEST_RANK_SHOWN, MOST_NAMED_IN_A_TIE = 5, 3


class Finish(NamedTuple):
    """How a pupil finished. The lowest wins, so a shut box beats any total."""

    is_by_total: bool
    # The total, or else how many turns came before the box was shut.
    figure: int


def contest_panels(entries: Iterable[Entry], turns: int, rules: GameRules) -> list[PanelView]:
    """Ranks the pupils who have finished. There is no panel until someone plays.

    A pupil finishes by playing every turn, or by shutting the box if that wins at once.
    """
    # The keys are nicknames, which are the sources of played entries.
    scores: dict[str, list[int]] = {}
    for entry in entries:
        if entry.in_contest:
            scores.setdefault(entry.source, []).extend(entry.values)
    # A pupil who has been merged with another may have played twice, and the first game stands.
    scores = {nickname: own[:turns] for nickname, own in scores.items()}
    if not scores:
        return []
    shut_wins = rules.to_settings().get("shut_wins")
    finishes = {
        nickname: Finish(False, own.index(0)) if shut_wins and 0 in own else Finish(True, sum(own))
        for nickname, own in scores.items()
        if len(own) == turns or (shut_wins and 0 in own)
    }
    # With the same dice, many pupils tie, so each rank has one line.
    in_order, tied = sorted(finishes.values()), dict[Finish, list[str]]()
    for nickname, finish in sorted(finishes.items(), key=lambda pair: pair[1]):
        tied.setdefault(finish, []).append(_with_pictures(nickname))
    # Translators: Stands in place of a total, in a contest's results: this pupil did so.
    shut = say_as("what a pupil did", "Shut the box")
    best = {
        _ranked(rank, nicknames): grouped(finish.figure) if finish.is_by_total else shut
        for finish, nicknames in tied.items()
        if (rank := 1 + bisect_left(in_order, finish)) <= LOWEST_RANK_SHOWN
    }
    note = sentences(
        # Translators: Under "Lowest totals". "Over" means across, and not more than.
        say_count(
            "Over {count} turn with the same dice.", "Over {count} turns with the same dice.", turns
        ),
        # Translators: How many pupils have finished.
        say_count("{count} finished so far.", "{count} finished so far.", len(finishes)),
    )
    return [panel(say("Lowest totals"), note, best)]


def _with_pictures(players: str) -> str:
    """Lets a child who cannot read find their own animal among the winners."""
    pictures = "".join(map(picture_of, players.split(AND)))
    return joined("\N{NO-BREAK SPACE}", [pictures, shown_players(players)])


def _ranked(rank: int, nicknames: list[str]) -> str:
    named = some_names(nicknames, MOST_NAMED_IN_A_TIE)
    # Translators: A line in a contest's results, such as "1. Brave Otter".
    return say("{place}. {nickname}", place=rank, nickname=named)
