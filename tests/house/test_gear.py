"""Every house rule but `wounds`."""

import pytest

from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Save
from greenhack_tui.model.values import evolve
from greenhack_tui.rules import harm, remarks
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.house import fodder, quality
from greenhack_tui.rules.inventory import gear, hands_and_pack, supplies
from greenhack_tui.store import codec
from greenhack_tui.table.checks import save
from tests.house.ruled import item, ruled
from tests.scenario import Scene, foe, hero, run

DEEP, DIG = ["chalk"] * 7 + ["club"], "search-pack ada ada-club"
HALL = "######\n#Agh.#\n######"


@pytest.mark.parametrize(("strength", "penalty"), [(0, 2), (1, 1)])
def test_chain_mail_doubles_its_penalty_for_one_too_weak(strength, penalty):
    scene = ruled("quality", armor="medium-armor", STR=strength)
    assert quality.armor_penalty(scene.game.content.items["medium-armor"], scene["ada"]) == penalty
    bare, mailed = (save(each.table, "ada", Save.DODGING, "dodge") for each in (ruled("quality"), scene))
    assert mailed.target - bare.target == penalty


@pytest.mark.parametrize(("strength", "penalty"), [(0, 1), (1, 0)])
def test_mail_with_no_listed_penalty_costs_one_too_weak_a_point(strength, penalty):
    scene = ruled("quality", STR=strength)
    mail = evolve(scene.game.content.items["medium-armor"], modifiers=())
    assert quality.armor_penalty(mail, scene["ada"]) == penalty


def test_a_fumble_chips_a_weapon_and_the_next_blow_is_harder():
    scene = ruled("quality")
    before = scene.offer("attack ada g").chance
    scene.do("attack ada g", attack=1)
    assert (item(scene, "mace").chips, item(scene, "mace").sound) == ((2, 0), True)
    chipped = ruled("quality").set("ada", pack=scene["ada"].pack)
    assert chipped.offer("attack ada g").chance == pytest.approx(before - 0.1)


def test_three_chips_break_a_weapon_even_from_an_old_copy():
    scene = ruled("quality")
    mace = item(scene, "mace")
    assert [item(run(scene, gear.mistreat, mace), "mace").sound for _ in range(3)] == [True, True, False]


def test_only_the_top_of_the_pack_is_readied():
    scene = ruled("readied", stowed=DEEP)
    assert len(scene.game.offers("draw")) == 5
    assert len(scene.game.offers("search-pack")) == 3


@pytest.mark.parametrize("mind", [0, 1, 2])
def test_the_odds_of_a_rummage_are_those_rolled(mind):
    found = 0
    for face in range(1, 7):
        scene = ruled("readied", stowed=DEEP, MIND=mind)
        shown = scene.offer(DIG).chance
        scene.do(DIG, rummage=face)
        found += "club" in scene.hands()
    assert shown == pytest.approx(found / 6, abs=1e-5)


def test_emptying_the_pack_for_metal_breaks_a_vow_as_searching_does():
    scene = ruled("readied", "club", stowed=["chalk"] * 7 + ["dagger"], pact=Pact("nature"))
    assert "2d6" in scene.offer("dump ada ada-dagger").warning
    scene.do("dump ada ada-dagger", rummage=1, damage=[2, 3])
    assert ("dagger" in scene.hands(), scene["ada"].hp, scene["ada"].pact.favor) == (True, 3, 0)


def test_a_rummage_resumes_from_a_stored_state():
    scene = ruled("readied", stowed=DEEP)
    scene.do(DIG, rummage=1)
    scene.start(codec.loads(codec.dumps(scene.state), State))
    assert (scene.offer(DIG).chance, scene.offer(DIG).detail) == (1, "1 more to go.")
    assert "is lost" in scene.offer("search-pack ada ada-chalk-7").detail
    assert "club" in run(scene, hands_and_pack.search_pack, "ada", item(scene, "club")).hands()


