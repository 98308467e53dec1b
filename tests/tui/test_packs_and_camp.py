"""The packs, the shop and the camp, at each size."""

import pytest

from greenhack_tui.front import worth
from tests.inventory.test_several import pair, stowed
from tests.scenario import Scene, hero, hireling
from tests.tui.player import Player

SIZES = (80, 24), (120, 35), (200, 60), (110, 32), (150, 45), (100, 50), (200, 24)
NAMES = "Aethelflaeda", "Bartholomeus", "Constantinus", "Desideriusss", "Ermengardeee", "Fredegundeee"


def six():
    gear = {"stowed": ["torch", "ration-officer", "ladder", "tome-of-final-notice"], "armor": "light-armor"}
    cast = [hero(name, **gear) for name in NAMES[:4]] + [hireling(name, "laborer", **gear) for name in NAMES[4:]]
    return Scene("########\n#ABCDEF#\n########", **dict(zip("ABCDEF", cast, strict=True)))


@pytest.mark.parametrize("size", SIZES)
def test_the_packs_show_six_people_and_their_things_whole(home, size):
    player = Player(home, six().game, size).press("i")
    for _ in range(7):
        assert all(name in player.text for name in (*NAMES, "Floor", "Tome of Final Notice", "97%", "Would sell for"))
        assert not player.canvas.cuts
        player.press("right")


def test_marked_things_are_given_by_one_key_and_come_back_by_one(home):
    scene = pair()
    player = Player(home, scene.game).press("i", "down", "down", "m", "down", "m")
    assert "*Chalk" in player.text and "2 marked, 2 slots" in player.text
    player.press("2")
    assert stowed(scene, "bo") == ["chalk", "salt", "dagger", "shovel"] and "marked" not in player.text
    player.press("backspace")
    assert stowed(scene, "bo") == ["dagger", "shovel"]


def test_things_are_marked_by_clicks_and_moved_by_space(home):
    scene = pair()
    player = Player(home, scene.game).press("i")
    x, y = player.find("Chalk")
    player.click(x - 1, y)
    player.click(*player.find("Lard"))
    player.press("right", "up", "space")
    assert stowed(scene, "bo") == ["dagger", "chalk", "lard", "shovel"]


def test_a_refusal_names_the_thing_and_keeps_the_marks(home):
    player = Player(home, pair(bo=["chalk"] * 12).game).press("i", "M", "2")
    assert "Nothing was done." in player.text and "*Salt" in player.text


def test_sharing_is_told_before_it_is_done(home):
    scene = pair(ada=["club", "salt", "torch", "torch", "torch"])
    player = Player(home, scene.game).press("i", "S")
    assert "Ada gives Bo: Torch (2)." in player.text and "torch" not in stowed(scene, "bo")
    player.press("enter")
    assert "torch" in stowed(scene, "bo")


def test_a_bulky_thing_is_priced_by_the_slot(home):
    player = Player(home, pair(ada=["light-armor"]).game).press("i", "down", "down")
    assert "Sells for 5 s, 2.5 s a slot." in player.text


def test_have_says_what_it_leaves_out():
    scene = pair(ada=["torch", "dagger"], bo=[])
    assert worth.have(scene.game.view) == "Have 5+supplies"
    assert worth.have(scene.camp().game.view) == "Have 7"


@pytest.mark.parametrize("size", SIZES)
def test_the_camp_shows_its_choices_the_debt_and_the_party_together(home, size):
    player = Player(home, six().camp().game, size)
    for _ in range(12):
        assert all(words in player.text for words in (*NAMES, "Owed", "Descents left", "Shop", "Standing orders"))
        assert not player.canvas.cuts
        player.press("down")


@pytest.mark.parametrize("size", SIZES[1:3])
def test_with_room_the_shop_shows_everything_at_once(home, size):
    player = Player(home, six().camp().game, size).press("s")
    for key in (*["pagedown"] * 8, "tab", "down"):
        assert all(words in player.text for words in (*NAMES, "Shelves", "Kits", "Tome of Final Notice"))
        assert not player.press(key).canvas.cuts
