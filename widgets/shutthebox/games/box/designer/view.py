"""The rule designer's three screens: choosing a brief, designing, and playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from ....engine.errors import GameError
from ....engine.instructions import how_to_play
from ....engine.rules import Rules
from ....engine.scoring import SCORINGS
from ....engine.words import isolated, uncapitalised
from ....locale import joined, say, say_as, say_count, sentences
from ....runtime.presenter import Presenter
from ....runtime.views import CommonView, DownloadView
from ....ui.controls import ButtonsControl
from ....ui.dialogs import DialogView, SectionView, dialog
from ....ui.views import ButtonView, Message, button
from ...common.bench import BenchView, PanelView, bench_view, panel
from ...common.rule_controls import house_rules_fold, is_a_house_rule
from ..rule_controls import box_rule_control
from .board import DesignersBoard, WholeBoardView
from .briefs import BRIEFS
from .challenge import Challenge, Hit
from .designs import LONGEST_NAME, Designs, EarlierDesign
from .figures import FACTS, FigureFinder, Figures, as_a_sentence, chance_in_words
from .links import link_to
from .playtest import Playtest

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
UNKNOWN_FACTS = dict.fromkeys(FACTS, "?")


class NameTheGameView(TypedDict):
    label: str
    value: str
    # How many characters the box takes.
    most: int
    buttons: list[ButtonView]


class LongWorkView(TypedDict):
    """A progress bar, and the button that stops or restarts the work."""

    label: str
    # How much is done, from 0 to 1. None hides the bar.
    share: float | None
    button: ButtonView


class AboveTheBoardView(TypedDict):
    title: str
    buttons: list[ButtonView]
    # The designer's own reply to the last action.
    news: str
    # The chance of shutting a friend's game, once it has been asked for.
    chance: str


class DesignerView(BenchView):
    # The folded section of house rules.
    house: SectionView | None
    naming: NameTheGameView | None
    long: LongWorkView | None
    # How many milliseconds the browser waits before it sends a tick.
    tick: int | None
    # While a design is being played, these two replace the bench.
    board: WholeBoardView | None
    above_the_board: AboveTheBoardView | None
    # These replace the keys of `CommonView`, so that the board's own can be passed up.
    download: DownloadView | None
    trouble: str


class WholeDesignerView(DesignerView, CommonView):
    """What `Presenter.view` gives for a designer."""


@dataclass(frozen=True)
class Screens:
    """Makes one view from a designer's parts."""

    presenter: Presenter[DesignerView]
    designs: Designs
    challenge: Challenge
    playtest: Playtest
    finder: FigureFinder
    can_undo: bool

    def view(self) -> DesignerView:
        if board := self.playtest.board_on_show:
            return self._playing(board)
        if self.challenge.offers_briefs and not self.challenge.brief:
            return self._choosing()
        return self._designing()

    def _only_a_bench(self, bench: BenchView) -> DesignerView:
        return {
            **bench,
            "house": None,
            "naming": None,
            "long": None,
            "tick": None,
            "board": None,
            "above_the_board": None,
            "download": None,
            "trouble": self.presenter.trouble,
        }

    def _choosing(self) -> DesignerView:
        panels = []
        for key, brief in BRIEFS.items():
            # Translators: A button. {brief} is the name of a challenge, such as "Skill matters".
            choose = button(say("Choose “{brief}”", brief=brief.label), "brief", brief=key)
            panels.append(panel(brief.label, brief.task, {}, [choose]))
        message = self.presenter.feedback or Message(SAFE if self.can_undo else "")
        bench = bench_view(TITLE, CHOOSE, message, panels=panels, extras=self._ways_back())
        return self._only_a_bench(bench)

    def _playing(self, board: DesignersBoard) -> DesignerView:
        rules, played = self.designs.rules, board.view()
        above, is_own_game = self._above_the_board(board), self.playtest.has_own_game(rules)
        answer_is_waiting = self.challenge.is_ready_to_reveal(rules) and not self._shows_figures
        if answer_is_waiting and is_own_game and board.phase == "over":
            played["second"] = button(say("See the answer"), "reveal")
        message = Message(above["news"] or played["message"]["text"])
        return {
            **self._only_a_bench(bench_view(TITLE, above["title"], message)),
            "board": played,
            "above_the_board": above,
            "naming": self._naming() if is_own_game else None,
            "download": played["download"],
            "trouble": self.presenter.trouble or played["trouble"],
            "speech": above["news"] or played["speech"],
            "reading": played["reading"],
        }

    def _above_the_board(self, board: DesignersBoard) -> AboveTheBoardView:
        presenter, own_rules, chance = self.presenter, self.designs.rules, ""
        back = button(say("Back to my design"), "design", icon="undo")
        # Translators: A button. "It" is a friend's game, whose rules the pupil can then change.
        adopt = button(say("Make it my design"), "adopt")
        if self.playtest.has_own_game(own_rules):
            title, buttons = self.designs.name or say("Your game"), [back]
        elif not self.playtest.has_a_friends_game(own_rules):
            # Translators: Heads a board whose rules are not those that the pupil is working on now.
            title, buttons = say("An earlier game"), [back, adopt]
        else:
            # Translators: A button. It shows the chance of shutting the box in a friend's game.
            ask = button(say("Show its chance"), "chance", ready=presenter.gate.is_open)
            title, buttons = say("A friend's game"), [back, adopt, ask]
            if self.playtest.chance_asked_for == board.game.rules and presenter.gate.is_open:
                chance = chance_in_words(board.game.rules, presenter.work)
        news = presenter.feedback.text if presenter.feedback else ""
        return {"title": title, "buttons": buttons, "news": news, "chance": chance}

    def _designing(self) -> DesignerView:
        rules, challenge, shown = self.designs.rules, self.challenge, self._shows_figures
        self.finder.share_done = None
        found, fault = self._figures_or_fault(rules) if shown else (None, "")
        message = self.presenter.feedback or self._message(found, fault)
        controls = {
            name: box_rule_control(rules, name, self.designs.locked) for name in Rules.settings()
        }
        house_rules = [controls.pop(name) for name in [*controls] if is_a_house_rule(rules, name)]
        bench = bench_view(
            TITLE,
            heading(challenge),
            message,
            runs=[] if shown else self._buttons_before_the_answer(),
            controls=[*controls.values()],
            panels=[self._current_panel(found), *self._kept_panels()],
            extras=self._ways_back(),
        )
        bench["reading"] = message.text
        if found:
            spoken = sentences(*(as_a_sentence(*fact) for fact in found.facts.items()))
            bench["reading"] = spoken
            if not self.presenter.feedback:
                bench["speech"] = sentences(message.text, spoken) if challenge.brief else spoken
        is_met = bool(found and challenge.brief and challenge.brief.is_met(rules, found))
        is_a_new_hit = is_met and challenge.latest_hit != Hit(rules, challenge.chosen_brief)
        return {
            **self._only_a_bench(bench),
            "house": house_rules_fold(house_rules, is_open=False),
            "naming": self._naming() if shown and challenge.offers_briefs else None,
            "long": self._long_work(figures_are_missing=shown and not (found or fault)),
            # Long work may show that the brief is met. Only an action can record that.
            "tick": 0 if is_a_new_hit else None,
        }

    @property
    def _shows_figures(self) -> bool:
        return self.challenge.shows_figures(self.designs, self.presenter.gate)

    def _figures_or_fault(self, rules: Rules) -> tuple[Figures | None, str]:
        try:
            return self.finder.find(rules, self.challenge.needs_skill), ""
        except GameError as error:
            return None, str(error)

    def _message(self, found: Figures | None, fault: str) -> Message:
        message = Message(fault, "again") if fault else self._advice(found)
        return Message(sentences(SAFE, message.text), message.tone) if self.can_undo else message

    def _advice(self, found: Figures | None) -> Message:
        """Says what to do to earn the figures, or else what they mean for the brief."""
        brief, rules, gate = self.challenge.brief, self.designs.rules, self.presenter.gate
        guess = self.challenge.guess_about(rules)
        if not self._shows_figures:
            if not (gate.is_open and brief):
                return Message(gate.not_yet)
            if guess:
                return Message(_after_guessing(guess, self.challenge.has_played))
            return Message(sentences(say("Guess first."), brief.question))
        if found is None:
            return Message(STOPPED if self.finder.is_stopped else WORKING)
        if brief is None:
            return Message(found.source or ASSUMING)
        text = sentences(brief.reply_to(guess, found), brief.verdict(rules, found), found.source)
        return Message(text, "good" if brief.is_met(rules, found) else "end")

    def _current_panel(self, found: Figures | None) -> PanelView:
        rules, name = self.designs.current
        if rules.has_house_rules or self.challenge.offers_briefs:
            about = sentences(*how_to_play(rules))
        else:
            about = joined(". ", [_described(rules), rules.move_rule.example])
        title = isolated(name) if name else say("These rules")
        buttons = [PLAY, button(say("Keep this design"), "keep")]
        return panel(title, about, found.facts if found else UNKNOWN_FACTS, buttons)

    def _kept_panels(self) -> list[PanelView]:
        panels = []
        for index, (rules, name) in enumerate(self.designs.kept):
            buttons = [
                # Translators: A short button, under a design that was kept. {number} says which.
                button(say("Edit {number}", number=index + 1), "use", index=index),
                # Translators: A short button, under a design that was kept. {number} says which.
                button(say("Remove {number}", number=index + 1), "remove", index=index),
            ]
            found, _ = self._figures_or_fault(rules)
            # Translators: A noun. It heads one of the sets of rules that a pupil has kept.
            title = say("Design {number}", number=index + 1)
            if name:
                title = joined(": ", [title, isolated(name)])
            facts = found.facts if found else UNKNOWN_FACTS
            panels.append(panel(title, _described(rules), facts, buttons))
        return panels

    def _buttons_before_the_answer(self) -> list[ButtonView]:
        challenge = self.challenge
        if not challenge.brief:
            return []
        if not (challenge.offers_briefs and challenge.guess_about(self.designs.rules)):
            return [
                button(label, "guess", guess=in_english, ready=self.presenter.gate.is_open)
                for in_english, label in challenge.brief.guesses_by_english.items()
            ]
        play = button(say("Play a turn"), "play", icon="play")
        return [play, REVEAL] if challenge.has_played else [play]

    def _ways_back(self) -> list[ButtonView]:
        buttons = []
        if self.playtest.friends_rules:
            buttons.append(button(say("Back to my friend's game"), "friends_game"))
        if self.challenge.chosen_brief:
            buttons.append(button(say("Choose another brief"), "brief"))
        if self.can_undo:
            buttons += self.presenter.way_back(say("Undo"))
        if self.presenter.earlier:
            buttons.append(button(EARLIER, "earlier"))
        return buttons

    def _long_work(self, figures_are_missing: bool) -> LongWorkView | None:
        if (share_done := self.finder.share_done) is not None:
            # Translators: A button that stops a long calculation.
            stop = button(say_as("calculation", "Stop"), "stop", icon="pause")
            # Translators: Names the bar that shows how far a long calculation has got.
            return {"label": say("Working it out"), "share": share_done, "button": stop}
        if self.finder.is_stopped and figures_are_missing:
            # Translators: A button that starts a long calculation again.
            go_on = button(say("Work it out"), "go_on", icon="play")
            return {"label": "", "share": None, "button": go_on}
        return None

    def _naming(self) -> NameTheGameView:
        buttons = [button(say("Print the rule card"), "print", icon="print")]
        if self.presenter.visit.route:
            link, _ = link_to(self.designs.rules, self.presenter.visit)
            buttons.append({**button(say("Copy link"), "share", icon="link"), "copy": link})
        return {
            # Translators: Labels a box where the pupil types a name for the game.
            "label": say("Name your game"),
            "value": self.designs.name,
            "most": LONGEST_NAME,
            "buttons": buttons,
        }


