"""The eight ships: their figures, where they go and how fast, and owning one."""

import pytest

from greenhack_tui.model.campaign import HOLD, Weather, Wind
from greenhack_tui.model.hexes import ring
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import DAY_SECONDS, WATCH_SECONDS, Situation
from greenhack_tui.model.world import Isle
from greenhack_tui.referee.campaign import shipping
from greenhack_tui.rules.campaign import sea
from tests.campaign.coast import CONTENT, Trip, town, traveller, vessel
from tests.campaign.test_towns import silver

# HD, speed, river speed, slots, crew, Value, and whether she can be beached.
PRINTED = {
    "raft": (1, 3, 3, 20, (1, 1), 10, True),
    "boat": (2, 4, 4, 40, (2, 10), 50, True),
    "karvi": (4, 6, 4, 60, (8, 24), 1000, True),
    "knarr": (5, 7, 3, 100, (8, 12), 2000, False),
    "snekkja": (6, 8, 4, 100, (20, 50), 3000, True),
    "small-galley": (6, 8, 3, 160, (50, 50), 5000, False),
    "large-galley": (8, 10, 0, 360, (120, 120), 8000, False),
    "skeid": (9, 9, 5, 240, (60, 80), 10000, True),
}
SHORE = ["...~="] * 4
RIVER = ((0, 1), (1, 1), (2, 1), (3, 1))
PORT = (2, 3)


def speed(kind, origin, to, wind=Wind.CALM, toward=0, rowing=False, **more):
    ship, weather = vessel(kind, origin, **more), Weather(wind, toward, 6)
    trip = Trip(SHORE, origin, places=[town(PORT)], rivers=[RIVER], ship=ship, weather=weather)
    return sea.speed(trip.with_journey(rowing=rowing).table, ship, origin, to)


def in_port(market="counting-town", coins=0, at=PORT, **campaign):
    return Trip(SHORE, at, party=[traveller(silver=coins)], places=[town(at, market)], rivers=[RIVER], **campaign)


def test_the_printed_figures():
    assert {
        key: (kind.hd, kind.speed, kind.river, kind.slots, tuple(kind.crew), kind.value, kind.beached)
        for key, kind in CONTENT.ships.items()
    } == PRINTED


@pytest.mark.parametrize("kind", PRINTED)
def test_a_ship_costs_three_times_her_value_and_sells_for_it(kind):
    hd, *_, crew, value, _ = PRINTED[kind]
    trip = in_port(next(key for key, each in CONTENT.markets.items() if kind in each.ships), 3 * value)
    assert str(trip.offer(f"ship buy {kind}").cost) == f"{3 * value} s"
    trip.do(f"ship buy {kind}", ship_hp=[4] * hd, name=1)
    assert (silver(trip), trip.coast.ship.hp, trip.coast.ship.crew) == (0, 4 * hd, crew[0] - 1)
    trip.do("ship sell")
    assert (silver(trip), trip.coast.ship) == (value, None)


def test_a_trade_in_keeps_the_cargo_and_the_navigator():
    cargo = (Item("bell", "bronze-bell", 2, value=40),)
    trip = in_port(coins=2950, ship=vessel("boat", PORT, navigator=True), stores={HOLD: cargo})
    trip.do("ship buy karvi", ship_hp=[1] * 4, name=1)
    assert (silver(trip), trip.coast.ship.navigator, trip.coast.stores[HOLD]) == (0, True, cargo)
    trip.do("ship sell")
    assert trip.coast.stores["counting-town"] == cargo


def test_a_large_galley_is_not_sold_up_a_river():
    trip = in_port("jarls-seat", 24000, at=(1, 1))
    assert trip.offer("ship buy large-galley").refusal == "She is too big for the river."
    assert trip.offer("ship buy small-galley").refusal is None


def test_a_repair_costs_a_hundredth_of_her_value_for_each_hp():
    trip = in_port(coins=60, ship=vessel("karvi", PORT, 15, max_hp=20))
    trip.do("ship repair")
    assert (silver(trip), trip.coast.ship.hp) == (10, 20)


@pytest.mark.parametrize(("kind", "upstream"), list(zip(PRINTED, (1, 2, 2, 1, 2, 1, None, 2), strict=True)))
def test_speed_at_sea_and_down_and_up_a_river(kind, upstream):
    assert speed(kind, (3, 1), (3, 0)) == PRINTED[kind][1]
    assert speed(kind, (0, 1), (1, 1)) == (PRINTED[kind][2] or None)
    assert speed(kind, (1, 1), (0, 1)) == upstream


@pytest.mark.parametrize(
    ("wind", "behind", "adjacent"), [(Wind.CALM, 6, 6), (Wind.LIGHT, 7, 7), (Wind.STRONG, 8, 7), (Wind.STORM, 9, 8)]
)
def test_wind_helps_from_behind_and_from_one_direction_off(wind, behind, adjacent):
    northward = [speed("karvi", (3, 1), (3, 0), wind, toward) for toward in range(6)]
    assert northward == [behind, adjacent, 6, 6, 6, adjacent]


