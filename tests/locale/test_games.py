"""Both games, in a made-up language: no English is left, and nothing that is stored changes."""

import random

import pytest

from shutthebox.engine.rules import PRESETS
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.locale import translate, translate_view
from shutthebox.locale.text import NotebookLanguage, current_notebook_language
from shutthebox.runtime.links import Visit
from shutthebox.runtime.rounds import Round
from tests.driving import tap
from tests.made_up import english_left_in, language, made_up
from tests.own_rules import CountTheCards

BOARDS = [
    {"pictures": True, "dots": True},
    {"variation": 3, "cards": 9, "players": 2, "turns": 2, "coach": True, "pictures": True},
    {"variation": 2, "do_it_yourself": True, "turns": 2, "pictures": True},
    {"variation": 3, "do_it_yourself": True, "scoring": "concatenate", "cards_per_move": 2},
    {"variation": 3, "do_it_yourself": True, "scoring": "digital", "cards_per_move": 1},
    {"do_it_yourself": True, "scoring": "count", "shut_wins": True, "cards": 4},
    {"players": 3, "computer": "expert", "cards": 6},
    PRESETS["pub"].to_settings() | {"players": 2, "turns": 1, "coach": True},
    {"variation": 3, "cards": 6, "one_die_choice": True, "players": 2, "coach": True},
    {"variation": 3, "cards": 5, "one_die_when_low": True, "real_dice": True},
]
TABLES = [
    {},
    {"players": 2, "markers": 2, "kitty": "fire", "you_move_them": True},
    {"players": 9, "markers": 1},
    {"players": 3, "real_dice": True},
]
DIALOGS = ("settings", "set_up", "set_dice", "new_game", "earlier", "share")


def all_that_is_read(presenter):
    slips = [mark.slips for mark in presenter.marks()]
    return [presenter.view(), presenter.progress(), presenter.tasks(), slips]


def play_the_board(board, chance):
    """One tap, by a pupil who is often wrong."""
    moves, showing = board.game.moves, sorted(board.game.rules.full_box)
    if board.turn.computer_is_playing:
        tap(board, chance.choice(["tick", "tick", "tick", "hint"]))
    elif chance.random() < 0.3:
        kind = chance.choice(["hint", "hint", "undo", "choose", "turn_over", "cannot_go", "roll"])
        tap(board, kind, card=chance.choice(showing))
    elif board.phase == "choose" and moves and tuple(sorted(board.turn.chosen)) not in moves:
        for card in {*board.turn.chosen} ^ {*chance.choice(moves)}:
            tap(board, "choose", card=card)
    elif board.phase == "choose":
        tap(board, "turn_over" if moves else "cannot_go")
    elif board.phase == "score":
        score = board.turn.reviewing.score
        answer = chance.choice([score, score, score + 1, len(board.turn.reviewing.left), "x"])
        tap(board, "check_score", values={"answer": str(answer)})
    else:
        roll_or_go_on(board, chance)


def play_at_the_table(table, chance):
    if table.phase == "move":
        to = chance.choice([None, *range(len(table.game.players))])
        tap(table, chance.choice(["send", "send", "done"]), to=to)
    else:
        roll_or_go_on(table, chance)


def roll_or_go_on(presenter, chance):
    if presenter.is_asking("dice"):
        dice = {f"die{place}": chance.choice([*range(1, 7), None]) for place in range(1, 6)}
        tap(presenter, "real_dice", values=dice)
    else:
        tap(presenter, {"roll": "roll", "ended": "next", "over": "new_game"}[presenter.phase])


def walk(presenter, play, taps=90):
    """Yields after each tap. Last come the dialogs."""
    chance = random.Random(1)
    presenter.arrive(Visit(origin="https://school.example", route="game", on_a_site=True))
    for _ in range(taps):
        yield
        play(presenter, chance)
    for kind in DIALOGS:
        tap(presenter, kind)
        yield
        tap(presenter, "close")


def english_met(presenter, play):
    return english_left_in([all_that_is_read(presenter) for _ in walk(presenter, play)])


