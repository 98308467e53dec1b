"""Every good, skill and language has a use, and does what its text says."""

import re
from pathlib import Path

import pytest

import greenhack_tui
from greenhack_tui.game import Game
from greenhack_tui.model.items import Coins, Wear
from greenhack_tui.model.places import Lying, Trap
from greenhack_tui.model.state import Tally
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.rules.inventory import hands_and_pack
from tests.playing import state_of
from tests.scenario import Scene, hero, run
from tests.underground import CONTENT, ROOM, TORC, before, chamber, drawn, on_floor, silver, turns, ware, way

APPROACHES = [each for feature in CONTENT.features.values() for each in feature.approaches]
NEEDED = {each.needs for each in APPROACHES}
ENGINE = Path(greenhack_tui.__file__).parent
NAMED = {
    word
    for folder in ("rules", "referee", "actions")
    for path in (ENGINE / folder).rglob("*.py")
    for word in re.findall(r'"([a-z-]+)"', path.read_text(encoding="utf-8"))
}
ROLLED = {
    *NAMED,
    *(tag for each in APPROACHES for tag in each.rolls),
    *(f"{roll}-{kind.nature}" for kind in CONTENT.monsters.values() for roll in ("examine", "hail", "reaction")),
    *(f"mend-{tag}" for kind in CONTENT.wares.values() for tag in kind.tags),
    *("physique", "dodging", "presence", "warding"),
}
ASKED_FOR = {*NEEDED, *NAMED, *(motive.tag for motive in (*CONTENT.wants.values(), *CONTENT.fears.values()))}
# These only say how a thing is packed or mended.
ASKED_FOR -= {"tool", "urgent", "supply", "metal", "wood", "cloth", "everlasting"}


def test_each_of_the_61_goods_has_a_use():
    def useful(kind):
        return kind.modifiers or kind.armor or kind.light or kind.use or kind.holds or ASKED_FOR & set(kind.tags)

    assert len(CONTENT.goods) == 61
    assert [key for key, kind in CONTENT.goods.items() if not useful(kind)] == []
    helped = {roll for kind in CONTENT.goods.values() for modifier in kind.modifiers for roll in modifier.rolls}
    assert helped <= ROLLED


def test_each_skill_helps_real_rolls_and_opens_a_way():
    assert {roll for skill in CONTENT.skills.values() for roll in skill.rolls} <= ROLLED
    assert {f"skill:{key}" for key in CONTENT.skills} <= NEEDED


def test_each_language_is_spoken_below_and_is_worth_speaking_and_reading():
    assert CONTENT.languages.keys() <= {kind.language for kind in CONTENT.monsters.values()}
    assert {f"reads:{key}" for key in CONTENT.languages} | {f"speaks:{key}" for key in CONTENT.languages} <= NEEDED


@pytest.mark.parametrize(
    ("kind", "free", "hands"),
    [
        ("box-large-iron", 24, 0),
        ("chest-large-wooden", 24, 0),
        ("cart", 32, 0),
        ("box-small-iron", 11, 2),
        ("chest-small-wooden", 11, 2),
    ],
)
def test_containers_hold_what_they_say(kind, free, hands):
    scene = chamber(hero("Ada", hands=[], silver=50)).camp()
    scene.do(f"buy ada {kind}")
    assert (scene["ada"].pack.free_slots, scene["ada"].pack.free_hands) == (free, hands)


def test_a_full_chest_cannot_be_sold_or_given_and_spills_its_deepest_things_when_dropped():
    scene = chamber(
        hero("Ada", hands=[ware("chest-large-wooden")], stowed=["torch"] * 12 + ["salt", "lard"]), hero("Bo", hands=[])
    )
    assert scene.offer("give ada chest-large-wooden bo").refusal == "It must be emptied first."
    full = scene.state
    assert scene.camp().offer("sell ada chest-large-wooden").refusal == "It must be emptied first."
    scene.start(full)
    scene.do("drop ada chest-large-wooden")
    assert (scene.stowed(), on_floor(scene)) == (["torch"] * 12, ["chest-large-wooden", "lard", "salt"])


def test_a_cart_of_nothing_but_chests_spills_too_and_leaves_the_purse():
    chests = [ware("chest-small-wooden", f"chest-{n}") for n in range(13)]
    scene = chamber(hero("Ada", hands=[ware("cart")], stowed=chests, silver=5))
    scene.do("drop ada cart")
    assert (on_floor(scene), scene["ada"].pack.coins) == (["cart", "chest-small-wooden"], Coins(silver=5))


