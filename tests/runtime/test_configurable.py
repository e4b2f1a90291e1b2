"""Settings as traits: holding, validating, defaults and linking."""

import itertools

import ipywidgets
import pytest
import traitlets

from shutthebox import (
    CampDice,
    CampRules,
    ClassResults,
    DiceGrid,
    Game,
    Predict,
    Question,
    Reveal,
    RuleDesigner,
    Rules,
    SettingError,
    ShutTheBox,
    SimulationLab,
)
from shutthebox.runtime.class_line import ClassLine
from shutthebox.runtime.page import Page
from shutthebox.runtime.widget import activity_of
from tests.own_rules import LowestCard

SIX_CARDS = Rules(3, cards=6)
WITH_RULES = ShutTheBox, SimulationLab, RuleDesigner, DiceGrid, ClassResults


@pytest.fixture(autouse=True)
def page():
    page = Page()
    with page.running():
        yield page
    page.close()


def changes_to(widget, *names):
    changes = []
    widget.observe(lambda change: changes.append((change.name, change.old, change.new)), names)
    return changes


def from_browser(widget, kind, **details):
    activity = activity_of(widget)
    activity.receive({"type": kind, "revision": activity.frame["view"]["revision"], **details})
    return activity.frame["view"]


class Small(ShutTheBox):
    most = traitlets.Int(9)
    heard = ()

    @traitlets.default("cards")
    def _nearly_the_most(self):
        return self.most - 1

    @traitlets.validate("cards")
    def _no_more_than_the_most(self, proposal):
        if proposal.value == 1:
            raise traitlets.TraitError("One card is too few.")
        return min(proposal.value, self.most)

    @traitlets.validate("most")
    def _positive(self, proposal):
        if proposal.value < 1:
            raise traitlets.TraitError("most must be positive.")
        return proposal.value

    @traitlets.observe("cards")
    def _hear(self, change):
        self.heard += ((change.new, len(self.game.showing)),)


def test_settings_that_only_fit_together_are_applied_once_and_drawn_once():
    board = ShutTheBox(variation=2, cards=9, start=[1, 9], seed=1)
    board.game.roll(1, 2)
    frames, changes = changes_to(board, "_frame"), changes_to(board, "cards", "dice", "showing")
    with board.hold_trait_notifications():
        board.cards, board.dice, board.cards = 4, 3, 5
        board.variation, board.start = 3, None
        assert (board.cards, board.game.rules.cards, changes) == (5, 9, [])
    assert board.rules == board.game.rules == Rules(3, cards=5, dice=3)
    assert changes[:2] == [("cards", 9, 5), ("dice", 2, 3)]
    assert changes[2:] == [("showing", {1, 9}, {1, 2, 3, 4, 5})]
    assert (len(frames), board.game.seed) == (1, 2)


@pytest.mark.parametrize(
    ("error", "last_line"),
    [
        (traitlets.TraitError, lambda board: setattr(board, "sides", 99)),
        (SettingError, lambda board: setattr(board, "start", [8])),
        (SettingError, lambda board: setattr(board, "strategies", {"Nobody": "best"})),
        (traitlets.TraitError, lambda board: setattr(board, "cards", 1)),
        (traitlets.TraitError, lambda board: setattr(board, "most", 0)),
        (ZeroDivisionError, lambda board: 1 / 0),
    ],
)
def test_any_error_while_held_leaves_every_setting_and_the_game_alone(error, last_line):
    board = Small()
    game, before, changes = board.game, board.trait_values(), changes_to(board, "cards", "locked")

    def change():
        with board.hold_trait_notifications():
            board.cards, board.locked = 4, "rules"
            last_line(board)

    with pytest.raises(error):
        change()
    assert (board.game, board.trait_values(), changes) == (game, before, [])
    board.sides = 4
    assert board.rules == Rules(cards=8, sides=4)


def test_a_refused_setting_rolls_back_the_ordinary_traits_that_were_held_with_it():
    board = ShutTheBox(variation=2)
    with pytest.raises(SettingError, match="cannot go together"), board.hold_trait_notifications():
        board.tooltip, board.dice = "Three dice", 3
    assert (board.tooltip, board.dice) == (None, 2)


def test_a_read_only_trait_can_change_while_a_widget_with_no_settings_is_held():
    prediction = Predict(Question("Which is bigger?", 2, choices=[1, 2]))
    reveal, changes = Reveal(prediction), changes_to(prediction, "revealed")
    from_browser(prediction, "pick", value=1)
    from_browser(prediction, "guess")
    with prediction.hold_trait_notifications():
        from_browser(reveal, "reveal")
        assert changes == []
    assert changes == [("revealed", False, True)]


def test_the_later_of_the_rules_and_a_setting_wins_while_held():
    board = ShutTheBox()
    with board.hold_trait_notifications():
        board.sides, board.rules, board.cards = 8, SIX_CARDS, 12
    assert board.rules == Rules(3, cards=12)


