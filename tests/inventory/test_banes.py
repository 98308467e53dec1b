"""Banes, the sign at a door, and the choices of what to carry."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.referee.camp import lore
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.inventory import banes
from greenhack_tui.table.table import Table
from tests.scenario import Scene, arena, duel, foe, hero, run, totalling


def dealing(kind, total):
    return totalling(installed_content().items[kind].bane.damage, total)


def test_every_bane_of_every_monster_is_on_sale():
    content = installed_content()
    on_sale = {kind.bane.tag for kind in content.wares.values() if kind.bane}
    assert set(banes.banes_of(content.monsters.values())) == on_sale


def test_salt_hurts_and_stuns_the_dead_around_its_target_and_no_one_else():
    cast = {"g": foe("rattlebones"), "h": foe("rattlebones"), "i": foe("grave-robber")}
    scene = arena("A.igh", A=hero("Ada", hands=["salt"]), **cast)
    assert scene.offer("use ada ada-salt i") is None
    assert scene.offer("use ada ada-salt g").chance == 0.75
    scene.do("use ada ada-salt g", bane=6, damage=[*dealing("salt", 7), *dealing("salt", 5)], usage=2)
    assert [(scene[who].hp, scene.conditions(who)) for who in "ghi"] == [(13, ["stunned"]), (15, ["stunned"]), (20, [])]
    assert scene.hands() == [] and scene.state.level.floor[-1].at == scene["g"].at


def test_a_bane_that_misses_is_spent_for_nothing():
    scene = duel("silver-filings", "barrow-wight", "A..g")
    scene.do("use ada ada-silver-filings g", bane=5)
    assert (scene["g"].hp, scene.conditions("g"), scene.hands()) == (20, [], [])


def test_the_foe_that_a_bane_hurts_is_named():
    scene = duel("mirror-small", "cockatrice", "A..g")
    scene.do("use ada ada-mirror-small g", bane=10, damage=dealing("mirror-small", 4))
    assert "cockatrice takes 4 damage" in " ".join(map(str, scene.game.tell(scene.game.latest)))


def test_a_bane_has_a_range():
    assert duel("salt", "rattlebones", "A....g").offer("use ada ada-salt g").refusal == "It reaches only 20 feet."


def test_a_beast_that_is_fed_loses_as_many_turns_as_the_bait_lasts():
    scene = duel("lard", "giant-rat")
    scene.do("use ada ada-lard g", bane=10, usage=2)
    for _ in range(scene.game.content.items["lard"].bane.turns):
        assert scene.conditions("g") == ["feeding"]
        scene.do("end ada")
    assert (scene["ada"].hp, scene.conditions("g")) == (8, [])


def test_a_mirror_stays_in_hand_and_works_once_on_a_foe():
    scene = duel("mirror-small", "cockatrice", "A..g")
    scene.do("use ada ada-mirror-small g", bane=10, damage=dealing("mirror-small", 4))
    assert (scene["g"].hp, scene.hands(), scene.offer("use ada ada-mirror-small g")) == (16, ["mirror-small"], None)


@pytest.mark.parametrize(("kind", "conditions"), [("troll", {"ablaze", "stunned"}), ("ogre", set())])
def test_any_fire_catches_on_a_foe_whose_bane_it_is(kind, conditions):
    scene = run(duel(kind=kind), lambda table: hurt(table, "g", 1, "a torch", deals="fire"))
    assert set(scene.conditions("g")) - {"seared"} == conditions


def test_a_search_names_whom_it_answers_and_leaves_the_weapon_on_top():
    scene = duel(["mace", "torch"], "rattlebones", "A..g", stowed=["chalk", "dice", "salt"])
    detail = scene.offer("search-pack ada ada-salt").detail
    assert detail.startswith("Answers ") and detail.endswith("Stows Mace.")
    assert [slot.answers for slot in scene.game.view.stowed("ada")] == [(), (), ("g",)]
    scene.do("search-pack ada ada-salt", pack_search=[3, 2])
    assert scene.stowed() == ["mace", "chalk", "dice"]


@pytest.mark.parametrize(("kind", "wanted"), [("rattlebones", []), ("grave-robber", ["mace"])])
def test_one_who_holds_a_foes_bane_wants_no_weapon(kind, wanted):
    scene = duel("salt", kind, stowed=["mace"])
    assert [item.kind for item in rearming.wanted_in_hand(scene.table, scene["ada"])] == wanted


def test_a_dropped_weapon_is_taken_up_in_one_action_in_place_of_gear():
    scene = duel(["mirror-small", "torch"])
    scene.start(scene.state.with_level(floor=(Lying(Item("mace", "mace"), scene["ada"].at),)))
    scene.do("take ada mace")
    assert scene.hands() == ["torch", "mace"]


def at_the_door():
    cast = {"A": hero("Ada", stowed=["mace", "chalk", "salt"]), "g": foe("rattlebones")}
    rooms = [((1, 1), (3, 1)), ((5, 1), (3, 1))]
    scene = Scene("#########\n#A..+..g#\n#########", rooms=rooms, lair=1, mapped=False, **cast)
    scene.do("explore")
    return scene


def test_the_sign_tells_the_kinds_and_their_banes():
    sign = at_the_door().game.view.sign
    assert (sign.kinds, sign.banes) == (("rattlebones",), ("salt",))


def test_preparing_puts_the_bane_on_top_for_a_turn():
    scene = at_the_door()
    turns = scene.state.tally.turns
    scene.do("prepare band")
    assert (scene.stowed(), scene.state.tally.turns) == (["salt", "mace", "chalk"], turns + 1)
    assert scene.offer("prepare band") is None


def test_taking_a_thing_in_hand_underground_costs_the_turn_of_repacking():
    assert at_the_door().offer("draw ada ada-salt").cost.turns == 1


def test_gear_is_left_for_treasure_only_when_asked():
    torc = Lying(Item("torc", "torc", value=120), (2, 1))
    scene = Scene("####\n#A.#\n####", A=hero("Ada", stowed=["salt", *["mace"] * 11]), level={"floor": (torc,)})
    assert scene.offer("loot").refusal
    assert scene.offer("exchange ada torc").label == "Leave the salt for Gold torc, 120 s"
    scene.do("exchange ada torc")
    assert scene.stowed() == ["torc", *["mace"] * 11]


def test_the_creditor_lends_one_tome_of_three_which_cannot_be_sold():
    with Game.open(None, "lent") as game:
        game.do("quick")
        others = game.legal("borrow")
        game.do(others[1].id)
        (sale,) = [offer for offer in game.offers("sell") if offer.content in game.content.tomes]
        assert (len(others), sale.content, sale.refusal) == (2, others[1].content, "That is the creditor's.")


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_a_quick_party_carries_the_dungeons_commonest_cheap_bane(seed):
    with Game.open(None, seed) as game:
        game.do("quick")
        carried = {slot.thing.bane for each in game.view.party for slot in game.view.stowed(each.id)}
        commonest = [
            tag
            for tag, _ in lore.common_banes(Table(game._log.head().state, game.content)).most_common()
            if tag not in ("net", "beartrap")
        ]
        assert commonest[0] in carried
