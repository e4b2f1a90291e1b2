"""Names for devices, so that nothing that a pupil types is shown or stored."""

import secrets
from collections.abc import Collection
from itertools import count

# None is about looks or cleverness, and none of the animals is a playground insult.
_KINDS = """Amber Bold Brave Bright Calm Cheery Cosmic Daring Eager Gentle Golden Happy Jolly Kind
Lively Lucky Merry Mighty Noble Plucky Silver Snowy Starry Sunny Swift"""
_ANIMALS = """Alpaca Badger Bear Bee Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Hawk Hedgehog
Heron Jaguar Kestrel Kitten Koala Lark Lemur Leopard Lion Llama Lynx Meerkat Newt Octopus Otter Owl
Panda Panther Parrot Penguin Puffin Puma Rabbit Raven Robin Seal Squirrel Swan Tiger Turtle Wolf
Wombat Wren Zebra"""


def new_nickname(taken: Collection[str]) -> str:
    """One with an animal of its own while there are any, since young children hear only that."""
    used = {name.split()[1] for name in taken}
    animals = [animal for animal in _ANIMALS.split() if animal not in used] or _ANIMALS.split()
    name = f"{secrets.choice(_KINDS.split())} {secrets.choice(animals)}"
    numbered = (f"{name} {number}" for number in count(2))
    return name if name not in taken else next(one for one in numbered if one not in taken)
