"""Names and counts in the coast's messages."""

import pytest

from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content import Tone
from greenhack_tui.model.items import Item
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import charting, creditor, shipping
from greenhack_tui.rules.campaign import paths
from greenhack_tui.views.wording import Wording
from tests.campaign.coast import CONTENT, Trip, town, traveller, vessel
from tests.campaign.test_ships import PORT, in_port


def test_a_place_that_is_next_door_is_one_hex_away():
    place = town((1, 0))
    table = Trip(["..."], (0, 0), places=[place]).table
    table.state = table.state.with_coast(known=())
    charting.learn(table, place, "rumoured")
    assert ", 1 hex " in table.events[-1][0].text


def test_the_last_day_before_another_plea_is_one_day():
    table = Trip(["..."], (0, 0)).table
    table.state = table.state.with_debt(pleas=(table.state.day + 1 - creditor.PLEA_EVERY,))
    assert creditor.why_not_plead(table).endswith("for 1 day.")


def test_a_ship_keeps_the_capitals_of_her_name():
    table = Trip(["..."], (0, 0)).table
    table.state = table.state.with_coast(ship=evolve(vessel("karvi"), name="Sea Wolf", crew=0))
    assert paths.why_not_sail(table).startswith("The Sea Wolf ")


@pytest.mark.parametrize(
    ("kind", "hands", "action", "label"),
    [
        ("karvi", 7, "crew enough", "Sign on the 1 hand she needs"),
        ("knarr", 11, "crew more", "Sign on 1 more hand"),
        ("karvi", 9, "crew least", "Pay off 1 hand"),
    ],
)
def test_one_hand_is_signed_on_or_paid_off(kind, hands, action, label):
    assert in_port(ship=vessel(kind, PORT, crew=hands - 1)).offer(action).label == label


def test_one_treasure_is_one_piece():
    party = [traveller(stowed=["torc"])]
    trip = Trip(["..."], (0, 0), party=party, places=[town((0, 0), craves=("torc",))])
    assert trip.offer("cash").detail == "1 piece, from packs, baggage and hold. This town pays more for it."


def test_a_passage_of_one_day(monkeypatch):
    monkeypatch.setattr(shipping, "passage_home", lambda table: (town((0, 0)), 1))
    assert in_port().offer("passage").cost.note == "1 day"


def test_one_goat_needs_one_slot_of_a_full_hold():
    trip = in_port(ship=vessel("raft", PORT), mounts=("goat",))
    trip.with_coast(stores={HOLD: (Item("bell", "bronze-bell", CONTENT.ships["raft"].slots),)})
    assert paths.why_not_sail(trip.table) == "The animals need 1 slot aboard, and the hold has 0 free."


@pytest.mark.parametrize("noun", ["day", "more day", "Round", "ration"])
def test_a_line_drops_the_plural_after_a_count_of_one(noun):
    told = Wording(in_port().table).say(f"{{silver}} {noun}s", Tone.NOTE, [(DebtPaid(1), None)])
    assert "".join(text for text, _ in told) == f"1 {noun}"
