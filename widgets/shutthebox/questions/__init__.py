"""Ready-made questions for `Quiz` and `Predict`. Each works out its own answer."""

from .chance import (
    best_seat,
    fair_share,
    how_many_expected,
    how_many_rolls,
    how_often_shut,
    markers_left,
)
from .dice import (
    both_add_or_subtract,
    can_it_be_shut,
    count_the_dots,
    hardest_card,
    the_difference,
    the_sum,
    which_cards,
    which_never_go,
)
from .scores import (
    does_scoring_matter,
    example_game,
    join_the_dice,
    the_score,
    which_is_less,
    who_wins,
)
from .totals import (
    can_you_make,
    how_many_never_go_alone,
    how_many_ways,
    missing_card,
    split_the_product,
    the_product,
    which_never_go_alone,
)

__all__ = [
    "best_seat",
    "both_add_or_subtract",
    "can_it_be_shut",
    "can_you_make",
    "count_the_dots",
    "does_scoring_matter",
    "example_game",
    "fair_share",
    "hardest_card",
    "how_many_expected",
    "how_many_never_go_alone",
    "how_many_rolls",
    "how_many_ways",
    "how_often_shut",
    "join_the_dice",
    "markers_left",
    "missing_card",
    "split_the_product",
    "the_difference",
    "the_product",
    "the_score",
    "the_sum",
    "which_cards",
    "which_is_less",
    "which_never_go",
    "which_never_go_alone",
    "who_wins",
]
