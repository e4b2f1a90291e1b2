"""Wonders, after a first turn, why a box is never shut, and offers rules under which it can be."""

from typing import TypedDict

from ....engine.errors import OwnRulesError, TooBigError
from ....engine.game import Game
from ....engine.own_rules import RulesCache
from ....engine.reach import why_never_shut, winnable
from ....engine.rules import Rules
from ....locale import joined, say
from ....maths.limits import QUICK_CALLS, own_code_calls
from ....runtime.work import Pending, Work
from ....ui.views import ButtonView, button
from ...common.game_setup import GameSetup

WONDER = say("I wonder why this box can never be shut. Can you see why?")


class NeverShutView(TypedDict):
    # The question that is on show, and the reason that it unfolds to.
    wonder: str
    text: str
    # A button that changes to rules under which the box can be shut, if the pupil may use them.
    offer: ButtonView | None


def never_shut_warning(
    setup: GameSetup[Game], work: Work, has_played: bool
) -> NeverShutView | None:
    rules = setup.game.rules
    try:
        is_quick = own_code_calls(rules) <= QUICK_CALLS or rules.own_methods
        found = _cached_diagnosis(rules) if is_quick else work.poll(_diagnosis, rules, long=True)
    except TooBigError:
        return None
    except OwnRulesError as error:
        return {"wonder": str(error), "text": "", "offer": None}
    if found is None or isinstance(found, Pending) or not has_played:
        return None
    reason, better = found
    # Translators: {reason} is one or more clauses with no capital or full stop, such as "only a
    # double makes 12, and doubles end the turn".
    text = say("This box can never be shut: {reason}.", reason=reason)
    if better is None or setup.fixed & setup.differences(better.to_settings()).keys():
        return {"wonder": WONDER, "text": text, "offer": None}
    offer = button(say("Use rules that can be won"), "make_winnable")
    return {"wonder": WONDER, "text": text, "offer": {**offer, "note": better.summary()}}


def _diagnosis(rules: Rules) -> tuple[str, Rules | None] | None:
    """Says why the box cannot be shut, with any rules under which it can. None if it can be."""
    if (reason := why_never_shut(rules)) is None:
        return None
    # `joined` makes it English again, as the cache serves notebooks in every language.
    reason = joined("", [reason])
    try:
        return reason, winnable(rules)
    except OwnRulesError:
        return reason, None


_cached_diagnosis = RulesCache(_diagnosis, maxsize=64)
