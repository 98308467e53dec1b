"""What scenes do to the party's ship, and the decisions of a voyage."""

import pytest

from greenhack_tui.model.campaign import HOLD, Weather, Wind
from greenhack_tui.model.content import COAST
from greenhack_tui.model.hexes import HEADINGS
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import HOUR_SECONDS, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.scenes import cues
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import needs
from tests.campaign.coast import CONTENT, Trip, town, traveller, vessel
from tests.scenes.staging import answers, begun, told, with_pack
from tests.underground import TORC

AFLOAT = (1, 1)
SOUTH, NORTH = HEADINGS.index("south"), HEADINGS.index("north")
STORM_TOMORROW = Weather(Wind.CALM, SOUTH, 1, Wind.STORM)


def under_way(ahead=14, silver=200, ship=None, **campaign):
    """A karvi a hex off the shore, bound south for a port that is so many hexes off."""
    port = (1, 1 + ahead)
    rows = [".~~" for _ in range(1 + ahead)] + ["..~"]
    ship = ship or vessel("karvi", AFLOAT, hp=14, max_hp=16)
    trip = Trip(rows, AFLOAT, party=[traveller(silver=silver)], places=[town(port)], ship=ship, **campaign)
    return trip.with_journey(bound=port, by_sea=True)


def after(effects, trip=None, **faces):
    scene = f'[scenes.it]\nname = "it"\ntext = "It."\nchoices = [{{ id = "go", label = "Go", then = {{ {effects} }} }}]'
    trip = begun(with_pack(trip or under_way(), scene), "it")
    trip.do("answer go", **faces)
    return trip


def advised(trip, scene):
    return next(begun(trip, scene).game.suggestions()).variant


def silver(trip):
    return money.funds(trip.table) // COPPER_A_SILVER


@pytest.mark.parametrize(
    ("conditions", "holds"),
    [
        ("ship:any, ship:karvi, ship:oars, ship:sails, hull = 87, crew = 8, shelter = 2", True),
        ("ship:knarr", False),
        ("ship:navigator", False),
        ("ship:laden", False),
    ],
)
def test_conditions_read_the_ship(conditions, holds):
    assert needs.hold(under_way().table, conditions) is holds


@pytest.mark.parametrize(
    ("wind", "toward", "word"), [(Wind.LIGHT, SOUTH, "fair"), (Wind.LIGHT, NORTH, "foul"), (Wind.CALM, SOUTH, "foul")]
)
def test_the_wind_is_fair_if_it_adds_to_her_speed(wind, toward, word):
    assert needs.hold(under_way(weather=Weather(wind, toward, 3)).table, f"wind:{word}")


@pytest.mark.parametrize(("change", "hp"), [(-3, 11), (-40, 1), (40, 16)])
def test_the_hull_stays_between_1_and_her_most(change, hp):
    ship = after(f"hull = {change}").coast.ship
    assert (ship.hp, ship.sinking) == (hp, None)


@pytest.mark.parametrize(("change", "crew"), [(-2, 6), (-40, 0), (40, 23)])
def test_the_crew_stays_within_her_berths(change, crew):
    assert after(f"crew = {change}").coast.ship.crew == crew


def test_a_change_of_crew_does_not_settle_unpaid_wages():
    assert after("crew = -1", under_way(ship=vessel("karvi", AFLOAT, unpaid=True))).coast.ship.unpaid


def test_wages_go_by_the_crew_and_a_share_by_the_purse():
    assert (silver(after("wages = 10")), silver(after("share = 10"))) == (120, 180)


def test_wages_that_cannot_be_paid_go_on_the_debt():
    owed = under_way().state.debt.owed
    assert after("wages = 10", under_way(silver=5)).state.debt.owed == owed + 80


def test_loose_cargo_is_jettisoned():
    assert after("jettison = true", under_way(stores={HOLD: (TORC,)})).coast.stored(HOLD) == []


def test_shelter_takes_her_ashore_in_the_time_that_it_takes():
    trip = after("shelter = true")
    assert trip.coast.ship_here and not trip.coast.at_sea
    assert (trip.state.clock, trip.coast.journey.bound) == (2 * HOUR_SECONDS, (1, 15))


def test_a_lost_ship_cannot_run_for_shelter():
    trip = under_way().with_journey(astray=0)
    assert not needs.hold(trip.table, "shelter <= 12")


def test_a_scene_brings_a_sighting_or_a_battle():
    assert after('sight = "wreck"').state.situation is Situation.SIGHTING
    faces = {"their_ship": 2, "ship_hp": [3, 3, 3, 3], "name": 1, "reaction": [3, 3], "naval_initiative": [6, 1]}
    trip = after('sight = "pirates", battle = true', **faces)
    assert (trip.state.situation, trip.coast.stranger.ship.kind) == (Situation.NAVAL, "karvi")


def test_no_ship_is_met_in_a_storm():
    assert not after('sight = "pirates"', under_way(weather=Weather(Wind.STORM, SOUTH, 2))).coast.stranger


def test_the_storm_warning_comes_up_with_the_figures_that_decide_it():
    trip = under_way(weather=STORM_TOMORROW)
    trip.do("journey counting-town sea")
    assert answers(trip) == ["shelter", "race", "hold"]
    assert "13 hexes to Counting-Town, at 6 a day" in told(trip)
    assert f"Land is 2 hours off. The {trip.coast.ship.name} has 14 HP of 16." in told(trip)


@pytest.mark.parametrize(("ahead", "hp", "best"), [(4, 9, "hold"), (9, 14, "race"), (14, 14, "shelter")])
def test_the_answer_to_a_storm_depends_on_the_distance_and_the_hull(ahead, hp, best):
    trip = under_way(ahead, ship=vessel("karvi", AFLOAT, hp=hp, max_hp=16), weather=STORM_TOMORROW)
    assert advised(trip, "voyage-storm-coming") == best


def test_a_frail_hull_is_not_risked_in_the_inside_passage():
    sound = under_way(silver=0)
    frail = under_way(silver=0, ship=evolve(sound.coast.ship, hp=7))
    assert (advised(sound, "voyage-inside-passage"), advised(frail, "voyage-inside-passage")) == ("inside", "outside")


def test_port_and_sea_have_65_scenes_and_a_third_follow_from_earlier_ones():
    about = CONTENT.within(CONTENT.scenes, COAST)
    scenes = [each for key, each in about.items() if key.startswith(("port-", "sea-"))]
    assert len(scenes) >= 65
    assert not any(each.repeats for each in scenes)
    assert 3 * sum(cues.is_sequel(each) or not each.on for each in scenes) >= len(scenes)
