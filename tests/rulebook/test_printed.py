"""Printed rules that no other scenario plays."""

from math import ceil

import pytest

from greenhack_tui.events.sea import Sighted
from greenhack_tui.model.campaign import Weather
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.creatures import Fluency, Pact, Standing
from greenhack_tui.model.items import Coins
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.rules.campaign import sea
from greenhack_tui.rules.combat import arms
from tests.campaign.coast import Trip, town, traveller
from tests.campaign.test_naval import afloat, play
from tests.party.test_creation import rolled
from tests.party.test_hirelings import WAGES, camp
from tests.scenario import Scene, arena, duel, foe, hero
from tests.underground import CONTENT, FLUENT, TORC, before, chamber, edit, met, silver, way

DARK = "####\n#Ag#\n####"


def test_a_d3_gives_the_language_slots():
    scene = rolled(languages=3)
    assert (scene["ragna"].language_slots, [str(each) for each in scene.rolled("languages", "dice")]) == (3, ["d3"])


@pytest.mark.parametrize(
    "skill", ["butchery", "carpentry", "fishing", "horsemanship", "performance", "scrounging", "weaving"]
)
def test_each_printed_skill_can_be_chosen(skill):
    scene = rolled()
    if skill not in scene["ragna"].skills:
        scene.do(f"skill ragna {scene['ragna'].skills[0]} {skill}")
    assert (skill in scene["ragna"].skills, len(scene["ragna"].skills)) == (True, 3)


def test_a_skill_gives_advantage_where_it_applies_and_never_on_a_blow():
    assert [chamber(hero("Ada", skills=each)).offer("search").chance for each in ((), ("scrounging",))] == [0.3, 0.51]
    scene = duel(skills=tuple(CONTENT.skills))
    assert scene.offer("attack ada g").chance == 0.5
    scene.do("end ada", dodge=12)
    assert scene.rolled("dodge", "edge") == [0]


def test_a_gold_piece_is_12_silver_and_a_silver_20_copper():
    ada = hero("Ada")
    scene = chamber(evolve(ada, pack=evolve(ada.pack, coins=Coins(gold=1, copper=20)))).camp()
    assert silver(scene) == 13
    scene.do("buy ada tent")
    assert silver(scene) == 1


@pytest.mark.parametrize(("face", "hp"), [(12, 8), (11, 7)])
def test_a_climb_is_a_physique_save(face, hp):
    label = [each.label for each in CONTENT.features["chasm"].approaches].index("Climb down and up again") + 1
    # Only Physique is 13 at Strength -3.
    scene = before("chasm", hero("Ada", STR=-3))
    scene.do(f"approach it {label}", approach=face + 1, damage=[1] * (hp < 8))
    assert scene["ada"].hp == hp


def test_clearing_an_obstacle_takes_a_turn_of_ten_minutes():
    scene = before("chasm", hero("Ada", stowed=["rope-hemp"]))
    scene.do(way("chasm", "rope"))
    assert scene.state.clock == 600


@pytest.mark.parametrize(("kind", "faces"), [("giant-rat", {"dodge": [12, 12]}), ("grave-robber", {"unseen": 10})])
def test_what_lives_below_needs_no_light_and_a_visitor_does(kind, faces):
    scene = Scene(DARK, A=hero("Ada", hands=["mace"]), g=foe(kind)).fight()
    scene.do("end ada", **faces)
    assert len(scene.happened("unseen")) == ("unseen" in faces)


def test_a_round_is_six_seconds_of_the_games_clock():
    scene = duel()
    start = scene.state.clock
    scene.do("end ada", dodge=12)
    assert (scene.state.fight.round, scene.state.clock - start) == (2, 6)


def test_each_attribute_has_its_own_action():
    scene = arena("BAg", B=hero("Bo"), g=foe("grave-robber"))
    scene.do("attack ada g", attack=2)
    scene.do("examine ada g", examine=2)
    scene.do("command ada bo attack", command=2)
    assert str(scene.offer("stow ada ada-mace").cost) == "AGI"
    assert scene.state.fight.turn.spent == ("STR", "MIND", "SOUL")


def test_a_stowed_weapon_is_no_use_in_a_fight():
    scene = duel([], stowed=["mace", "javelin"])
    assert scene.offer("attack ada g").detail.startswith("Fist")
    assert not scene.game.legal("throw")


@pytest.mark.parametrize(("face", "studied"), [(10, {"grave-robber"}), (9, set())])
def test_examine_is_mind_against_12(face, studied):
    scene = duel(MIND=2)
    scene.do("examine ada g", examine=face)
    assert scene.state.studied == studied


