import ipywidgets

from shutthebox import CampDice, CampRules


def test_settings_link_and_a_roll_from_a_cell_is_observed():
    table, slider, seen = CampDice(CampRules(markers=3)), ipywidgets.IntSlider(2, min=2), []
    ipywidgets.link((slider, "value"), (table, "players"))
    table.observe(
        lambda change: seen.append((change.name, change.new)), ["holding", "in_kitty", "wins"]
    )
    table.game.roll(1, 1, 3, 5, 5)
    assert dict(seen) == {"holding": (0, 5), "in_kitty": 1, "wins": (0, 1)}
    assert (table.markers, table.winners) == (3, ("Blue",))
