"""Baggage, the hold and stashes."""

from greenhack_tui.events.travel import CargoLost
from greenhack_tui.model.items import Item
from tests.campaign.coast import Trip, dungeon, town, traveller, vessel
from tests.campaign.test_fields import loosely

FULL = [traveller(stowed=["torch"] * 12)]


def torcs(*values):
    return tuple(Item(f"torc-{value}", "torc", value=value) for value in values)


def stored(trip, store):
    return [item.id for item in trip.coast.stored(store)]


def test_baggage_takes_what_the_animals_can_carry():
    trip = Trip(["n"], mounts=("riding-horse",), stores={"baggage": torcs(1)})
    trip.do("store baggage ada-waterskin")
    assert trip.offer("store baggage ada-ration-enlisted").refusal == "There is no room in the baggage."
    trip.do("fetch ada torc-1")
    assert (stored(trip, "baggage"), trip.stowed()[0]) == (["ada-waterskin"], "torc")


def test_a_hold_keeps_room_for_the_animals():
    slots = Trip(["n"]).game.content.ships["boat"].slots
    cargo = (Item("load", "freight", slots - 3),)
    for mounts, refusal in (((), None), (("donkey",), "There is no room in the hold.")):
        trip = Trip(["n", "~"], ship=vessel("boat"), mounts=mounts, stores={"hold": cargo})
        assert trip.offer("store hold ada-waterskin").refusal == refusal


def test_a_stash_and_a_hold_stay_where_they_are():
    trip = Trip(list("~nn"), (0, 1), places=[town((0, 1))], ship=vessel("boat", (0, 1)))
    loosely(trip).do("store stash ada-tent")
    trip.do("store hold ada-mace")
    trip.do("march south")
    assert trip.game.offers("fetch") == []
    trip.do("march north")
    assert [each.item for each in trip.game.legal("fetch")] == ["ada-mace", "ada-tent"]


def test_a_full_pack_takes_nothing_more():
    trip = Trip(["n"], party=[traveller(hands=["espadon"], stowed=["torch"] * 12)], mounts=("mule",))
    assert trip.with_coast(stores={"baggage": torcs(1)}).offer("fetch ada torc-1").refusal == "Ada has no room for it."


def test_what_is_thrown_away_is_gone():
    trip = Trip(["n"], mounts=("mule",), stores={"baggage": torcs(1, 2)})
    trip.do("drop store torc-1")
    assert stored(trip, "baggage") == ["torc-2"]


def spent_horse(party, **more):
    trip = loosely(Trip(list("nn"), party=party, mounts=("riding-horse",), stores={"baggage": torcs(10, 90)}, **more))
    trip.do("gait death")
    trip.do("march south")
    return trip


def test_a_lost_horses_load_goes_into_packs_richest_first():
    trip = spent_horse([traveller(stowed=["torch"] * 11)])
    trip.do("gait easy")
    assert [item.id for item in trip.happened(CargoLost)[0].items] == ["torc-10"]
    assert trip["ada"].pack.find("torc-90")


def test_in_a_town_the_rest_goes_into_the_stash():
    trip = spent_horse(FULL, places=[town((0, 1))])
    assert (stored(trip, "counting-town"), trip.happened(CargoLost)) == (["torc-90", "torc-10"], [])


def test_skins_in_the_baggage_are_filled_too():
    trip = Trip(list("n,"), mounts=("mule",), stores={"baggage": (Item("skin", "waterskin", empty=True),)})
    trip.do("march south")
    assert [item.empty for item in trip.coast.stored("baggage")] == [False]


def test_a_ration_that_no_pack_has_room_for_goes_in_the_baggage():
    trip = Trip(["n"], party=[traveller(hands=["espadon"], stowed=["torch"] * 12)], mounts=("mule",))
    trip.do("scrounge", scrounge=15)
    assert ["food" in trip.table.kind(item).tags for item in trip.coast.stored("baggage")] == [True]


def test_at_a_dungeons_mouth_treasure_is_left_with_the_mule_and_supplies_are_taken():
    kinds = ["torch"] * 8 + ["ration-enlisted", "waterskin"]
    baggage = tuple(Item(f"spare-{n}", kind) for n, kind in enumerate(kinds))
    ada = traveller(stowed=torcs(50))
    trip = Trip(["n"], party=[ada], places=[dungeon((0, 0))], mounts=("mule", "wagon"), stores={"baggage": baggage})
    loosely(trip).do("visit")
    assert stored(trip, "baggage") == ["spare-6", "spare-7", "torc-50"]
    assert trip.game.view.coast.stores == ()