@pytest.mark.parametrize("settings", BOARDS)
def test_no_english_is_left_on_a_board(settings):
    assert english_met(BoardPresenter(settings, seed=3), play_the_board) == []


@pytest.mark.parametrize("settings", TABLES)
def test_no_english_is_left_at_a_table(settings):
    assert english_met(CampPresenter(settings, seed=3), play_at_the_table) == []


def test_no_english_is_left_in_a_contest():
    board = BoardPresenter({"coach": True})
    board.join_round(Round(2, 2, "board", {"variation": 3, "cards": 6}, seed=5))
    assert english_met(board, play_the_board) == []


def test_no_english_is_left_by_someones_own_scoring():
    board = BoardPresenter({"do_it_yourself": True}, seed=3, rules=CountTheCards())
    left = english_met(board, play_the_board)
    assert [words for words in left if "CountTheCards" not in words] == []


def test_a_fixed_setting_is_called_by_its_label():
    board = BoardPresenter()
    board.setup.locked = frozenset({"coach"})
    refusal = tap(board, "change", values={"coach": True})["message"]["text"]
    assert refusal == "This lesson has fixed coach."
    assert made_up("Coach") in translate(refusal, language())
    board.arrive(Visit(query="?coach=yes"))
    assert board.trouble
    assert english_left_in(board.view()) == []


def test_labels_of_one_word_are_translated():
    board = BoardPresenter({"players": 2, "computer": "easy"})
    view = translate_view(board.view(), language())
    assert view["scores"]["rows"][1]["aside"] == made_up("computer")
    assert view["switches"][1]["options"][0]["alias"] == made_up("sum")
    view = translate_view(CampPresenter().view(), language())
    assert (view["forward"], view["middle"]) == (made_up("forward"), made_up("kitty"))
    assert view["kitty"] == "bowl"


def test_default_names_are_shown_translated_and_kept_in_english():
    table = CampPresenter({"players": 2, "names": ["", "Ola"]})
    view = translate_view(tap(table, "settings"), language())
    controls = [one for part in view["dialog"]["sections"] for one in part["controls"]]
    seats = next(one["seats"] for one in controls if one["kind"] == "names")[:2]
    assert view["names"] == [made_up("Red"), "Ola"]
    assert seats[0]["placeholder"] == made_up("Red")
    tap(table, "change", values={"names": [seat["value"] for seat in seats]})
    assert table.game.players == ("Red", "Ola")


def with_an_earlier_game(kind):
    presenter = kind(seed=3)
    for action in ("roll", "new_game", "confirm", "roll"):
        tap(presenter, action)
    tap(presenter, "change", values={"players": 3})
    tap(presenter, "confirm")
    return presenter


@pytest.mark.parametrize("kind", [BoardPresenter, CampPresenter])
def test_earlier_games_are_translated_after_a_reload(kind):
    before, after = with_an_earlier_game(kind), kind()
    after.arrive(Visit(saved=before.save(), reloaded=True))
    dialog = tap(after, "earlier")["dialog"]
    assert dialog == tap(before, "earlier")["dialog"]
    assert english_left_in([dialog, after.progress()]) == []
    assert after.save() == before.save()


def test_an_earlier_game_that_is_damaged_keeps_its_saved_words():
    board = with_an_earlier_game(BoardPresenter)
    board.earlier = (board.earlier[0]._replace(saved="{}", progress="It had begun."),)
    assert board.progress() == "It had begun. Then a new game had been set up."


@pytest.mark.parametrize("kind", [BoardPresenter, CampPresenter])
def test_a_notebooks_language_changes_nothing_that_is_stored(kind):
    def stored():
        presenter = with_an_earlier_game(kind)
        return presenter.tasks(), [(one.title, one.progress) for one in presenter.earlier]

    in_english = stored()
    asked = current_notebook_language.set(NotebookLanguage(language()))
    try:
        assert stored() == in_english
    finally:
        current_notebook_language.reset(asked)
