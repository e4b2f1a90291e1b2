"""The sentences of Camp Dice."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ....engine.camp_game import CampGame, CampTurn, Pass
from ....engine.camp_rules import WAYS, Way
from ....engine.names import shown_name
from ....locale import filled, listed, say, say_as, say_count, sentences

# Translators: The name of a dice game, played in a ring round a camp fire.
GAME = say("Camp Dice")
MOST_NAMED = 3
# The key is the ways that markers went, in the order paid.
_SENT: dict[tuple[Way, ...], str] = {
    # Translators: No die cost a marker. {who} is a player of any gender, and cannot be declined.
    (): say("All of {who}'s dice were safe."),
    # Translators: Keep it short. {who} and {ahead} are players of any gender, and cannot be
    # declined; the present tense may help. {forward} is a number of markers. "Forward" is to the
    # next player clockwise round the ring, in every language: never say left or right.
    ("forward",): say("{who} sent {forward} forward to {ahead}."),
    # Translators: {who} and {behind} are players of any gender. {back} is a number of markers.
    # "Back" is to the player before, anticlockwise. It does not mean "returned".
    ("back",): say("{who} sent {back} back to {behind}."),
    # Translators: {who} is a player of any gender. {kitty} is a number of markers. The kitty is the
    # pot in the middle.
    ("kitty",): say("{who} sent {kitty} into the kitty."),
    # Translators: As "{who} sent {forward} forward to {ahead}."
    ("forward", "back"): say(
        "{who} sent {forward} forward to {ahead} and {back} back to {behind}."
    ),
    # Translators: As "{who} sent {forward} forward to {ahead}."
    ("forward", "kitty"): say(
        "{who} sent {forward} forward to {ahead} and {kitty} into the kitty."
    ),
    # Translators: As "{who} sent {back} back to {behind}."
    ("back", "kitty"): say("{who} sent {back} back to {behind} and {kitty} into the kitty."),
    # Translators: As "{who} sent {forward} forward to {ahead}."
    ("forward", "back", "kitty"): say(
        "{who} sent {forward} forward to {ahead}, {back} back to {behind} "
        "and {kitty} into the kitty."
    ),
}
# The key is how many dice show the number.
_ALIKE = {
    # Translators: One die that shows {die}. These four are listed, as in "a 2 and two 3s", in "That
    # left none for {dice}." and in "...so you can't pay {dice}."
    1: say_as("unpaid dice", "a {die}"),
    # Translators: Two dice that each show {die}.
    2: say_as("unpaid dice", "two {die}s"),
    # Translators: Three dice that each show {die}.
    3: say_as("unpaid dice", "three {die}s"),
    # Translators: Four dice that each show {die}.
    4: say_as("unpaid dice", "four {die}s"),
}


def name(game: CampGame, seat: int) -> str:
    return shown_name(game.players[seat])


def rule_for(game: CampGame, move: Pass) -> str:
    if move.to is None:
        # Translators: {die} is the number on a die. The kitty is the pot in the middle.
        return say("A {die} sends a marker into the kitty.", die=move.die)
    player = name(game, move.to)
    if WAYS[move.die] == "forward":
        # Translators: {die} is the number on a die. "Forward" is clockwise, never left or right.
        # {name} is a player of any gender, and cannot be declined.
        return say("A {die} sends a marker forward to {name}.", die=move.die, name=player)
    # Translators: {die} is the number on a die. "Back" is anticlockwise, never left or right.
    # {name} is a player of any gender, and cannot be declined.
    return say("A {die} sends a marker back to {name}.", die=move.die, name=player)


def well_paid(game: CampGame, move: Pass) -> str:
    if move.to is None:
        # Translators: The pupil has moved a marker to the right place.
        praise = say("Yes, into the kitty.")
    elif WAYS[move.die] == "forward":
        # Translators: The pupil has rightly moved a marker clockwise, to the player {name}.
        praise = say("Yes, forward to {name}.", name=name(game, move.to))
    else:
        # Translators: The pupil has rightly moved a marker anticlockwise, to the player {name}.
        praise = say("Yes, back to {name}.", name=name(game, move.to))
    # Translators: Are there more markers to move? Names the button "Done".
    return sentences(praise, say("Any more? Or press Done."))


def what_happened(game: CampGame, turn: CampTurn) -> str:
    """Describes a roll briefly, as there is little room or time between rolls."""
    said = [_what_was_sent(game, turn)]
    if turn.unpaid:
        # Translators: The player had no markers left to pay for {dice}, such as "a 2 and two 3s".
        said.append(say("That left none for {dice}.", dice=_dice(turn.unpaid)))
    if turn.skipped:
        said.append(_who_is_skipped([name(game, seat) for seat in turn.skipped]))
    return sentences(*said)


def _what_was_sent(game: CampGame, turn: CampTurn) -> str:
    markers = Counter(WAYS[move.die] for move in turn.passes)
    receivers = {WAYS[move.die]: name(game, move.to) for move in turn.passes if move.to is not None}
    return filled(
        _SENT[tuple(markers)],
        who=name(game, turn.seat),
        forward=markers["forward"],
        back=markers["back"],
        kitty=markers["kitty"],
        ahead=receivers.get("forward"),
        behind=receivers.get("back"),
    )


def _who_is_skipped(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        # Translators: They miss their turn.
        return say_count(
            "{count} player with no markers is skipped.",
            "{count} players with no markers are skipped.",
            len(names),
        )
    # Translators: They have no markers, and so miss their turn. {names} lists one, two or three
    # players of any gender, and the plural form follows how many.
    return say_count(
        "{names} has none and is skipped.",
        "{names} have none and are skipped.",
        len(names),
        names=listed(names),
    )


def wins(game: CampGame, seat: int) -> str:
    # Translators: {name} is a player of any gender.
    return say("{name} wins!", name=name(game, seat))


def result(game: CampGame) -> str:
    won = sentences(wins(game, game.seat), say("Nobody else has any markers."))
    if not game.prize:
        return won
    # Translators: The winner may be of any gender. The kitty is the pot in the middle.
    prize = say_count(
        "The winner takes {count} marker from the kitty.",
        "The winner takes {count} markers from the kitty.",
        game.prize,
    )
    return sentences(won, prize)


def holding(player: str, markers: int) -> str:
    # Translators: For a screen reader. {name} is a player of any gender.
    return say_count(
        "{name} has {count} marker.", "{name} has {count} markers.", markers, name=player
    )


def rolls_next(player: str, markers: int) -> str:
    # Translators: For a screen reader. {name} is a player of any gender, who throws the dice next.
    return say_count(
        "{name} has {count} marker, and rolls next.",
        "{name} has {count} markers, and rolls next.",
        markers,
        name=player,
    )


def where_the_markers_are(game: CampGame, markers: Sequence[int], in_kitty: int) -> str:
    held = listed(map(_held_by, game.players, markers))
    # Translators: For a screen reader. {players} is such as "Red has 3 and Blue has 2".
    round_the_ring = say("Markers: {players}.", players=held)
    if game.rules.kitty == "fire":
        # Translators: For a screen reader. {markers} is how many have gone in the camp fire.
        return sentences(round_the_ring, say("The fire has {markers}.", markers=in_kitty))
    # Translators: For a screen reader. {markers} is how many are in the bowl in the middle.
    return sentences(round_the_ring, say("The bowl has {markers}.", markers=in_kitty))


# It is cached because each beat of a roll asks about every player.
@lru_cache(maxsize=1024)
def _held_by(player: str, markers: int) -> str:
    # Translators: Listed in "Markers: {players}." {name} is a player of any gender, and {markers}
    # is a number.
    return say("{name} has {markers}", name=shown_name(player), markers=markers)


def why_not_there(game: CampGame, turn: CampTurn, done: int, to: int | None) -> str:
    """Says why the next marker does not go where the child sent it."""
    if done == len(turn.passes):
        if turn.unpaid:
            # Translators: {dice} is those that would each cost a marker, such as "a 2 and two 3s".
            # Names the button "Done".
            return say(
                "You have no markers left, so you can't pay {dice}. Press Done.",
                dice=_dice(turn.unpaid),
            )
        # Translators: Dice that show 4, 5 or 6 cost no marker. Names the button "Done".
        return say("There is nothing more to pay: 4, 5 and 6 are safe. Press Done.")
    move = turn.passes[done]
    later = (die for die in turn.roll if die in WAYS and die > move.die)
    if any(game.rules.destination(turn.seat, WAYS[die]) == to for die in later):
        # Translators: Dice are paid in order: "The 1s" are the dice that show 1.
        too_soon = say("Not yet! The {die}s come first.", die=move.die)
        return sentences(too_soon, rule_for(game, move))
    # Translators: The pupil has sent a marker to the wrong place.
    return sentences(say("Not there."), rule_for(game, move))


def _dice(dice: tuple[int, ...]) -> str:
    """Lists dice in words, such as "a 2 and two 3s"."""
    return listed(filled(_ALIKE[dice.count(die)], die=die) for die in sorted(set(dice)))
