"""The sentences of Camp Dice."""

from collections import Counter

from ...engine.camp_game import CampGame, CampTurn, Pass
from ...engine.camp_rules import WAYS, Way
from ...engine.words import counted, isolated, listed

MOST_NAMED = 3
# By the ways that markers went, in the order paid.
_SENT: dict[tuple[Way, ...], str] = {
    (): "All of {who}'s dice were safe.",
    ("forward",): "{who} sent {forward} forward to {ahead}.",
    ("back",): "{who} sent {back} back to {behind}.",
    ("kitty",): "{who} sent {kitty} into the kitty.",
    ("forward", "back"): "{who} sent {forward} forward to {ahead} and {back} back to {behind}.",
    ("forward", "kitty"): "{who} sent {forward} forward to {ahead} and {kitty} into the kitty.",
    ("back", "kitty"): "{who} sent {back} back to {behind} and {kitty} into the kitty.",
    ("forward", "back", "kitty"): (
        "{who} sent {forward} forward to {ahead}, {back} back to {behind} "
        "and {kitty} into the kitty."
    ),
}


def name(game: CampGame, seat: int) -> str:
    return isolated(game.players[seat])


def rule_for(game: CampGame, move: Pass) -> str:
    if move.to is None:
        return f"A {move.die} sends a marker into the kitty."
    if WAYS[move.die] == "forward":
        return f"A {move.die} sends a marker forward to {name(game, move.to)}."
    return f"A {move.die} sends a marker back to {name(game, move.to)}."


def well_paid(game: CampGame, move: Pass) -> str:
    if move.to is None:
        return "Yes, into the kitty. Any more? Or press Done."
    if WAYS[move.die] == "forward":
        return f"Yes, forward to {name(game, move.to)}. Any more? Or press Done."
    return f"Yes, back to {name(game, move.to)}. Any more? Or press Done."


def what_happened(game: CampGame, turn: CampTurn) -> str:
    """Kept short, as there is little room between rolls."""
    sentences = [_what_was_sent(game, turn)]
    if turn.unpaid:
        sentences.append(f"That left none for {_dice(turn.unpaid)}.")
    if turn.skipped:
        sentences.append(_who_is_skipped([name(game, seat) for seat in turn.skipped]))
    return " ".join(sentences)


def _what_was_sent(game: CampGame, turn: CampTurn) -> str:
    markers = Counter(WAYS[move.die] for move in turn.passes)
    receivers = {WAYS[move.die]: name(game, move.to) for move in turn.passes if move.to is not None}
    return _SENT[tuple(markers)].format(
        who=name(game, turn.seat),
        forward=markers["forward"],
        back=markers["back"],
        kitty=markers["kitty"],
        ahead=receivers.get("forward"),
        behind=receivers.get("back"),
    )


def _who_is_skipped(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        return f"{len(names)} players with no markers are skipped."
    if len(names) > 1:
        return f"{listed(names)} have none and are skipped."
    return f"{names[0]} has none and is skipped."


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
