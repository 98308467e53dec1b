"""Names and counts in the coast's messages."""

from attrs import evolve

from greenhack_tui.referee.campaign import creditor, leads
from greenhack_tui.rules.campaign import paths
from tests.campaign.coast import Trip, town, vessel


def test_a_place_that_is_next_door_is_one_hex_away():
    place = town((1, 0))
    table = Trip(["..."], (0, 0), places=[place]).table
    table.state = table.state.with_coast(known=())
    leads.learn(table, place, "rumoured")
    assert ", 1 hex " in table.events[-1][0].text


def test_the_last_day_before_another_plea_is_one_day():
    table = Trip(["..."], (0, 0)).table
    table.state = table.state.with_debt(pleas=(table.state.day + 1 - creditor.PLEA_EVERY,))
    assert creditor.why_not_plead(table).endswith("for 1 day.")


def test_a_ship_keeps_the_capitals_of_her_name():
    table = Trip(["..."], (0, 0)).table
    table.state = table.state.with_coast(ship=evolve(vessel("karvi"), name="Sea Wolf", crew=0))
    assert paths.why_not_sail(table).startswith("The Sea Wolf ")