def test_wind_helps_on_a_river_too():
    assert speed("karvi", (1, 1), (0, 1), Wind.STRONG, ring((1, 1)).index((0, 1))) == 4


def test_rowers_ignore_the_wind():
    assert speed("karvi", (3, 1), (3, 0), Wind.STRONG, rowing=True) == 6
    assert Trip(SHORE, (3, 1), ship=vessel("knarr", (3, 1))).offer("rig oars") is None


def test_a_short_crew_makes_half_speed_and_less_than_half_a_crew_drifts():
    assert [speed("karvi", (3, 1), (3, 0), crew=crew) for crew in (7, 6, 3, 2)] == [6, 3, 3, 1]


def test_a_hex_takes_its_share_of_the_day():
    trip = Trip(SHORE, (3, 1), ship=vessel("karvi", (3, 1)))
    trip.do("march north")
    assert (trip.state.clock, trip.coast.ship.at) == (WATCH_SECONDS // 6, (3, 0))


@pytest.mark.parametrize("kind", PRINTED)
def test_beaches_ports_the_ocean_and_carrying(kind):
    assert bool(speed(kind, (3, 0), (2, 0))) == bool(speed(kind, (2, 0), (3, 0))) == PRINTED[kind][-1]
    assert speed(kind, (3, 3), PORT) == speed(kind, PORT, (3, 3)) == PRINTED[kind][1]
    assert speed(kind, (2, 0), (1, 0)) is None
    assert bool(speed(kind, (3, 1), (4, 1))) == (kind in ("karvi", "knarr", "snekkja", "skeid"))
    assert bool(Trip(SHORE, (2, 0), ship=vessel(kind, (2, 0))).offer("portage up")) == (kind in ("raft", "boat"))


def test_a_carried_boat_goes_overland_at_a_hex_a_day():
    trip = Trip(SHORE, (2, 0), ship=vessel("boat", (2, 0)))
    trip.do("portage up")
    trip.do("march southwest")
    assert (trip.coast.ship.at, trip.state.clock) == ((1, 0), WATCH_SECONDS)


def at_dawn(trip):
    table = trip.table
    shipping.pay_crew(table)
    trip.start(table.state)
    return trip


@pytest.mark.parametrize(
    ("kind", "at", "navigator", "wages"),
    [("karvi", (3, 3), False, 8), ("knarr", (3, 3), False, 16), ("karvi", (3, 3), True, 16), ("karvi", PORT, True, 0)],
)
def test_wages_are_paid_out_of_port(kind, at, navigator, wages):
    assert silver(at_dawn(in_port(coins=50, ship=vessel(kind, at, navigator=navigator)))) == 50 - wages


def test_an_unpaid_crew_deserts_in_port_and_is_not_had_for_nothing():
    trip = Trip(SHORE, (3, 3), places=[town(PORT)], ship=vessel("karvi", (3, 3)))
    owed = trip.state.debt.owed
    at_dawn(at_dawn(trip)).do("march northwest")
    assert (trip.state.debt.owed - owed, trip.coast.ship.crew) == (16, 0)
    trip.do("crew enough")
    assert trip.coast.ship.crew == 7


def marooned(ship=None, far=True, coins=0, **more):
    isles = [Isle("Holm", ((6, 0),), far)]
    party = [traveller(silver=coins)]
    return Trip([".~===~."], (6, 0), party=party, places=[town((0, 0))], isles=isles, ship=ship, **more)


@pytest.mark.parametrize(("coins", "left", "charged"), [(10, 7, 0), (0, 0, 3)])
def test_passage_home_is_paid_for_or_charged(coins, left, charged):
    trip = marooned(coins=coins)
    owed = trip.state.debt.owed
    trip.do("passage", signal=2)
    assert (trip.coast.at, trip.state.situation, trip.state.clock) == ((0, 0), Situation.TOWN, 3 * DAY_SECONDS)
    assert (silver(trip), trip.state.debt.owed - owed) == (left, charged)


def test_passage_is_offered_whenever_the_ship_cannot_take_the_party_off():
    assert not marooned(vessel("karvi", (6, 0))).offer("passage")
    assert not marooned(vessel("boat", (6, 0)), far=False).offer("passage")
    assert marooned(vessel("boat", (6, 0))).offer("passage")
    assert marooned(vessel("karvi", (6, 0), crew=0)).offer("passage")
    assert marooned(vessel("raft", (6, 0)), far=False, mounts=("draft-horse",) * 4).offer("passage")


@pytest.mark.parametrize("kind", CONTENT.ships)
def test_a_following_wind_speeds_every_vessel(kind):
    assert speed(kind, (3, 1), (3, 0), Wind.STRONG) == CONTENT.ships[kind].speed + 2
