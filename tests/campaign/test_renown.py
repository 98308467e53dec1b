"""Boasts, pacts, tongues and standing, out in the world."""

import pytest

from greenhack_tui.events.boasts import BoastKept, BoastLost, BoastWarned, ContactMet
from greenhack_tui.events.sea import PrizeWon, StrangerGone
from greenhack_tui.model.campaign import Job, Visit, Weather, Wind
from greenhack_tui.model.creatures import Fluency, Pact
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Isle
from greenhack_tui.referee.boasts.judging import watch
from greenhack_tui.referee.campaign import sites
from greenhack_tui.rules.campaign import hulls
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, dungeon, town, traveller, vessel
from tests.campaign.test_debt import DEBT, owing
from tests.campaign.test_jobs import HOME, JARL, PLACES, SHRINE, come_to, play, shore
from tests.campaign.test_towns import in_town, on_day, price, silver, unscripted

TOWNS = [town((2, 3), "mining-town"), town((2, 4), "free-port")]


def hall(**more):
    """It has heard of the Pit and the Sump, of an isle, and of three other towns."""
    places = [*PLACES, *TOWNS, dungeon((1, 4), "sump")]
    rows, isles = [".~~~", "~~~~", "....", "....", "...."], [Isle("Hoy", ((0, 0),), False)]
    trip = Trip(
        rows,
        HOME,
        party=[traveller(silver=500, hp=90, stowed=[*PROVISIONS, "torch"])],
        places=places,
        isles=isles,
        **more,
    )
    return owing(trip, instalments=()).change(languages_met=frozenset(CONTENT.languages))


def boast(trip, deed, site="", *, nearly=False, **terms):
    offer = next(each for each in trip.game.legal("boast") if each.id.split()[2] == deed and each.id.endswith(site))
    trip.do(offer.id, {"bonus": "AGI", "deadline": "month", "handicap": "none", **terms})
    made = trip["ada"].boast
    return trip.set("ada", boast=evolve(made, progress=made.goal - 1)) if nearly else trip


def go_into(trip, place):
    place = trip.coast.world.place[place]
    come_to(trip, place.at)
    play(trip, lambda table: sites.enter(table, place))


def lost(trip):
    return [(event.why, event.silver) for event in trip.happened(BoastLost)]


def test_a_hall_takes_boasts_about_the_two_nearest_dungeons_within_reach():
    offers = [each for each in hall().game.legal("boast") if each.id.startswith("boast ada survey")]
    assert sorted(each.label.rpartition(" of ")[2] for each in offers) == ["the Pit", "the Sump"]


def test_no_boast_is_made_on_the_road():
    trip = hall()
    trip.do("march northeast")
    assert [each.refusal for each in trip.game.offers("boast")] == [
        "Boasts are made in a hall, or at the end of a rest underground."
    ]


@pytest.mark.parametrize(("where", "kept"), [("pit", True), ("sump", False)])
def test_a_boast_about_a_dungeon_is_kept_there_and_in_no_other(where, kept):
    trip = boast(hall(), "survey", "pit", nearly=True, deadline="tenday")
    assert (trip["ada"].boast.stake, trip["ada"].attributes["AGI"]) == (75, 1)
    go_into(trip, where)
    if trip["ada"].boast:
        assert trip["ada"].boast.attempted is kept
        unscripted(trip).do("explore")
    assert (trip["ada"].level, trip.state.debt.owed) == (1 + kept, DEBT - 75 * kept)


@pytest.mark.parametrize(("where", "verdict"), [("pit", ("late", 100)), ("sump", ("shirked", 200))])
def test_a_boast_that_runs_out_is_failed_if_its_dungeon_was_entered_and_shirked_if_not(where, verdict):
    trip = boast(hall(), "fell-chief", "pit")
    go_into(trip, where)
    play(trip, sites.leave)
    come_to(trip, HOME)
    on_day(trip, 28).do("camp")
    assert len(trip.happened(BoastWarned)) == 1
    on_day(trip, 31).do("camp")
    assert (lost(trip), trip["ada"].feats, trip.state.debt.owed) == ([verdict], (), DEBT + verdict[1])
    assert bool(trip.game.legal("boast")) is (where == "pit")


def landfall(trip):
    trip.with_coast(at=(0, 1), ship=vessel("boat", (0, 1))).change(phase=Situation.WILDS).do("march north")


def good_name(trip):
    trip.with_coast(jobs=(Job("job", "candle", "Pray", "shrine", "league", 1, 1, 9),))
    come_to(trip, SHRINE)


