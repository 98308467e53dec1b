"""Keys and clicks on a delve's screens."""

import pytest
from rich.cells import cell_len

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from tests.playing import state_of
from tests.scenario import Scene, foe, hero
from tests.tui.player import Player

ROOM = """
    #########
    #A......#
    #B..g...#
    #########
"""


def pair(**cast):
    ada = hero("Ada", hands=["mace", "torch"], stowed=["rope-hemp", "chalk", "club"])
    drawing = ROOM if cast else ROOM.replace("g", ".")
    return Scene(drawing, A=ada, B=hero("Bo", hands=["spear"], stowed=["salt"]), **cast)


def kinds(items):
    return [item.kind for item in items]


def test_three_keys_lead_from_the_title_to_the_first_room(home):
    player = Player(home, None).press("enter", "enter", "enter")
    assert (player.flow.game.view.depth, len(player.flow.game.view.party)) == (1, 3)


def test_closing_in_and_striking_twice_and_ending_the_turn_is_three_keys(home):
    scene = pair(g=foe("giant-rat")).fight()
    scene.script.load(attack=[15, 15], damage=[2, 3])
    player = Player(home, scene.game).press("f", "f", "e")
    assert (scene["g"].hp, scene.game.view.round.actor) == (15, "bo")
    assert "d20 15 vs 10" in " ".join(player.text.split())


def test_naming_an_item_searches_the_pack_for_it(home):
    scene = pair(g=foe("giant-rat")).fight()
    player = Player(home, scene.game).press("s", "c", "l")
    assert "Search pack for Club, slot 6" in player.text and "72%" in player.text and "for Chalk" not in player.text
    scene.script.load(pack_search=[3, 3])
    player.press("enter")
    assert kinds(scene["ada"].pack.hands) == ["torch", "club"]


def test_things_move_between_slots_heroes_and_the_floor_by_key(home):
    scene = pair()
    player = Player(home, scene.game).press("i", *["down"] * 5, "space", "up", "up", "up", "space")
    assert kinds(scene["ada"].pack.stowed) == ["club", "rope-hemp", "chalk"]
    player.press("2")
    assert kinds(scene["bo"].pack.stowed) == ["club", "salt"]
    player.press("d")
    assert kinds(lying.item for lying in scene.state.level.floor) == ["rope-hemp"]


def test_things_move_by_clicking_and_by_dragging(home):
    scene = pair()
    player = Player(home, scene.game).press("i")
    x, y = player.find("Salt")
    player.click(*player.find("Chalk"))
    player.click(x, y + 1)
    assert kinds(scene["bo"].pack.stowed) == ["salt", "chalk"]
    player.click(*player.find("Club"))
    player.flow.release(player.canvas, player.find("Floor")[0], y)
    assert kinds(lying.item for lying in scene.state.level.floor) == ["club"]


def test_cancelling_anything_leaves_the_log_and_the_dice_alone(home):
    game = Game.open(None, "1", quick=True)
    before, player = (game.seq, state_of(game)), Player(home, game)
    for keys in (
        ["H"],
        ["enter"],
        ["x", "left"],
        ["m"],
        ["?"],
        ["/", "t"],
        ["escape"],
        ["i", "space", "down", "escape"],
    ):
        player.press(*keys, "escape")
        assert len(player.flow.stack) == 1
    assert (game.seq, state_of(game)) == before


@pytest.mark.parametrize("key", ["up", "down", "left", "j", "y", "n", "b", "2", "space", "o", "r", "H"])
def test_a_held_key_settles_no_meeting_and_confirms_no_warning(home, key):
    scene = pair(g=foe("giant-rat")).meet()
    Player(home, scene.game).press(*[key] * 50)
    assert scene.game.view.situation is Situation.MEETING
    game = Game.open(None, "1", quick=True)
    Player(home, game).press("H", *[key] * 50)
    assert game.view.situation is Situation.EXPLORING


def test_a_name_stays_text_in_any_script(home):
    name = "[/]龍{x}e\u0301"
    game = Game.open(None, "1")
    player = Player(home, game).press("r", "c", "enter", "enter", "ctrl+u", *name, "enter", "escape", "q", "enter")
    assert "[/]龍{x}é" in player.text
    assert {cell_len(line) for line in player.lines} == {80}


def test_a_small_terminal_asks_for_room_and_takes_no_keys(home):
    game = Game.open(None, "1", quick=True)
    seq = game.seq
    assert "needs 80x24" in Player(home, game, (40, 10)).press("o").text
    assert game.seq == seq
