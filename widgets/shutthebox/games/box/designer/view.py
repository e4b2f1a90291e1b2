"""The rule designer: what to draw and say."""

from ....engine import instructions
from ....engine.errors import GameError
from ....engine.rules import SCORINGS, Rules
from ....engine.words import isolated, uncapitalised
from ....locale import joined, say, say_as, say_count, sentences
from ....runtime.presenter import Untyped
from ....ui.dialogs import dialog
from ....ui.views import Message, button
from ...common.bench import bench_view, panel
from ...common.export import write_rules
from ...common.rule_controls import house_rules_fold, is_a_house_rule, rule_control
from ...common.sharing import link_and_note
from .briefs import BRIEFS
from .designs import LONGEST_NAME
from .figures import FACTS, Figures, as_a_sentence, chance_in_words
from .state import DesignerState

# Translators: The name of the activity where pupils make up their own rules.
TITLE = say("Rule designer")
# Translators: "The means" are the mean score and the mean number of rolls.
ASSUMING = say(
    "The chance assumes best play for shutting. The means assume best play for a low score."
)
# Translators: A brief is what a designer is asked to make: a challenge.
CHOOSE = say("Choose a brief. What kind of game do you want to invent?")
EXPLORE = say("Change a rule. What happens to the game?")
# Translators: The figures are its chance of being shut, its mean score and so on.
WORKING = say("That is a big box! Its figures will take a moment.")
# Translators: What has stopped is the working out of the game's figures.
STOPPED = say("Stopped. You can still play this game, or change it.")
# Translators: A button, and the title of the list that it opens. Another message quotes it.
EARLIER = say("Earlier designs")
SAFE = say("Your last design is safe in “Earlier designs”.")
PLAY = button(say("Play this game"), "play", icon="play")
REVEAL = button(say("Show the exact answer"), "reveal")


def heading(designer: DesignerState) -> str:
    if designer.brief:
        return designer.brief.task
    return CHOOSE if designer.offers_briefs else EXPLORE


def designer_view(designer: DesignerState) -> Untyped:
    shared: Untyped = dict.fromkeys(["board", "above_the_board", "house", "naming", "long", "tick"])
    shared["dialog"] = designer.dialog
    if designer.is_playing:
        return {**shared, **_playing(designer)}
    if designer.offers_briefs and not designer.brief:
        return shared | _choosing(designer)
    return shared | _designing(designer)


def _choosing(designer: DesignerState) -> Untyped:
    panels = []
    for key, brief in BRIEFS.items():
        # Translators: A button. {brief} is the name of a challenge, such as "Skill matters".
        choose = button(say("Choose “{brief}”", brief=brief.label), "brief", brief=key)
        panels.append(panel(brief.label, brief.task, {}, [choose]))
    message = designer.feedback or Message(SAFE if designer.can_undo else "")
    return bench_view(TITLE, CHOOSE, message, panels=panels, extras=_ways_back(designer))


def earlier_dialog(designer: DesignerState) -> Untyped:
    buttons = []
    for place, (rules, name) in enumerate(one.design for one in designer.earlier_designs):
        # Translators: Stands in for the name of a pupil's design, in a list.
        title = isolated(name) if name else say("A design with no name")
        buttons.append(button(title, "bring_back", index=place) | {"note": _described(rules)})
    designs: Untyped = {"kind": "buttons", "name": "designs", "buttons": buttons}
    text = say("Tap a design to go back to it. The newest is first.")
    # Translators: An order on a button that shuts a dialog.
    return dialog("earlier", EARLIER, text, [designs], close=say_as("button", "Close"))


