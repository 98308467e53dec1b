"""Maneuvers in both directions, the ground they are made on, and blows on the unaware."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.content.hooks import Effect, Trick
from greenhack_tui.model.creatures import Asking, Boast, Condition, Orders, Standing
from greenhack_tui.model.steps import Blow, Hit
from greenhack_tui.model.terms import Maneuver, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from tests.combat.cooling import arena, duel
from tests.content_packs.tables import with_tables
from tests.scenario import Scene, foe, hero, run

UNTOUCHED = ((2, 2), [], ())
OUTCOMES = [
    ("trip", ((2, 2), ["prone", "reeling", "opening"], ())),
    ("shove", ((3, 2), ["off-balance", "opening"], ())),
    ("disarm-1", ((2, 2), ["opening"], (0,))),
    ("blind", ((2, 2), ["blinded", "opening"], ())),
    ("grapple", ((2, 2), ["grappled", "winded", "opening"], ())),
]
UNAWARE = (Condition("unaware", 1),)


def plight(scene):
    return scene["g"].at, scene.conditions("g"), scene["g"].disarmed


@pytest.mark.parametrize(("maneuver", "outcome"), OUTCOMES)
def test_a_foe_accepts_a_maneuver_when_the_average_damage_would_kill_it(maneuver, outcome):
    scene = duel(row="Ag.", foe_hp=3)
    scene.do("maneuver ada g offer", attack=11)
    scene.do(f"answer {maneuver}")
    assert (scene["g"].hp, plight(scene)) == (3, outcome)


@pytest.mark.parametrize("maneuver", [each for each, _ in OUTCOMES])
def test_a_foe_that_can_bear_the_damage_takes_it(maneuver):
    scene = duel(row="Ag.", foe_hp=10)
    scene.do("maneuver ada g offer", attack=11)
    scene.do(f"answer {maneuver}", damage=3)
    assert (scene["g"].hp, plight(scene)) == (7, UNTOUCHED)


@pytest.mark.parametrize(("kind", "hp", "dice", "x"), [("shroud", 9, {"damage": 1}, 2), ("glass-footman", 18, {}, 3)])
def test_a_foe_weighs_the_damage_as_its_kind_would_take_it(kind, hp, dice, x):
    scene = duel(kind=kind, row="Ag.", foe_hp=hp)
    scene.do("maneuver ada g offer", attack=15)
    scene.do("answer shove", **dice)
    assert scene["g"].at == (x, 2)


@pytest.mark.parametrize(("maneuver", "outcome"), OUTCOMES)
@pytest.mark.parametrize("worse", [10, 11])
def test_a_forced_maneuver_has_disadvantage_and_deals_nothing(maneuver, outcome, worse):
    scene = duel(row="Ag.")
    scene.do(f"maneuver ada g {maneuver} force", attack=[19, worse])
    assert (scene["g"].hp, plight(scene)) == (20, outcome if worse == 11 else UNTOUCHED)


def test_what_cannot_be_forced():
    assert not duel(kind="baited-bear").offer("maneuver ada g trip force").refusal
    assert duel(kind="gulper").offer("maneuver ada g blind force").refusal == "It is too mighty to be forced."
    assert "Disadvantage" in duel(conditions=(Condition("numbed"),)).offer("maneuver ada g trip force").refusal
    assert duel(kind="eel").offer("maneuver ada g trip force") is None


@pytest.mark.parametrize(
    ("maneuver", "outcome"),
    [
        ("trip", (2, ["prone"], ["mace"])),
        ("shove", (1, [], ["mace"])),
        ("disarm", (2, [], [])),
        ("blind", (2, ["blinded"], ["mace"])),
        ("grapple", (2, ["grappled"], ["mace"])),
    ],
)
@pytest.mark.parametrize("accepted", [True, False])
def test_the_player_chooses_when_a_foe_offers(maneuver, outcome, accepted):
    scene = duel(row=".Ag")
    content, robber = scene.game.content, scene.game.content.monsters["grave-robber"]
    spade = evolve(robber.attacks[0], tricks=(Trick(Effect.OFFER, maneuver=Maneuver(maneuver)),))
    monsters = {**content.monsters, "grave-robber": evolve(robber, attacks=(spade,))}
    scene.game = Game(scene.log, with_tables(content, monsters=monsters), scene.script)
    scene.do("end ada", dodge=11)
    scene.do("answer maneuver") if accepted else scene.do("answer damage", damage=5)
    assert scene["ada"].hp == (8 if accepted else 3)
    assert (scene["ada"].at[0], scene.conditions(), scene.hands()) == (outcome if accepted else (2, [], ["mace"]))


def test_the_tripped_are_hit_with_advantage_until_they_stand():
    scene = duel(row="Ag")
    scene.do("maneuver ada g trip force", attack=[11, 11])
    assert scene.offer("attack ada g").chance == 0.75
    scene.do("end ada")
    assert (scene.happened("dodge"), scene.conditions("g")) == ([], [])
    assert scene.offer("attack ada g").chance == 0.5


def test_a_blinded_foe_must_find_its_target_for_two_turns():
    scene = duel()
    scene.do("maneuver ada g blind force", attack=[11, 11])
    for left in (["blinded"], []):
        scene.do("end ada", unseen=10)
        assert (scene.happened("dodge"), scene.conditions("g")) == ([], left)


@pytest.mark.parametrize(("kind", "dice"), [("bone-sentry", "d2"), ("homunculus", "d4"), ("black-dog", "2d10")])
def test_a_grappled_foe_has_only_its_body_or_a_knife(kind, dice):
    scene = duel(kind=kind).set("g", conditions=(Condition("grappled", source="ada"),))
    scene.do("end ada", dodge=[2] * (1 + (kind == "homunculus")), damage=[1] * (1 + (dice == "2d10")))
    assert [str(each) for each in scene.rolled("damage", "dice")] == [dice]


@pytest.mark.parametrize(("roll", "held"), [(10, ["grappled"]), (11, [])])
def test_a_grapple_holds_both_until_strength_beats_ten_plus_hit_dice(roll, held):
    scene = duel()
    scene.do("maneuver ada g grapple force", attack=[11, 11])
    scene.do("struggle ada", struggle=roll)
    assert (scene.conditions(), scene.conditions("g")) == (held, [*held, "winded", "opening"])


@pytest.mark.parametrize(
    ("limb", "dice", "left"), [(1, {"damage": 1, "resist": 12}, "d4"), (2, {"damage": [1, 1]}, "2d6")]
)
def test_one_named_attack_can_be_disabled(limb, dice, left):
    scene = duel(kind="giant-crab")
    scene.do(f"maneuver ada g disarm-{limb} force", attack=[13, 13])
    scene.do("end ada", dodge=2, **dice)
    assert [str(each) for each in scene.rolled("damage", "dice")] == [left]


@pytest.mark.parametrize(
    ("kind", "row", "dice", "hp"),
    [
        ("grave-robber", "Ag:", {"damage": 1}, 0),
        ("rattlebones", "Ag:", {"damage": 1}, 0),
        ("snuffer", "Ag:", {}, 20),
        ("grave-robber", "Ag&", {"damage": 5}, 15),
        ("shroud", "Ag&", {"damage": 5}, 10),
    ],
)
def test_shoving_into_a_pit_or_a_brazier(kind, row, dice, hp):
    scene = duel(kind=kind, row=row)
    scene.do("maneuver ada g shove force", attack=[15, 15], **dice)
    assert scene["g"].hp == hp


def test_a_hero_shoved_at_a_pit_catches_the_edge():
    scene = duel(kind="robber-knight", row=":Ag")
    scene.do("end ada", dodge=[12, 2], damage=[1, 3], resist=11)
    assert (scene["ada"].hp, scene["ada"].at, scene.conditions()) == (4, (2, 2), ["prone"])


@pytest.mark.parametrize(("row", "chance"), [("A..ng", 0.25), ("An..g", 0.5)])
def test_cover_hampers_a_shot_at_whoever_is_close_behind_it(row, chance):
    assert duel("crossbow", row=row).offer("shoot ada g ada-crossbow").chance == chance


def test_cover_helps_a_dodge():
    scene = duel(kind="wrecker", row="An..g")
    scene.do("end ada", dodge=[2, 12])
    assert (scene.rolled("dodge", "edge"), scene["ada"].hp) == ([1], 8)


@pytest.mark.parametrize(("kind", "x"), [("grave-robber", 8), ("corpse-candle", 6)])
def test_difficult_ground_slows_all_but_what_flies(kind, x):
    scene = Scene("############\n#A~~~~~~~~g#\n############", A=hero("Ada"), g=foe(kind)).fight()
    scene.do("end ada")
    assert scene["g"].at == (x, 1)


@pytest.mark.parametrize(("kind", "damage", "hp"), [("ghoul", [1], 0), ("ogre", [1, 2], 17)])
def test_a_hit_on_the_unaware_kills_up_to_two_hit_dice_and_crits_the_rest(kind, damage, hp):
    scene = arena("Ag", g=foe(kind, conditions=UNAWARE))
    scene.do("attack ada g", attack=12, damage=damage)
    assert scene["g"].hp == hp


def test_a_miss_wakes_the_unaware():
    scene = arena("Ag", g=foe("ghoul", conditions=UNAWARE))
    scene.do("attack ada g", attack=2)
    scene.do("attack ada g", attack=12, damage=1)
    assert scene["g"].hp == 19


def test_the_unaware_take_a_maneuver_over_certain_death():
    scene = arena("Ag", g=foe("ghoul", conditions=UNAWARE))
    scene.do("maneuver ada g offer", attack=12)
    assert "It would allow it" in scene.offer("answer trip").detail
    scene.do("answer trip")
    assert (scene["g"].standing, scene.conditions("g")) == (Standing.UP, ["prone", "reeling", "opening"])


def told(asking):
    return Orders(command=False, maneuvers=asking)


def answers(scene):
    return [offer.id.removeprefix("answer ") for offer in scene.game.legal("answer")]


@pytest.mark.parametrize(
    ("weapon", "row", "attack", "grapples"),
    [
        ("mace", "Ag.", "attack ada g", ["grapple"]),
        ("shortbow", "A.g.", "shoot ada g ada-shortbow", []),
        ("javelin", "A.g.", "throw ada g ada-javelin", []),
    ],
)
def test_a_maneuver_is_offered_after_the_hit_and_before_the_damage_at_any_range(weapon, row, attack, grapples):
    scene = duel(weapon, row=row, foe_hp=3, stowed=["arrows"], orders=told(Asking.ALWAYS))
    scene.do(attack, attack=15)
    assert answers(scene) == ["damage", "trip", "shove", "disarm-1", "blind", *grapples]
    scene.do("answer trip")
    assert (scene["g"].hp, scene.conditions("g")) == (3, ["prone", "reeling", "opening"])


def test_a_miss_offers_nothing():
    scene = duel(foe_hp=3)
    scene.do("maneuver ada g offer", attack=2)
    assert scene.state.situation is Situation.FIGHT


@pytest.mark.parametrize(
    ("kind", "row", "hp", "first"),
    [("grave-robber", "Ag:", 3, "trip"), ("ogre", "Ag.", 3, "damage")],
)
def test_by_default_a_hit_asks_when_a_maneuver_would_make_sure_of_a_foe(kind, row, hp, first):
    scene = duel(kind=kind, row=row, foe_hp=hp)
    scene.do("attack ada g", attack=19)
    assert answers(scene)[0] == first
    assert scene.offer("answer damage").chance == pytest.approx(4 / 6)


@pytest.mark.parametrize(
    ("kind", "row", "hp", "asking"),
    [
        ("grave-robber", "Ag.", 3, Asking.WHEN_IT_MATTERS),
        ("grave-robber", "Ag:", 4, Asking.WHEN_IT_MATTERS),
        ("grave-robber", "Ag:", 1, Asking.WHEN_IT_MATTERS),
        ("ogre", "Ag.", 20, Asking.WHEN_IT_MATTERS),
        ("grave-robber", "Ag:", 3, Asking.NEVER),
    ],
)
def test_other_hits_go_straight_to_the_damage(kind, row, hp, asking):
    scene = duel(kind=kind, row=row, foe_hp=hp, orders=told(asking))
    scene.do("attack ada g", attack=19, damage=1)
    assert scene["g"].hp == hp - 1


def test_a_hit_asks_when_a_maneuver_would_count_toward_a_boast():
    boast = Boast("wrestle", "land 6 maneuvers", "", 0, 6, "", 99999, 4, "hp", 10)
    scene = duel(row="Ag.", foe_hp=3, boast=boast)
    scene.do("attack ada g", attack=19)
    scene.do("answer trip")
    assert scene["ada"].boast.progress == 1


def test_a_club_can_still_stun_when_no_maneuver_is_offered():
    scene = duel("club", orders=told(Asking.ALWAYS))
    scene.do("attack ada g", attack=19)
    scene.do("answer damage")
    assert sorted(answers(scene)) == ["damage", "stun"]


@pytest.mark.parametrize(("worse", "conditions"), [(10, []), (11, ["prone", "reeling", "opening"])])
def test_a_maneuver_can_be_forced_with_a_shot(worse, conditions):
    scene = duel("shortbow", row="A......g", stowed=["arrows"])
    assert scene.offer("maneuver ada g ada-shortbow grapple force") is None
    scene.do("maneuver ada g ada-shortbow trip force", attack=[19, worse])
    assert (scene["g"].hp, scene.conditions("g")) == (20, conditions)


def test_a_stored_hit_that_already_names_its_maneuver_offers_that_one():
    def resume(table):
        table.push(Hit(Blow("ada", "g", item="ada-mace", kind="mace", maneuver=Maneuver.TRIP)))
        advance(table)

    assert run(duel(foe_hp=3), resume).conditions("g") == ["prone", "reeling", "opening"]


def test_the_order_to_ask_goes_round_its_three_settings():
    scene = arena("BAg", B=hero("Bo"), g=foe("ghoul"))
    for asking in (Asking.ALWAYS, Asking.NEVER, Asking.WHEN_IT_MATTERS):
        scene.do(f"order * maneuvers {asking}")
        assert (scene["ada"].orders.maneuvers, scene["bo"].orders.maneuvers) == (asking, asking)
    scene.do("order bo maneuvers always")
    assert str(scene.offer("order * maneuvers when-it-matters").cost) == "now mixed"
