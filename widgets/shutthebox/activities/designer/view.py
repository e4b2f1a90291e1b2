"""The rule designer: what to draw and say."""

from ...engine.errors import GameError
from ...engine.rule_words import sentences
from ...engine.rules import SCORINGS, Rules
from ...page.presenter import Message, View, button
from ...results.export import write_rules
from ..shared.bench import bench_view, panel
from ..shared.games.sharing import share_with_a_word_on_code
from ..shared.rule_controls import house_rules_fold, is_a_house_rule, rule_control
from .briefs import BRIEFS
from .figures import FACTS, Figures
from .state import DesignerState

ASSUMING = "The chance assumes best play for shutting. The means assume best play for a low score."
CHOOSE = "Choose a brief. What kind of game do you want to invent?"
WORKING = "That is a big box! Its figures will take a moment."
STOPPED = "Stopped. You can still play this game, or change it."
LONGEST_NAME = 40
PLAY = button("Play this game", "play", icon="play")
REVEAL = button("Show the exact answer", "reveal")


def heading(designer: DesignerState) -> str:
    if designer.brief:
        return designer.brief.task
    return CHOOSE if designer.offers_briefs else "Change a rule. What happens to the game?"


def designer_view(designer: DesignerState) -> View:
    shared: View = dict.fromkeys(["board", "above_the_board", "house", "naming", "long", "tick"])
    shared["dialog"] = designer.dialog
    if designer.is_playing:
        return shared | _playing(designer)
    if designer.offers_briefs and not designer.brief:
        return shared | _choosing(designer)
    return shared | _designing(designer)


def _choosing(designer: DesignerState) -> View:
    panels = [
        panel(brief.label, brief.task, {}, [button(f"Choose “{brief.label}”", "brief", brief=key)])
        for key, brief in BRIEFS.items()
    ]
    return bench_view("Rule designer", CHOOSE, designer.feedback or Message(""), panels=panels)


def _playing(designer: DesignerState) -> View:
    assert designer.board
    board = designer.board.view()
    back = button("Back to my design", "design", icon="undo")
    if designer.is_a_friends:
        title, buttons = "A friend's game", [back, button("Make it my design", "adopt")]
    else:
        title, buttons = designer.name or "Your game", [back]
    if _answer_is_waiting(designer) and not designer.is_a_friends and board["phase"] == "over":
        board = board | {"second": REVEAL | {"label": "See the answer"}}
    news = designer.feedback.text if designer.feedback else ""
    return bench_view(
        "Rule designer",
        title,
        Message(news or board["message"]["text"]),
        board=board,
        above_the_board={"title": title, "buttons": buttons, "news": news},
        naming=None if designer.is_a_friends else _naming(designer),
        download=board["download"],
        trouble=designer.trouble or board["trouble"],
        speech=news or board["speech"],
        reading=board["reading"],
    )


def _designing(designer: DesignerState) -> View:
    rules, shown, brief = designer.rules, designer.figures_on_show, designer.brief
    designer.share_done = None
    found, fault = _figures_or_fault(designer, rules) if shown else (None, "")
    message = designer.feedback or (Message(fault, "again") if fault else _message(designer, found))
    facts = found.facts if found else dict.fromkeys(FACTS, "?")
    buttons = [PLAY, button("Keep this design", "keep")]
    about = f"{_described(rules)}. {rules.way.example}"
    if rules.has_house_rules or designer.offers_briefs:
        about = " ".join(sentences(rules))
    panels = [panel("These rules", about, facts, buttons), *_kept(designer)]
    spoken = " ".join(f"{name}: {value}." for name, value in facts.items())
    speech = message.text
    if found and not designer.feedback:
        speech = f"{message.text} {spoken}" if brief else spoken
    controls = [rule_control(rules, name, designer.locked) for name in Rules.settings()]
    house = [one for one in controls if is_a_house_rule(rules, one["name"])]
    is_met = bool(found and brief and brief.is_met(rules, found))
    friends_game = (
        [button("Back to my friend's game", "friends_game")] if designer.is_a_friends else []
    )
    another_brief = [button("Choose another brief", "brief")] if designer.offers_briefs else []
    return bench_view(
        "Rule designer",
        heading(designer),
        message,
        runs=[] if shown else _next_steps(designer),
        controls=[one for one in controls if one not in house],
        house=house_rules_fold(house, is_open=False),
        panels=panels,
        naming=_naming(designer) if shown and designer.offers_briefs else None,
        long=_long_work(designer, is_missing=shown and not (found or fault)),
        # Long work may end with a design that meets its brief, which an action must then note.
        tick=0 if is_met and designer.hit != (rules, designer.chosen_brief) else None,
        extras=[*friends_game, *another_brief, *designer.way_back("Undo")],
        speech=speech,
        reading=spoken if found else message.text,
    )


