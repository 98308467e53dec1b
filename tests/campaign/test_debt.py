"""Instalments, collectors, and the ways out."""

import pytest

from greenhack_tui.events.towns import CollectorsCame, InstalmentMet, InstalmentMissed, InstalmentNear
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Outcome, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import collectors
from greenhack_tui.referee.combat import aftermath
from tests.campaign.coast import Trip, dungeon, town, traveller, vessel
from tests.campaign.test_towns import in_town, on_day, silver, unscripted

DEBT = 12_000


def owing(trip, **fields):
    return trip.change(debt=evolve(trip.state.debt, **fields))


def found(calls=0, **ada):
    """Collectors have come for the first instalment, 400 s."""
    trip = owing(on_day(in_town("counting-town", traveller(**ada)), 17), calls=calls, hunted=True)
    trip.do("drop ada ada-tent")
    assert len(trip.happened(CollectorsCame)) == 1
    return trip


def test_an_instalment_is_met_by_paying_it_and_more_counts_toward_the_next():
    trip = in_town(silver=1260)
    assert (trip.state.debt.owed, trip.state.debt.due, trip.state.debt.last_day) == (DEBT, 400, 120)
    trip.do("repay due")
    assert (trip.happened(InstalmentMet), trip.state.debt.due, silver(trip)) == ([InstalmentMet(1)], 700, 860)
    trip.do("repay most")
    assert (trip.state.debt.due, trip.state.debt.instalments[0].day, silver(trip)) == (900, 45, 60)


@pytest.mark.parametrize("day", [9, 34])
def test_a_letter_comes_five_days_before_an_instalment_and_before_foreclosure(day):
    trip = on_day(in_town(), day)
    trip.do("camp")
    assert trip.happened(InstalmentNear) == [InstalmentNear(400, 5)]


def test_a_missed_instalment_is_fined_a_tenth_once():
    trip = on_day(in_town(silver=100), 14)
    trip.do("camp")
    assert trip.state.debt.owed == DEBT
    trip.do("camp")
    assert trip.happened(InstalmentMissed) == [InstalmentMissed(400, 40, 40)]
    trip.do("camp")
    assert (trip.state.debt.owed, trip.state.debt.due) == (DEBT + 40, 440)


@pytest.mark.parametrize(("kind", "outcome"), [("counting-town", Outcome.TIME_UP), ("free-port", Outcome.FLED)])
def test_the_creditor_forecloses_after_25_days_on_all_but_those_in_the_free_port(kind, outcome):
    trip = on_day(in_town(kind), 39)
    trip.do("camp")
    assert not trip.state.ending
    trip.do("camp")
    assert trip.state.ending.outcome is outcome


@pytest.mark.parametrize(("face", "come"), [(2, 1), (3, 0)])
def test_collectors_find_a_party_that_is_behind_two_dawns_in_six(face, come):
    trip = on_day(in_town(), 17)
    trip.do("camp", collectors=face)
    assert len(trip.happened(CollectorsCame)) == come


def test_they_do_not_come_to_sea_or_to_the_free_port():
    for trip in (in_town("free-port"), Trip(["~~"], ship=vessel("boat"))):
        assert not collectors.come(owing(on_day(trip, 17), hunted=True).table)


def test_paying_them_meets_the_instalment():
    trip = found(silver=450, stowed=["tent", "torc"])
    trip.do("answer pay")
    assert (silver(trip), trip.stowed(), trip.happened(InstalmentMet)) == (50, ["torc"], [InstalmentMet(1)])


def test_they_take_treasure_at_three_quarters_and_stay_away_six_days():
    trip = found(silver=10, stowed=["tent", "torc"])
    assert trip.offer("answer pay").detail.startswith("100 s ")
    trip.do("answer pay")
    assert (silver(trip), trip.stowed(), trip.state.debt.owed) == (0, [], DEBT - 100)
    on_day(trip, 21).do("camp")
    assert not trip.happened("collectors")
    trip.do("camp", collectors=1)
    assert trip.state.debt.calls == 2


@pytest.mark.parametrize(
    ("calls", "face", "odds", "left"), [(0, 12, 0.45, 50), (0, 11, 0.45, 0), (2, 13, 0.35, 0), (2, 14, 0.35, 50)]
)
def test_stalling_gets_harder_and_if_it_fails_they_take_what_there_is(calls, face, odds, left):
    trip = found(calls, silver=50)
    assert trip.offer("answer stall").chance == pytest.approx(odds)
    trip.do("answer stall", stall=face)
    assert (silver(trip), trip.state.situation) == (left, Situation.TOWN)


