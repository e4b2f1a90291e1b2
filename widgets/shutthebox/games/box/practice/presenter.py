"""Practice: the garden, then a round of puzzles, then a real game, and back to the garden."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal
from urllib.parse import parse_qsl

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.errors import GameError, IllegalMoveError
from ....engine.words import quoted
from ....locale import listed, say, sentences
from ....runtime.class_line import Limits
from ....runtime.links import Visit
from ....runtime.marks import Mark, Task
from ....runtime.presenter import Presenter
from ....ui.dialogs import dialog
from ....ui.listening import THIS_DEVICE
from ....ui.stills import StillPart, headed_still
from ....ui.views import Message, button
from ...common.controls import SETTINGS_TITLE
from ...common.view import PlayView, StatusView, game_view, play_view
from ...common.words import DONE, with_full_stop
from ..board.still import board_still
from ..board.view import KEYS, MAIN_BUTTONS, BoardView
from .choosing import (
    MOST_PUZZLES,
    Asked,
    has_earned_a_pass,
    is_over,
    next_fact,
    support_for,
)
from .garden import GardenView, flowers_in_words, garden_view
from .last_game import LastGame
from .marking import mark_for
from .progress import DAY, KIND, OVERNIGHT, VERSION, Progress, Try, progress_in
from .puzzle import Puzzle
from .skills import FACTS, SKILL_OF, SKILLS, Skill

# Translators: A noun: the name of the page where a child does a few puzzles each day.
TITLE = say("Practice")


class PracticeView(BoardView):
    screen: Literal["garden", "puzzle", "game"]
    garden: GardenView
    # Whether the puzzle's picture has begun to fade.
    is_faint: bool


class PracticePresenter(Presenter[PracticeView]):
    """In a class a save has only its own tries, so that moving a book moves just those."""

    KIND, VERSION = KIND, VERSION
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("finish a round of practice")
    BEFORE_A_FILE = say("Your practice will stay, and the file's practice will be added to it.")

    def __init__(self, skill: Skill | None) -> None:
        super().__init__()
        self._lessons_skill = self._linked_skill = skill
        # Gives None outside a class. The widget sets it.
        self.limits: Callable[[], Limits | None] = lambda: None
        # The progress in this save, in the pupil's other saves, and in them all together.
        self._own, self._elsewhere, self.whole = Progress(), Progress(), Progress()
        self._asked: list[Asked] = []
        self._began = 0
        self._puzzle: Puzzle | None = None
        self._game: LastGame | None = None

    @property
    def assigned_skill(self) -> Skill | None:
        """The teacher's choice, or else the link's, or else the notebook's."""
        limits = self.limits()
        return SKILLS.get(limits.skill if limits else "", self._linked_skill)

    @property
    def finished(self) -> bool:
        return bool(self._kept.rounds)

    @property
    def begun(self) -> bool:
        return bool(self._kept or self._puzzle)

    @property
    def _kept(self) -> Progress:
        return self._own if self.limits() else self.whole

    def progress(self) -> str:
        if rounds := len(self.whole.rounds):
            return flowers_in_words(rounds) if self.begun else ""
        return say("A round of practice had been started.") if self.begun else ""

    def arrive(self, visit: Visit) -> bool:
        others = []
        for saved in visit.other_saves:
            # Another page's damaged save is that page's to report.
            with suppress(GameError):
                others.append(progress_in(saved))
        self._elsewhere = Progress.merged(others)
        self.whole = Progress.merged([self._own, self._elsewhere])
        is_sound = super().arrive(visit)
        name = dict(parse_qsl(visit.query.lower().replace("&amp;", "&").lstrip("?"))).get("skill")
        self._linked_skill = SKILLS.get(name or "", self._lessons_skill)
        if name and name not in SKILLS:
            self.trouble = say(
                # Translators: {skills} lists names that stay in English, such as bonds_to_10.
                "This link asks for the skill {given}, but the skills are {skills}.",
                given=quoted(name),
                skills=listed(SKILLS),
            )
        return is_sound

    # Actions. While the game is on show, it takes those that a board has.

    def on_next(self) -> None:
        """Goes on from the garden, from a puzzle that is solved, or from a game that is over."""
        if self._game:
            if self._game.phase != "over":
                return
            self._game, self._asked = None, []
        elif not self._puzzle:
            self._began = _now()
            self._set_a_puzzle()
        elif not self._puzzle.is_solved:
            return
        elif is_over(self._asked):
            self._game = LastGame(self.assigned_skill or self.whole.own_skill)
            self._puzzle = None
        else:
            self._set_a_puzzle()
        self.revision += 1

    def on_choose(self, card: int) -> None:
        if puzzle := self._unsolved:
            puzzle.choose(card)
        self._pass_on("choose", card=card)

    def on_turn_over(self) -> None:
        if puzzle := self._unsolved:
            self._check(puzzle)
        self._pass_on("turn_over")

    def on_hint(self) -> None:
        if puzzle := self._unsolved:
            self._record(puzzle, Try(_now(), False))
            puzzle.miss()
            answer = say("You could turn over {cards}.", cards=listed(puzzle.fact.answer))
            look = sentences(say("Look at the picture."), puzzle.fact.prompt)
            self.feedback = Message(answer if puzzle.is_shown else look, "hint")
        self._pass_on("hint")

    def on_roll(self) -> None:
        self._pass_on("roll")

    def on_undo(self) -> None:
        self._pass_on("undo")

    def on_settings(self) -> None:
        self.dialog = dialog("settings", SETTINGS_TITLE, controls=[THIS_DEVICE], close=DONE)

    @property
    def _unsolved(self) -> Puzzle | None:
        return self._puzzle if self._puzzle and not self._puzzle.is_solved else None

    def _pass_on(self, kind: str, **details: object) -> None:
        if game := self._game:
            before = game.revision
            game.act({"type": kind, "revision": before, **details})
            self.revision += game.revision - before

    def _set_a_puzzle(self) -> None:
        progress, skill = self.whole.up_to_today(_now()), self.assigned_skill
        fact = next_fact(progress, skill or progress.own_skill, self._asked, _now(), not skill)
        is_the_very_first = not (self.whole or self._asked)
        self._puzzle = Puzzle(fact, support_for(progress, fact), is_shown=is_the_very_first)

    def _check(self, puzzle: Puzzle) -> None:
        if not puzzle.chosen:
            raise IllegalMoveError(say("Choose a card first."))
        reason = puzzle.fact.why_not(puzzle.chosen)
        self._record(puzzle, Try(_now(), not reason, puzzle.chosen if reason else ()))
        self.revision += 1
        if reason:
            puzzle.miss()
            raise IllegalMoveError(reason)
        puzzle.is_solved, skill, earned = True, SKILL_OF[puzzle.fact.key], Progress()
        progress = self.whole.up_to_today(_now())
        if skill.name not in progress.passed and has_earned_a_pass(progress, skill):
            earned.passed[skill.name] = _now()
            # Translators: {skill} is a name, such as "Bonds to 10". The child has passed it.
            star = say("You have won the star for “{skill}”!", skill=skill.label)
            self.feedback = Message(sentences(_praise(puzzle), star), "good")
        if is_over(self._asked):
            earned.rounds.add(max(_now(), max(self.whole.rounds, default=0) + 1))
        self._add(earned)

    def _record(self, puzzle: Puzzle, attempt: Try) -> None:
        """Only the first go at a puzzle counts, as the reply to a wrong one gives the answer."""
        if puzzle.misses:
            return
        self._asked.append(Asked(puzzle.fact, attempt.is_right))
        # Following the hand says nothing about what the pupil knows.
        if not (puzzle.is_shown and attempt.is_right):
            attempt = self.whole.up_to_today(_now()).in_order(puzzle.fact, attempt)
            self._add(Progress({puzzle.fact.key: [attempt]}))

    def _add(self, news: Progress) -> None:
        self._own.add(news)
        self.whole.add(news)

    # The view

    def _view(self) -> PracticeView:
        screen: Literal["garden", "puzzle", "game"]
        board: BoardView
        if self._game:
            is_first_game = len(self.whole.rounds) <= 1
            screen, board = "game", self._game.board_view(shows_every_move=is_first_game)
        elif puzzle := self._puzzle:
            phase = "solved" if puzzle.is_solved else "choose"
            box = puzzle.box(f"{self._began}:{puzzle.number(len(self._asked))}")
            # Throughout a child's first round, the hand shows when to press the main button.
            if not self.whole.rounds and len(puzzle.chosen) >= len(puzzle.fact.answer):
                box["pointed_at"] = box["pointed_at"] or "primary"
            screen, board = "puzzle", {**game_view(self._puzzle_play(puzzle), TITLE, phase), **box}
        else:
            box = Puzzle(FACTS["1"], "none").box("")
            box["pointed_at"] = None if self.whole else "primary"
            screen, board = "garden", {**game_view(self._garden_play(), TITLE, "garden"), **box}
        return {
            **board,
            "label": TITLE,
            "settings": button(SETTINGS_TITLE, "settings", icon="settings"),
            "tools": [],
            "screen": screen,
            "garden": garden_view(self.whole, self._puzzle, len(self._asked)),
            "is_faint": bool(self._unsolved and self._unsolved.support == "faint"),
        }

    def _puzzle_play(self, puzzle: Puzzle) -> PlayView:
        fact = puzzle.fact
        status: StatusView = {"seat": None, "text": SKILL_OF[fact.key].label, "detail": ""}
        if not puzzle.is_solved:
            message = self.feedback or Message(fact.prompt)
            hint = button(say("Hint"), "hint", icon="hint")
            cards = say("Cards showing: {cards}.", cards=listed(sorted(fact.showing)))
            speech = (
                message.text if self.feedback or puzzle.chosen else sentences(fact.prompt, cards)
            )
            primary = MAIN_BUTTONS["choose"]
            return play_view(status, message, primary, extras=[hint], keys=KEYS, speech=speech)
        # Translators: The main button, which goes on to another one. Keep it short.
        onwards = button(say("Next puzzle"), "next", icon="next")
        if is_over(self._asked):
            # Translators: The main button, after the last puzzle. Keep it short.
            onwards = button(say("Play a game"), "next", icon="dice")
        return play_view(status, self.feedback or Message(_praise(puzzle), "good"), onwards)

    def _garden_play(self) -> PlayView:
        status: StatusView = {"seat": None, "text": say("My garden"), "detail": ""}
        limits, last_round = self.limits(), max(self.whole.rounds, default=-DAY)
        # Translators: The main button, which begins a round of puzzles. Keep it short.
        start = button(say("Let's go"), "next", icon="play")
        if self._began and last_round >= self._began > _now() - OVERNIGHT:
            message = Message(say("You grew a flower! Well done. Come back tomorrow."), "good")
            start = button(say("Another round"), "next", icon="play")
        elif limits and limits.is_shared:
            message = Message(say("Two of you are sharing, so these puzzles are just for fun."))
        else:
            message = Message(say("Do some puzzles, and grow a flower."))
        return play_view(status, message, start)

    def still(self, view: PracticeView) -> list[StillPart]:
        table = () if view["screen"] == "garden" else board_still(view)
        return headed_still(TITLE, view["status"]["text"], table, view["message"])

    # Marks and saves

    def tasks(self) -> list[Task]:
        return [Task("practice", TITLE)]

    def marks(self) -> list[Mark]:
        in_a_row = self._unsolved.misses if self._unsolved else 0
        return [mark_for(self._kept.up_to_today(_now()), self.begun, in_a_row)]

    def _saved(self) -> dict[str, Any]:
        return {
            "began": self._began,
            "asked": [[fact.key, was_right] for fact, was_right in self._asked],
            "puzzle": self._puzzle and self._puzzle.saved(),
            "game": self._game and self._game.saved(),
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        began = check_choice("began", saved["began"], range(2**40))
        asked = [
            Asked(FACTS[key], check_choice("asked", was_right, YES_OR_NO))
            for key, was_right in saved["asked"][:MOST_PUZZLES]
        ]
        puzzle = Puzzle.from_saved(saved["puzzle"]) if saved["puzzle"] else None
        game = LastGame.from_saved(saved["game"]) if saved["game"] else None
        self._began, self._asked, self._puzzle, self._game = began, asked, puzzle, game

    def _resumed(self, saved: dict[str, Any]) -> None:
        """A new day has a new round. The tries of one that was left unfinished still count."""
        if abs(_now() - self._began) > OVERNIGHT:
            self._asked, self._puzzle, self._game = [], None, None

    def with_lasting_work(self, saved: str, since: float = 0) -> str:
        # A damaged save is passed on as it is, so that opening it says what is wrong.
        with suppress(GameError):
            progress = Progress.merged([progress_in(saved), self._kept.after(since)])
            return json.dumps(json.loads(saved) | {"progress": progress.saved()})
        return saved

    def _history(self) -> dict[str, Any]:
        return {"progress": self._kept.saved()}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._own = Progress.from_saved(saved["progress"])
        self.whole = Progress.merged([self._own, self._elsewhere])


def _now() -> int:
    return int(time.time())


def _praise(puzzle: Puzzle) -> str:
    # Translators: The child's answer is right. The whole sum follows.
    return sentences(say("Yes!"), with_full_stop(puzzle.working))