def heading(challenge: Challenge) -> str:
    if challenge.brief:
        return challenge.brief.task
    return CHOOSE if challenge.offers_briefs else EXPLORE


def earlier_dialog(designs: Sequence[EarlierDesign]) -> DialogView:
    buttons: list[ButtonView] = []
    for index, (rules, name) in enumerate(earlier.design for earlier in designs):
        # Translators: Stands in for the name of a pupil's design, in a list.
        title = isolated(name) if name else say("A design with no name")
        buttons.append({**button(title, "bring_back", index=index), "note": _described(rules)})
    listing: ButtonsControl = {"kind": "buttons", "name": "designs", "buttons": buttons}
    text = say("Tap a design to go back to it. The newest is first.")
    # Translators: An instruction on a button that shuts a dialog.
    return dialog("earlier", EARLIER, text, [listing], close=say_as("button", "Close"))


def _after_guessing(guess: str, has_played: bool) -> str:
    if has_played:
        # Translators: {guess} is like "Under 5%". "It" is the pupil's game.
        return say("You said “{guess}”. Try it out, or see the answer.", guess=guess)
    # Translators: {guess} is like "Under 5%". "It" is the pupil's game.
    return say("You said “{guess}”. Now play a turn, to get a feel for it.", guess=guess)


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
