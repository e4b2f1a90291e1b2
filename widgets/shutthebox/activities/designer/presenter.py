"""The rule designer: change a setting, see what it does to the game, play it, and keep designs."""

from copy import copy
from typing import Any
from urllib.parse import parse_qsl

from ...engine.checks import check_choice
from ...engine.errors import GameError, IllegalMoveError
from ...engine.rules import Rules
from ...engine.saving import parse
from ...locale import english, say, say_as, say_count, sentences
from ...page.links import LONGEST_QUERY, Visit
from ...page.marks import Mark, Result, Task, unmarked
from ...page.presenter import Action, Message, View
from ...results.export import read_settings, write_rules
from ..shared.answers import read_own_words
from ..shared.dialogs import values_in
from ..shared.games.sharing import share_dialog
from ..shared.printout import print_dialog
from .briefs import BRIEFS
from .figures import figures
from .state import MOST_KEPT, DesignerState
from .view import LONGEST_NAME, designer_view, heading, link_to


class DesignerPresenter(DesignerState):
    # The design in the link that the page was opened with.
    _link = ""

    @property
    def begun(self) -> bool:
        changed = self.rules != self.lessons_own
        has_a_game = self.board is not None and (self.board.begun or self.is_a_friends)
        chose = self.kept or self.guessed or self.chosen_brief or self.name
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
    def link_settings(self) -> dict[str, Any]:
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

    def for_the_teacher(self, view: View) -> View:
        """It may go on the projector, so it has nothing that the pupil typed."""
        if self.name:
            nameless = copy(self)
            nameless.name = ""
            view = nameless.view()
        board = view["board"] and self.board and self.board.for_the_teacher(view["board"])
        words = {name: board[name] for name in ("speech", "reading", "message")} if board else {}
        return super().for_the_teacher(view) | words | {"board": board, "naming": None}

    def arrive(self, visit: Visit) -> bool:
        resumed = super().arrive(visit)
        query = visit.query[:LONGEST_QUERY].lstrip("?").replace("&amp;", "&")
        link = {name.lower(): text for name, text in parse_qsl(query)}.get("design", "")
        if link and not (link == self._link and (visit.reloaded or visit.chosen)):
            try:
                self._play(self.lessons_own.with_saved(read_settings(link, Rules)))
                self.is_a_friends = True
            except GameError as error:
                refusal = say("The game in this link could not be opened.")
                self.trouble = sentences(refusal, str(error))
        self._link = link
        return resumed

    def on_change(self, action: Action) -> None:
        self.rules, self.earlier = self.with_changes(values_in(action)), ()
        self.is_stopped = False

    def on_bring_back(self, action: Action) -> None:
        """Undo lasts until the next change, as it would take that back too."""
        super().on_bring_back(action)
        self.earlier = ()

    def on_brief(self, action: Action) -> None:
        if self.offers_briefs:
            self.chosen_brief = check_choice("A brief", action.get("brief", ""), ("", *BRIEFS))
            self.guessed = self.revealed = None
            self.step += 1

    def on_guess(self, action: Action) -> None:
        self.expect_unlocked()
        if self.brief:
            guesses = self.brief.guesses_by_english
            guess = guesses[check_choice("A guess", action.get("guess"), tuple(guesses))]
            if not self.offers_briefs:
                self._note_any_hit()
            self.guessed, self.earlier = (self.rules, guess), ()
            self.step += 1

    def on_reveal(self, action: Action) -> None:
        self.expect_unlocked()
        if not (self.has_guessed and self.has_played):
            raise IllegalMoveError(say("Make your guess first, and then play a turn."))
        self._note_any_hit()
        self.revealed, self.is_playing = self.rules, False
        self.step += 1

    def on_tick(self, action: Action) -> None:
        if self.figures_on_show:
            self._note_any_hit()

    def _note_any_hit(self) -> None:
        found = self.brief and self.figures_of(self.rules)
        if self.brief and found and self.brief.is_met(self.rules, found):
            self.finished, self.hit = True, (self.rules, self.chosen_brief)

    def on_stop(self, action: Action) -> None:
        self.is_stopped = True

    def on_go_on(self, action: Action) -> None:
        self.is_stopped = False

    def on_keep(self, action: Action) -> None:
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
        self.kept, self.earlier = (*self.kept, self.rules), ()
        self.step += 1
        # Translators: The pupil's rules have been put in a list, as "Design 2".
        kept = say("Kept as design {number}. Now change something.", number=len(self.kept))
        self.feedback = Message(kept, "good")

    def on_use(self, action: Action) -> None:
        if self.rules not in self.kept:
            self.set_aside()
        self.rules = next(
            (one for n, one in enumerate(self.kept) if n == action.get("place")), self.rules
        )

    def on_remove(self, action: Action) -> None:
        self.set_aside()
        self.kept = tuple(
            one for place, one in enumerate(self.kept) if place != action.get("place")
        )
        self.step += 1
        # Translators: A design has been taken off the pupil's list.
        self.feedback = Message(say_as("a design", "Removed."))

    def on_play(self, action: Action) -> None:
        self._play(self.rules)

    def _play(self, rules: Rules) -> None:
        if self.board is None or self.board.game.rules != rules:
            self.board = self.new_board(rules)
        self.is_playing, self.is_a_friends = True, False
        self.step += 1

    def act(self, action: Action) -> None:
        """An action that is marked for the board goes there, and keeps this designer's step."""
        board = self.board
        if not action.get("on_the_board") or action.get("type") == "reveal":
            super().act(action)
        elif board and self.is_playing and not self._is_stale(action):
            before, self.feedback, self.trouble = board.step, None, ""
            board.act({**action, "step": before})
            self.has_played = self.has_played or bool(board.game.finished)
            if board.step != before:
                self.step += 1
            self._last_move = action.get("step"), self.step

    def on_design(self, action: Action) -> None:
        self.is_playing = False
        self.step += 1

    def on_friends_game(self, action: Action) -> None:
        self.is_playing = self.is_a_friends
        self.step += 1

    def on_adopt(self, action: Action) -> None:
        if self.board and self.is_a_friends:
            rules = self.if_allowed(self.board.game.rules)
            self.set_aside()
            self.rules, self.is_a_friends = rules, False
            self.on_design(action)

    def on_name(self, action: Action) -> None:
        self.name = " ".join(read_own_words(action.get("name"), LONGEST_NAME).split())

    def on_print(self, action: Action) -> None:
        self.dialog = print_dialog(self.rules, self.name)

    def on_share(self, action: Action) -> None:
        self.dialog = share_dialog(*link_to(self), self.visit)

    def _view(self) -> View:
        return designer_view(self)

    def _saved(self) -> dict[str, Any]:
        only_if_used = {
            "brief": self.chosen_brief,
            "revealed": self.revealed == self.rules,
            "played": self.has_played,
            "name": self.name,
            "board": self.board and self.board.save(),
            "playing": self.is_playing,
            "friends": self.is_a_friends,
            "link": self._link,
            "stopped": self.is_stopped,
        }
        return {
            "rules": self.rules.to_saved(),
            "kept": [rules.to_saved() for rules in self.kept],
            "guess": english(self.guessed[1]) if self.guessed and self.has_guessed else None,
            "finished": self.finished,
        } | {name: value for name, value in only_if_used.items() if value}

    def _restore(self, saved: dict[str, Any]) -> None:
        rules, *kept = map(self._design_in, [saved["rules"], *saved["kept"][:MOST_KEPT]])
        briefs = ("", *BRIEFS) if self.offers_briefs else ("",)
        brief = check_choice("brief", saved.get("brief", ""), briefs)
        name = read_own_words(saved.get("name"), LONGEST_NAME)
        board = None
        if "board" in saved:
            played = parse(saved["board"])["game"]["rules"]
            board = self.new_board(self.lessons_own.with_saved(played))
            board._open(saved["board"])
        self.rules, self.kept, self.chosen_brief = rules, tuple(kept), brief
        self.name, self.board, self._link = name, board, str(saved.get("link", ""))
        guess, self.finished = str(saved.get("guess")), saved.get("finished") is True
        guesses = self.brief.guesses_by_english if self.brief else {}
        self.guessed = (rules, guesses[guess]) if guess in guesses else None
        self.revealed = rules if saved.get("revealed") is True else None
        self.has_played, self.is_stopped = saved.get("played") is True, saved.get("stopped") is True
        self.is_playing = board is not None and saved.get("playing") is True
        self.is_a_friends = board is not None and saved.get("friends") is True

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
