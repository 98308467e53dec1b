"""Naval Rounds: initiative, artillery, fire, ramming, sinking, drowning and prizes."""

import pytest

from greenhack_tui.events.sea import StrangerGone
from greenhack_tui.model.campaign import HOLD, Battle, Range, Ship, Stranger
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import DAY_SECONDS, Mood, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Isle
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import shipping
from greenhack_tui.rules.campaign import drowning, hulls
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, town, traveller, vessel

AT = {Water.RIVER: (1, 1), Water.COAST: (3, 1), Water.OCEAN: (5, 1)}
BELL = Item("bell", "bronze-bell", 2, value=40)
WE_LEAD = {"naval_initiative": [6, 1]}


def afloat(own="karvi", water=Water.COAST, ours=None, **campaign):
    """`ours` sets fields of the party's ship."""
    ship, river = vessel(own, AT[water], **(ours or {})), ((0, 1), (1, 1), (2, 1), (3, 1))
    campaign = {"places": [town((2, 3))], **campaign}
    return Trip(["...~==="] * 4, AT[water], rivers=[river], ship=ship, **campaign).with_journey(afloat=True)


def sighted(key, kind="karvi", theirs=None, **more):
    """`theirs` sets fields of the other ship."""
    ship = evolve(vessel(kind, **(theirs or {})), name="Gull") if kind else None
    if CONTENT.sightings[key].blow:
        ship = Ship("", "beast", 20, 20)
    return afloat(stranger=Stranger(key, ship, Mood.INDIFFERENT), **more).change(phase=Situation.SIGHTING)


def battle(key="pirates", kind="karvi", range=Range.BOWSHOT, waiting=(Side.PARTY,), **more):
    """In Round 1, on the party's turn, which is the last of the Round unless `waiting` says not."""
    trip = sighted(key, kind, battle=Battle(range, 1, waiting), **more).change(phase=Situation.NAVAL)
    fleeing = not CONTENT.sightings[key].tactics and not CONTENT.sightings[key].blow
    return trip.with_coast(stranger=evolve(trip.coast.stranger, fleeing=fleeing))


def alone(water=Water.COAST, **more):
    return afloat(water=water, battle=Battle(Range.FAR, 1, (Side.PARTY,)), **more).change(phase=Situation.NAVAL)


def play(trip, rule=advance, **faces):
    """Runs a rule with these dice, which must all be thrown."""
    trip.script.load(**faces)
    rule(table := trip.table)
    trip.script.check_spent()
    trip.start(table.state)
    trip.events = [event for event, _ in table.events]
    return trip


def theirs(trip):
    return trip.coast.stranger.ship


def test_initiative_is_opposed_each_round_and_ties_are_rerolled():
    trip = battle(range=Range.FAR)
    trip.do("hold", naval_initiative=[3, 3, 4, 3])
    assert (trip.coast.battle.waiting, trip.state.clock) == ((Side.PARTY, Side.FOES), 60)
    trip = battle(range=Range.FAR)
    trip.do("hold", naval_initiative=[3, 4])
    assert (trip.coast.battle.waiting, trip.coast.battle.range) == ((Side.PARTY,), Range.BOWSHOT)


def test_closing_on_a_ship_that_runs_is_opposed():
    trip = battle("merchants", "knarr")
    assert trip.offer("helm close").chance == pytest.approx(10 / 36, abs=1e-6)
    trip.do("helm close", we_close=[5, 3])
    assert (trip.coast.battle.range, trip.offer("helm close")) == (Range.ALONGSIDE, None)


@pytest.mark.parametrize(
    ("faces", "hp", "sinking"),
    [
        ({"artillery": 9}, 20, None),
        ({"artillery": 10, "hull_damage": 5}, 15, None),
        ({"artillery": 10, "hull_damage": 6, "afloat": 4}, 14, None),
        ({"artillery": 10, "hull_damage": 8, "afloat": 3, "sinking_rounds": [2, 3, 4]}, 12, 8),
    ],
)
def test_artillery_hits_at_dc_10_and_may_sink_on_6_or_more(faces, hp, sinking):
    trip = battle(own="small-galley")
    assert trip.offer("loose artillery").chance == 0.55
    trip.do("loose artillery", **faces, **WE_LEAD)
    assert (theirs(trip).hp, theirs(trip).sinking) == (hp, sinking)


def test_a_monster_hits_a_ship_with_no_roll():
    trip = play(battle("sea-monster", waiting=(Side.FOES, Side.PARTY)), hull_damage=5)
    assert (trip.coast.ship.hp, trip.coast.battle.range) == (15, Range.ALONGSIDE)