@pytest.mark.parametrize(("box", "exposed"), [("box-small-iron", ["salt"]), ("chest-small-wooden", ["torc", "salt"])])
def test_only_an_iron_box_keeps_treasure_from_thieves(box, exposed):
    scene = chamber(hero("Ada", stowed=[TORC, "salt", ware(box)]))
    assert [item.kind for item in hands_and_pack.stealable(scene.table, scene["ada"])] == exposed


@pytest.mark.parametrize(
    ("bedding", "enough"), [([], False), (["blanket"], False), (["blanket", "sleeping-bag"], True), (["tent"], True)]
)
def test_sleeping_underground_takes_bedding_for_every_hero(bedding, enough):
    assert bool(chamber(hero("Ada", stowed=bedding), hero("Bo")).offer("bivouac")) == enough


@pytest.mark.parametrize(
    ("food", "faces", "hp"),
    [(["ration-enlisted"], {}, 8), ([], {}, 1), (["ration-enlisted"], {"encounter": [6, 1, 6], "recovery": 3}, 4)],
)
def test_a_night_underground_adds_interest_and_mends_all_if_it_is_fed_and_unbroken(food, faces, hp):
    scene = chamber(hero("Ada", hp=1, max_hp=8, stowed=["tent", *food]))
    assert scene.offer("bivouac").chance == pytest.approx((5 / 6) ** 3, abs=1e-6)
    run(scene, lambda table: (delve_days.bivouac(table), delve_days.reckon(table)), **faces)
    assert (scene["ada"].hp, scene.state.day, scene.state.debt.owed) == (hp, 2, 1320)


@pytest.mark.parametrize(("face", "caught"), [(4, []), (5, ["ration-enlisted"])])
def test_a_snare_catches_a_ration_on_two_in_six(face, caught):
    scene = chamber(hero("Ada", stowed=["tent", "snare"]))
    scene.do("bivouac", snare=face)
    assert scene.stowed() == [*caught, "tent", "snare"]


@pytest.mark.parametrize(("ration", "hp"), [("ration-enlisted", 4), ("ration-officer", 5)])
def test_an_officers_ration_heals_one_more_and_a_bottle_serves_as_a_skin(ration, hp):
    scene = chamber(hero("Ada", hp=1, max_hp=8, stowed=[ration, "bottle"]))
    scene.do("rest", recovery=3, water=1)
    assert scene["ada"].hp == hp and scene["ada"].pack.find("ada-bottle").empty


@pytest.mark.parametrize(("far_side", "rolls", "left"), [("+", 0, []), (".", 1, ["hammer-and-stakes"])])
def test_stakes_keep_company_from_a_rest_if_every_doorway_has_a_door(far_side, rolls, left):
    scene = Scene(drawn(f"#....+.A...{far_side}....#"), rooms=[ROOM], A=hero("Ada", stowed=["hammer-and-stakes"]))
    assert (scene.offer("rest wedged") is None) == bool(rolls)
    scene.do("rest") if rolls else scene.do("rest wedged", usage=1)
    assert (len(scene.happened("encounter")), scene.stowed()) == (rolls, left)


@pytest.mark.parametrize(
    ("stowed", "faces", "left"),
    [
        ([], {}, []),
        (["chalk"], {"usage": 2}, ["chalk"]),
        (["chalk"], {"usage": 1}, []),
        (["chalk", "compass"], {}, ["chalk", "compass"]),
    ],
)
def test_chalk_or_a_compass_maps_a_room_crossed_in_haste(stowed, faces, left):
    scene = Scene(drawn("#...A+.....+....#"), rooms=[ROOM], mapped=False, A=hero("Ada", stowed=stowed))
    scene.do("pace hasty")
    scene.do("step east", **faces)
    assert ((8, 2) in scene.state.level.mapped, scene.stowed(), len(scene.happened("usage"))) == (
        bool(stowed),
        left,
        len(faces),
    )


def test_a_local_map_shows_the_first_stairs_and_spring_and_not_the_whole_level():
    game = Game.open(None, "mapped")
    game.do("roll")
    game.do("shop")
    game.do(f"buy {state_of(game).order[0]} map-local")
    game.do("descend")
    level = state_of(game).level
    assert {level.plan.landmarks[">"], level.plan.landmarks["{"]} <= level.mapped
    assert level.plan.neighbours.keys() - level.mapped


@pytest.mark.parametrize(("seen_before", "seen_since", "price"), [(0, 11, 25), (0, 12, 75), (12, 0, 25), (5, 12, 75)])
def test_a_book_is_worth_75_once_twelve_rooms_have_been_written_up_in_it(seen_before, seen_since, price):
    scene = chamber(hero("Ada", silver=50)).camp().change(tally=Tally(rooms=seen_before))
    scene.do("buy ada book")
    scene.change(tally=Tally(rooms=seen_before + seen_since)).do("sell ada book-1")
    assert silver(scene) == price