@pytest.mark.parametrize(("face", "chance"), [(10, 0.6), (9, 0.5)])
def test_command_is_soul_against_12(face, chance):
    scene = arena("ABg", A=hero("Ada", SOUL=2), B=hero("Bo", hands=["mace"]), g=foe("grave-robber"))
    scene.do("command ada bo attack", command=face)
    scene.do("end ada")
    assert scene.offer("attack bo g").chance == chance


@pytest.mark.parametrize(("hand", "chance"), [("bandages", 0.6975), ("mace", 0.45)])
def test_bandages_give_advantage_on_getting_a_friend_up(hand, chance):
    bo = hero("Bo", hp=0, max_hp=8, standing=Standing.DOWN)
    scene = arena("BA.g", A=hero("Ada", hands=[hand]), B=bo, g=foe("grave-robber"))
    assert scene.offer("revive ada bo").chance == chance


def test_the_save_against_a_beartrap_caltrops_and_black_poison_is_dodging():
    # Every Save of a monster is the same number, so no roll can show it.
    saves = [CONTENT.traps["beartrap"].save, CONTENT.traps["caltrops"].save]
    assert [*saves, CONTENT.conditions["envenomed"].tricks[0].save] == ["dodging"] * 3


def test_every_printed_ware_is_on_sale_at_its_price():
    scene, printed = camp(silver=300, hands=[]), {**CONTENT.goods, **CONTENT.weapons}
    offers = {kind: scene.offer(f"buy ada {kind}") for kind in printed}
    assert {kind: (str(each.cost), each.refusal) for kind, each in offers.items()} == {
        kind: (f"{ware.price} s", None) for kind, ware in printed.items()
    }


def test_in_the_open_each_kill_with_the_espadon_earns_another_attack():
    cast = {mark: foe("bone-sentry", hp) for mark, hp in (("g", 3), ("h", 3), ("i", 9))}
    scene = Scene("#####\n#gAh#\n#.i&#\n#####", A=hero("Ada", hands=["espadon"]), **cast)
    edit(scene, ground="plains").fight().do("attack ada g", attack=[11] * 3, damage=[1] * 9)
    assert [scene[who].hp for who in "ghi"] == [0, 0, 6]


def test_a_hireling_is_rolled_like_a_hero_and_has_as_many_slots():
    scene = camp()
    scene.do("hire scribe", name=1, attribute=[4, 1, 1, 4, 2, 2, 3, 2], starting_hp=[1, 2, 4])
    scribe = scene.state.party[-1]
    assert (list(scribe.attributes.values()), scribe.hp) == ([3, -3, 0, 1], 7)
    assert scribe.pack.free_hands + scribe.pack.free_slots == 14


@pytest.mark.parametrize(("kind", "wage"), WAGES.items())
def test_some_town_hires_out_each_kind_at_the_printed_rate(kind, wage):
    market = next(key for key, each in CONTENT.markets.items() if kind in each.hirelings)
    offer = Trip(["."], party=[traveller(silver=wage)], places=[town((0, 0), market)]).offer(f"hire {kind}")
    assert (str(offer.cost), offer.refusal) == (f"{wage} s a day", None)


@pytest.mark.parametrize(("kind", "hd"), [("grave-robber", 1), ("ghoul", 2), ("black-dog", 3), ("draugr-king", 5)])
def test_ac_presence_and_warding_are_10_plus_hd_unless_listed(kind, hd):
    table, species = duel(kind=kind).table, CONTENT.monsters[kind]
    assert table.hit_dice("g") == hd
    assert [species.stat(each) for each in (species.ac, species.presence, species.warding)] == [10 + hd] * 3


def test_a_blow_is_rolled_against_ac_and_a_lie_against_presence():
    assert duel("javelin", "ghoul").offer("attack ada g").chance == 0.45
    scene = met()
    scene.do("lie", lie=19)
    assert scene.rolled("lie") == [12]


@pytest.mark.parametrize(("kind", "hd"), [("grave-robber", 1), ("black-dog", 3)])
def test_a_monster_adds_its_hd_to_its_rolls(kind, hd):
    scene = duel("club", kind)
    scene.do("attack ada g", attack=19)
    scene.do("answer stun", resist=2)
    assert scene.rolled("resist", "bonus") == [hd]