def storm_rider(trip):
    trip.with_coast(at=(0, 1), ship=vessel("karvi", (0, 1)), weather=Weather(Wind.STORM, 0, 6))
    trip.change(phase=Situation.WILDS).do("camp", capsize=10)


PLAYS = {
    "landfall": landfall,
    "wayfarer": lambda trip: trip.do("march northeast"),
    "tour": lambda trip: trip.do("march south"),
    "good-name": good_name,
    "sea-wolf": lambda trip: play(trip, lambda table: table.emit(PrizeWon("the Skua", "ship"))),
    "storm-rider": storm_rider,
}


@pytest.mark.parametrize("deed", [key for key, deed in CONTENT.boasts.items() if deed.quarry in ("coast", "isle")])
def test_each_deed_of_the_coast_can_be_kept(deed):
    trip = boast(hall(), deed, nearly=True)
    premium = trip["ada"].boast.premium
    PLAYS[deed](trip)
    assert trip.happened(BoastKept) == [BoastKept("ada", 25 * CONTENT.boasts[deed].weight + premium, 2)]


def test_a_town_seen_before_and_a_day_of_capsizing_count_for_nothing():
    trip = boast(hall(), "tour").with_coast(visits={"jarls-seat": Visit(1)})
    trip.do("march south")
    assert trip["ada"].boast.progress == 0
    trip = boast(hall(ship=vessel("karvi")), "storm-rider")
    trip.script.load(capsize=1, righting=10)
    table = trip.table
    hulls.ride_out(table)
    watch(table)
    assert table.character("ada").boast.progress == 0


@pytest.mark.parametrize(("why", "breached"), [("evaded", 1), ("paid", 1), ("parted", 0)])
def test_running_or_paying_at_sea_breaks_a_boast_never_to(why, breached):
    trip = boast(hall(), "sea-wolf", handicap="steadfast")
    play(trip, lambda table: table.emit(StrangerGone("the Skua", why)))
    assert lost(trip) == [("breached", 225)] * breached


def test_an_isle_that_has_been_visited_is_no_landfall():
    assert not [each for each in hall(trodden=frozenset({"hoy"})).game.legal("boast") if "landfall" in each.id]


def test_paying_off_warns_of_a_boast_that_it_would_shirk():
    trip = boast(owing(hall(), owed=100), "wayfarer")
    assert (str(trip.offer("repay all").cost), "Ada would be found to shirk" in trip.offer("repay all").warning) == (
        "300 s",
        True,
    )


def test_a_dedicated_boast_opens_a_pact_at_that_gods_shrine_alone():
    trip = boast(hall(), "sea-wolf", god="fire")
    PLAYS["sea-wolf"](trip)
    assert trip.offer("pact ada fire").refusal == "That is done at a shrine of Fire."
    come_to(trip, SHRINE)
    trip.do("pact ada fire")
    assert trip["ada"].pact == Pact("fire")


def test_a_shrine_takes_an_offering_a_week_from_its_own():
    trip = hall().set("ada", pact=Pact("fire"))
    assert not trip.offer("offering ada")
    come_to(trip, SHRINE)
    trip.do("offering ada")
    assert (trip["ada"].pact.favor, silver(trip)) == (2, 450)
    assert [bool(on_day(trip, day).offer("offering ada").refusal) for day in (7, 8)] == [True, False]


def test_a_contact_brings_one_gift_a_week_and_the_gods_town_lodges_its_own():
    trip, gifts = hall().set("ada", pact=Pact("trade", 1)), []
    for day in (1, 2, 8):
        come_to(on_day(trip, day), HOME)
        gifts.append(len(trip.happened(ContactMet)))
        # A town may meet the party with a scene.
        while trip.state.waiting:
            trip.do(next(each.id for each in trip.game.legal() if each.chance is None))
    assert (gifts, str(trip.offer("camp").cost)) == ([1, 0, 1], "0 s")


def test_a_towns_tongue_can_be_declared_on_arrival_and_takes_a_twentieth_off():
    trip = shore(party=[traveller(language_slots=1)]).change(languages_met=frozenset())
    trip.do("march south")
    trip.do("answer spoken")
    assert (trip.coast.at, trip["ada"].fluency("jotun"), price(trip, "shield")) == (JARL, Fluency.SPOKEN, 7.6)


@pytest.mark.parametrize(("standing", "cost"), [({"league": 3}, 9.1), ({"league": -2}, 10.6), ({"jarl": 3}, 10)])
def test_standing_with_those_who_hold_a_town_moves_its_prices(standing, cost):
    assert price(in_town().change(standing=standing), "shield") == cost
