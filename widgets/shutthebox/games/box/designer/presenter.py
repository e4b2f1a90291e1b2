"""The rule designer: change a setting, see what it does to the game, play it, and keep designs."""

import json
from copy import copy
from typing import Any
from urllib.parse import parse_qsl

from ....engine.checks import check_choice
from ....engine.errors import GameError, IllegalMoveError
from ....engine.rules import Rules
from ....engine.saving import parse
from ....lesson.answers import read_own_words
from ....locale import say, say_as, say_count, sentences
from ....runtime.actions import Action
from ....runtime.earlier import Earlier, read_earlier
from ....runtime.links import LONGEST_QUERY, LinkSettings, Visit
from ....runtime.marks import Mark, Result, Task, unmarked
from ....runtime.presenter import Untyped
from ....ui.dialogs import values_in
from ....ui.stills import StillPart
from ....ui.views import Message
from ...common.bench import bench_still
from ...common.export import read_settings, write_rules
from ...common.sharing import share_dialog
from ..printout import print_dialog
from .board import DesignersBoard
from .briefs import BRIEFS
from .designs import LONGEST_NAME, MOST_KEPT, Design, EarlierDesign, designs_in, read_design
from .figures import figures
from .state import DesignerState
from .view import designer_view, earlier_dialog, heading, link_to

# Enough for a link from everyone in a class.
MOST_FRIENDS = 40