def test_a_strategy_can_be_seated_with_the_players_that_it_names():
    board = ShutTheBox()
    with board.hold_trait_notifications():
        board.strategies, board.players = {"Moon": "best"}, ["Sun", "Moon"]
    assert (board.strategies, board.players) == ({1: "best"}, 2)


def test_a_subclasss_default_gives_way_only_to_what_is_given():
    assert (Small().cards, Small(most=5).cards, Small().trait_defaults("cards")) == (8, 4, 8)
    assert (Small(cards=3).cards, Small(SIX_CARDS).cards, Small(Game(SIX_CARDS)).cards) == (3, 6, 6)
    assert activity_of(Small()).identity == activity_of(ShutTheBox(cards=8)).identity


@pytest.mark.parametrize("kind", WITH_RULES)
def test_a_subclass_can_give_the_rules_a_default_and_a_validator(kind):
    class NoDoubles(kind):
        @traitlets.default("rules")
        def _six_cards(self):
            return SIX_CARDS

        @traitlets.validate("rules")
        def _without_doubles(self, proposal):
            return proposal.value.with_settings({"doubles_end_turn": False})

    widget = NoDoubles()
    assert widget.rules == Rules(3, cards=6, doubles_end_turn=False)
    widget.rules = Rules(cards=4)
    assert widget.rules == Rules(cards=4, doubles_end_turn=False)


def test_a_validator_sees_a_setting_however_python_gives_it():
    board = Small(cards=20)
    board.cards = 3
    board.rules = Rules(cards=12)
    assert board.heard == ((9, 9), (3, 3), (9, 9))
    with pytest.raises(traitlets.TraitError, match="too few"):
        Small(cards=1)


def test_a_validator_amends_or_refuses_what_a_pupil_chooses():
    board = Small()
    from_browser(board, "change", values={"cards": 12, "sides": 4})
    assert board.rules == Rules(cards=9, sides=4)
    from_browser(board, "settings")
    view = from_browser(board, "change", values={"cards": 1})
    assert (view["dialog"]["error"], board.cards) == ("One card is too few.", 9)


@pytest.mark.parametrize("kind", [ShutTheBox, RuleDesigner])
def test_a_validator_of_the_rules_checks_a_pupils_change_to_any_of_them(kind):
    class Square(kind):
        @traitlets.validate("rules")
        def _as_many_sides_as_cards(self, proposal):
            return proposal.value.with_settings({"sides": proposal.value.cards})

    widget = Square(SIX_CARDS)
    from_browser(widget, "change", values={"cards": 4})
    assert widget.rules == Rules(3, cards=4, sides=4)


def test_a_subclass_can_declare_a_setting_again_or_assign_it_first():
    class Own(ShutTheBox):
        cards = traitlets.Int(6, max=9)
        variation = 3

        def __init__(self, **kwargs):
            self.dots = True
            super().__init__(turns=2, **kwargs)

    board = Own()
    assert (board.game.rules, board.dots, board.game.turns) == (SIX_CARDS, True, 2)
    board.cards = 9
    with pytest.raises(traitlets.TraitError, match="greater than 9"):
        board.cards = 10
    assert len(board.showing) == 9


def test_an_observer_sees_every_trait_up_to_date_and_can_change_another():
    board, seen = ShutTheBox(), []

    def match_the_dice(change):
        seen.append((board.rules.cards, len(board.showing)))
        board.sides = change.new

    board.observe(match_the_dice, "cards")
    changes = changes_to(board, "rules")
    board.cards = 4
    assert seen == [(4, 4)]
    assert changes == [("rules", Rules(), Rules(cards=4, sides=4))]


@pytest.mark.parametrize("link", [traitlets.link, ipywidgets.link])
@pytest.mark.parametrize("kinds", [*itertools.combinations(WITH_RULES, 2)])
def test_rules_link_both_ways(link, kinds):
    first, second = kinds[0](SIX_CARDS), kinds[1]()
    link((first, "rules"), (second, "rules"))
    assert second.rules == SIX_CARDS
    first.rules = Rules(cards=4)
    assert second.rules == Rules(cards=4)
    second.rules = Rules(cards=5)
    assert first.rules == Rules(cards=5)


def test_a_pupils_change_goes_along_a_chain_of_links():
    designer, board, lab = RuleDesigner(SIX_CARDS), ShutTheBox(), SimulationLab()
    grid = DiceGrid(board)
    for other in (designer, lab, grid):
        traitlets.link((board, "rules"), (other, "rules"))
    from_browser(designer, "change", values={"cards": 4})
    assert [widget.rules.cards for widget in (board, lab, grid)] == [4, 4, 4]
    from_browser(board, "change", values={"cards": 5})
    assert [widget.rules.cards for widget in (designer, lab, grid)] == [5, 5, 5]
    grid.rules = SIX_CARDS
    assert designer.rules == board.game.rules == SIX_CARDS