def _playing(designer: DesignerState) -> Untyped:
    assert designer.board
    board: Untyped = designer.board.view()
    title: str
    back = button(say("Back to my design"), "design", icon="undo")
    # Translators: A button. "It" is a friend's game, whose rules the pupil can then change.
    adopt = button(say("Make it my design"), "adopt")
    rules, chance = designer.board.game.rules, ""
    if designer.is_own_game:
        title, buttons = designer.name or say("Your game"), [back]
    elif not designer.is_a_friends:
        # Translators: Heads a board whose rules are not those that the pupil is working on now.
        title, buttons = say("An earlier game"), [back, adopt]
    else:
        # Translators: A button. It shows the chance of shutting the box in a friend's game.
        ask = button(say("Show its chance"), "chance", ready=designer.gate.is_open)
        title, buttons = say("A friend's game"), [back, adopt, ask]
        if designer.chance_asked_for == rules and designer.gate.is_open:
            chance = chance_in_words(rules, designer.work)
    if _answer_is_waiting(designer) and designer.is_own_game and board["phase"] == "over":
        board = board | {"second": REVEAL | {"label": say("See the answer")}}
    news = designer.feedback.text if designer.feedback else ""
    return {
        **bench_view(TITLE, title, Message(news or board["message"]["text"])),
        "board": board,
        "above_the_board": {"title": title, "buttons": buttons, "news": news, "chance": chance},
        "naming": _naming(designer) if designer.is_own_game else None,
        "download": board["download"],
        "trouble": designer.trouble or board["trouble"],
        "speech": news or board["speech"],
        "reading": board["reading"],
    }


def _designing(designer: DesignerState) -> Untyped:
    rules, shown, brief = designer.rules, designer.figures_on_show, designer.brief
    designer.share_done = None
    found, fault = _figures_or_fault(designer, rules) if shown else (None, "")
    message = designer.feedback or (Message(fault, "again") if fault else _message(designer, found))
    facts = found.facts if found else dict.fromkeys(FACTS, "?")
    buttons = [PLAY, button(say("Keep this design"), "keep")]
    about = joined(". ", [_described(rules), rules.move_rule.example])
    if rules.has_house_rules or designer.offers_briefs:
        about = sentences(*instructions.how_to_play(rules))
    title = isolated(designer.name) if designer.name else say("These rules")
    if designer.can_undo and not designer.feedback:
        message = Message(sentences(SAFE, message.text), message.tone)
    panels = [panel(title, about, facts, buttons), *_kept(designer)]
    spoken = sentences(*(as_a_sentence(name, value) for name, value in facts.items()))
    speech = message.text
    if found and not designer.feedback:
        speech = sentences(message.text, spoken) if brief else spoken
    controls = [rule_control(rules, name, designer.locked) for name in Rules.settings()]
    house = [one for one in controls if is_a_house_rule(rules, one["name"])]
    is_met = bool(found and brief and brief.is_met(rules, found))
    bench = bench_view(
        TITLE,
        heading(designer),
        message,
        runs=[] if shown else _next_steps(designer),
        controls=[one for one in controls if one not in house],
        panels=panels,
        extras=_ways_back(designer),
    )
    return {
        **bench,
        "house": house_rules_fold(house, is_open=False),
        "naming": _naming(designer) if shown and designer.offers_briefs else None,
        "long": _long_work(designer, is_missing=shown and not (found or fault)),
        # Long work may end with a design that meets its brief, which an action must then note.
        "tick": 0 if is_met and designer.hit != (rules, designer.chosen_brief) else None,
        "speech": speech,
        "reading": spoken if found else message.text,
    }


def _ways_back(designer: DesignerState) -> list[Untyped]:
    buttons = []
    if designer.friends_rules:
        buttons.append(button(say("Back to my friend's game"), "friends_game"))
    if designer.chosen_brief:
        buttons.append(button(say("Choose another brief"), "brief"))
    if designer.can_undo:
        buttons += designer.way_back(say("Undo"))
    if designer.earlier:
        buttons.append(button(EARLIER, "earlier"))
    return buttons


def _figures_or_fault(designer: DesignerState, rules: Rules) -> tuple[Figures | None, str]:
    try:
        return designer.figures_of(rules), ""
    except GameError as error:
        return None, str(error)


def _kept(designer: DesignerState) -> list[Untyped]:
    panels = []
    for place, (rules, name) in enumerate(designer.kept_designs):
        buttons = [
            # Translators: A short button, under a design that was kept. {number} says which.
            button(say("Edit {number}", number=place + 1), "use", place=place),
            # Translators: A short button, under a design that was kept. {number} says which.
            button(say("Remove {number}", number=place + 1), "remove", place=place),
        ]
        found, _ = _figures_or_fault(designer, rules)
        facts = found.facts if found else dict.fromkeys(FACTS, "?")
        # Translators: A noun. It heads one of the sets of rules that a pupil has kept.
        title = say("Design {number}", number=place + 1)
        if name:
            title = joined(": ", [title, isolated(name)])
        panels.append(panel(title, _described(rules), facts, buttons))
    return panels


