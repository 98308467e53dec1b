"""Sight, landmarks and becoming lost."""

import pytest

from greenhack_tui.events.travel import BearingsRegained, GotLost
from greenhack_tui.model.campaign import Weather, Wind
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.hexes import ring
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.campaign import bearings
from greenhack_tui.views.data import as_data
from tests.campaign.coast import PROVISIONS, Trip, dungeon, town, traveller
from tests.playing import as_shown

STORM = Weather(Wind.STORM, 0, 6, Wind.CALM)
MIDDLE = (4, 4)


def waste(mark=".", at=MIDDLE, **more):
    return Trip([mark * 9] * 9, at, **more)


@pytest.mark.parametrize(
    "marks, weather, seen",
    [
        (".n..^^", Weather(), [0, 1, 4]),
        ("Tn..^^", Weather(), [0, 4]),
        (",^n", Weather(), [0, 1]),
        (".^..^", STORM, [0]),
    ],
)
def test_what_can_be_seen(marks, weather, seen):
    assert sorted(y for _, y in Trip(list(marks), weather=weather).game.view.coast.in_sight) == seen


def test_what_is_seen_on_the_way_is_charted():
    trip = Trip(list(".....^^"), charted=frozenset({(0, 0)}), places=[dungeon((0, 2))], known=())
    trip.do("march south")
    assert sorted(y for _, y in trip.coast.charted) == [0, 1, 2, 5]
    assert trip.coast.known == ("pit",)


@pytest.mark.parametrize(
    "marks, more, in_six",
    [
        ("..", {}, 2),
        ("TT", {}, 2),
        ("**", {}, 2),
        (",,", {}, 3),
        ("::", {}, 3),
        (".n", {}, 0),
        ("Tn", {}, 2),
        (",...^", {}, 0),
        (".....^", {}, 2),
        ("..", {"roads": [((0, 1),)]}, 0),
        ("..", {"places": [town((0, 1))]}, 0),
        ("..", {"rivers": [((0, 1), (0, 2))]}, 0),
        ("T~", {}, 0),
        (".^", {"weather": STORM}, 2),
        ("..", {"weather": STORM, "roads": [((0, 0),)]}, 0),
        ("..", {"party": [traveller(stowed=["compass"])]}, 1),
        ("::", {"party": [traveller(stowed=["compass"])]}, 2),
    ],
)
def test_the_odds_of_getting_lost(marks, more, in_six):
    assert bearings.lost_in_six(Trip(list(marks), **more).table, (0, 0)) == in_six


@pytest.mark.parametrize("mark, highest", [(".", 2), (":", 3)])
def test_the_roll_is_made_before_the_party_moves(mark, highest):
    trip = waste(mark)
    trip.do("march south", lost=highest, astray=1)
    assert (trip.coast.at, len(trip.happened(GotLost))) == (MIDDLE, 1)
    trip = waste(mark)
    trip.do("march south", lost=highest + 1)
    trip.do("march south")
    assert (trip.coast.at, trip.happened("lost")) == ((4, 6), [])


@pytest.mark.parametrize("face, lost", [(4, True), (5, False)])
def test_the_earth_undoes_it_one_time_in_three(face, lost):
    trip = waste(party=[traveller(pact=Pact("earth"))])
    assert "Lost 22%" in trip.offer("march south").detail
    trip.do("march south", lost=1, earth_knows=face, astray=[1] if lost else [])
    assert trip.coast.journey.lost is lost


@pytest.mark.parametrize("face", range(1, 7))
def test_a_lost_party_keeps_to_one_random_heading_all_day_and_takes_another_the_next(face):
    trip = waste()
    trip.do("march south", lost=1, astray=face)
    trip.do("wander")
    assert (trip.coast.at, trip.state.day) == (ring(ring(MIDDLE)[face - 1])[face - 1], 2)
    trip.do("wander", astray=(face + 2) % 6 + 1)
    assert trip.coast.at == MIDDLE


def all_that_is_told(trip, records):
    game = trip.game
    offers = [(each.id, each.label, str(each.cost), each.chance, each.detail, each.refusal) for each in game.legal()]
    return as_data(game.view), offers, records, game.view.where, [each.id for each in game.suggestions()]


def test_nothing_that_a_lost_party_is_told_depends_on_where_it_is():
    told, reached = [], set()
    for face in range(1, 7):
        trip = waste(places=[dungeon((4, 6)), town((8, 0))], charted=frozenset({MIDDLE, (4, 5), (4, 6)}))
        trip.do("journey pit land", lost=1, astray=face)
        charted = trip.coast.charted
        told.append(all_that_is_told(trip, trip.game.do("wander")))
        reached.add(trip.coast.at)
        assert trip.coast.charted == charted
    assert len(reached) == 6 and all(each == told[0] for each in told)
    assert (told[0][0]["coast"]["at"], told[0][0]["coast"]["map"]) == (None, [])
    assert not trip.game.legal("journey", "trek", "march", "visit")


def test_a_landmark_ends_it_at_once():
    trip = Trip(list("..n."), (0, 0))
    trip.do("march south", lost=1, astray=4)
    trip.do("wander")
    assert len(trip.happened(BearingsRegained)) == 1
    assert (trip.game.view.coast.at, trip.state.day) == ((0, 1), 1)


def test_so_does_a_storm_blowing_over():
    trip = Trip(list(".n"), weather=evolve(STORM, days=1))
    trip.do("march south", lost=1, astray=1)
    trip.do("wander", wind_days=3, wind=[3, 4])
    assert trip.game.view.coast.at == (0, 0)


def test_a_party_cannot_be_lost_for_good_on_a_wooded_isle():
    trip = Trip(["~~~~~", "~TTT~", "~TTT~", "~TTT~", "~~~~~"], (2, 2), party=[traveller(stowed=PROVISIONS)])
    trip.do("march north", lost=1, astray=1)
    trip.do("wander")
    assert trip.game.view.coast.at == (2, 1)


def test_a_heading_that_is_blocked_costs_the_day():
    trip = Trip(list("..."))
    trip.do("march south", lost=1, astray=1)
    trip.do("wander")
    assert (trip.coast.at, trip.state.day) == ((0, 0), 2)


def test_an_offer_does_not_tell_what_an_unseen_hex_is():
    def offer(marks):
        trip = Trip(list(marks), charted=frozenset({(0, 0)})).with_journey(marched=6 * 3600)
        return as_shown(trip.offer("march south"))

    assert offer("TT") == offer("T.")


def test_a_party_that_is_found_far_off_its_chart_has_a_way_back_to_a_town():
    home = town((0, 0))
    trip = Trip(["........n"] * 2, (6, 0), places=[home], charted=frozenset({home.at})).with_journey(
        astray=2, bearings=1
    )
    trip.do("wander")
    assert not trip.coast.journey.lost
    assert str(trip.offer("journey counting-town land").cost) == "in 3 days"


@pytest.mark.parametrize(("face", "lost"), [(14, True), (15, False)])
def test_half_a_day_and_mind_15_find_a_lost_party_on_its_chart(face, lost):
    trip = Trip(["....."] * 5, (2, 2)).with_journey(astray=0, bearings=1)
    assert trip.offer("orient").chance == 0.3
    trip.do("orient", orient=face)
    assert (trip.coast.journey.lost, trip.state.clock) == (lost, 6 * 3600)
