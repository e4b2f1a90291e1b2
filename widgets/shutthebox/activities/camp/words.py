"""The sentences of Camp Dice."""

from ...engine.camp_game import CampGame, CampTurn, Pass
from ...engine.camp_rules import WAYS
from ...engine.words import counted, isolated, listed

MOST_NAMED = 3


def name(game: CampGame, seat: int) -> str:
    return isolated(game.players[seat])


def where(game: CampGame, move: Pass) -> str:
    """forward to Blue, back to Gold, or into the kitty."""
    if move.to is None:
        return "into the kitty"
    return f"{WAYS[move.die]} to {name(game, move.to)}"


def rule_for(game: CampGame, move: Pass) -> str:
    return f"A {move.die} sends a marker {where(game, move)}."


def what_happened(game: CampGame, turn: CampTurn) -> str:
    """One sentence, as there is room for little more between rolls."""
    sent, skipped = _what_was_sent(game, turn), [name(game, seat) for seat in turn.skipped]
    if len(skipped) > MOST_NAMED:
        return f"{sent}; {len(skipped)} players with no markers are skipped."
    if len(skipped) > 1:
        return f"{sent}; {listed(skipped)} have none and are skipped."
    if skipped:
        return f"{sent}; {skipped[0]} has none and is skipped."
    return f"{sent}."


def _what_was_sent(game: CampGame, turn: CampTurn) -> str:
    who = name(game, turn.seat)
    sent = [
        f"{len(moves)} {where(game, moves[0])}"
        for die in WAYS
        if (moves := [move for move in turn.passes if move.die == die])
    ]
    if not sent:
        return f"All of {who}'s dice were safe"
    if turn.unpaid:
        return f"{who} sent {listed(sent)}, with none left for {_dice(turn.unpaid)}"
    return f"{who} sent {listed(sent)}"


def result(game: CampGame) -> str:
    won = f"{name(game, game.seat)} wins! Nobody else has any markers."
    if game.prize:
        return f"{won} The winner takes {counted(game.prize, 'marker')} from the kitty."
    return won


def why_not_there(game: CampGame, turn: CampTurn, done: int, to: int | None) -> str:
    """Why the next marker does not go where the child sent it."""
    if done == len(turn.passes):
        if turn.unpaid:
            return f"You have no markers left, so you can't pay {_dice(turn.unpaid)}. Press Done."
        return "There is nothing more to pay: 4, 5 and 6 are safe. Press Done."
    move = turn.passes[done]
    later = (die for die in turn.roll if die in WAYS and die > move.die)
    if any(game.rules.destination(turn.seat, WAYS[die]) == to for die in later):
        return f"Not yet! The {move.die}s come first. {rule_for(game, move)}"
    return f"Not there. {rule_for(game, move)}"


def _dice(dice: tuple[int, ...]) -> str:
    """a 2 and two 3s."""
    spellings = {1: "a {}", 2: "two {}s", 3: "three {}s", 4: "four {}s"}
    return listed(spellings[dice.count(die)].format(die) for die in sorted(set(dice)))