def _figures_or_fault(designer: DesignerState, rules: Rules) -> tuple[Figures | None, str]:
    try:
        return designer.figures_of(rules), ""
    except GameError as error:
        return None, str(error)


def _kept(designer: DesignerState) -> list[View]:
    panels = []
    for place, rules in enumerate(designer.kept):
        buttons = [
            button(f"Edit {place + 1}", "use", place=place),
            button(f"Remove {place + 1}", "remove", place=place),
        ]
        found, _ = _figures_or_fault(designer, rules)
        facts = found.facts if found else dict.fromkeys(FACTS, "?")
        panels.append(panel(f"Design {place + 1}", _described(rules), facts, buttons))
    return panels


def _next_steps(designer: DesignerState) -> list[View]:
    if not designer.brief:
        return []
    if not (designer.offers_briefs and designer.has_guessed):
        ready = designer.unlocked()
        return [button(name, "guess", guess=name, ready=ready) for name in designer.brief.guesses]
    play = button("Play a turn", "play", icon="play")
    return [play, REVEAL] if designer.has_played else [play]


def _answer_is_waiting(designer: DesignerState) -> bool:
    return designer.has_guessed and designer.has_played and not designer.figures_on_show


def _message(designer: DesignerState, found: Figures | None) -> Message:
    brief, rules = designer.brief, designer.rules
    if not designer.figures_on_show:
        if not (designer.unlocked() and brief):
            return Message(designer.not_yet)
        if designer.guessed and designer.has_guessed and designer.has_played:
            return Message(f"You said “{designer.guessed[1]}”. Try it out, or see the answer.")
        if designer.guessed and designer.has_guessed:
            return Message(
                f"You said “{designer.guessed[1]}”. Now play a turn, to get a feel for it."
            )
        return Message(f"Guess first. {brief.question}")
    if found is None:
        return Message(STOPPED if designer.is_stopped else WORKING)
    if brief is None:
        return Message(found.source or ASSUMING)
    truth = brief.truth(found)
    opening = "Good guess!" if designer.guessed == (rules, truth) else f"It is “{truth.lower()}”."
    text = f"{opening} {brief.verdict(rules, found)} {found.source}".strip()
    return Message(text, "good" if brief.is_met(rules, found) else "end")


def _long_work(designer: DesignerState, is_missing: bool) -> View | None:
    if designer.share_done is not None:
        stop = button("Stop", "stop", icon="pause")
        return {"label": "Working it out", "share": designer.share_done, "button": stop}
    if designer.is_stopped and is_missing:
        return {"label": "", "share": None, "button": button("Work it out", "go_on", icon="play")}
    return None


def _naming(designer: DesignerState) -> View:
    buttons = [button("Print the rule card", "print", icon="print")]
    if designer.visit.route:
        buttons.append(button("Copy link", "share", icon="link") | {"copy": link_to(designer)[0]})
    field = {"label": "Name your game", "value": designer.name, "most": LONGEST_NAME}
    return field | {"buttons": buttons}


def link_to(designer: DesignerState) -> tuple[str, str]:
    """The name stays out, as it may be a pupil's own, and addresses end up in logs."""
    usual = write_rules(Rules()).split()
    # Rules that say nothing at all would read as damaged, so the first is always there.
    first, *others = write_rules(designer.rules).split()
    query = {"design": " ".join([first, *(one for one in others if one not in usual)])}
    link, note = share_with_a_word_on_code(designer.visit, query, designer.rules)
    return link, f"{note} It has your rules, but not your game's name."


def _described(rules: Rules) -> str:
    return f"{rules.summary()}; {rules.sides}-sided dice; {SCORINGS[rules.scoring].lower()}"
