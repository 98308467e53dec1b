"""What Examine tells of each monster of the caves, the tower and the wreck is true."""

import pytest

from greenhack_tui.content_packs.sections import sections
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import monster_paths
from greenhack_tui.rules.combat import monster_tricks, telegraphs
from greenhack_tui.rules.harm import for_its_kind
from tests import scenario
from tests.combat.cooling import arena, duel
from tests.scenario import foe, hero, run

IDLE = (Condition("stunned"),)
MACE = "attack ada g"


def turn_begins(scene, in_round=1, **faces):
    scene.change(fight=evolve(scene.state.fight, round=in_round))
    return run(scene, monster_tricks.on_its_turn, "g", [scene["ada"]], **faces)


def committed(kind, row, **cast):
    """The foe `g` has begun its telegraph, and every attack on the way has been dodged."""
    scene = scenario.arena(row, g=foe(kind), **cast)
    scene.script.load(dodge=[19] * 4, resist=[19])
    scene.game.do("end ada")
    return scene


def test_every_kind_has_a_test():
    named = [f"test_{each.key.replace('-', '_')}_" for each in sections()["monsters"] if "-monsters" in each.file]
    assert len(named) >= 24
    assert [each for each in named if not any(name.startswith(each) for name in globals())] == []


def test_tubman_soaks_a_hero_so_that_fire_does_double():
    scene = committed("tubman", "A.......g")
    scene.do("end ada", resist=2, damage=1)
    assert for_its_kind(scene.table, "ada", 3, "fire") == 6


def test_glow_worm_daubs_a_hero_for_the_others():
    scene = arena("Ah..g", g=foe("glow-worm"), h=foe("giant-rat"))
    scene.do("end ada", resist=2, dodge=[19, 19])
    assert scene.rolled("dodge", "bonus")[-1] == -3


def test_olm_goes_for_whoever_acted_last_and_cannot_find_the_still():
    scene = arena("A....g...B", B=hero("Bo"), g=foe("olm"))
    assert list(monster_paths.findable(scene.table, "g")) == ["ada"]
    scene.do("end ada")
    assert list(monster_paths.findable(scene.table, "g")) == ["bo", "ada"]


@pytest.mark.parametrize(("conditions", "x"), [((), 5), ((Condition("prone"),), 2)])
def test_spotsman_slips_away_from_a_blow_unless_he_is_down(conditions, x):
    scene = duel(kind="spotsman", row="Ag.....").set("g", conditions=conditions)
    scene.do(MACE, attack=[19] * (1 + len(conditions)), damage=1)
    assert scene["g"].at[0] == x


def test_hanger_is_hard_to_reach_until_a_wound_brings_it_down():
    scene = duel(kind="hanger")
    assert scene.offer(MACE).chance == 0.2
    scene.do(MACE, attack=19, damage=1)
    assert "prone" in scene.conditions("g")
    assert scene.set("g", conditions=()).offer(MACE).chance == 0.5


@pytest.mark.parametrize(
    ("row", "resist", "after"), [("Ag~", [2], ((3, 2), ["held-under"])), ("Ag.", [], ((1, 2), []))]
)
def test_grindylow_drags_a_hero_under_only_beside_water(row, resist, after):
    scene = duel(kind="grindylow", row=row)
    scene.do("end ada", dodge=2, damage=[1] * (1 + len(resist)), resist=resist)
    assert (scene["ada"].at, scene.conditions()) == after


def test_great_limpet_halves_every_blow_after_the_first():
    scene = duel(kind="great-limpet")
    scene.do(MACE, attack=19, damage=4)
    assert (scene["g"].hp, for_its_kind(scene.table, "g", 4, "blunt")) == (16, 2)


def test_venturer_insures_the_biggest_of_her_band():
    scene = turn_begins(arena("A..ghi", g=foe("venturer"), h=foe("tubman"), i=foe("spotsman")))
    assert [for_its_kind(scene.table, who, 4, "blunt") for who in "ghi"] == [4, 4, 2]


@pytest.mark.parametrize(("row", "stopped"), [("A.g.h", []), ("A.g..h", ["unwound"])])
def test_winder_keeps_clockwork_going_from_ten_feet(row, stopped):
    assert turn_begins(arena(row, g=foe("porter"), h=foe("winder")), 3).conditions("g") == stopped