def test_a_monster_has_a_d6_of_hp_for_each_hd_rolled_or_averaged():
    level = level_contents.generate_level(CONTENT, "one", level_contents.delve_site(CONTENT, "one"), 2)
    dice = [
        (each.max_hp, CONTENT.monsters[each.kind].hd, level.bands[each.band].stronghold)
        for each in level.monsters.values()
    ]
    assert all(hd <= hp <= 6 * hd for hp, hd, _ in dice)
    assert {hp == ceil(3.5 * hd) for hp, hd, averaged in dice if averaged} == {True}
    assert any(hp != ceil(3.5 * hd) for hp, hd, averaged in dice if not averaged)


@pytest.mark.parametrize(("action", "dead"), [("attack", True), ("subdue", False)])
def test_a_monster_dies_at_0_hp_unless_it_was_to_be_spared(action, dead):
    scene = duel(foe_hp=3)
    scene.do(f"{action} ada g", attack=11, damage=3)
    assert (scene.state.fight, scene["g"].standing is Standing.DEAD) == (None, dead)


@pytest.mark.parametrize(("god", "faces", "paid"), [("fire", {}, 90), ("earth", {"conned": 14}, 60)])
def test_no_bad_coin_is_passed_to_a_pactmage_of_fire(god, faces, paid):
    scene = met(ada=hero("Ada", pact=Pact(god), languages=FLUENT, stowed=[TORC]))
    scene.do("trade sell torc", **faces)
    assert silver(scene) == paid


@pytest.mark.parametrize(("god", "faces", "note"), [("fire", {}, "saw-through"), ("earth", {"conned": 14}, "misled")])
def test_no_false_directions_mislead_a_party_with_a_pactmage_of_fire(god, faces, note):
    scene = met(bo=hero("Bo", pact=Pact(god)), mapped=False)
    scene.do("ask", honesty=1, **faces)
    assert note in scene.notes


@pytest.mark.parametrize("face", range(1, 7))
def test_the_first_wind_blows_from_any_quarter(face):
    trip = play(afloat(weather=Weather()), sea.first_wind, wind=[3] * 4, wind_days=1, wind_direction=face)
    assert trip.coast.weather.toward == face - 1


def sighting(water, line, **faces):
    trip = afloat(water=water).change(languages_met=frozenset(CONTENT.languages))
    trip.do(
        "march northeast" if water is Water.RIVER else "march north", travel_encounter=1, encounter_table=line, **faces
    )
    return trip


@pytest.mark.parametrize(
    ("water", "line", "faces", "told"),
    [
        (Water.COAST, 2, {}, "a hex away"),
        (Water.OCEAN, 8, {}, "a hex away"),
        (Water.RIVER, 2, {"distance": [1, 2, 6]}, "90 feet away"),
    ],
)
def test_a_sighting_is_a_hex_off_at_sea_and_3d6_tens_of_feet_on_a_river(water, line, faces, told):
    assert told in sighting(water, line, **faces).happened(Sighted)[0].text.lower()


@pytest.mark.parametrize(("faces", "mood"), [([1, 1], Mood.HOSTILE), ([6, 6], Mood.FRIENDLY)])
def test_strangers_afloat_make_a_reaction_roll(faces, mood):
    trip = sighting(Water.COAST, 11, their_ship=1, ship_hp=[1] * 4, name=1, reaction=faces)
    assert trip.coast.stranger.mood is mood


def test_half_a_language_is_enough_to_trade_in():
    scene = met("grave-robber", ada=hero("Ada", silver=50, languages={"cant": Fluency.HALF}), wares=("chalk",))
    scene.do("trade buy chalk")
    assert scene.stowed() == ["chalk"]


def test_a_battle_axe_pulls_away_a_shield_once_the_weapon_is_gone():
    scene = duel("battle-axe", "barrow-wight")
    for ac in (14, 13):
        scene.do("attack ada g", attack=14, damage=3)
        scene.do("answer strip", strip=14)
        assert arms.attack_test(scene.table, Blow("ada", "g", item="ada-battle-axe", kind="battle-axe")).target == ac


def test_a_grappling_hook_comes_with_its_rope():
    scene = before("chasm", hero("Ada", stowed=["grappling-hook"]))
    assert scene.offer(way("chasm", "rope")).refusal is None
    assert before("chasm").offer(way("chasm", "rope")).refusal


@pytest.mark.parametrize(("face", "left"), [(1, []), (2, ["tent"])])
def test_an_odd_use_of_a_shared_supply_rolls_its_usage_die(face, left):
    scene = before("puffballs", hero("Ada", stowed=["tent"]))
    scene.do(way("puffballs", "tent"), usage=face)
    assert scene.stowed() == left
