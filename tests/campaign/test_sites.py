"""Dungeons, lairs and wrecks, as they are left and as they are found again."""

import pytest

from greenhack_tui.events.encounters import RoomRestocked
from greenhack_tui.events.travel import SiteEntered
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import DAY_SECONDS, Mode, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.boasts import deeds
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.campaign import leads, sites
from greenhack_tui.store.reading import verify
from tests.campaign.coast import CONTENT, Trip, dungeon, haunt, traveller
from tests.campaign.test_fields import loosely, until_the_hexes
from tests.playing import state_of


def at(*places, **more):
    return loosely(Trip(list("nnn"), places=places, **{"party": [traveller(hp=90, STR=20)], **more}))


def silver(*levels):
    return sum(item.worth for level in levels for item in deeds.out_there(level)) // COPPER_A_SILVER


def later(trip, days):
    state = trip.state
    return trip.change(clock=state.clock + days * DAY_SECONDS, debt=evolve(state.debt, nights=state.day - 1 + days))


def cleared(trip, floor=()):
    """On the map, with its band dead and only this lying about."""
    trip.do("visit")
    level = trip.state.level
    dead = {who: evolve(each, standing=Standing.DEAD) for who, each in level.monsters.items()}
    lying = tuple(Lying(item, (9, 7)) for item in floor)
    trip.start(evolve(trip.state.with_level(monsters=dead, floor=lying), meeting=None))
    return trip


@pytest.mark.parametrize("kind", [kind for kind, each in CONTENT.haunts.items() if each.grade])
def test_a_haunt_has_its_band_and_its_hoard(kind):
    trip, listed = at(haunt((0, 0), kind)), CONTENT.haunts[kind]
    trip.do("visit")
    level = trip.state.level
    assert [each.kind for each in trip.table.foes] == list(listed.band)
    hoard = [*(each.item for each in level.floor), *(item for each in level.features for item in each.holds)]
    assert sum(item.worth for item in hoard) == listed.hoard * COPPER_A_SILVER


def test_sites_stay_as_they_were_left_whatever_is_visited_between():
    trip = at(dungeon((0, 0)), haunt((0, 1)))
    trip.do("visit")
    trip.do("drop ada ada-tent")
    trip.do("home")
    pit = trip.state.levels
    trip.do("march south", travel_encounter=1, encounter_table=6)
    trip.do("home")
    trip.do("visit")
    trip.do("back-off", back_off=[] if trip.offer("back-off").chance is None else [20])
    den = trip.state.levels["level-1"]
    trip.do("march north")
    trip.do("visit")
    assert (trip.state.level.floor, trip.state.level.monsters) == (pit["level-1"].floor, pit["level-1"].monsters)
    assert "ada-tent" in [each.item.id for each in trip.state.level.floor]
    assert trip.state.shelf.keys() == {"wolf-den"}
    assert trip.state.shelf["wolf-den"].levels["level-1"] == den


def test_and_across_a_save(tmp_path):
    def visit(game, place):
        """Straight there, and out again."""

        def act(table):
            table.emit(SiteEntered(place.site, 0), seen=False)
            delve_days.go_down(table)
            sites.leave(table)

        game._play(act)
        return state_of(game).levels

    path = tmp_path / "coast.greenhack"
    with Game.open(path, "1", quick=True, mode=Mode.CAMPAIGN) as game:
        first, second = [each for each in state_of(game).coast.world.places if each.site and each.site.theme][:2]
        left = visit(game, first)
        visit(game, second)
    with Game.open(path) as game:
        assert state_of(game).shelf[first.id].levels == left
        assert visit(game, first)["level-1"].floor == left["level-1"].floor
    assert verify(path).state == state_of(game)


@pytest.mark.parametrize("days, bands", [(0, 0), (1, 1), (20, 2), (90, 3)])
def test_a_dungeon_gets_new_tenants_with_time(days, bands):
    trip = at(dungeon((0, 0)))
    trip.do("visit")
    trip.start(trip.state.with_level(entered=frozenset(room.id for room in trip.state.level.plan.rooms)))
    trip.do("home")
    later(trip, days).do("visit")
    assert len(trip.happened(RoomRestocked)) == bands


@pytest.mark.parametrize("days, hoard", [(9, 0), (30, 24), (300, 80)])
def test_a_lair_that_has_been_cleared_fills_again_up_to_two_fifths(days, hoard):
    trip = cleared(at(haunt((0, 0))))
    trip.do("home")
    assert leads.regrown(later(trip, days).table, trip.coast.here) == hoard
    trip.do("visit")
    assert silver(trip.state.levels["level-1"]) == hoard
    assert len(trip.table.foes) == (5 if hoard else 0)


def test_a_band_that_has_been_robbed_makes_good_what_talk_says_it_has():
    trip = at(haunt((0, 0)))
    trip.do("visit", reaction=[6, 6])
    trip.start(trip.state.with_level(floor=()))
    trip.do("back-off")
    later(trip, 30).do("visit")
    assert (silver(trip.state.level), len(trip.state.level.monsters)) == (24, 5)


def test_a_lair_is_won_looted_and_left_unasked():
    trip = at(haunt((0, 0)), mounts=("mule",))
    trip.do("visit")
    until_the_hexes(trip, "fight", "attack", "close")
    assert (trip.game.view.wealth, trip.coast.visits["wolf-den"].left) == (200, 0)


def test_those_who_run_from_a_lair_leave_its_hoard():
    trip = at(haunt((0, 0)), mounts=("mule",))
    trip.do("visit")
    until_the_hexes(trip, "fight", "flee")
    visit = trip.coast.visits["wolf-den"]
    assert (trip.game.view.wealth, visit.left, visit.held) == (0, 200, True)


@pytest.mark.parametrize("pieces, situation", [(2, Situation.WILDS), (3, Situation.EXPLORING)])
def test_the_party_does_not_move_on_unasked_from_more_than_it_can_load(pieces, situation):
    trip = at(haunt((0, 0)), mounts=("riding-horse",), party=[traveller(stowed=["torch"] * 12)])
    cleared(trip, [Item(f"torc-{n}", "torc", value=100) for n in range(pieces)]).do("rest")
    assert trip.game.view.situation is situation


def test_nor_from_treasure_that_it_would_not_load():
    trip = cleared(at(haunt((0, 0)), mounts=("mule",)), [Item("torc", "torc", value=100, cursed=True)])
    trip.do("rest")
    assert trip.game.view.situation is Situation.EXPLORING
