import pytest

from greenhack_tui.events.travel import CargoLoaded
from greenhack_tui.model.campaign import BAGGAGE
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import shop
from greenhack_tui.referee.campaign import lifestyles, towns
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import horses, land, stores
from greenhack_tui.rules.inventory import crafting, money
from greenhack_tui.table.hooks import is_unpaid
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, town, traveller
from tests.companion.telling import told
from tests.scenario import hireling


def in_town(silver=0, stowed=PROVISIONS, **coast):
    return Trip(["..", ".."], places=[town((0, 0))], party=[traveller(silver=silver, stowed=stowed)], **coast)


def in_the_wilds(*more, ada=None, **coast):
    return Trip(["..", ".."], party=[traveller(stowed=[*PROVISIONS, *more], **(ada or {}))], **coast)


def silver(trip):
    return money.funds(trip.table) / COPPER_A_SILVER


def with_baggage(trip, slots):
    table = trip.table
    load = tuple(Item(f"load-{number}", "torch") for number in range(slots))
    table.emit(CargoLoaded(load, BAGGAGE))
    stores.put(table, BAGGAGE, load)
    trip.start(table.state)
    return trip


def test_a_week_as_prosperous_is_210_silver_with_a_d4_and_2_stock():
    trip = in_town(210)
    assert "Prosperous" in told(trip, "pass-for prosperous")
    assert (silver(trip), trip.coast.passing) == (0, ("prosperous", 2))
    for faces, left in (({"stock": 3}, 2), ({"stock": 2}, 1), ({"stock": 1}, 0), ({}, None)):
        trip.set("ada", pack=evolve(trip["ada"].pack, stowed=(Item("gem", next(iter(CONTENT.treasures)), value=100),)))
        told(trip, "cash", **faces)
        assert [str(dice) for dice in trip.rolled("stock", "dice")] == ["d4"] * len(faces)
        assert (trip.coast.passing and trip.coast.passing[1]) == left


def test_a_night_is_paid_for_by_lifestyle_and_its_comfort_ends_with_the_next():
    trip = in_town(40)
    told(trip, "live prosperous")
    told(trip, "camp")
    assert (silver(trip), trip.conditions(), lifestyles.station(trip.table)) == (10, ["well-kept"], 4)
    told(trip, "live wretched")
    told(trip, "camp")
    assert (silver(trip), trip.conditions(), lifestyles.station(trip.table)) == (10, ["run-down"], 0)


def test_a_party_that_cannot_keep_up_its_lifestyle_takes_a_cheaper_bed():
    trip = in_town(5, living="affluent")
    told(trip, "camp")
    assert (silver(trip), trip.conditions(), trip.coast.living) == (2, ["presentable"], "affluent")


@pytest.mark.parametrize(("tier", "price"), [("meager", 0), ("affluent", 119)])
def test_a_gods_lodging_pays_only_for_a_plain_bed(monkeypatch, tier, price):
    monkeypatch.setattr(pacts, "is_lodged", lambda table: True)
    assert towns.inn_price(in_town(200, living=tier).table) == price


def test_a_retainer_helps_until_the_month_is_up():
    trip = in_town(80, mounts=("colt",))
    alone = trip.offer("herd train colt").chance
    assert "day 31" in told(trip, "retain trainer")
    assert trip.offer("herd train colt").chance > alone
    trip.with_coast(retainers={"trainer": 1})
    assert "No longer retained" in told(trip, "camp")
    assert not trip.coast.retainers


def test_a_draft_horse_carries_12_easily_and_24_slowly():
    trip = in_the_wilds(mounts=("draft-horse",))
    assert stores.capacity(trip.table, BAGGAGE) == 12
    told(trip, "herd load double")
    assert stores.capacity(trip.table, BAGGAGE) == 24
    assert land.gait(with_baggage(trip, 12).table) is land.Gait.FOOT
    heavy = with_baggage(in_the_wilds(mounts=("draft-horse",)).with_journey(laden=True), 13)
    assert land.gait(heavy.table) is land.Gait.BURDENED
    assert heavy.offer("herd load easy").refusal == "Unload them first."


def test_an_animal_loaded_double_is_not_sold_from_under_its_load():
    trip = with_baggage(in_town(mounts=("draft-horse",)).with_journey(laden=True), 5)
    assert trip.offer("mount sell draft-horse").refusal == "Unload it first."


def test_schooling_makes_a_better_horse_and_no_profit():
    trip = in_town(mounts=("colt",))
    for pupil in ("colt", "riding-horse"):
        assert "better horse" in told(trip, f"herd train {pupil}", train=15)
        assert horses.resale(trip.table, trip.coast.mounts[0]) <= CONTENT.mounts["colt"].price
    told(trip, "mount sell courser")
    assert (silver(trip), horses.resale(trip.table, "riding-horse")) == (13, 12)


def test_a_bad_tempered_horse_balks_and_bites():
    trip = in_the_wilds(mounts=("biter",))
    assert "bites" in told(trip, "camp", handle=3, damage=2)
    assert (trip["ada"].hp, trip.state.clock % 86400) == (6, 3 * 3600)


