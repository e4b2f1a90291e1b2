"""The rule designer: change a rule, see what it does to the game, play it, and keep designs."""

from collections.abc import Mapping
from typing import Any

from ....engine.checks import check_choice
from ....engine.errors import GameError, IllegalMoveError
from ....engine.rules import Rules
from ....locale import say, say_as, say_count, sentences
from ....runtime.actions import TICK
from ....runtime.earlier import Earlier, read_earlier
from ....runtime.links import LinkSettings, Visit
from ....runtime.marks import Mark, Result, Task
from ....runtime.presenter import Presenter
from ....ui.controls import Values
from ....ui.stills import StillPart
from ....ui.views import Message
from ...common.bench import bench_still
from ...common.export import read_settings
from ...common.presenter import PLAYERS_NAMES
from ...common.sharing import share_dialog
from ..printout import print_dialog
from .briefs import BRIEFS, OneIn
from .challenge import Challenge, Guess, Hit
from .designs import KIND, MOST_KEPT, VERSION, Design, Designs, EarlierDesign
from .figures import FigureFinder, figures
from .links import design_in_the_link, link_to
from .migrations import migrated
from .playtest import Playtest
from .view import DesignerView, Screens, WholeDesignerView, earlier_dialog, heading


class DesignerPresenter(Presenter[DesignerView]):
    KIND, VERSION = KIND, VERSION
    MOST_EARLIER = 40
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("design a game")

    def __init__(
        self,
        rules: Rules,
        locked: frozenset[str] = frozenset(),
        target: int | None = None,
        briefs: bool = False,
    ) -> None:
        super().__init__()
        self.designs = Designs(lessons_own=rules, locked=locked, rules=rules)
        self.challenge = Challenge(OneIn(target) if target else None, offers_briefs=briefs)
        self.playtest = Playtest(self)
        # The cache holds the current design and the kept ones, each with and without skill.
        self._finder = FigureFinder(self.work, cache_size=2 * MOST_KEPT + 1)
        # Whether the pupil's latest change was the one that set the newest earlier design aside.
        self._can_undo = False
        # The design in the link that the page was opened with.
        self._link = ""

    @property
    def rules(self) -> Rules:
        return self.designs.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.designs.rules = rules

    @property
    def kept(self) -> tuple[Rules, ...]:
        return self.designs.kept_rules

    @property
    def finished(self) -> bool:
        return self.challenge.finished

    @property
    def begun(self) -> bool:
        designs, challenge = self.designs, self.challenge
        has_designed = designs.current != Design(designs.lessons_own) or designs.kept
        has_tried_a_brief = challenge.guess or challenge.chosen_brief or challenge.finished
        return bool(has_designed or self.earlier or has_tried_a_brief or self.playtest.has_work)

    def progress(self) -> str:
        if kept := len(self.kept):
            # Translators: A design is a set of rules that a pupil has made up.
            return say_count("One design had been kept.", "{count} designs had been kept.", kept)
        return say("A game was being designed.") if self.begun else ""

    @property
    def waits(self) -> bool:
        return not (self.finished or self.playtest.is_playing)

    # Designing

    def on_change(self, values: Values) -> None:
        designs = self.designs
        rules = self.validate_choice({"rules": designs.rules_with(values)})["rules"]
        if rules != designs.rules and designs.name and not designs.is_reworked:
            # The changed rules keep the name, so the rules that were given it are set aside.
            self.set_aside()
            designs.is_reworked = True
        designs.rules, self._can_undo, self._finder.is_stopped = rules, False, False

    def on_name(self, name: str) -> None:
        self.designs.rename(name)
        self._can_undo = False

    def on_keep(self) -> None:
        if not self._shows_figures:
            if self.challenge.guess_about(self.rules):
                raise IllegalMoveError(say("See the exact answer first."))
            raise IllegalMoveError(say("Make your guess first."))
        self.designs.keep()
        self._can_undo = False
        self.revision += 1
        # Translators: The pupil's rules have been put in a list, as "Design 2".
        kept = say("Kept as design {number}. Now change something.", number=len(self.kept))
        self.feedback = Message(kept, "good")

    def on_use(self, index: int) -> None:
        if 0 <= index < len(self.kept):
            self._change_to(EarlierDesign(self.designs.kept[index], self.challenge.chosen_brief))

    def on_remove(self, index: int) -> None:
        if 0 <= index < len(self.kept):
            self._add_to_earlier(self.designs.remove(index))
            self._can_undo = True
            self.revision += 1
            # Translators: A design has been taken off the pupil's list.
            self.feedback = Message(say_as("a design", "Removed."))

    def on_stop(self) -> None:
        self._finder.is_stopped = True

    def on_go_on(self) -> None:
        self._finder.is_stopped = False

    def on_print(self) -> None:
        self.dialog = print_dialog(self.rules, self.designs.name)

    def on_share(self) -> None:
        self.dialog = share_dialog(*link_to(self.rules, self.visit), self.visit)

    # Briefs

    def on_brief(self, brief: str = "") -> None:
        if self.challenge.offers_briefs:
            self.challenge.choose_brief(brief)
            self.revision += 1

    def on_guess(self, guess: str) -> None:
        self.gate.expect_open()
        if brief := self.challenge.brief:
            labels = brief.guesses_by_english
            label = labels[check_choice("A guess", guess, tuple(labels))]
            if not self.challenge.offers_briefs:
                self.challenge.record_any_hit(self.rules, self._finder)
            self.challenge.guess, self._can_undo = Guess(self.rules, label), False
            self.revision += 1

    def on_reveal(self) -> None:
        self.gate.expect_open()
        if not self.challenge.is_ready_to_reveal(self.rules):
            raise IllegalMoveError(say("Make your guess first, and then play a turn."))
        self.challenge.record_any_hit(self.rules, self._finder)
        self.challenge.revealed, self.playtest.is_playing = self.rules, False
        self.revision += 1

    @property
    def _shows_figures(self) -> bool:
        return self.challenge.shows_figures(self.designs, self.gate)

    # Playing

    def on_play(self) -> None:
        self._play(self.rules, is_a_friends=False)

    def on_friends_game(self) -> None:
        if self.playtest.friends_rules:
            self._play(self.playtest.friends_rules[0], is_a_friends=True)

    def _play(self, rules: Rules, is_a_friends: bool) -> None:
        self.playtest.play(rules, is_a_friends)
        self.dialog = None
        self.revision += 1

    def on_design(self) -> None:
        self.playtest.is_playing = False
        self.revision += 1

    def on_chance(self) -> None:
        self.gate.expect_open()
        if self.playtest.board and self.playtest.has_a_friends_game(self.rules):
            self.playtest.chance_asked_for = self.playtest.board.game.rules

    def on_adopt(self) -> None:
        if self.playtest.board and not self.playtest.has_own_game(self.rules):
            rules = self.designs.if_allowed(self.playtest.board.game.rules)
            if rules != self.rules:
                self._change_to(EarlierDesign(Design(rules), self.challenge.chosen_brief))
            self.playtest.opened_as_a_friends = False
            self.on_design()

    def on_board(self, carried: Mapping[str, object]) -> None:
        """Passes on an action from the board's script. The board checks it as its own."""
        if carried.get("type") == "reveal":
            # This is the designer's own button, which it puts on the board.
            self.on_reveal()
        elif board := self.playtest.board_on_show:
            before = board.revision
            board.act({**carried, "revision": before})
            self.challenge.has_played |= bool(board.game.finished)
            # The browser names only the designer's revision, so that must follow the board's.
            if board.revision != before:
                self.revision += 1

    # The runtime has rules of its own for the next four actions, such as that a pause is never
    # stale. So the script sends them under their own names, and not inside a "board" action.

    def on_pause(self) -> None:
        self.on_board({"type": "pause"})

    def on_settings(self) -> None:
        self.on_board({"type": "settings"})

    def on_tick(self) -> None:
        if self.playtest.is_playing:
            self.on_board({"type": TICK})
        elif self._shows_figures:
            self.challenge.record_any_hit(self.rules, self._finder)

    def on_close(self) -> None:
        if self.dialog:
            self.dialog = None
        else:
            self.on_board({"type": "close"})

    # Links

    @property
    def link_settings(self) -> LinkSettings:
        return {"board": 1, "names": ["design"]}

    def arrive(self, visit: Visit) -> bool:
        resumed = super().arrive(visit)
        link = design_in_the_link(visit)
        if link and not (link == self._link and visit.reloaded):
            try:
                rules = self.designs.lessons_own.with_saved(read_settings(link, Rules))
                self._play(rules, is_a_friends=True)
            except GameError as error:
                refusal = say("The game in this link could not be opened.")
                self.trouble = sentences(refusal, str(error))
        self._link = link
        return resumed

    # Earlier designs

    def on_earlier(self) -> None:
        if self.earlier:
            self.dialog = earlier_dialog(self._earlier_designs)

    def set_aside(self) -> None:
        """Adds the current design to "Earlier designs". A kept one is safe already."""
        self._can_undo = self.designs.current not in self.designs.kept
        if self._can_undo:
            self._add_to_earlier(self.challenge.progress_with(self.designs.current))

    def bring_back(self, wanted: Earlier) -> None:
        """Puts a removed design back among the kept ones if it can, or else makes it current."""
        back = EarlierDesign.unpacked(wanted, self.designs.lessons_own)
        self.designs.if_allowed(back.design.rules)
        self.earlier = tuple(entry for entry in self.earlier if entry is not wanted)
        if not self.designs.put_back(back):
            self._change_to(back._replace(brief=back.brief or self.challenge.chosen_brief))
        self._can_undo, self.dialog = False, None
        self.revision += 1

    @property
    def _earlier_designs(self) -> list[EarlierDesign]:
        return [EarlierDesign.unpacked(entry, self.designs.lessons_own) for entry in self.earlier]

    def _add_to_earlier(self, added: EarlierDesign) -> None:
        others = [other for other in self._earlier_designs if other.design != added.design]
        self.earlier = self._newest([design.packed() for design in (added, *others)])

    def _change_to(self, new: EarlierDesign) -> None:
        if new.design != self.designs.current:
            self.set_aside()
            self.designs.make_current(new.design)
            self.challenge.carry_on_with(new)
            self._finder.is_stopped = False

    # Views

    def _view(self) -> DesignerView:
        return self._view_of(self.designs)

    def _view_of(self, designs: Designs) -> DesignerView:
        return Screens(
            self, designs, self.challenge, self.playtest, self._finder, self._can_undo
        ).view()

    def still(self, view: DesignerView) -> list[StillPart]:
        board = self.playtest.board
        return board.still(view["board"]) if board and view["board"] else bench_still(view)

    def for_the_teacher(self, view: DesignerView) -> WholeDesignerView:
        """Removes all that the pupil typed, as the view may go on the projector."""
        if self.designs != (nameless := self.designs.without_names()):
            view = self._view_of(nameless)
        public: WholeDesignerView = {**view, **super().for_the_teacher(view), "naming": None}
        if not (self.playtest.board and (board := view["board"])):
            return public
        board = {**board, **self.playtest.board.for_the_teacher(board)}
        return {
            **public,
            "board": board,
            "message": board["message"],
            "speech": board["speech"],
            "reading": board["reading"],
        }

    # Marking

    def tasks(self) -> list[Task]:
        challenge = self.challenge
        text = say("Invent a game.") if challenge.offers_briefs else heading(challenge)
        return [Task("design", text)]

    def marks(self) -> list[Mark]:
        return [self.challenge.mark(self.designs, self.begun)]

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        """Believes that a design met its brief only after working out its figures again."""
        self._open(text)
        if hit := self.challenge.latest_hit:
            brief = BRIEFS.get(hit.brief, self.challenge.target)
            if brief is None or not brief.is_met(
                hit.rules, self.work.wait_for(figures, hit.rules, brief.needs_skill)
            ):
                self.challenge.latest_hit = None
        return self.marks(), []

    # Saving

    def _saved(self) -> dict[str, Any]:
        designs, current = self.designs, self.challenge.progress_with(self.designs.current)
        kept_names = [design.name for design in designs.kept]
        only_if_used = {
            "brief": current.brief,
            "revealed": current.revealed,
            "played": self.challenge.has_played,
            "name": designs.name,
            "reworked": designs.is_reworked,
            "kept_names": any(kept_names) and kept_names,
            "undo": self._can_undo,
            **self.playtest.saved(),
            "link": self._link,
            "stopped": self._finder.is_stopped,
        }
        return {
            "rules": self.rules.to_saved(),
            "kept": [rules.to_saved() for rules in self.kept],
            "guess": current.guess,
            "finished": self.finished,
        } | {name: value for name, value in only_if_used.items() if value}

    @property
    def typed_keys(self) -> tuple[str, ...]:
        return ("name", "kept_names", "link", *PLAYERS_NAMES)

    def _migrated(self, saved: dict[str, Any]) -> dict[str, Any]:
        return migrated(saved, self.designs.lessons_own)

    def _restore(self, saved: dict[str, Any]) -> None:
        designs, challenge, lessons_own = self.designs, self.challenge, self.designs.lessons_own
        current, kept = EarlierDesign.from_saved(saved, lessons_own), designs.read_kept(saved)
        designs.if_allowed(current.design.rules)
        # Damage must be found now, as it would stop any later design from being set aside.
        for entry in read_earlier(saved.get("earlier", ())):
            EarlierDesign.unpacked(entry, lessons_own)
        self.playtest.restore(saved, lessons_own)
        # Nothing below can fail.
        designs.make_current(current.design)
        designs.kept, designs.is_reworked = kept, saved.get("reworked") is True
        challenge.carry_on_with(current)
        challenge.has_played = saved.get("played") is True
        challenge.finished = saved.get("finished") is True
        self._finder.is_stopped = saved.get("stopped") is True
        self._can_undo = saved.get("undo") is True
        self._link, self.dialog = str(saved.get("link", "")), None

    def _history(self) -> dict[str, Any]:
        if not (hit := self.challenge.latest_hit):
            return {}
        return {"hit": hit.rules.to_saved()} | ({"hit_brief": hit.brief} if hit.brief else {})

    def _restore_history(self, saved: dict[str, Any]) -> None:
        rules, brief = saved.get("hit"), str(saved.get("hit_brief", ""))
        self.challenge.latest_hit = Hit(self.designs.read_rules(rules), brief) if rules else None
