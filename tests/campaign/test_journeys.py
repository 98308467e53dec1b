"""What a journey is outfitted with, the decision that it holds, and where no errand leads."""

import pytest

from greenhack_tui.model.campaign import HOLD, Weather, Wind
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.boasts import deeds
from greenhack_tui.referee.camp import outfitting
from greenhack_tui.referee.campaign import job_board, leads, routes
from greenhack_tui.referee.campaign.place_picks import PICKS
from greenhack_tui.rules.campaign import plots, stores
from greenhack_tui.rules.inventory import money
from tests.campaign.coast import CONTENT, DECISIONS, Trip, dungeon, town, traveller, vessel
from tests.campaign.test_plots import PLOTS, in_the_last_act
from tests.campaign.test_towns import on_day
from tests.scenario import hero


def between_towns(hexes, *, by_sea=False, seen=()):
    """A party in a port, with another so many hexes east. By sea, each is on an islet."""
    shore = "." + "~" * (hexes - 1) + "." if by_sea else "." * (hexes + 1)
    trip = Trip(
        [shore, "~" * (hexes + 1)],
        party=[traveller(name, silver=100) for name in ("Ada", "Bo")],
        places=[town((0, 0)), town((hexes, 0), "fishing-village")],
        roads=[] if by_sea else [tuple((x, 0) for x in range(hexes + 1))],
        weather=Weather(Wind.CALM, 0, 30, Wind.CALM),
        ship=vessel("boat", crew=0) if by_sea else None,
    )
    return trip.change(story=evolve(trip.state.story, begun=frozenset(seen)))


def decisions_on_the_way(trip, how):
    """Travels to the far town, giving the last answer that needs no roll, and lists the decisions that came up."""
    before = trip.state.story.begun
    trip.do(f"journey fishing-village {how}")
    while not trip.coast.town:
        answers = [each for each in trip.game.legal("answer") if each.likelihood == 1]
        trip.do(
            answers[-1].id if answers else next(each.id for each in trip.game.legal("journey") if each.variant == "on")
        )
    return list((trip.state.story.begun - before) & DECISIONS)


@pytest.mark.parametrize(("how", "hexes", "moment"), [("land", 8, Moment.MARCH), ("sea", 6, Moment.VOYAGE)])
def test_a_long_march_and_a_voyage_hold_one_decision_and_never_an_old_one(how, hexes, moment):
    seen = []
    for _ in range(8):
        (key,) = decisions_on_the_way(between_towns(hexes, by_sea=how == "sea", seen=seen), how)
        assert moment in CONTENT.scenes[key].on and key not in seen
        seen.append(key)


def test_a_days_walk_holds_none():
    assert not decisions_on_the_way(between_towns(3), "land")


def shopping(away, **more):
    party = [hero("Ada", silver=300), hero("Bo"), hero("Cy")]
    return Trip(["." * 14, "~" * 14], party=party, places=[town((0, 0)), dungeon((away, 0))], **more)


@pytest.mark.parametrize(("away", "skins"), [(2, 2), (13, 5)])
def test_outfitting_buys_water_for_the_way_there_and_back(away, skins):
    trip = shopping(away)
    trip.do("outfit")
    assert stores.provisions(trip.table, "water") == skins
    assert routes.water_lasts(trip.table, routes.route(trip.table, (away, 0), by_sea=False)) > 0.9


def test_outfitting_stocks_the_hold_once_at_the_price_shown():
    trip = shopping(2, ship=vessel("boat"))
    cost = outfitting.outfit_cost(trip.table)
    trip.do("outfit")
    assert sorted(item.kind for item in trip.coast.stored(HOLD)) == [*["ration-enlisted"] * 2, *["waterskin"] * 2]
    assert money.funds(trip.table) == 300 * COPPER_A_SILVER - cost and trip.offer("outfit").refusal


def test_no_job_boast_or_scene_points_to_the_last_acts_place():
    trip = in_the_last_act(PLOTS[0], traveller(silver=400), flags={"bond-key": 1})
    last = plots.last_place(trip.table)
    assert leads.is_lead(trip.table, last)
    assert not [
        each for each in CONTENT.boasts.values() for mark in deeds.marks(trip.table, trip["ada"], each) if mark.site
    ]
    assert not any(last in pick(trip.table) for pick in PICKS.values())
    for day in range(70, 120, job_board.BOARD_CHANGES):
        assert not any(last.id in (job.place, *job.stops) for job in job_board.board(on_day(trip, day).table))
