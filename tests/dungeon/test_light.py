import pytest

from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.rules.sight import visible
from tests.scenario import Scene, foe, hero

PASSAGE = "##############\n#A...........#\n##############"


def lights(scene, who="ada"):
    return [(item.id, item.guttering) for item in scene[who].pack.hands if item.lit]


@pytest.mark.parametrize(("kind", "feet"), [("torch", 40), ("lantern", 40), ("candle-wax", 5)])
def test_how_far_a_light_reaches(kind, feet):
    scene = Scene(PASSAGE, A=hero("Ada", hands=[kind]))
    assert (max(x for x, _ in visible(scene.table)) - 1) * 5 == feet


@pytest.mark.parametrize(
    ("held", "spare", "roll", "lit", "stowed"),
    [
        ("torch", ["torch"], 2, ["ada-torch"], ["torch"]),
        ("torch", ["torch"], 1, ["ada-torch-2"], []),
        ("torch", [], 1, [], []),
        ("candle-tallow", [], 2, [], []),
        ("lantern", ["lantern-oil"] * 2, 1, ["ada-lantern"], ["lantern-oil"]),
    ],
)
def test_in_peace_the_next_light_is_lit_from_the_last(held, spare, roll, lit, stowed):
    scene = Scene(PASSAGE, A=hero("Ada", hands=[held], stowed=spare))
    scene.do("rest", torch=roll)
    assert ([item for item, _ in lights(scene)], scene.stowed()) == (lit, stowed)


@pytest.mark.parametrize(("fire", "turns"), [("flint-and-steel", 1), ("tinderbox", 0)])
def test_lighting_up_in_the_dark(fire, turns):
    scene = Scene(PASSAGE, A=hero("Ada", hands=[], stowed=["torch", fire]))
    scene.do("light")
    assert (lights(scene), scene.state.tally.turns) == ([("ada-torch", False)], turns)


@pytest.mark.parametrize(("action", "dice"), [("draw ada ada-torch", {}), ("rest", {}), ("rest", {"dropped_torch": 1})])
def test_a_torch_left_burning_elsewhere_lights_nothing(action, dice):
    elsewhere = {"floor": (Lying(Item("left", "torch", lit=True), (4, 1)),)}
    scene = Scene("######\n#A.#.#\n######", A=hero("Ada", hands=[], stowed=["torch"]), level=elsewhere)
    scene.do(action, **dice)
    assert lights(scene) == []


@pytest.mark.parametrize(("row", "lit"), [("BA...g", [("ada-torch", False)]), ("B.A..g", [])])
def test_in_a_fight_a_torch_is_lit_only_from_a_flame_within_reach(row, lit):
    cast = {"A": hero("Ada", hands=[], stowed=["torch"]), "B": hero("Bo"), "g": foe("ghoul")}
    scene = Scene(f"########\n#{row}#\n########", **cast).fight()
    scene.do("search-pack ada ada-torch", pack_search=[1, 2])
    assert lights(scene) == lit


def test_a_lantern_with_no_oil_left_to_it_goes_out():
    scene = Scene(PASSAGE, A=hero("Ada", hands=["lantern"]))
    scene.do("rest")
    assert (scene.hands(), lights(scene)) == (["lantern"], [])


@pytest.mark.parametrize(("action", "dice"), [("stow ada stub", {}), ("attack ada g", {"attack": 10, "damage": 1})])
def test_a_guttering_torch_cannot_be_saved_by_putting_it_away(action, dice):
    ada = hero("Ada", hands=["mace", Item("stub", "torch", lit=True, guttering=True)])
    scene = Scene("#####\n#BAg#\n#####", A=ada, B=hero("Bo"), g=foe("giant-rat", 1)).fight()
    scene.do(action, **dice)
    assert [item.kind for item in scene["ada"].pack] == ["mace"]


def test_a_torch_that_dies_as_company_comes_gutters_for_two_rounds():
    scene = Scene("####\n#Ag#\n####", A=hero("Ada", stowed=["torch"]), g=foe("bone-sentry", standing=Standing.AWAY))
    scene.do("rest", torch=1, encounter=1, distance=[1, 1])
    scene.do("fight")
    scene.do("end ada", dodge=12)
    assert lights(scene) == [("ada-torch", True)]
    scene.do("end ada", dodge=12)
    assert (scene.hands(), scene.stowed()) == ([], ["torch"])


def test_a_torch_dug_out_in_a_fight_goes_afterwards_to_a_hand_that_is_free():
    ada = hero("Ada", hands=["torch"], stowed=["spear"], favoured=("ada-spear",))
    scene = Scene("#####\n#BAg#\n#####", A=ada, B=hero("Bo", hands=["mace"]), g=foe("giant-rat", 1)).fight()
    scene.do("attack ada g", attack=15, damage=1)
    assert (scene.hands("ada"), scene.hands("bo")) == (["spear"], ["mace", "torch"])


def test_looting_takes_flint_only_if_the_party_has_none():
    floor = {"floor": (Lying(Item("flint", "flint-and-steel"), (2, 1)),)}
    room = "#####\n#A..#\n#####"
    assert not Scene(room, level=floor, A=hero("Ada", hands=["torch"], stowed=["tinderbox"])).game.legal("loot")
    scene = Scene(room, level=floor, A=hero("Ada", hands=["torch"]))
    scene.do("loot")
    assert scene["ada"].pack.find("flint")
