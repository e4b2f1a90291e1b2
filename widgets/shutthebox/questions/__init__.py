"""Ready-made questions for `Quiz` and `Predict`. Each works out its own answer.

>>> from shutthebox import questions
>>> question = questions.missing_card(9, 4)
>>> question.why_not(6)
'4 + 6 makes 10. You need 9. Count on from 4 to 9.'
>>> question.answer
5
"""

from .camp import best_seat, chance_all_safe, fair_share, markers_left
from .chance import (
    chance_of_going,
    how_many_expected,
    how_many_rolls,
    how_often_shut,
    which_change_helps_most,
)
from .dice import (
    both_add_or_subtract,
    can_it_be_shut,
    count_the_dots,
    hardest_card,
    sort_the_rolls,
    the_difference,
    the_sum,
    which_cards,
    which_never_go,
)
from .scores import (
    does_scoring_matter,
    example_game,
    join_the_dice,
    lowest_score_first,
    the_score,
    which_is_less,
    who_wins,
)
from .totals import (
    any_cards_that_make,
    can_you_make,
    how_many_never_go_alone,
    how_many_ways,
    missing_card,
    split_the_product,
    the_product,
    which_never_go_alone,
)

__all__ = [
    "any_cards_that_make",
    "best_seat",
    "both_add_or_subtract",
    "can_it_be_shut",
    "can_you_make",
    "chance_all_safe",
    "chance_of_going",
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
    "lowest_score_first",
    "markers_left",
    "missing_card",
    "sort_the_rolls",
    "split_the_product",
    "the_difference",
    "the_product",
    "the_score",
    "the_sum",
    "which_cards",
    "which_change_helps_most",
    "which_is_less",
    "which_never_go",
    "which_never_go_alone",
    "who_wins",
]