def test_the_pedlar_wants_only_one_journal():
    scene = chamber(hero("Ada", stowed=["book", "book"])).camp().change(tally=Tally(rooms=12))
    scene.do("sell ada ada-book")
    scene.do("sell ada ada-book-2")
    assert silver(scene) == 75 + 25


def test_a_laboratory_adds_a_tenth_to_treasure():
    scene = chamber(hero("Ada", stowed=[TORC, "laboratory"]))
    scene.do("home")
    assert silver(scene) == 132


@pytest.mark.parametrize(("fire", "took"), [("flint-and-steel", 1), ("tinderbox", 0)])
def test_flint_takes_a_turn_and_a_tinderbox_none(fire, took):
    scene = chamber(hero("Ada", hands=[], stowed=["torch", fire]))
    scene.do("light")
    assert (scene["ada"].pack.hands[0].lit, turns(scene)) == (True, took)


@pytest.mark.parametrize(
    ("light", "face", "left"),
    [
        ("candle-tallow", 2, []),
        ("candle-tallow", 3, ["candle-tallow"]),
        ("candle-wax", 2, ["candle-wax"]),
        ("candle-wax", 1, []),
    ],
)
def test_tallow_fails_on_two_in_six_and_wax_on_one(light, face, left):
    scene = chamber(hero("Ada", hands=[light]))
    scene.do("rest", torch=face)
    assert scene.hands() == left


def test_a_lantern_burns_its_oil_and_goes_on_with_the_next():
    scene = chamber(hero("Ada", hands=["lantern"], stowed=["lantern-oil"] * 2))
    scene.do("rest", torch=1)
    assert (scene.hands(), scene["ada"].pack.hands[0].lit, scene.stowed()) == (["lantern"], True, ["lantern-oil"])


@pytest.mark.parametrize(
    ("tool", "kind"),
    [
        *((tool, "chasm") for tool in ("ladder", "grappling-hook", "rope-hemp", "rope-silken")),
        ("shovel", "roof-fall"),
        ("crowbar", "portcullis"),
    ],
)
def test_a_tool_in_anyones_pack_gives_advantage_on_its_kind_of_work(tool, kind):
    bare = before(kind).offer(way(kind)).chance
    scene = before(kind, hero("Ada", stowed=[tool]))
    assert scene.offer(way(kind)).chance == pytest.approx(1 - (1 - bare) ** 2)


@pytest.mark.parametrize(
    ("rope", "faces", "left"), [("rope-hemp", {"usage": 1}, []), ("rope-silken", {}, ["rope-silken"])]
)
def test_hemp_may_fray_on_a_climb_and_silk_does_not(rope, faces, left):
    scene = before("chasm", hero("Ada", stowed=[rope]))
    scene.do(way("chasm"), approach=[2, 12], **faces)
    assert (scene.stowed(), len(scene.happened("usage"))) == (left, len(faces))


@pytest.mark.parametrize(
    ("tool", "broken"),
    [("toolbox", "shield"), ("iron-nails", "shield"), ("metal-file", "lantern"), ("sharp-needle", "sling")],
)
def test_the_right_tool_gives_advantage_on_mending(tool, broken):
    scene = chamber(hero("Ada", stowed=[ware(broken, wear=Wear.BROKEN), tool]))
    scene.do(f"mend {broken}", mend=[2, 12])
    assert scene["ada"].pack.find(broken).sound


def test_a_pole_gives_advantage_on_spotting_a_trap():
    scene = chamber(hero("Ada", stowed=["pole"]), traps=(Trap((9, 2), "pit"),))
    scene.do("step east", spot_trap=[2, 15])
    assert scene.state.level.traps[0].found


def test_a_pack_goes_back_to_how_it_was_last_laid_out_with_new_things_below():
    ada = hero("Ada", stowed=["salt", "chalk", "dice"])
    scene = chamber(ada, floor=(Lying(TORC, (9, 2)),))
    scene.do("arrange ada ada-dice", {"slot": 3})
    scene.do("loot")
    assert scene.stowed() == ["torc", "dice", "salt", "chalk"]
    buried = scene.state
    scene.do("rest")
    assert scene.stowed() == ["dice", "salt", "torc", "chalk"], "a rest digs out only two things"
    scene.start(buried)
    scene.do("tidy")
    assert scene.stowed() == ["dice", "salt", "chalk", "torc"]
    assert scene.offer("tidy").refusal == "The packs are as you laid them out."


def test_a_replacement_takes_the_slot_of_what_was_used_up():
    scene = chamber(evolve(hero("Ada", stowed=["torch", "dice", "salt"]), layout=("salt", "chalk", "torch", "dice")))
    scene.do("tidy")
    assert scene.stowed() == ["salt", "torch", "dice"]
