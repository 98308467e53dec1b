"""Fights on deck."""

import pytest

from greenhack_tui.events.sea import NavalRoundBegan
from greenhack_tui.model.campaign import HOLD, Range
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.places import Room
from greenhack_tui.model.terms import Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import boarding, outdoor_maps
from greenhack_tui.rules.combat import flight, hazards
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_naval import BELL, WE_LEAD, battle, choices, play, theirs

OUR_DECK = Room(1, "", (2, 7), (17, 3))


def alongside(key="pirates", kind="karvi", **more):
    return battle(key, kind, Range.ALONGSIDE, party=[traveller(), traveller("Bo")], **more)


def on_deck(key="pirates", kind="karvi", **more):
    trip = alongside(key, kind, **more)
    trip.do("board", board=[] if CONTENT.sightings[key].blow else [12, 12])
    return trip


def foes(trip):
    return list(trip.state.level.monsters.values())


def standing(trip, standing, *who):
    for each in who:
        trip.set(each, standing=standing)
    return trip


def after_round(trip, number):
    fight = trip.state.fight
    acted = (*trip.state.order, *fight.foes)
    return trip.change(fight=evolve(fight, round=number, last_blow=number, turn=None, acted=acted))


def test_the_leap_is_agility_at_dc_12_and_who_misses_it_swims():
    trip = alongside()
    assert trip.offer("board").chance == pytest.approx(0.45**2)
    trip.do("board", board=[12, 11], drowning=12)
    assert trip.state.situation is Situation.FIGHT
    assert trip["ada"].at in outdoor_maps.THEIR_DECK.inside
    assert trip["bo"].at in OUR_DECK.inside
    assert (trip.conditions("ada"), trip.conditions("bo")) == ([], ["prone"])


def test_a_party_that_drowns_in_the_leap_is_finished():
    trip = alongside()
    trip.do("board", board=[2, 2], drowning=[2, 2], deaths_door=[2, 2])
    assert trip.state.situation is Situation.OVER


def test_boarding_is_only_from_alongside():
    assert battle().offer("board").refusal == "Come alongside first."


@pytest.mark.parametrize("key", ["merchants", "patrol", "pirates", "raiders"])
@pytest.mark.parametrize("kind", ["karvi", "snekkja", "skeid"])
def test_the_guard_is_as_strong_as_the_outlook_says(key, kind):
    budget = boarding.guard(alongside(key, kind).table)
    assert budget - 4 < sum(CONTENT.monsters[each.kind].hd ** 2 for each in foes(on_deck(key, kind))) <= budget


@pytest.mark.parametrize(("number", "passed"), [(9, 0), (10, 1), (11, 0), (20, 1)])
def test_ten_rounds_on_deck_are_one_naval_round(number, passed):
    trip = play(after_round(on_deck(ours={"fire": 1}), number), fire=[3] * passed)
    assert (len(trip.happened(NavalRoundBegan)), trip.coast.ship.hp) == (passed, 20 - 3 * passed)


def test_a_monster_at_the_rail_still_bites_the_hull_and_stops_the_bailing():
    trip = play(after_round(on_deck("sea-monster", ours={"sinking": 9, "saving": 1}), 10), hull_damage=4)
    assert (trip.coast.ship.hp, trip.coast.ship.sinking, trip.coast.ship.saving) == (16, 8, None)


def test_a_monster_slain_at_the_rail_ends_the_battle():
    trip = on_deck("sea-monster")
    play(standing(trip, Standing.DEAD, foes(trip)[0].id))
    assert (trip.state.situation, trip.coast.stranger) == (Situation.WILDS, None)


def test_winning_on_deck_takes_the_ship():
    trip = on_deck()
    play(standing(trip, Standing.DEAD, *(each.id for each in foes(trip))))
    assert list(choices(trip)) == ["ransom", "keep", "release"]


def test_those_who_are_boarded_make_no_leap_and_have_nowhere_to_run():
    trip = play(alongside(waiting=(Side.FOES, Side.PARTY)))
    assert (trip.state.situation, trip.happened("board")) == (Situation.FIGHT, [])
    assert trip["ada"].at in OUR_DECK.inside
    assert flight.way_out(trip.table) is None


def test_running_back_cuts_loose_and_their_dead_stay_dead():
    trip = on_deck()
    assert flight.way_out(trip.table)
    play(standing(standing(trip, Standing.DEAD, foes(trip)[0].id), Standing.AWAY, "ada", "bo"), **WE_LEAD)
    assert (trip.state.situation, trip.coast.battle.range) == (Situation.NAVAL, Range.BOWSHOT)
    assert (theirs(trip).crew, boarding.guard(trip.table), trip["ada"].up) == (4, 8, True)


@pytest.mark.parametrize(("key", "charged"), [("merchants", 0), ("pirates", 1100)])
def test_defeat_on_deck_empties_the_hold(key, charged):
    trip = on_deck(key, stores={HOLD: (BELL,)})
    owed = trip.state.debt.owed
    play(standing(trip, Standing.DOWN, "ada", "bo"))
    assert (trip.state.situation, trip.coast.stored(HOLD), trip.coast.ship.kind) == (Situation.WILDS, [], "karvi")
    assert (trip.state.debt.owed - owed, trip["ada"].hp) == (charged, 1)


def test_when_their_ship_sinks_under_the_fight_those_on_her_leap_back():
    trip = standing(after_round(on_deck(theirs={"sinking": 1}), 10), Standing.AWAY, "bo")
    play(trip, board=11, drowning=12)
    assert (trip.state.situation, trip.rolled("drowning", "who")) == (Situation.WILDS, ["ada"])
    assert [each.standing for each in trip.state.party] == [Standing.UP] * 2


def test_when_the_partys_ship_sinks_under_the_fight_all_swim():
    trip = play(after_round(on_deck(ours={"sinking": 1}), 10), drowning=[12, 12])
    assert (trip.coast.ship, trip.coast.at_sea, trip.coast.stranger, trip.state.fight) == (None, False, None, None)


@pytest.mark.parametrize(
    ("faces", "how"),
    [
        ({"drowning": 12}, Standing.UP),
        ({"drowning": 2, "deaths_door": 2, "rescue": 12}, Standing.DOWN),
        ({"drowning": 2, "deaths_door": 2, "rescue": 2}, Standing.DEAD),
    ],
)
def test_going_overboard(faces, how):
    trip = on_deck().set("bo", at=(10, 1))
    pirate = foes(trip)[0].id
    play(trip.set(pirate, at=(10, 2)), lambda table: hazards.throw_back(table, pirate, "bo", 1), **faces)
    assert trip["bo"].standing is how