def test_a_camp_table_links_to_its_own_kind_of_rules_only():
    table, lab = CampDice(players=["Sun", "Moon"]), SimulationLab(CampRules())
    traitlets.link((table, "rules"), (lab, "rules"))
    lab.rules = CampRules(players=3, markers=1)
    assert (table.holding, table.names[:2]) == ((1, 1, 1), ("Sun", "Moon"))
    for widget in (table, lab):
        with pytest.raises(traitlets.TraitError, match="CampRules"):
            widget.rules = Rules()


def test_a_chart_sets_its_results_aside_for_other_rules_and_brings_both_back():
    chart, board = ClassResults(SIX_CARDS), ShutTheBox()
    traitlets.link((chart, "rules"), (board, "rules"))
    from_browser(chart, "add", values={"typed": "21"})
    board.cards = 5
    board.cards = 4
    assert (chart.rules.cards, chart.results) == (4, ())
    way_back = activity_of(chart).frame["view"]["extras"][-1]
    assert way_back["label"] == "Bring back my last results"
    from_browser(chart, "bring_back", index=0)
    assert (chart.results, board.rules) == ((21,), SIX_CARDS)


def test_a_reloaded_chart_has_the_rules_that_its_results_were_for():
    chart, reloaded = ClassResults(SIX_CARDS), ClassResults(SIX_CARDS)
    from_browser(chart, "add", values={"typed": "3"})
    chart.rules = Rules(cards=12)
    from_browser(chart, "add", values={"typed": "78"})
    from_browser(reloaded, "hello", saved=activity_of(chart).frame["saved"])
    assert (reloaded.rules, reloaded.results) == (Rules(cards=12), (78,))
    from_browser(reloaded, "bring_back", index=0)
    assert (reloaded.rules, reloaded.results) == (SIX_CARDS, (3,))


def test_in_a_class_a_chart_can_still_be_linked():
    with Page(class_line=ClassLine(lambda kind, settings: None, lambda report: None)).running():
        board, chart = ShutTheBox(), ClassResults()
        traitlets.link((board, "rules"), (chart, "rules"))
        board.cards = 5
    assert chart.rules == Rules(cards=5)


def test_an_ordinary_trait_that_is_held_with_a_setting_is_validated_once_and_first():
    proposed = []

    class Halved(Small):
        @traitlets.validate("most")
        def _positive(self, proposal):
            proposed.append(proposal.value)
            return proposal.value // 2

    board = Halved()
    changes = changes_to(board, "most")
    with board.hold_trait_notifications():
        board.cards, board.most = 7, 8
    assert (proposed, changes, board.cards) == ([8], [("most", 9, 4)], 4)
    board.most = 4
    assert (proposed, board.most) == ([8, 4], 2)


def test_a_board_takes_a_subclass_of_the_rules_and_gives_it_up_again():
    board = ShutTheBox(players=2)
    board.rules = LowestCard(cards=6)
    board.cards = 5
    assert (board.game.rules, board.players) == (LowestCard(cards=5), 2)
    board.rules = Rules(cards=5)
    assert type(board.game.rules) is Rules


@pytest.mark.parametrize("rules", [LowestCard(cards=6), Rules(lambda roll, cards: True, cards=6)])
def test_in_a_class_a_board_cannot_change_to_rules_that_the_chart_would_misread(rules):
    with Page(class_line=ClassLine(lambda kind, settings: None, lambda report: None)).running():
        board = ShutTheBox()
        with pytest.raises(SettingError, match="class"):
            board.rules = rules
    assert board.rules == Rules()


def test_a_grid_keeps_its_chosen_cards_while_they_are_in_the_box():
    grid = DiceGrid(SIX_CARDS, {2, 5})
    grid.rules = Rules(cards=5)
    assert "Cards showing: 2 and 5." in activity_of(grid).frame["view"]["picture"]
    grid.rules = Rules(cards=3)
    assert "Cards showing: 1, 2 and 3." in activity_of(grid).frame["view"]["picture"]


def test_a_closed_grid_stops_following_its_board():
    board = ShutTheBox(cards=3)
    grid = DiceGrid(board)
    grid.close()
    board.cards = 4
    assert grid.rules.cards == 3


def test_a_board_can_be_one_of_interacts_controls():
    class Chooser(ShutTheBox, ipywidgets.ValueWidget):
        description = "Board"

    board, seen = Chooser(), []
    traitlets.dlink((board, "cards"), (board, "value"))
    ipywidgets.interactive(lambda cards: seen.append(cards), cards=board)
    board.cards = 5
    assert seen[-1] == 5


def test_a_setting_given_at_its_default_is_another_activity():
    assert activity_of(ShutTheBox(cards=12)).identity != activity_of(ShutTheBox()).identity
    assert activity_of(ShutTheBox(tabbable=True)).identity == activity_of(ShutTheBox()).identity
