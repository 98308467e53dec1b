"""Markets, the inn, the stable, the rite, and filling the party's ranks."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.campaign import BAGGAGE
from greenhack_tui.model.creatures import Condition, Fluency, Pact
from greenhack_tui.model.items import COPPER_A_SILVER, Item, Wear
from greenhack_tui.model.terms import DAY_SECONDS
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import outfitting, shop
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.party.characters import reserve
from tests.campaign.coast import CONTENT, Trip, dungeon, town, traveller
from tests.scenario import hero, hireling

HOME = (1, 1)


def in_town(kind="counting-town", *party, silver=500, places=(), craves=(), **more):
    """A port, with heath to the south of it."""
    places = [town(HOME, kind, craves=craves), *places]
    party = party or [traveller(silver=silver)]
    return Trip(["~~~~", *["...."] * 4], HOME, party=party, places=places, **more)


def silver(trip):
    return money.funds(trip.table) / COPPER_A_SILVER


def on_day(trip, day):
    """At its dawn, with nothing reckoned for the days between."""
    return trip.change(clock=(day - 1) * DAY_SECONDS, debt=evolve(trip.state.debt, nights=day - 1))


def unscripted(trip):
    trip.game = Game(trip.log)
    return trip


def price(trip, kind):
    return shop.price(trip.table, kind) / COPPER_A_SILVER


def test_prices_and_stock_differ_from_town_to_town():
    towns = [in_town(kind) for kind in ("counting-town", "jarls-seat", "fishing-village")]
    assert [price(trip, "mace") for trip in towns] == [15, 12, 19.5]
    assert [bool(trip.offer("buy ada heavy-armor")) for trip in towns] == [True, True, False]
    assert [bool(trip.offer("hire knight")) for trip in towns] == [False, True, False]
    assert len(shop.stock(in_town("abbey-town").table).keys() & CONTENT.tomes.keys()) == 4
    towns[1].do("buy ada mace")
    assert silver(towns[1]) == 488


@pytest.mark.parametrize("kind", CONTENT.markets)
def test_nothing_sells_for_what_it_cost_on_the_best_of_terms(kind):
    market = CONTENT.markets[kind]
    ada = hero("Ada", hands=(), silver=300, pact=Pact("trade"), languages={market.language: Fluency.SPOKEN})
    trip = in_town(kind, ada).change(standing={market.faction: 3}, discount=20)
    for ware in shop.stock(trip.table):
        table = trip.table
        shop.buy(table, "ada", ware)
        for item in table.character("ada").pack:
            shop.sell(table, "ada", item)
        assert money.funds(table) < 300 * COPPER_A_SILVER, ware


def test_treasure_is_sold_from_packs_and_baggage_and_fetches_more_where_it_is_craved():
    stores = {BAGGAGE: (Item("idol", "idol", value=40),)}
    trip = in_town("counting-town", traveller(stowed=["torc"]), craves=("torc",), mounts=("mule",), stores=stores)
    assert str(trip.offer("cash").cost) == "+196 s"
    trip.do("cash")
    assert (silver(trip), trip.stowed(), trip.coast.stored(BAGGAGE)) == (196, [], [])
    assert trip.offer("cash").refusal


def test_the_inn_heals_for_a_silver_a_head_and_the_penniless_camp():
    trip = in_town("counting-town", traveller(silver=2), traveller("Bo")).set("ada", hp=1)
    trip.do("camp")
    assert (trip["ada"].hp, silver(trip), trip.state.day) == (8, 0, 2)
    assert trip.offer("camp").label == "Camp until dawn"


def test_one_key_resupplies_the_party_at_the_price_shown():
    trip = in_town("mining-town", hero("Ada", silver=300), hero("Bo"), hero("Cy"))
    cost = outfitting.outfit_cost(trip.table)
    trip.do("outfit")
    tags = [tag for each in trip.table.party for item in each.pack for tag in CONTENT.items[item.kind].tags]
    assert [tags.count(tag) for tag in ("food", "water", "tent")] == [3, 2, 1]
    assert money.funds(trip.table) == 300 * COPPER_A_SILVER - cost and trip.offer("outfit").refusal


def test_a_recruit_fills_a_gap_and_no_more():
    trip = in_town()
    assert not trip.offer("recruit")
    unscripted(trip.change(party_size=2)).do("recruit")
    assert (len(trip.table.heroes), trip.offer("recruit")) == (2, None)


def test_a_promoted_hireling_has_three_skills_no_wage_and_no_debt_of_languages():
    trip = in_town("counting-town", traveller(silver=9), hireling("Bo", "scribe", languages={"trade": Fluency.SPOKEN}))
    assert not trip.offer("promote bo")
    unscripted(trip.change(party_size=2)).do("promote bo")
    assert (trip["bo"].hire, len(trip["bo"].skills), reserve(trip.table, trip["bo"])) == (None, 3, 1)
    trip.do("camp")
    assert silver(trip) == 7


def test_the_stable_mounts_everyone_at_once_and_buys_back_at_half():
    trip = in_town("counting-town", traveller(silver=60), traveller("Bo"))
    trip.do("mount buy riding-horse all")
    assert (trip.coast.mounts, silver(trip)) == (("riding-horse",) * 2, 10)
    trip.do("mount sell riding-horse")
    assert silver(trip) == 22 and trip.offer("mount buy riding-horse").refusal


def test_each_wagon_needs_an_animal_of_its_own():
    trip = in_town()
    assert trip.offer("mount buy wagon").refusal == "There is nothing to draw it."
    trip.do("mount buy mule")
    trip.do("mount buy wagon")
    assert trip.offer("mount buy wagon").refusal == "There is nothing to draw it."
    trip.do("mount buy mule")
    trip.do("mount buy wagon")
    assert trip.offer("mount sell mule").refusal == "The wagon needs it."


def test_a_laden_animal_is_not_sold_nor_horses_traded_in_mid_gallop():
    trip = in_town(mounts=("donkey",), stores={BAGGAGE: (Item("idol", "idol", value=40),)})
    assert trip.offer("mount sell donkey").refusal == "Unload it first."
    trip = in_town(mounts=("riding-horse",)).with_journey(galloping=True, galloped=1)
    assert trip.offer("mount sell riding-horse").refusal and trip.offer("mount buy riding-horse").refusal


def test_a_rite_lifts_a_curse_but_not_a_gods_mark():
    trip = in_town().set("ada", conditions=(Condition("cursed"), Condition("marked")))
    trip.do("cleanse")
    assert (trip.conditions(), silver(trip)) == (["marked"], 475)
    assert trip.offer("cleanse").refusal


def test_a_rite_makes_whole_what_is_ruined():
    trip = in_town("counting-town", traveller(silver=25, stowed=[Item("axe", "hand-axe", wear=Wear.RUINED)]))
    trip.do("cleanse")
    assert (trip["ada"].pack.find("axe").wear, silver(trip)) == (Wear.SOUND, 0)


def test_a_town_refuses_for_want_of_coin_in_the_same_words_as_anywhere():
    trip = Trip(["..."], (0, 0), party=[traveller(silver=2)], places=[town((0, 0)), dungeon((2, 0))], known=())
    assert trip.offer("rumour").refusal == "That needs 5 s in coin, and the party has 2 s."