def _next_steps(designer: DesignerState) -> list[Untyped]:
    if not designer.brief:
        return []
    if not (designer.offers_briefs and designer.has_guessed):
        ready, guesses = designer.gate.is_open, designer.brief.guesses_by_english
        return [button(label, "guess", guess=name, ready=ready) for name, label in guesses.items()]
    play = button(say("Play a turn"), "play", icon="play")
    return [play, REVEAL] if designer.has_played else [play]


def _answer_is_waiting(designer: DesignerState) -> bool:
    return designer.has_guessed and designer.has_played and not designer.figures_on_show


def _message(designer: DesignerState, found: Figures | None) -> Message:
    brief, rules = designer.brief, designer.rules
    if not designer.figures_on_show:
        if not (designer.gate.is_open and brief):
            return Message(designer.gate.not_yet)
        if designer.guessed and designer.has_guessed:
            return Message(_after_guessing(designer.guessed[1], designer.has_played))
        return Message(sentences(say("Guess first."), brief.question))
    if found is None:
        return Message(STOPPED if designer.is_stopped else WORKING)
    if brief is None:
        return Message(found.source or ASSUMING)
    guess = designer.guessed[1] if designer.guessed and designer.has_guessed else None
    text = sentences(brief.reply_to(guess, found), brief.verdict(rules, found), found.source)
    return Message(text, "good" if brief.is_met(rules, found) else "end")


def _after_guessing(guess: str, has_played: bool) -> str:
    if has_played:
        # Translators: {guess} is like "Under 5%". "It" is the pupil's game.
        return say("You said “{guess}”. Try it out, or see the answer.", guess=guess)
    # Translators: {guess} is like "Under 5%". "It" is the pupil's game.
    return say("You said “{guess}”. Now play a turn, to get a feel for it.", guess=guess)


def _long_work(designer: DesignerState, is_missing: bool) -> Untyped | None:
    if designer.share_done is not None:
        # Translators: A button that stops a long calculation.
        stop = button(say_as("calculation", "Stop"), "stop", icon="pause")
        # Translators: Names the bar that shows how far a long calculation has got.
        return {"label": say("Working it out"), "share": designer.share_done, "button": stop}
    if designer.is_stopped and is_missing:
        # Translators: A button that starts a long calculation again.
        go_on = button(say("Work it out"), "go_on", icon="play")
        return {"label": "", "share": None, "button": go_on}
    return None


def _naming(designer: DesignerState) -> Untyped:
    buttons = [button(say("Print the rule card"), "print", icon="print")]
    if designer.visit.route:
        share = button(say("Copy link"), "share", icon="link")
        buttons.append(share | {"copy": link_to(designer)[0]})
    # Translators: Labels a box where the pupil types a name for the game.
    field = {"label": say("Name your game"), "value": designer.name, "most": LONGEST_NAME}
    return field | {"buttons": buttons}


def link_to(designer: DesignerState) -> tuple[str, str]:
    """The name stays out, as it may be a pupil's own, and addresses end up in logs."""
    usual = write_rules(Rules()).split()
    # Rules that say nothing at all would read as damaged, so the first is always there.
    first, *others = write_rules(designer.rules).split()
    query = {"design": " ".join([first, *(one for one in others if one not in usual)])}
    link, note = link_and_note(designer.visit, query, designer.rules)
    # Translators: "It" is a link.
    return link, sentences(note, say("It has your rules, but not your game's name."))


def _described(rules: Rules) -> str:
    # Translators: A game's rules, in short. {play} is a list that says how a turn is played.
    # {count} is how many sides each die has. {scoring} is like "add the cards".
    return say_count(
        "{play}; {count}-sided dice; {scoring}",
        "{play}; {count}-sided dice; {scoring}",
        rules.sides,
        play=rules.summary(),
        scoring=uncapitalised(SCORINGS[rules.scoring]),
    )
