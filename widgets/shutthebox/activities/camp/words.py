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
    who = name(game, turn.seat)
    sent = [
        f"{len(moves)} {where(game, moves[0])}"
        for die in WAYS
        if (moves := [move for move in turn.passes if move.die == die])
    ]
    sentence = f"{who} sent {listed(sent)}" if sent else f"All of {who}'s dice were safe"
    if turn.unpaid:
        sentence += f", with none left for {_dice(turn.unpaid)}"
    if len(turn.skipped) > MOST_NAMED:
        sentence += f"; {len(turn.skipped)} players with no markers are skipped"
    elif turn.skipped:
        has, is_ = ("have", "are") if turn.skipped[1:] else ("has", "is")
        sentence += (
            f"; {listed(name(game, seat) for seat in turn.skipped)} {has} none and {is_} skipped"
        )
    return f"{sentence}."


def result(game: CampGame) -> str:
    won = f"{name(game, game.seat)} wins! Nobody else has any markers."
    return won + f" The winner takes {counted(game.prize, 'marker')} from the kitty." * bool(
        game.prize
    )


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
    numbers = {1: "a", 2: "two", 3: "three", 4: "four"}
    return listed(
        f"{numbers[dice.count(die)]} {die}{'s' * (dice.count(die) > 1)}"
        for die in sorted(set(dice))
    )
