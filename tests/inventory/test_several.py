"""Acting on several things at once, and sharing gear out."""

from random import Random
from types import SimpleNamespace

import pytest

from greenhack_tui.events.dungeon import RepackingBegan
from greenhack_tui.front.marking import mark_things
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import Item
from greenhack_tui.rules.inventory import money
from tests.scenario import Scene, hero, hireling


def pair(ada=("chalk", "salt", "lard", "pole"), bo=("dagger", "shovel"), **more):
    return Scene("#####\n#AB.#\n#####", A=hero("Ada", stowed=ada), B=hero("Bo", hands=[], stowed=bo, **more))


def stowed(scene, who):
    return [item.kind for item in scene.table.character(who).pack.stowed]


def packs(scene):
    return [each.pack for each in scene.table.party]


def test_several_are_given_in_order_for_one_turn_and_one_undo_takes_them_back():
    scene, given = pair(), {"things": ["ada-chalk", "ada-lard"]}
    before = packs(scene)
    assert scene.offer("several give bo").fitted(**given).cost.turns == 1
    records = scene.game.do("several give bo", given)
    assert stowed(scene, "bo") == ["chalk", "lard", "dagger", "shovel"]
    assert scene.table.state.march.repacking
    assert sum(isinstance(each.event, RepackingBegan) for each in records) == 1
    scene.game.do("undo")
    assert packs(scene) == before


def test_if_one_does_not_fit_none_is_given():
    scene = pair(bo=["chalk"] * 12)
    before, things = packs(scene), ["ada-chalk", "ada-salt", "ada-lard"]
    with pytest.raises(Refusal, match=r"Chalk: Bo has no room for it\. Nothing was done"):
        scene.game.do("several give bo", {"things": things})
    assert packs(scene) == before
    assert scene.offer("several give bo").fitted(things=things) is None


def test_things_from_two_packs_are_moved_together_to_a_slot():
    scene = pair()
    scene.game.do("several move ada", {"things": ["ada-pole", "bo-dagger"], "slot": 4})
    assert stowed(scene, "ada") == ["chalk", "pole", "dagger", "salt", "lard"]


def test_dropping_several_is_free_and_they_can_be_picked_up_together():
    scene, given = pair(), {"things": ["ada-salt", "bo-shovel"]}
    scene.game.do("several drop", given)
    assert (len(scene.game.view.floor), scene.table.state.march.repacking) == (2, False)
    scene.game.do("several give bo", given)
    assert stowed(scene, "bo") == ["salt", "shovel", "dagger"]


def test_several_sell_for_what_is_shown():
    scene, things = pair().camp(), ["ada-pole", "bo-dagger"]
    assert scene.offer("several sell").fitted(things=things).label == "Sell 2 things for 7.5 s"
    before = money.funds(scene.table)
    scene.game.do("several sell", {"things": things})
    assert money.funds(scene.table) - before == 150


def test_a_vow_is_warned_of_as_it_is_for_one_thing():
    gods = pair().game.content.gods
    god = next(key for key in gods if "no-metal" in gods[key].vows)
    scene = pair(bo=["chalk"] * 12, ada=["dagger"], pact=Pact(god, 1))
    assert "never to touch metal" in scene.offer("several give bo").fitted(things=["ada-dagger"]).warning


@pytest.mark.parametrize("things", [[], "ada-salt", ["ada-salt", "nothing"], [["ada-salt"]], [3], None])
def test_a_bad_list_is_refused(things):
    with pytest.raises(Refusal, match="must be a list of one or more of: ada-torch"):
        pair().game.do("several drop", {"things": things})


def test_sharing_says_what_it_will_do_and_spreads_torches_to_the_bottom():
    scene = pair(ada=["club", "salt", "torch", "torch", "torch"])
    assert scene.offer("share").detail.startswith("Ada gives Bo: Torch (2).")
    scene.game.do("share")
    assert (stowed(scene, "ada"), stowed(scene, "bo")) == (
        ["club", "salt", "torch"],
        ["dagger", "shovel", "torch", "torch"],
    )
    assert scene.table.state.march.repacking


def test_sharing_leaves_a_layout_alone_while_there_is_room():
    tools = ("chalk", "pole", "shovel", "crowbar", "blanket", "scissors")
    assert not pair(bo=tools, ada=[]).offer("share").refusal
    assert pair(bo=tools, ada=[], layout=tools).offer("share").refusal


@pytest.mark.parametrize("seed", range(25))
def test_sharing_keeps_hands_tops_and_every_thing_and_settles(seed):
    random = Random(seed)
    kinds = ["torch", "torch", "ration-enlisted", "waterskin", "chalk", "dagger", "salt", "shovel"]

    def some(who):
        gold = [Item(f"{who}-cup", "chalk", value=50)] if random.random() < 0.5 else []
        return random.choices(kinds, k=random.randrange(12)) + gold

    cast = {"A": hero("Ada", stowed=some("a")), "B": hero("Bo", stowed=some("b")), "C": hero("Cy", stowed=some("c"))}
    scene = Scene("######\n#ABCD#\n######", **cast, D=hireling("Di", "laborer"))
    before = packs(scene)
    if not scene.offer("share").refusal:
        scene.game.do("share")
    assert scene.offer("share").refusal
    for old, new in zip(before, packs(scene), strict=True):
        assert (new.hands, new.stowed[: min(2, len(old.stowed))]) == (old.hands, old.stowed[:2])
        assert new.free_slots >= 0
        assert {item for item in new if item.kind == "dagger"} == {item for item in old if item.kind == "dagger"}
    assert sorted(item.id for pack in before for item in pack) == sorted(
        item.id for pack in packs(scene) for item in pack
    )
    assert not any(item.value for item in packs(scene)[3])


def test_giving_someone_their_own_things_is_refused():
    with pytest.raises(Refusal, match="Bo has all of that already"):
        pair().game.do("several give bo", {"things": ["bo-dagger"]})


def test_the_marking_menu_hands_over_what_is_left_marked():
    menus, done = [], []
    front = SimpleNamespace(menu=lambda title, choices: menus.append(choices))
    mark_things(front, pair().game.view, done.append)
    assert menus[-1][0].refusal
    for label in ("Ada: Salt", "Bo: Dagger", "Ada: Salt, marked", "Done, with 1 thing"):
        next(choice for choice in menus[-1] if choice.label == label).run()
    assert done == [["bo-dagger"]]
