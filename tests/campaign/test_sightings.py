"""The three tables, and what can be done about each entry."""

import random

import pytest

from greenhack_tui.events.dungeon import LootLeft
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import HOLD, Range, Weather, Wind
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.rules.inventory import money
from greenhack_tui.store import codec
from greenhack_tui.store.log import MemoryLog
from greenhack_tui.table.dice import seeded_dice
from greenhack_tui.table.table import Table
from greenhack_tui.views.data import as_data
from tests.campaign.coast import CONTENT, PROVISIONS, dungeon, traveller
from tests.campaign.test_naval import AT, afloat, sighted

PRINTED = """
    river-monster sea-monster deep-monster
    wreck wreck sea-monster
    fishermen wreck wandering-isle
    fishermen fishermen wandering-isle
    raiders fishermen merfolk
    pirates raiders merfolk
    pirates raiders fishermen
    patrol pirates wreck
    patrol pirates raiders
    merchants patrol raiders
    merchants merchants pirates
    merchants merchants merchants
"""
TABLES = dict(zip((Water.RIVER, Water.COAST, Water.OCEAN), (PRINTED.split()[n::3] for n in range(3)), strict=True))
KIT = [*PROVISIONS, "ration-enlisted", "lantern-oil", "tinderbox", "sling", "mirror-small"]
OVER = (Situation.WILDS, Situation.TOWN, Situation.OVER)


def treasure(*values):
    return tuple(Item(f"torc-{value}", "torc", 1, value=value) for value in values)


def rolled(trip, water, face, seed="trip"):
    """The state after that face of the d12, with seeded dice for the rest."""

    def dice(seed, number, why):
        return (lambda sides: face) if why == "encounter-table" else seeded_dice(seed, number, why)

    sightings.roll(table := Table(evolve(trip.state, seed=seed), CONTENT, dice), water)
    return table.state


@pytest.mark.parametrize("water", Water)
def test_the_printed_tables(water):
    assert [rolled(afloat(water=water), water, face).coast.stranger.kind for face in range(1, 13)] == TABLES[water]


def test_who_sails_what():
    ships = {key: each.ships for key, each in CONTENT.sightings.items()}
    assert all(set(ships[key][Water.RIVER]) == {"boat", "karvi"} for key in ("merchants", "patrol", "pirates"))
    assert all(set(ships[key][Water.OCEAN]) == set(CONTENT.ships) for key in ("merchants", "pirates"))
    assert {kind for each in ships["raiders"].values() for kind in each} == {"karvi", "snekkja", "skeid"}


def test_one_day_in_six_brings_a_sighting():
    trip = afloat()
    trip.do("march north", travel_encounter=1, encounter_table=2)
    assert (trip.state.situation, trip.coast.stranger.kind) == (Situation.SIGHTING, "wreck")
    trip = afloat()
    trip.do("march north", travel_encounter=2)
    assert trip.state.situation is Situation.WILDS


def test_no_other_ship_is_met_in_a_storm():
    trip = afloat(weather=Weather(Wind.STORM, 0, 6))
    met = [rolled(trip, Water.COAST, face).coast.stranger for face in range(1, 13)]
    assert [each.kind for each in met if each] == ["sea-monster", "wreck", "wreck"]


@pytest.mark.parametrize("key", CONTENT.sightings)
def test_every_offer_of_every_entry_plays(key):
    kind, water = CONTENT.sightings[key], next(water for water in Water if key in TABLES[water])
    skin = Item("dry", "waterskin", 1, empty=True)
    party = [traveller(stowed=[*KIT, skin], silver=20)]
    trip = afloat(water=water, party=party, stores={HOLD: treasure(50)}, places=[dungeon((0, 0))], known=())
    state, played = rolled(trip, water, TABLES[water].index(key) + 1), set()
    for mood in (Mood.UNFRIENDLY, Mood.WARM):
        met = state.with_coast(stranger=evolve(state.coast.stranger, mood=Mood.HOSTILE if kind.blow else mood))
        for offer in Game(MemoryLog(met)).legal():
            game = Game(MemoryLog(met))
            game.tell(game.do(offer.id))
            assert game.view.situation is Situation.OVER or offer.id not in [each.id for each in game.legal()]
            played.add(offer.id)
    wanted = {
        "sail-on": not kind.blow,
        "hail": kind.leader and not kind.blow,
        "evade": kind.blow or kind.demands,
        "tribute": kind.blow or kind.demands,
        "land": kind.haunt,
        "engage": kind.ships or kind.blow,
    }
    assert played == {id for id, holds in wanted.items() if holds} | {f"deal {each}" for each in kind.deals}


def test_slipping_away_is_an_opposed_d6_with_speed():
    assert sighted("pirates", "boat").offer("evade").chance == pytest.approx(26 / 36)
    trip = sighted("pirates")
    trip.do("evade", evade=[4, 3])
    assert trip.state.situation is Situation.WILDS


