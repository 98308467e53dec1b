"""Encounters on land, and fights in the open."""

from random import Random

import pytest

from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.events.travel import SiteLeft
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Side, Situation
from greenhack_tui.model.world import SEAS, TERRAIN_MARKS
from greenhack_tui.referee.campaign import outdoor_maps
from greenhack_tui.rules.sight import visible
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, traveller
from tests.scenario import UNEVENTFUL, Script

GROUNDS = {**{str(key): mark for key, mark in TERRAIN_MARKS.items() if key not in SEAS}, "road": "T"}


class Loose(Script):
    """A roll that is neither scripted nor uneventful is thrown."""

    def __call__(self, seed, number, why):
        scripted, chance = super().__call__(seed, number, why), Random(number)
        return lambda sides: scripted(sides) if self.faces.get(why) or why in UNEVENTFUL else chance.randint(1, sides)


def loosely(trip):
    trip.script = Loose()
    return trip.change(languages_met=frozenset(CONTENT.languages))


def meet(ground="plains", line=3, night=False, party=None, **faces):
    roads = [((0, 0), (0, 1))] if ground == "road" else []
    trip = loosely(Trip([GROUNDS[ground]] * 2, roads=roads, party=party))
    roll = {"night_encounter" if night else "travel_encounter": 1}
    trip.do("camp" if night else "march south", encounter_table=line, **roll, **faces)
    return trip


def until_the_hexes(trip, *wanted):
    """Takes the first kind of action that there is, until the map is left."""
    events = []
    for _ in range(200):
        if trip.game.view.situation in (Situation.WILDS, Situation.OVER):
            trip.events = events
            return
        offer = next(offer for kind in (*wanted, "answer", "end", "home") for offer in trip.game.legal(kind))
        events += trip.do(offer.id)
    raise AssertionError("the party is still on the map")


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("ground", GROUNDS)
def test_every_line_of_every_table(ground, night):
    for line, entry in enumerate(CONTENT.terrains[ground].table, 1):
        if entry.feature and night:
            continue
        trip = meet(ground, line, night)
        view = trip.game.view
        assert view.night is night and view.ground == trip.coast.world.terrain[0, 0]
        assert any(Tile.BRAZIER in row for row in view.chart.rows) is night
        if entry.feature:
            assert [each.name for each in view.features] == [CONTENT.features[entry.feature].name]
            assert trip.game.legal("approach")
            trip.do("home")
            assert trip.game.view.situation is Situation.WILDS
        else:
            assert view.situation is Situation.MEETING
            assert trip.table.foes[0].kind == ((night and entry.by_night) or entry.leader)


@pytest.mark.parametrize("ground", [*(each for each in GROUNDS if each != "road"), "coast"])
def test_no_part_of_a_map_is_cut_off(ground):
    for y, more in enumerate(({}, {"wreck": True}, {"campfire": True}) * 2):
        layout = outdoor_maps.open_ground(Trip(list("......"), (0, y)).table, ground, **more).layout
        assert {at for at, _ in layout.flood(outdoor_maps.ARRIVAL)} == layout.plan.neighbours.keys()


@pytest.mark.parametrize(
    "ours, theirs, surprised, distance",
    [
        (3, 3, (), [6, 6]),
        (3, 3, (), [1, 1]),
        (2, 3, (Side.PARTY,), [1]),
        (3, 2, (Side.FOES,), [6]),
        (2, 2, (Side.PARTY, Side.FOES), [4]),
    ],
)
def test_surprise_is_2_in_6_and_halves_the_dice_for_distance(ours, theirs, surprised, distance):
    met = meet(surprise=ours, foes_surprise=theirs, distance=distance).happened(BandMet)[0]
    assert (met.surprised, met.feet) == (surprised, 10 * sum(distance))


def test_no_one_is_surprised_by_a_party_with_a_campfire():
    trip = meet(night=True)
    assert (len(trip.happened("surprise")), trip.happened("foes-surprise")) == (1, [])


def test_all_of_the_ground_is_seen_by_day_but_not_by_night():
    far = (30, 7)
    assert far in visible(meet().table) and far not in visible(meet(night=True).table)


def test_a_party_that_lets_them_pass_is_back_on_its_way_with_the_rest_of_its_day():
    trip = meet(reaction=[6, 6])
    trip.do("pass")
    assert [each.why for each in trip.happened(SiteLeft)] == ["moved-on"]
    assert str(trip.offer("march north").cost) == "today"
    trip.do("march north")
    assert not trip.happened("travel-encounter")


def test_an_espadon_is_drawn_in_the_open():
    trip = meet(party=[traveller(hands=["espadon"])], reaction=[1, 1], distance=[1, 1])
    trip.do("fight")
    assert trip.hands() == ["espadon"]
    attack = next(each for each in trip.game.legal("attack"))
    trip.do(attack.id, attack=19, damage=[1, 1, 1])
    assert trip.rolled("damage", "faces")[0] == (1, 1, 1)


def test_running_off_the_edge_ends_a_fight():
    trip = meet(party=[traveller(hp=40)], reaction=[1, 1], distance=[6, 6])
    until_the_hexes(trip, "fight", "flee")
    assert trip.happened(FightEnded)[0].why == "ran"
    assert (trip.game.view.situation, trip.coast.at) == (Situation.WILDS, (0, 1))


def test_a_party_that_is_beaten_by_outlaws_wakes_on_the_hexes_and_poorer():
    ada = traveller(hp=1, STR=9, SOUL=-9, silver=30, stowed=PROVISIONS)
    trip = meet(party=[ada], reaction=[1, 1], distance=[1, 1])
    until_the_hexes(trip, "fight")
    assert trip.happened(FightEnded)[0].why.startswith("beaten")
    assert (trip.game.view.situation, trip["ada"].up, trip.game.view.wealth) == (Situation.WILDS, True, 0)


def test_a_fight_won_in_the_night_is_followed_by_a_broken_sleep():
    trip = meet(night=True, party=[traveller(hp=90, STR=20)], reaction=[1, 1], distance=[1, 1])
    until_the_hexes(trip, "fight", "attack", "close")
    assert trip.happened(FightEnded)[0].why == "won"
    assert "Something keeps you" in " ".join(map(str, trip.game.tell(trip.game.do("camp"))))
    assert trip.state.day == 2