class DesignerPresenter(DesignerState):
    # The design in the link that the page was opened with.
    _link = ""

    @property
    def begun(self) -> bool:
        changed = self.rules != self.lessons_own
        has_a_game = self.friends_rules or (self.board is not None and self.board.has_work)
        chose = self.kept or self.guessed or self.chosen_brief or self.name or self.earlier
        return bool(chose or self.finished or changed or has_a_game)

    def progress(self) -> str:
        if kept := len(self.kept):
            # Translators: A design is a set of rules that a pupil has made up.
            return say_count("One design had been kept.", "{count} designs had been kept.", kept)
        return say("A game was being designed.") if self.begun else ""

    @property
    def waits(self) -> bool:
        return not (self.finished or self.is_playing)

    @property
    def link_settings(self) -> LinkSettings:
        return {"board": 1, "names": ["design"]}

    def tasks(self) -> list[Task]:
        return [Task("design", say("Invent a game.") if self.offers_briefs else heading(self))]

    def marks(self) -> list[Mark]:
        latest = self.hit[0] if self.hit else self.rules
        designs = [one for one in self.kept if one != latest] + [latest]
        own = [one for one in designs if one != self.lessons_own and not one.own_code]
        finished = bool(self.hit if self.brief or self.offers_briefs else self.kept)
        return [Mark(unmarked(self.begun, finished), found=tuple(map(write_rules, own)))]

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        self._open(text)
        if self.hit:
            rules, brief = self.hit[0], BRIEFS.get(self.hit[1], self._target)
            if not (brief and brief.is_met(rules, self.work(figures, rules, brief.needs_skill))):
                self.hit = None
        return self.marks(), []

    def for_the_teacher(self, view: Untyped) -> Untyped:
        """It may go on the projector, so it has nothing that the pupil typed."""
        if any(design.name for design in (self.design, *self.kept_designs)):
            nameless = copy(self)
            nameless.name, nameless.kept_designs = "", tuple(map(Design, self.kept))
            view = nameless.view()
        board: Untyped = view["board"] and self.board and self.board.for_the_teacher(view["board"])
        words = {name: board[name] for name in ("speech", "reading", "message")} if board else {}
        return super().for_the_teacher(view) | words | {"board": board, "naming": None}

    def arrive(self, visit: Visit) -> bool:
        resumed = super().arrive(visit)
        query = visit.query[:LONGEST_QUERY].lstrip("?").replace("&amp;", "&")
        link = {name.lower(): text for name, text in parse_qsl(query)}.get("design", "")
        if link and not (link == self._link and (visit.reloaded or visit.chosen)):
            try:
                self._play_a_friends(self.lessons_own.with_saved(read_settings(link, Rules)))
            except GameError as error:
                refusal = say("The game in this link could not be opened.")
                self.trouble = sentences(refusal, str(error))
        self._link = link
        return resumed

    def on_change(self, action: Action) -> None:
        rules = self.with_changes(values_in(action))
        rules = self.validate_choice({"rules": rules})["rules"]
        if rules != self.rules and self.name and not self.is_reworked:
            # The name goes on with the changes, and the game that was given it can be had back.
            self.set_aside()
            self.is_reworked = True
        self.rules, self.can_undo, self.is_stopped = rules, False, False

    def on_earlier(self) -> None:
        if self.earlier:
            self.dialog = earlier_dialog(self)

    def bring_back(self, wanted: Earlier) -> None:
        """A removed design goes back among the kept ones if it can. Any other is taken in hand."""
        (back,) = designs_in(wanted.saved, self.lessons_own)
        rules, kept = self.if_allowed(back.design.rules), self.kept_designs
        self.earlier = tuple(one for one in self.earlier if one is not wanted)
        if back.place is not None and len(kept) < MOST_KEPT and rules not in self.kept:
            self.kept_designs = (*kept[: back.place], back.design, *kept[back.place :])
        else:
            self._replace_design(back._replace(brief=back.brief or self.chosen_brief))
        self.can_undo, self.dialog = False, None
        self.revision += 1

    def _replace_design(self, new: EarlierDesign) -> None:
        if new.design != self.design:
            self.set_aside()
            self.take_in_hand(new)
            self.is_stopped = False

    def on_brief(self, action: Action) -> None:
        if self.offers_briefs:
            self.chosen_brief = check_choice("A brief", action.get("brief", ""), ("", *BRIEFS))
            self.guessed = self.revealed = None
            self.revision += 1

    def on_guess(self, action: Action) -> None:
        self.gate.expect_open()
        if self.brief:
            guesses = self.brief.guesses_by_english
            guess = guesses[check_choice("A guess", action.get("guess"), tuple(guesses))]
            if not self.offers_briefs:
                self._note_any_hit()
            self.guessed, self.can_undo = (self.rules, guess), False
            self.revision += 1

    def on_reveal(self) -> None:
        self.gate.expect_open()
        if not (self.has_guessed and self.has_played):
            raise IllegalMoveError(say("Make your guess first, and then play a turn."))
        self._note_any_hit()
        self.revealed, self.is_playing = self.rules, False
        self.revision += 1

    def on_tick(self) -> None:
        if self.figures_on_show:
            self._note_any_hit()

    def _note_any_hit(self) -> None:
        found = self.brief and self.figures_of(self.rules)
        if self.brief and found and self.brief.is_met(self.rules, found):
            self.finished, self.hit = True, (self.rules, self.chosen_brief)

    def on_stop(self) -> None:
        self.is_stopped = True

    def on_go_on(self) -> None:
        self.is_stopped = False

    def on_keep(self) -> None:
        if not self.figures_on_show and self.has_guessed:
            raise IllegalMoveError(say("See the exact answer first."))
        if not self.figures_on_show:
            raise IllegalMoveError(say("Make your guess first."))
        if self.rules in self.kept:
            number = self.kept.index(self.rules) + 1
            # Translators: The pupil has kept these very rules before, as "Design 2".
            raise IllegalMoveError(say("That is design {number} already.", number=number))
        if len(self.kept) == MOST_KEPT:
            raise IllegalMoveError(
                say_count(
                    "You can keep {count} design. Remove one first.",
                    "You can keep {count} designs. Remove one first.",
                    MOST_KEPT,
                )
            )
        self.kept_designs, self.can_undo = (*self.kept_designs, self.design), False
        self.revision += 1
        # Translators: The pupil's rules have been put in a list, as "Design 2".
        kept = say("Kept as design {number}. Now change something.", number=len(self.kept))
        self.feedback = Message(kept, "good")

    def on_use(self, action: Action) -> None:
        for place, design in enumerate(self.kept_designs):
            if place == action.get("place"):
                self._replace_design(EarlierDesign(design, self.chosen_brief))

    def on_remove(self, action: Action) -> None:
        kept = self.kept_designs
        for place, design in enumerate(kept):
            if place == action.get("place"):
                self.add_to_earlier(EarlierDesign(design, place=place))
                self.kept_designs, self.can_undo = (*kept[:place], *kept[place + 1 :]), True
                self.revision += 1
                # Translators: A design has been taken off the pupil's list.
                self.feedback = Message(say_as("a design", "Removed."))

    def on_play(self) -> None:
        self._play(self.rules)
        self.opened_as_a_friends = False

    def _play_a_friends(self, rules: Rules) -> None:
        self._play(rules)
        others = [one for one in self.friends_rules if one != rules]
        self.friends_rules, self.opened_as_a_friends = (rules, *others)[:MOST_FRIENDS], True

    def _play(self, rules: Rules) -> None:
        board = self.board or self.use_board(DesignersBoard.playing(rules))
        board.turn_to(rules)
        self.is_playing, self.dialog = True, None
        self.revision += 1

    def act(self, action: Action) -> None:
        """An action that is marked for the board goes there, and keeps this designer's step."""
        board = self.board
        if not action.get("on_the_board") or action.get("type") == "reveal":
            super().act(action)
        elif board and self.is_playing and not self._is_stale(action):
            before, self.feedback, self.trouble = board.revision, None, ""
            board.act({**action, "revision": before})
            self.has_played = self.has_played or bool(board.game.finished)
            if board.revision != before:
                self.revision += 1
            self._last_move = action.get("revision"), self.revision

    def on_design(self) -> None:
        self.is_playing = False
        self.revision += 1

    def on_friends_game(self) -> None:
        if self.friends_rules:
            self._play_a_friends(self.friends_rules[0])

    def on_chance(self) -> None:
        self.gate.expect_open()
        if self.board and self.is_a_friends:
            self.chance_asked_for = self.board.game.rules

    def on_adopt(self, action: Action) -> None:
        if self.board and not self.is_own_game:
            rules = self.if_allowed(self.board.game.rules)
            if rules != self.rules:
                self._replace_design(EarlierDesign(Design(rules), self.chosen_brief))
            self.opened_as_a_friends = False
            self.on_design()

    def on_name(self, action: Action) -> None:
        name = " ".join(read_own_words(action.get("name"), LONGEST_NAME).split())
        self.kept_designs = tuple(
            one._replace(name=name) if one == self.design else one for one in self.kept_designs
        )
        self.name, self.is_reworked, self.can_undo = name, False, False

    def on_print(self) -> None:
        self.dialog = print_dialog(self.rules, self.name)

    def on_share(self) -> None:
        self.dialog = share_dialog(*link_to(self), self.visit)

    def still(self, view: Untyped) -> list[StillPart]:
        return (
            self.board.still(view["board"]) if self.board and view["board"] else bench_still(view)
        )

    def _view(self) -> Untyped:
        return designer_view(self)

    def _saved(self) -> dict[str, Any]:
        in_hand, kept_names = self.in_hand(), [design.name for design in self.kept_designs]
        only_if_used = {
            "brief": in_hand.brief,
            "revealed": in_hand.revealed,
            "played": self.has_played,
            "name": self.name,
            "reworked": self.is_reworked,
            "kept_names": any(kept_names) and kept_names,
            "undo": self.can_undo,
            # As text, each quotation mark in its earlier games would be escaped once more.
            "board": self.board and json.loads(self.board.save()),
            "playing": self.is_playing,
            "friends": self.opened_as_a_friends,
            "friends_rules": [rules.to_saved() for rules in self.friends_rules],
            "link": self._link,
            "stopped": self.is_stopped,
        }
        return {
            "rules": self.rules.to_saved(),
            "kept": [rules.to_saved() for rules in self.kept],
            "guess": in_hand.guess,
            "finished": self.finished,
        } | {name: value for name, value in only_if_used.items() if value}

    def _restore(self, saved: dict[str, Any]) -> None:
        if saved["version"] == 1:
            saved = _from_version_1(saved)
        in_hand, kept = read_design(saved, self.lessons_own), self._kept_in(saved)
        self.if_allowed(in_hand.design.rules)
        friends = [*map(self.lessons_own.with_saved, saved.get("friends_rules", ()))]
        # Damage must be found now, as it would stop any later design from being set aside.
        for one in read_earlier(saved.get("earlier", ())):
            designs_in(one.saved, self.lessons_own)
        if "board" in saved:
            self.use_board(DesignersBoard.from_saved(json.dumps(saved["board"]), self.lessons_own))
        else:
            self.board = None
        self.take_in_hand(in_hand)
        self.kept_designs, self.friends_rules = kept, tuple(friends[:MOST_FRIENDS])
        self._link, self.finished = str(saved.get("link", "")), saved.get("finished") is True
        self.has_played, self.is_stopped = saved.get("played") is True, saved.get("stopped") is True
        self.is_reworked, self.can_undo = saved.get("reworked") is True, saved.get("undo") is True
        self.is_playing = self.board is not None and saved.get("playing") is True
        self.opened_as_a_friends, self.dialog = saved.get("friends") is True, None

    def _resumed(self, saved: dict[str, Any]) -> None:
        """Of all that version 1 set aside, only the designs that are no longer here are wanted."""
        if saved["version"] == 1:
            gone = [
                one
                for one in self.earlier_designs
                if one.design.rules not in self.kept
                and (one.place is not None or one.design != self.design)
            ]
            self.earlier, self.can_undo = tuple(one.packed() for one in gone), bool(gone)

    def _kept_in(self, saved: dict[str, Any]) -> tuple[Design, ...]:
        kept = [*map(self._design_in, saved["kept"][:MOST_KEPT])]
        names = [read_own_words(one, LONGEST_NAME) for one in saved.get("kept_names", ())]
        return tuple(map(Design, kept, [*names, *[""] * MOST_KEPT]))

    def _design_in(self, saved: dict[str, Any]) -> Rules:
        return self.if_allowed(self.lessons_own.with_saved(saved))

    def _history(self) -> dict[str, Any]:
        if not self.hit:
            return {}
        rules, brief = self.hit
        return {"hit": rules.to_saved()} | ({"hit_brief": brief} if brief else {})

    def _restore_history(self, saved: dict[str, Any]) -> None:
        hit, brief = saved.get("hit"), str(saved.get("hit_brief", ""))
        self.hit = (self._design_in(hit), brief) if hit else None


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held its board as text, and knew of no friend's rules but those on the board."""
    if "board" not in saved:
        return saved
    board = parse(saved["board"])
    friends_rules = [board["game"]["rules"]] if saved.get("friends") is True else []
    return saved | {"board": board, "friends_rules": friends_rules}
