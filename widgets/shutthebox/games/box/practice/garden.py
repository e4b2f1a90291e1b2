"""The garden, which shows a pupil's progress as something that grows."""

from typing import TypedDict

from ....locale import say_count, sentences
from .choosing import PUZZLES
from .progress import Progress
from .puzzle import Puzzle


class GardenView(TypedDict):
    """What practice has grown: a flower for each round, and a star for each skill."""

    flowers: int
    stars: int
    label: str
    # Each puzzle of this round is a seed, which sprouts when the puzzle is done.
    seeds: int
    sprouts: int


def garden_view(progress: Progress, puzzle: Puzzle | None, asked: int) -> GardenView:
    """`asked` counts the puzzles of this round at which the pupil has had a go."""
    flowers, stars = len(progress.rounds), len(progress.passed)
    done = puzzle.number(asked) - (not puzzle.is_solved) if puzzle else 0
    won = say_count("{count} star has been won.", "{count} stars have been won.", stars)
    # Translators: For a screen reader: how far through a round of puzzles the child is.
    so_far = say_count("{count} puzzle is done.", "{count} puzzles are done.", done)
    return {
        "flowers": flowers,
        "stars": stars,
        "label": so_far if puzzle else sentences(flowers_in_words(flowers), won),
        "seeds": max(PUZZLES, puzzle.number(asked)) if puzzle else 0,
        "sprouts": done,
    }


def flowers_in_words(count: int) -> str:
    return say_count("{count} flower has grown.", "{count} flowers have grown.", count)
