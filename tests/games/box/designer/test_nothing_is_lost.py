"""Whatever a pupil names, keeps or begins in the designer can be had back."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import Rules
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.hosts.classroom.pupil_routes import LARGEST_ACTION
from shutthebox.runtime.links import Visit
from tests.driving import on_the_board, said, tap

SAMPLES = Path(__file__).parents[3] / "samples"
LESSONS = {
    "bench": lambda: DesignerPresenter(box(9)),
    "fix the game": lambda: DesignerPresenter(box(9), frozenset({"scoring"}), target=10),
    "invent a game": lambda: DesignerPresenter(box(9), briefs=True),
}


def box(cards):
    return Rules(3, cards=cards)


def follow_link(designer, cards, more=""):
    query = urlencode({"design": f"variation=3 cards={cards} {more}".strip()})
    assert designer.arrive(Visit(saved=designer.save(), query=query))
    return designer.view()


def reloaded(designer, make):
    again = make()
    assert again.arrive(Visit(saved=designer.save(), reloaded=True))
    return again


def buttons_in(view):
    if view["dialog"]:
        listed = [one for part in view["dialog"]["sections"] for one in part["controls"]]
        return [*(one for control in listed for one in control.get("buttons", ()))]
    above = view["above_the_board"]["buttons"] if view["board"] else []
    panels = [one for panel in view["panels"] for one in panel["buttons"]]
    return [*above, *view["runs"], *panels, *view["extras"]]


def press(designer, *labels):
    for label in labels:
        (action,) = [one["action"] for one in buttons_in(designer.view()) if one["label"] == label]
        designer.act(action | {"revision": designer.revision})
    return designer.view()


def play_a_little(designer):
    board = designer.playtest.board
    if board.phase == "choose":
        for card in set(board.game.moves[0]) - set(board.turn.chosen):
            on_the_board(designer, "choose", card=card)
    next_action = {"roll": "roll", "choose": "turn_over", "ended": "next", "over": "new_game"}
    on_the_board(designer, next_action[board.phase])


def game_on(designer):
    game = designer.playtest.board.game
    return game.rules, game.players, game.events


def designs_within_reach(designer, make):
    """By the buttons that a reloaded page shows."""
    found = {(designer.rules, designer.designs.name)}
    for kind, count in (("use", len(designer.kept)), ("bring_back", len(designer.earlier))):
        for index in range(count):
            again = reloaded(designer, make)
            view = tap(again, "design")
            assert kind == "use" or "Earlier designs" in [one["label"] for one in view["extras"]]
            tap(again, kind, index=index)
            found |= {(again.rules, again.designs.name), *again.designs.kept}
    return found


def games_within_reach(designer, make):
    found = {game_on(reloaded(designer, make))}
    for index in range(len(designer.playtest.board.earlier)):
        again = reloaded(designer, make)
        again.playtest.is_playing = True
        on_the_board(again, "bring_back", index=index)
        found.add(game_on(again))
    return found


any_action = st.one_of(
    st.tuples(st.just("press"), st.integers(0, 15)),
    st.tuples(st.sampled_from(["cards", "link"]), st.integers(4, 8)),
    st.tuples(st.sampled_from(["name", "players"]), st.sampled_from(["Storm", "Trio", "Zip"])),
    st.tuples(st.sampled_from(["use", "remove", "bring_back", "earlier game"]), st.integers(0, 2)),
    st.tuples(st.sampled_from(["keep", "play", "adopt", "move", "move", "reload"]), st.just(0)),
)


@pytest.mark.parametrize("lesson", LESSONS)
@settings(max_examples=80)
@given(actions=st.lists(any_action, min_size=12, max_size=30))
def test_no_sequence_of_actions_loses_anything(lesson, actions):
    make = LESSONS[lesson]
    designer, named, kept, games = make(), set(), set(), {}
    for kind, detail in actions:
        rules_before = designer.rules
        if kind == "press":
            if buttons := buttons_in(designer.view()):
                designer.act(
                    buttons[detail % len(buttons)]["action"] | {"revision": designer.revision}
                )
        elif kind == "cards":
            tap(designer, "change", values={"cards": detail})
        elif kind == "link":
            follow_link(designer, detail)
        elif kind == "name":
            # Typing over a name is the one way to be rid of it.
            named.discard((designer.rules, designer.designs.name))
            tap(designer, "name", name=detail)
            named.add((designer.rules, detail))
        elif kind == "players":
            on_the_board(designer, "change", values={"players": 2, "names": [detail, "Moon"]})
            on_the_board(designer, "confirm")
        elif kind == "earlier game":
            on_the_board(designer, "bring_back", index=detail)
        elif kind == "move":
            if designer.playtest.is_playing:
                play_a_little(designer)
        elif kind == "reload":
            designer = reloaded(designer, make)
        else:
            tap(designer, kind, index=detail)
        if kind == "adopt" and designer.rules != rules_before:
            assert designer.designs.name == ""
        kept.update(designer.kept)
        if board := designer.playtest.board:
            games[board.scorekeeper.identity] = game_on(designer) if board.in_play else None

    reached = designs_within_reach(designer, make)
    assert named <= reached
    assert kept <= {rules for rules, _ in reached}
    if designer.playtest.board:
        assert set(games.values()) - {None} <= games_within_reach(designer, make)


def test_a_named_design_outlasts_a_friends_and_a_guess_and_a_reload():
    make = LESSONS["fix the game"]
    designer = make()
    tap(designer, "change", values={"cards": 6})
    press(designer, "5% to 20%")
    tap(designer, "name", name="Storm")
    follow_link(designer, 5)
    view = press(designer, "Make it my design")
    assert (designer.rules, view["panels"][0]["title"]) == (box(5), "These rules")
    assert said(view).startswith("Your last design is safe in “Earlier designs”. Guess first.")
    press(designer, "Never")
    designer = reloaded(designer, make)
    view = press(designer, "Earlier designs", "Storm")
    assert (designer.rules, view["panels"][0]["title"]) == (box(6), "Storm")
    assert view["runs"] == []
    press(designer, "Earlier designs", "A design with no name")
    assert (designer.rules, designer.designs.name) == (box(5), "")


def test_a_kept_design_has_its_own_name_which_the_teacher_is_not_shown():
    designer = LESSONS["bench"]()
    for cards, name in ((4, "Storm"), (5, "Trio")):
        tap(designer, "change", values={"cards": cards})
        press(designer, "Keep this design")
        tap(designer, "name", name=name)
    view = press(designer, "Edit 1")
    titles = [panel["title"] for panel in view["panels"]]
    assert titles == ["Storm", "Design 1: Storm", "Design 2: Trio"]
    shown = json.dumps(designer.for_the_teacher(press(designer, "Remove 2", "Earlier designs")))
    assert "Storm" not in shown
    assert "Trio" not in shown


def test_each_set_of_rules_goes_back_to_its_own_game_and_the_players_stay():
    designer = LESSONS["bench"]()
    press(designer, "Play this game")
    on_the_board(designer, "change", values={"players": 2, "names": ["Sun", "Moon"]})
    on_the_board(designer, "roll")
    mine = game_on(designer)
    view = follow_link(designer, 5)
    assert (said(view), designer.playtest.board.game.players) == (
        "Your last game is safe in “Earlier games”.",
        ("Sun", "Moon"),
    )
    on_the_board(designer, "roll")
    theirs = game_on(designer)
    press(designer, "Back to my design", "Play this game")
    assert game_on(designer) == mine
    press(designer, "Back to my design", "Back to my friend's game")
    assert game_on(designer) == theirs


def test_players_who_were_named_but_have_not_rolled_are_kept():
    designer = LESSONS["bench"]()
    press(designer, "Play this game")
    on_the_board(designer, "roll")
    follow_link(designer, 5)
    on_the_board(designer, "change", values={"players": 2, "names": ["Sun", "Moon"]})
    press(designer, "Back to my design", "Play this game")
    press(designer, "Back to my design", "Back to my friend's game")
    assert designer.playtest.board.game.players == ("Sun", "Moon")


def test_finished_games_never_push_out_one_that_is_going_on():
    designer = LESSONS["bench"]()
    press(designer, "Play this game")
    on_the_board(designer, "change", values={"turns": 3})
    on_the_board(designer, "roll")
    going_on = game_on(designer)
    follow_link(designer, 2)
    for _ in range(50):
        play_a_little(designer)
        while designer.playtest.board.phase != "over":
            play_a_little(designer)
    press(designer, "Back to my design", "Play this game")
    assert game_on(designer) == going_on


def test_the_fullest_save_fits_in_one_action():
    designer = LESSONS["bench"]()
    for number in range(60):
        follow_link(designer, 4 + number % 15, f"sides={4 + 2 * (number // 15)}")
        on_the_board(designer, "change", values={"players": 4, "turns": 10})
        on_the_board(designer, "confirm")
        on_the_board(designer, "roll")
        tap(designer, "name", name="\N{GAME DIE}" * 40)
        designer.act({"type": "adopt", "revision": designer.revision})
    assert len(designer.earlier) == 40
    assert len(json.dumps({"saved": designer.save()})) < LARGEST_ACTION - 4000


def test_a_friends_chance_is_shown_and_the_pupils_own_work_is_untouched():
    designer = LESSONS["invent a game"]()
    tap(designer, "name", name="Storm")
    designer.gate.still_to_do = lambda: ["make your guess"]
    # Only 1 and 2 shuts this box. A double ends the turn, and no other roll makes 1, 2 or 3.
    assert follow_link(designer, 2)["above_the_board"]["chance"] == ""
    assert press(designer, "Show its chance")["above_the_board"]["chance"] == ""
    designer.gate.still_to_do = list
    before = designer.save()
    chance = press(designer, "Show its chance")["above_the_board"]["chance"]
    assert f"about 1 in {36 // 2}" in chance
    assert designer.save() == before


def test_a_friend_who_made_the_same_rules_is_still_a_friend():
    designer = LESSONS["bench"]()
    tap(designer, "name", name="Storm")
    assert follow_link(designer, 9)["above_the_board"]["title"] == "A friend's game"
    assert press(designer, "Make it my design", "Play this game")["text"] == "Storm"


@pytest.mark.parametrize("sample", ["designer-undo-v1.json", "designer-v2.json"])
def test_a_save_opens_with_its_way_back(sample):
    designer = LESSONS["bench"]()
    assert designer.arrive(Visit(saved=(SAMPLES / sample).read_text()))
    assert (designer.view()["text"], designer.playtest.board.game.rules) == (
        "A friend's game",
        box(4),
    )
    assert (designer.rules, designer.kept) == (box(5), (box(9),))
    press(designer, "Back to my design", "Undo")
    assert (designer.rules, designer.designs.name, designer.kept) == (box(6), "Storm", (box(9),))
