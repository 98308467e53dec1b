"""The fourteen slots, and looting."""

import pytest

from greenhack_tui.events.dungeon import TurnPassed
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import Coins, Item
from greenhack_tui.model.places import Lying
from greenhack_tui.rules.inventory import money
from tests.scenario import Scene, duel, hero


def cell(*floor, **ada):
    level = {"floor": tuple(Lying(item, (2, 1)) for item in floor)}
    return Scene("####\n#A.#\n####", level=level, A=hero("Ada", **ada))


def test_bulky_things_and_worn_armor_fill_slots():
    pack = hero("Ada", hands=["spear"], stowed=["ladder", "chalk"], armor="heavy-armor").pack
    assert ([pack.slot_of(item) for item in pack], pack.free_hands, pack.free_slots) == ([1, 3, 5, 10], 0, 4)


@pytest.mark.parametrize(("coins", "slots"), [(60, 0), (61, 1), (300, 1), (301, 2)])
def test_coins_beyond_the_purse_are_240_to_a_slot(coins, slots):
    assert hero("Ada", silver=coins).pack.free_slots == 12 - slots


@pytest.mark.parametrize(("carried", "refused"), [(10, False), (11, True)])
def test_fourteen_slots_is_a_hard_limit(carried, refused):
    scene = cell(Item("net", "net", 2), hands=["mace", "torch"], stowed=["chalk"] * carried)
    assert bool(scene.offer("take ada net").refusal) is refused


def test_the_unwieldy_needs_both_hands_and_cannot_be_stowed():
    scene = cell(Item("cart", "cart", 2))
    assert scene.offer("take ada cart").refusal
    scene.do("drop ada ada-torch")
    scene.do("take ada cart")
    assert scene.offer("stow ada cart").refusal == "It is too unwieldy for a pack."


def test_searches_add_up_and_a_long_thing_is_reached_at_its_first_slot():
    scene = duel(stowed=["mirror-large", "spear"])
    scene.do("search-pack ada ada-spear", pack_search=[3, 3])
    assert scene.hands() == ["mace"]
    scene.do("search-pack ada ada-spear", pack_search=[1, 2])
    assert (scene.hands(), scene.stowed()) == (["spear"], ["mirror-large", "mace"])


def test_a_search_carries_over_a_round_but_not_over_another_action():
    scene = duel(stowed=["mirror-large", "spear"])
    scene.do("search-pack ada ada-spear", pack_search=[3, 4])
    scene.do("end ada", dodge=12)
    assert scene.offer("search-pack ada ada-spear").chance == 1
    scene.do("attack ada g", attack=2)
    assert scene.offer("search-pack ada ada-spear").chance == pytest.approx(10 / 36, abs=1e-6)


def test_the_pack_can_be_rearranged_only_as_deep_as_it_was_searched():
    scene = duel(stowed=["chalk", "salt", "lard", "dagger"])
    scene.do("search-pack ada ada-dagger", pack_search=[2, 3])
    scene.do("arrange ada ada-lard", {"slot": 3})
    with pytest.raises(Refusal, match="slot 5"):
        scene.do("arrange ada ada-salt", {"slot": 6})
    assert scene.stowed() == ["lard", "chalk", "salt", "dagger"]


def test_in_a_fight_dropping_is_free_and_picking_up_and_stowing_are_not():
    scene = duel()
    assert str(scene.offer("stow ada ada-mace").cost) == "AGI"
    scene.do("drop ada ada-mace")
    assert scene.state.fight.turn.spent == ()
    scene.do("take ada ada-mace")
    assert (scene.state.fight.turn.spent, scene.hands()) == (("AGI",), ["mace"])


@pytest.mark.parametrize(("then", "why"), [("step east", "repack"), ("rest", "rest")])
def test_any_amount_of_repacking_takes_one_turn_which_may_be_a_rest(then, why):
    scene = cell(stowed=["chalk", "salt", "lard"])
    scene.do("arrange ada ada-lard", {"slot": 3})
    scene.do("arrange ada ada-salt", {"slot": 3})
    scene.do(then)
    assert (scene.happened(TurnPassed), scene.state.clock) == ([TurnPassed(why)], 600)


def test_leaving_a_thing_where_it_is_takes_no_time():
    scene = cell(stowed=["chalk", "salt"])
    scene.do("arrange ada ada-chalk", {"slot": 3})
    scene.do("step east")
    assert scene.state.clock == 0


def test_loot_buries_the_spare_blade():
    scene = cell(Item("silk", "bolt-of-silk", 2, value=130), stowed=["dagger"])
    scene.do("loot")
    assert scene.stowed() == ["bolt-of-silk", "dagger"]


def test_a_full_pack_trades_up_and_keeps_its_gear():
    scene = cell(Item("torc", "torc", value=120), stowed=["idol", "signet", *["chalk"] * 10])
    scene.do("loot")
    assert scene.stowed() == ["torc", "signet", *["chalk"] * 10]
    assert scene.offer("loot").refusal


def test_the_best_coins_are_taken_as_far_as_there_is_room():
    scene = cell(Item("pile", "coins", coins=Coins(10, 200, 200)), stowed=["chalk"] * 11)
    scene.do("loot")
    assert (scene["ada"].pack.coins, scene.state.level.floor[0].item.coins) == (Coins(10, 200, 90), Coins(copper=110))


def test_coins_that_there_is_no_room_for_are_left_on_the_floor():
    table = Scene("####\n#A.#\n####", A=hero("Ada", hands=["torch"], stowed=["chalk"] * 12, silver=60)).table
    money.receive(table, 120)
    assert [lying.item.coins.worth for lying in table.level.floor] == [2400]
    assert table.character("ada").pack.coins.count == 60