@pytest.mark.parametrize(("count", "told"), [(4, []), (5, ["medium load 6/10"]), (10, ["heavy load 11/10"])])
def test_loads(count, told):
    scene = ruled("load", stowed=["chalk"] * count)
    assert remarks.on(scene.table, "ada") == told
    assert hands_and_pack.is_slowed(scene.table, scene["ada"]) == (count == 10)
    assert save(scene.table, "ada", Save.DODGING, "dodge").edge == -(count == 10)


def shooter(rules):
    scene = ruled(rules, "shortbow", stowed=["arrows"])
    return scene, item(scene, "shortbow")


def test_ammo_has_two_stock_and_a_last_use():
    scene, bow = shooter("stock-dice")
    assert "loses a stock on 2 in" in supplies.ammo_terms(scene.table, bow)
    assert [item(run(scene, supplies.use_ammo, "ada", bow, stock=face), "arrows").used for face in (3, 2, 1)] == [
        0,
        1,
        2,
    ]
    assert "last use" in supplies.ammo_terms(scene.table, bow)
    assert run(scene, supplies.use_ammo, "ada", bow).stowed() == []


@pytest.mark.parametrize("rules", ["ammo-count", "ammo-count stock-dice"])
def test_counted_ammo_goes_by_its_check_alone(rules):
    scene, bow = shooter(rules)
    assert "8+ on 3d6: a count goes 16%" in supplies.ammo_terms(scene.table, bow)
    assert gear.state_of(scene.table, item(scene, "arrows")) == ""
    assert "gone on a failed ammo check" in gear.text_of(scene.table, item(scene, "arrows"))
    assert run(scene, supplies.use_ammo, "ada", bow, ammo_check=[2, 3, 3]).stowed() == ["arrows"]
    assert run(scene, supplies.use_ammo, "ada", bow, ammo_check=[2, 2, 3]).stowed() == []


def test_a_lantern_burns_the_stock_of_its_oil():
    scene = Scene("####\n#A.#\n####", A=hero("Ada", hands=["lantern"], stowed=["lantern-oil"]), rules=["stock-dice"])
    assert "torch dies" not in scene.offer("explore").detail
    for told in ("stock 2, d8", "stock 1, d8"):
        assert gear.state_of(scene.table, item(scene, "lantern-oil")) == told
        run(scene, light.burn, stock=2)
    assert item(run(scene, light.burn), "lantern").guttering
    assert (run(scene, light.burn_out).stowed(), scene.hands()) == ([], ["lantern"])


def test_fodder_have_three_hp_a_die_and_the_formidable_keep_theirs():
    scene = Scene(HALL, A=hero("Ada"), g=foe("ghoul"), h=foe("ogre"), rules=["fodder"]).fight()
    assert (scene["g"].hp, scene["h"].hp) == (6, 20)
    assert remarks.on(scene.table, "g") == ["fodder, 6 HP"]


def test_the_formidable_stop_damage_by_its_kind():
    scene = ruled("fodder", "mace", "lindworm")
    assert remarks.on(scene.table, "g") == ["formidable, and stops blade 5, point 2, blunt 3"]
    scene.do("attack ada g", attack=19, damage=4)
    # A mace gets through one of the three.
    assert scene["g"].hp == 18


def test_no_one_is_promoted_when_a_chief_falls():
    scene = Scene(HALL, A=hero("Ada"), g=foe("ghoul"), h=foe("ghoul"))
    scene.start(scene.state.with_band("band", stronghold=True))
    scene.change(setup=Setup(rules=("fodder",)))
    assert fodder.is_formidable(scene.table, "g")
    run(scene, harm.hurt, "g", 99, "a mace")
    assert not fodder.is_formidable(scene.table, "h")


@pytest.mark.parametrize("kind", ["torch", "lantern", "candle-tallow", "waterskin", "chalk"])
def test_a_supply_does_not_give_the_printed_odds(kind):
    printed, stocked = (ruled(rules, stowed=[kind]).game.view.sheet("ada").slots[1] for rules in ("", "stock-dice"))
    assert "in 6" in printed.thing.text
    assert "in 6" not in stocked.thing.text and "on a 1 or 2" in stocked.thing.text