def test_hand_weapons_hurt_a_monster_but_no_ship():
    party = [traveller(hands=["shortbow"], stowed=[CONTENT.items["shortbow"].weapon.ammo])]
    assert battle(party=party).offer("loose volley") is None
    trip = battle("sea-monster", party=party)
    trip.do("loose volley", volley=14, hull_damage=6, **WE_LEAD)
    assert (theirs(trip).hp, theirs(trip).sinking) == (14, None)


def test_a_beached_ship_shoots_with_advantage_and_monsters_give_up():
    trip = battle(party=[traveller(stowed=["lantern-oil", "tinderbox"])])
    trip.do("helm beach")
    assert trip.offer("loose fire-pot").chance == 0.7975
    trip = battle("sea-monster", waiting=(Side.PARTY, Side.FOES))
    trip.do("helm beach")
    trip.do("hold")
    assert trip.state.situation is Situation.WILDS


def test_fire_takes_oil_and_more_comes_up_from_the_hold():
    party, spare = [traveller(stowed=["lantern-oil", "tinderbox"])], Item("spare", "lantern-oil", 1)
    trip = battle(range=Range.ALONGSIDE, party=party, stores={HOLD: (spare,)})
    trip.do("loose fire-pot", fire_pot=10, usage=1, fire=4, **WE_LEAD)
    assert (theirs(trip).fire, theirs(trip).hp) == (1, 16)
    assert (trip.offer("loose fire-pot").refusal, trip.coast.stored(HOLD)) == (None, [])


@pytest.mark.parametrize(("faces", "dice"), [([1], 0), ([3], 1), ([6], 2), ([6, 1], 2), ([6, 6], 4), ([1, 1, 5], 1)])
def test_fire_spreads_on_a_6_and_shrinks_on_a_1(faces, dice):
    trip = alone(ours={"fire": len(faces)})
    trip.do("hold", fire=faces, afloat=[4] if 6 in faces else [])
    assert (trip.coast.ship.fire, trip.coast.ship.hp) == (dice, 20 - sum(faces))
    assert trip.state.situation is (Situation.NAVAL if dice else Situation.WILDS)


def test_dousing_takes_a_die_away_before_it_burns():
    trip = alone(ours={"fire": 2})
    trip.do("douse", fire=2)
    assert (trip.coast.ship.fire, trip.coast.ship.hp) == (1, 18)


@pytest.mark.parametrize(("hp", "dice"), [(20, 4), (16, 4), (15, 3), (5, 1)])
def test_a_ram_deals_a_die_for_each_remaining_hd_and_takes_one(hp, dice):
    trip = battle(ours={"hp": hp, "max_hp": 20})
    trip.do("helm ram", ram=[2] * dice, rammer=3, **WE_LEAD)
    assert (theirs(trip).hp, trip.coast.ship.hp) == (20 - 2 * dice, hp - 3)


def test_a_6_in_a_ram_may_sink_either_ship():
    trip = battle()
    trip.do("helm ram", ram=[6, 6, 1, 1], rammer=6, afloat=[4, 3], sinking_rounds=[3, 3, 3], **WE_LEAD)
    assert (theirs(trip).sinking, trip.coast.ship.sinking) == (None, 8)


@pytest.mark.parametrize(("left", "halved"), [(10, 5), (7, 4), (1, 1)])
def test_a_further_sinking_result_halves_the_time(left, halved):
    trip = play(alone(ours={"sinking": left}), lambda table: hulls.damage(table, Side.PARTY, 6, holed=True), afloat=1)
    assert trip.coast.ship.sinking == halved


def test_at_0_hp_she_sinks_with_no_roll_and_is_saved_with_1():
    trip = alone(ours={"fire": 1, "hp": 1})
    trip.do("hold", fire=1, sinking_rounds=[1, 1, 2])
    assert (trip.coast.ship.hp, trip.coast.ship.sinking, trip.offer("save").chance) == (0, 3, 0.35)
    trip.do("save", saving_rounds=2, saving=4)
    assert (trip.coast.ship.hp, trip.coast.ship.sinking, trip.state.situation) == (1, None, Situation.WILDS)


def test_she_cannot_be_saved_under_attack():
    trip = battle("sea-monster", ours={"sinking": 9, "saving": 1}, waiting=(Side.FOES, Side.PARTY))
    play(trip, hull_damage=1)
    assert (trip.coast.ship.saving, trip.offer("save").refusal) == (None, "Not while she is under attack.")


@pytest.mark.parametrize(("last_blow", "saving"), [(3, None), (2, None), (1, 4)])
def test_nor_can_theirs(last_blow, saving):
    trip = battle("merchants", theirs={"sinking": 9})
    stranger = evolve(trip.coast.stranger, tried=("sinking",))
    trip.with_coast(stranger=stranger, battle=Battle(Range.BOWSHOT, 3, (Side.FOES, Side.PARTY), last_blow=last_blow))
    play(trip, they_open=[1, 6], saving_rounds=[saving] if saving else [])
    assert theirs(trip).saving == saving