def test_being_caught_doubles_the_price():
    trip = sighted("pirates", party=[traveller(silver=100)])
    assert str(trip.offer("tribute").cost) == "10 s"
    trip.do("evade", evade=[3, 3], naval_initiative=[6, 1])
    assert (trip.coast.battle.range, str(trip.offer("strike").cost)) == (Range.FAR, "20 s")
    trip.do("strike")
    assert (trip.state.situation, money.funds(trip.table)) == (Situation.WILDS, 80 * COPPER_A_SILVER)


@pytest.mark.parametrize(
    ("coins", "goods", "cost", "kept"),
    [(30, (70,), 10, (70,)), (5, (8, 87), 10, (87,)), (0, (5, 10, 985), 985, (5, 10))],
)
def test_tribute_costs_what_is_shown(coins, goods, cost, kept):
    trip = sighted("pirates", party=[traveller(silver=coins)], stores={HOLD: treasure(*goods)})
    before = money.wealth(trip.table)
    assert str(trip.offer("tribute").cost) == f"{cost} s"
    trip.do("tribute")
    assert (before - money.wealth(trip.table), trip.coast.stores[HOLD]) == (cost * COPPER_A_SILVER, treasure(*kept))


def test_a_hail_can_talk_pirates_round():
    trip = sighted("pirates")
    trip.do("hail", hail=[20, 20])
    assert (trip.coast.stranger.mood, trip.offer("hail"), trip.offer("tribute")) == (Mood.FRIENDLY, None, None)


def test_attacking_the_peaceful_is_remembered():
    trip = sighted("merchants")
    trip.do("engage", naval_initiative=[6, 1])
    assert (trip.state.standing["league"], trip.coast.stranger.mood) == (-1, Mood.HOSTILE)
    assert (trip.coast.stranger.fleeing, trip.coast.battle.range) == (True, Range.BOWSHOT)


def test_a_monster_can_be_fed_from_the_hold():
    trip = afloat(stores={HOLD: (Item("spare", "ration-enlisted", 1),)})
    trip.start(rolled(trip, Water.COAST, 1))
    trip.do("tribute", usage=[1, 1], fed_off=3)
    assert (trip.state.situation, trip.stowed(), trip.coast.stored(HOLD)) == (Situation.WILDS, PROVISIONS[1:], [])


def full_pack(**more):
    ada = traveller(hands=["mace", "torch"], **more)
    return traveller(hands=["mace", "torch"], stowed=PROVISIONS + ["torch"] * ada.pack.free_slots, **more)


def test_fish_that_no_pack_has_room_for_goes_in_the_hold():
    trip = sighted("fishermen", "boat", party=[full_pack(silver=3)])
    trip.do("deal fish")
    assert (money.funds(trip.table), len(trip.coast.stored(HOLD))) == (0, 2)


def test_salvage_that_there_is_no_room_for_is_told():
    trip = sighted("wreck", None, party=[full_pack()], stores={HOLD: (Item("ballast", "throne", 60),)})
    trip.do("deal salvage", salvage=12, salvage_worth=[6, 6])
    left = sum(item.worth for event in trip.happened(LootLeft) for item in event.items)
    assert left > 0
    assert left + money.funds(trip.table) == pytest.approx(120 * COPPER_A_SILVER, rel=0.2)


def test_the_song_draws_a_listener_over_the_side():
    trip = sighted("merfolk", None)
    trip.do("deal song", song=2, drowning=2, deaths_door=2)
    assert (trip["ada"].fate, trip.state.situation) == ("drowned on day 1", Situation.OVER)


def _any_offer(game, chance):
    """Bold afloat. On a map, mostly what is advised, so that fights end."""
    if game.view.situation in (Situation.SIGHTING, Situation.NAVAL, Situation.QUESTION):
        legal = game.legal()
        return chance.choices(legal, [5 if each.id in ("engage", "board", "helm close") else 1 for each in legal])[0]
    if game.view.situation is Situation.EXPLORING:
        return game.legal("home")[0]
    return (chance.random() < 0.9 and next(game.suggestions(), None)) or chance.choice(game.legal())


@pytest.mark.parametrize("own", CONTENT.ships)
def test_random_play_always_ends_and_can_be_saved_and_told(own):
    for key in CONTENT.sightings:
        chance = random.Random(seed := f"{own}/{key}")
        water = chance.choice([water for water in Water if key in TABLES[water]])
        party = [traveller(name, stowed=KIT, silver=20, hp=4) for name in ("Ada", "Bo")]
        state = rolled(afloat(own, water, party=party), water, TABLES[water].index(key) + 1, seed)
        game = Game(log := MemoryLog(state))
        for _ in range(300):
            if game.view.situation in OVER:
                break
            before = game.seq
            game.tell(game.do(_any_offer(game, chance).id))
            assert as_data(game.view)
            for event in (record.event for record in log.records(before)):
                assert codec.loads(codec.dumps(event), type(event)) == event
                state = event.apply(state)
            assert codec.loads(codec.dumps(state), State) == state == log.head().state
        assert game.view.situation in OVER, seed
        if not state.ending:
            assert (state.coast.battle, state.coast.stranger) == (None, None), seed
            assert all(each.up for each in state.party), seed
            assert state.coast.at == AT[water] if state.coast.ship else not state.coast.at_sea, seed