def test_running_gets_away_or_starts_a_fight():
    trip = found(silver=50)
    assert trip.offer("answer run").chance == pytest.approx(0.45)
    trip.do("answer run", outrun=12)
    assert (silver(trip), trip.state.situation) == (50, Situation.TOWN)
    trip = found(silver=50)
    trip.do("answer run", outrun=11, distance=[3, 3], bearing=1)
    assert trip.state.situation is Situation.FIGHT


@pytest.mark.parametrize(("calls", "band"), [(0, 0), (1, 1), (9, 3)])
def test_each_visit_brings_a_harder_band(calls, band):
    trip = found(calls, hp=90)
    unscripted(trip).do("answer fight")
    kinds = [each.kind for each in trip.table.level.monsters.values()]
    assert sorted(kinds) == sorted(trip.game.content.campaign.collectors[band])


def test_half_of_what_they_win_by_force_comes_off_the_debt():
    trip = found(silver=80, stowed=["tent", "torc"], hp=90)
    unscripted(trip).do("answer fight")
    trip.set("ada", hp=0, standing=Standing.DOWN)
    table = trip.table
    aftermath.defeat(table)
    advance(table)
    assert (table.state.debt.owed, table.state.situation) == (DEBT - 100, Situation.TOWN)


def test_time_granted_moves_every_instalment_and_its_fee_falls_on_the_last():
    trip = in_town()
    assert (trip.offer("plead").chance, str(trip.offer("plead").cost)) == (pytest.approx(0.55), "debt +1500 s")
    trip.do("plead", plea=10)
    debt = trip.state.debt
    assert [each.day for each in debt.instalments] == list(range(30, 136, 15))
    assert (debt.owed, debt.due, debt.due_by(120)) == (DEBT + 1500, 400, DEBT - 2300)
    assert on_day(trip, 10).offer("plead").refusal and not on_day(trip, 11).offer("plead").refusal
    assert [on_day(trip, day).offer("plead").chance for day in (30, 31)] == pytest.approx([0.3, 0.2])


def test_time_refused_costs_a_fortieth():
    trip = in_town()
    trip.do("plead", plea=9)
    assert (trip.state.debt.owed, trip.state.debt.due, trip.state.debt.last_day) == (DEBT + 300, 400, 120)


def test_the_free_port_takes_no_payment_and_is_where_to_run():
    trip = in_town("free-port")
    assert not trip.game.legal("repay", "plead") and not in_town().offer("retire")
    trip.do("retire")
    assert (trip.state.ending.outcome, dict(trip.state.ending.score)["Silver left over"]) == (Outcome.FLED, 250)
    assert not trip.offer("play-on")


def test_a_party_that_owes_nothing_wins_in_the_free_port_too():
    trip = owing(in_town("free-port"), owed=0)
    assert [offer.id for offer in trip.game.legal("repay", "retire", "plead")] == ["repay all"]


def test_paying_off_wins_and_play_can_go_on_with_no_clock():
    trip = on_day(owing(in_town(), owed=300), 100)
    trip.do("repay all")
    assert (trip.state.ending.outcome, dict(trip.state.ending.score)["Days to spare"]) == (Outcome.PAID, 1000)
    trip.do("play-on")
    on_day(trip, 400).do("camp")
    assert (trip.state.situation, trip.game.legal("repay", "plead")) == (Situation.TOWN, [])
    trip.do("retire")
    assert (trip.state.ending.outcome, dict(trip.state.ending.score)["Days to spare"]) == (Outcome.PAID, 1000)
    assert not trip.offer("play-on")


def on_the_eve(at, silver):
    trip = Trip(["nnnnnn"] * 2, at, party=[traveller(silver=silver)], places=[town((1, 0)), dungeon((5, 0))])
    return trip.change(clock=14 * 86400, debt=evolve(trip.state.debt, nights=14))


@pytest.mark.parametrize(("silver", "owed"), [(500, 11600), (300, 12040)])
def test_a_party_in_town_with_the_coins_is_not_fined(silver, owed):
    trip = on_the_eve((1, 0), silver)
    trip.do("camp")
    assert trip.state.debt.owed == owed


def test_a_journey_stops_in_the_last_town_where_an_instalment_can_be_paid_and_warns_of_leaving_it():
    trip = on_the_eve((0, 0), 500)
    trip.do("journey pit land")
    assert (trip.coast.at, trip.notes) == ((1, 0), ["could-pay"])
    assert "400 s falls due" in trip.offer("journey on").warning