@pytest.mark.parametrize(("weapon", "hp", "left"), [("mace", [3], ["eel"]), ("torch", [], [])])
def test_jar_lets_out_an_eel_unless_fire_broke_it(weapon, hp, left):
    scene = duel(weapon, "jar", foe_hp=1)
    scene.do(MACE, attack=19, damage=1, monster_hp=hp)
    assert [each.kind for each in scene.state.level.monsters.values() if each.up] == left


def test_familiar_turns_a_pack_upside_down():
    scene = duel(kind="familiar", stowed=["salt", "dagger", "lard"])
    scene.script.load(dodge=2, damage=1, resist=2, break_away=[19])
    scene.game.do("end ada")
    assert scene.stowed() == ["lard", "dagger", "salt"]


def test_gargoyle_butts_a_hero_back():
    scene = duel(kind="gargoyle", row="..Ag")
    scene.do("end ada", dodge=2, damage=1, resist=2)
    assert scene["ada"].at == (2, 2)


def test_mandrake_stuns_those_within_fifteen_feet_as_it_dies():
    scene = arena("B..Ag...h", B=hero("Bo"), g=foe("mandrake", 1), h=foe("jar", conditions=IDLE))
    scene.do(MACE, attack=19, damage=1, resist=2)
    assert (scene.conditions(), scene.conditions("bo")) == (["stunned"], [])


def test_porter_runs_down_in_every_third_round():
    stopped = [bool(turn_begins(duel(kind="porter"), each).conditions("g")) for each in range(1, 7)]
    assert stopped == [False, False, True] * 2


def test_astrologer_foresees_one_attacker_but_not_two():
    odds = [arena(row, B=hero("Bo"), g=foe("astrologer")).offer(MACE).chance for row in ("Ag..B", "AgB")]
    assert odds[0] == 0.25 and odds[1] >= 0.55


@pytest.mark.parametrize(("row", "name"), [("Ag", "inner planets"), ("A....g", "outer planets")])
def test_orrery_sweeps_near_or_far(row, name):
    assert telegraphs.telegraph_of(committed("orrery", row).table, "g").name == name


def test_weevil_eats_one_ration():
    scene = duel(kind="weevil", stowed=["ration-enlisted", "ration-enlisted"])
    scene.do("end ada", dodge=2, damage=1, resist=2)
    assert scene.stowed() == ["ration-enlisted"]


def test_jonah_curses_his_killer():
    scene = duel(kind="jonah", foe_hp=1)
    scene.do(MACE, attack=19, damage=1, resist=2)
    assert scene.conditions() == ["cursed"]


def test_salvor_takes_no_notice_of_armor():
    scene = duel(kind="salvor", armor="light-armor")
    scene.do("end ada", dodge=2, damage=4)
    assert scene["ada"].hp == 4


def test_pumpman_floods_the_floor_and_is_harder_to_hit_in_it():
    scene = duel(kind="pumpman", row="Ag..")
    dry = scene.offer(MACE).chance
    tiles = turn_begins(scene).state.level.plan.tiles
    assert [tiles[x, 2] for x in (2, 3, 4)] == [Tile.WATER, Tile.WATER, Tile.FLOOR]
    assert scene.offer(MACE).chance <= dry - 0.149


def test_bosun_makes_one_of_the_crew_hard_to_dodge():
    scene = turn_begins(arena("Ah.g", g=foe("bosun"), h=foe("drowned-sailor")))
    assert scene.conditions("h") == ["driven"]


def test_loose_cannon_charges_again_as_soon_as_it_has_stopped():
    scene = committed("loose-cannon", "...A........g")
    scene.do("end ada", resist=19, damage=[1] * 5)
    assert telegraphs.is_ready(scene.table, "g", 0)


def test_figurehead_is_harder_to_hit_once_her_crew_is_gone():
    with_crew = arena("Ag..h", g=foe("figurehead"), h=foe("drowned-sailor"))
    assert (with_crew.offer(MACE).chance, duel(kind="figurehead").offer(MACE).chance) == (0.45, 0.25)


def test_shipworm_makes_the_water_that_it_holds_a_hero_under():
    scene = duel(kind="shipworm", hp=20)
    scene.do("end ada", dodge=[19, 2], damage=[1, 1], resist=2)
    assert scene.conditions() == ["held-under"]