@pytest.mark.parametrize(
    ("key", "sinking", "why"), [("pirates", None, "gave-up"), ("merchants", None, "got-away"), ("pirates", 1, "sunk")]
)
def test_a_battle_with_no_blows_ends(key, sinking, why):
    trip = play(battle(key, theirs={"sinking": sinking}).with_coast(battle=Battle(Range.FAR, 9)))
    assert ([each.why for each in trip.happened(StrangerGone)], trip.state.situation) == ([why], Situation.WILDS)


def test_foundering_loses_cargo_and_animals_and_the_party_drifts_ashore():
    trip = alone(Water.OCEAN, ours={"sinking": 1}, stores={HOLD: (BELL,)}, mounts=("mule",))
    trip.do("hold", drowning=12)
    assert (trip.coast.ship, trip.coast.stored(HOLD), trip.coast.mounts, trip.stowed()) == (None, [], (), PROVISIONS)
    assert (trip.coast.at, trip.state.clock // DAY_SECONDS) == ((2, 0), 2)


def test_a_beached_wreck_drowns_no_one_and_her_cargo_is_carried_off():
    trip = battle(ours={"sinking": 1}, stores={HOLD: (BELL,)})
    trip.do("helm beach")
    trip.do("hold")
    assert (trip.coast.ship, trip.coast.at_sea, trip["ada"].pack.find("bell")) == (None, False, BELL)


@pytest.mark.parametrize(("armor", "target"), [(None, 12), ("light-armor", 13), ("heavy-armor", 15)])
def test_armor_makes_drowning_likelier(armor, target):
    assert drowning.swimming(afloat(party=[traveller(armor=armor)]).table, "ada").target == target


@pytest.mark.parametrize(
    ("faces", "hp", "fate"),
    [
        ({"drowning": 12}, 8, ""),
        ({"drowning": [11, 12], "deaths_door": 10}, 1, ""),
        ({"drowning": 11, "deaths_door": 9, "rescue": 12}, 1, ""),
        ({"drowning": 11, "deaths_door": 9, "rescue": 11}, 0, "drowned on day 1"),
    ],
)
def test_drowning_and_rescue(faces, hp, fate):
    trip = play(afloat(party=[traveller(), traveller("Bo")]), lambda table: drowning.swim(table, ["ada"]), **faces)
    assert (trip["ada"].hp, trip["ada"].fate or "", trip["ada"].up) == (hp, fate, not fate)


def struck(kind="knarr", sinking=None, **more):
    """Merchants who have lost heart."""
    hurt = {"hp": 10, "max_hp": 20, "sinking": sinking}
    return play(battle("merchants", kind, theirs=hurt, waiting=(Side.FOES,), **more), their_nerve=[4, 4])


def choices(trip):
    return {each.id.split()[-1]: each for each in trip.game.legal("answer")}


def choose(trip, option, **faces):
    trip.do(choices(trip)[option].id, **faces)
    return trip


@pytest.mark.parametrize("kind", CONTENT.ships)
def test_a_prize_is_ransomed_for_her_value(kind):
    trip = choose(struck(kind), "ransom")
    assert ([job.silver for job in trip.coast.jobs], trip.coast.ship.kind) == ([CONTENT.ships[kind].value], "karvi")


def test_a_prize_that_is_kept_comes_crewed_and_the_old_ship_is_ransomed():
    trip = choose(struck(stores={HOLD: (BELL,)}), "keep")
    ship = trip.coast.ship
    assert (ship.kind, ship.hp, ship.crew, ship.at, trip.coast.jobs[0].silver) == ("knarr", 10, 7, (3, 1), 1000)
    assert (trip.coast.stored(HOLD)[0], trip.state.situation) == (BELL, Situation.WILDS)


def test_a_sinking_prize_is_only_plundered():
    assert list(choices(struck(sinking=5))) == ["plunder", "release"]


def test_keeping_a_smaller_prize_warns_of_the_cargo():
    trip = struck("boat", stores={HOLD: (Item("ballast", "throne", 45),)})
    assert "5 slots of your cargo would not fit" in choices(trip)["keep"].detail


def test_a_prize_that_could_never_make_land_cannot_be_kept():
    assert "keep" not in choices(struck("boat", water=Water.OCEAN))
    table = Trip([".~==~."], (4, 0), places=[town((0, 0))], isles=[Isle("Holm", ((5, 0),), True)]).table
    trapped = [key for key, kind in CONTENT.ships.items() if shipping.would_be_trapped(table, kind)]
    assert trapped == ["small-galley", "large-galley"]