def test_a_goat_is_milked_and_a_sheep_is_eaten():
    trip = in_the_wilds(mounts=("goat", "sheep"))
    assert "goat" in told(trip, "camp", milk=5)
    before = len(trip.stowed())
    told(trip, "herd slaughter sheep")
    assert (len(trip.stowed()) - before, trip.coast.mounts) == (4, ("goat",))


def test_slaughtering_the_last_ox_warns_of_the_wagon():
    assert "wagon" in in_the_wilds(mounts=("ox", "wagon")).offer("herd slaughter ox").warning


def test_a_hunt_is_sign_then_stalk_then_strike():
    trip = in_the_wilds()
    assert "2 rations" in told(trip, "hunt hare stalk", track=10, stalk=10, hunt_strike=[10, 10])
    assert len(trip.stowed()) == len(PROVISIONS) + 2


def test_a_hunt_without_the_means_shows_no_odds():
    offer = in_the_wilds().offer("hunt hare trap")
    assert (offer.chance, offer.detail, bool(offer.refusal)) == (None, "2 rations.", True)


@pytest.mark.parametrize(("hp", "left"), [(8, 2), (3, 1), (1, 1)])
def test_a_boar_never_takes_the_last_hp(hp, left):
    trip = in_the_wilds(ada={"hp": hp})
    told(trip, "hunt boar stalk", track=10, stalk=10, hunt_strike=3, damage=6)
    assert trip["ada"].hp == left


def test_traps_are_set_each_evening_in_place_of_a_proper_camp():
    trip = in_the_wilds(next(key for key, kind in CONTENT.items.items() if "tackle" in kind.tags))
    told(trip, "evening trap")
    trip.set("ada", hp=1)
    assert "hares" in told(trip, "camp", track=15, set_trap=15, recovery=2)
    assert trip["ada"].hp == 3


def test_paid_workers_help_to_dig_out_a_barrow(monkeypatch):
    monkeypatch.setattr(lifestyles, "_BARROW_IN", 1)
    trip = Trip(["..", ".."], party=[traveller(), hireling("Bo", "laborer")])
    assert trip.offer("dig").chance > in_the_wilds().offer("dig").chance
    trip.change(works={lifestyles.barrow_clock((0, 0)): 3})
    assert "Among the bones" in told(trip, "dig", dig_barrow=18, resist=18)
    assert trip.offer("dig") is None


@pytest.mark.parametrize(("purse", "unpaid"), [(20, False), (0, True)])
def test_a_hireling_is_unpaid_only_if_the_purse_is_empty_at_dawn(purse, unpaid):
    trip = Trip(["..", ".."], party=[traveller(silver=purse), hireling("Bo", "laborer")])
    assert not is_unpaid(trip.table, trip["bo"])
    trip.do("camp")
    assert is_unpaid(trip.table, trip["bo"]) == unpaid


def test_a_drink_that_is_held_makes_merry():
    trip = in_town(5)
    assert "goes down well" in told(trip, "drink ada", drink=10, enough=10)
    assert (silver(trip), trip.conditions()) == (4, ["merry"])


def test_drinking_stops_with_the_silver_and_a_drunk_boasts():
    trip = in_town(1)
    assert "climbs on a table" in told(trip, "drink ada", drink=2, rash_deed=1, rash_bonus=1, boast_hp=3)
    assert trip["ada"].boast
    assert trip.conditions() == ["drunk"]


def test_a_second_failure_ends_under_the_table():
    trip = in_town(5)
    told(trip, "drink ada", drink=[2, 2], enough=2, vomit=2, rash_deed=1, rash_bonus=1, boast_hp=3)
    assert trip.conditions() == ["blind-drunk", "hungover"]
    assert trip.offer("drink ada").refusal == "Ada is under the table."


@pytest.mark.parametrize("kind", crafting.MAKES)
def test_what_is_crafted_sells_for_no_more_than_its_materials(kind):
    trip = in_town(stowed=["crafting-materials"] * 3 + ["dagger"])
    assert "It will do" in told(trip, f"craft {kind}", craft=19)
    made = next(item for item in trip["ada"].pack if item.kind == kind)
    used = 3 - trip.stowed().count("crafting-materials")
    assert shop.offered_for(trip.table, made) <= used * CONTENT.items["crafting-materials"].price * COPPER_A_SILVER


def test_a_scroll_takes_the_tomes_casting_and_sells_for_less_than_a_blank():
    tome = next(iter(CONTENT.tomes))
    trip = in_town(stowed=["scroll", "ritual-kit", tome])
    assert "ink dries" in told(trip, f"inscribe scroll ada-{tome}")
    scroll = next(item for item in trip["ada"].pack if item.kind.startswith("scroll-of"))
    assert trip["ada"].pack.find(f"ada-{tome}").spent
    assert shop.offered_for(trip.table, scroll) < CONTENT.items["scroll"].price * COPPER_A_SILVER


def test_no_animal_is_worth_more_as_rations_than_it_cost():
    ration = CONTENT.items[horses.hunting.cheapest_ration(in_town().table)].price
    assert not [key for key, kind in CONTENT.mounts.items() if kind.rations * ration / 2 > kind.price]
