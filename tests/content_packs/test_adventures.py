"""Hand-written and imported dungeons, checked and played."""

import json

import pytest

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import content_with, shipped_adventures
from greenhack_tui.game import Game
from greenhack_tui.model.drawing import reachable
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Situation
from tests.content_packs.brought import EXPORT, TWO_ROOMS, adventure, dungeon, ending, levels, refusal
from tests.playing import state_of


def started(folder, tables, seed="1"):
    return Game.open(None, seed, quick=True, setup=Setup(adventure(folder, tables)))


def told(game):
    return " ".join(map(str, game.tell(game.recent(game.seq))))


@pytest.mark.parametrize("path", [path for path, _, _ in shipped_adventures()], ids=lambda path: path.stem)
def test_a_bot_plays_each_shipped_adventure_to_an_end(path):
    assert ending(check_and_load([], path)).tally.rooms > 2


def test_letters_and_the_key_put_things_where_they_are_drawn(tmp_path):
    key = {"g": "ghoul", "r": "Giant Rat", "t": "pit", "d": "dagger"}
    tables = dungeon("<1..d#.2..r\n.....+..t..\n.....#....g", second={"foes": "giant-rat", "hidden": 40}, key=key)
    (level,) = levels(adventure(tmp_path, tables))
    (band,) = level.bands.values()
    assert band.lair == 2
    assert [each.kind for each in level.members(band.id)] == ["ghoul", "giant-rat", "giant-rat"]
    assert {(11, 1), (11, 3)} < {each.at for each in level.monsters.values()}
    assert [(each.at, each.kind) for each in level.traps] == [((9, 2), "pit")]
    assert [each.at for each in level.floor if each.item.kind == "dagger"] == [(5, 1)]
    assert {level.plan.room_at[each.at].id for each in level.floor if each.hidden} == {2}


def test_a_secret_door_in_a_shared_wall_is_found_by_searching(tmp_path):
    tables = dungeon(TWO_ROOMS.replace("+", "S"), second={"name": "The {0} [b]nook"})
    # The party may notice it on arriving.
    games = (started(tmp_path, tables, str(seed)) for seed in range(30))
    game = next(each for each in games if state_of(each).level.layout.doors[0].state is DoorState.SECRET)
    assert not game.legal("explore")
    for _ in range(12):
        if state_of(game).level.layout.doors[0].state is DoorState.SECRET:
            game.do("search")
    game.do("explore")
    assert "The {0} [b]nook" in told(game)


def test_a_band_behind_a_shared_wall_is_heard_met_and_run_from(tmp_path):
    tables = dungeon(second={"foes": ["ox"]})
    ox = {"name": "ox", "hd": 12, "reaction": -10, "manner": "guard", "sign": "Cud.", "attacks": [{"damage": "d2"}]}
    game = started(tmp_path, {**tables, "monsters": {"ox": ox}}, seed="4")
    game.do("explore")
    assert "Cud." in told(game)
    assert game.view.situation is Situation.EXPLORING
    game.do(game.legal("enter")[0].id)
    situations = []
    while game.view.situation is not Situation.EXPLORING and len(situations) < 40:
        situations.append(game.view.situation)
        game.do((game.legal("fight", "flee") or game.legal("attack") or list(game.suggestions()))[0].id)
    assert Situation.FIGHT in situations
    assert state_of(game).march.room == 1
    assert all(each.hp > 0 for each in state_of(game).level.monsters.values())


def test_stairs_lead_to_the_next_level(tmp_path):
    tables = dungeon(TWO_ROOMS[:-1] + ">")
    tables["levels"] += dungeon(arrival="Down among the casks.")["levels"]
    game = started(tmp_path, tables)
    for _ in range(60):
        if state_of(game).level.depth == 1:
            game.do((game.legal("down") or game.legal("explore") or list(game.suggestions()))[0].id)
    assert "Down among the casks." in told(game)


def test_the_smallest_rooms_can_be_stocked_and_played(tmp_path):
    full = {"foes": ["giant-rat"], "trap": "pit", "treasure": 900, "items": ["dagger"]}
    assert ending(adventure(tmp_path, dungeon("<1######2.\n..+....+..", second=full, stock=True, danger=3)))


WIDE = "\n".join(["<1" + "." * 150 + "2", *["." * 153] * 150])
UNPLAYABLE = {
    "row 1, column 3: 'x' means nothing": dungeon(TWO_ROOMS.replace("1.", "1x")),
    "No way leads to it": dungeon(TWO_ROOMS.replace("+", "#")),
    "It runs into room 1": dungeon(TWO_ROOMS.replace("#", ".").replace("+", ".")),
    "It needs one <": dungeon(TWO_ROOMS.replace("<", ".")),
    "can have no >": dungeon(TWO_ROOMS[:-1] + ">"),
    "2 by 2 or more": dungeon("<1...\n.....+.2...\n....."),
    "160 squares each way": dungeon(TWO_ROOMS + "." * 150),
    "at most 30 squares": dungeon(WIDE),
    "must lie within the map": dungeon(second={"corner": [9, 1], "size": [4, 3]}),
    "room for 12": dungeon("<1..#2.......\n....+........\n....#ggggggg.\n....#gggggg..", key={"g": "ghoul"}),
    "1 to 12 monsters": dungeon(wanderers=[["ghoul"] * 13]),
    "numbered 1 to 99": dungeon(rooms={"100": {}}),
    "1 to 9": {**dungeon(), "levels": dungeon()["levels"] * 10},
    "only 100 to find": {**dungeon(), "adventure": {"title": "Test", "debt": 500}},
}


@pytest.mark.parametrize("cause", UNPLAYABLE)
def test_what_cannot_be_played_is_refused_with_its_cause(tmp_path, cause):
    assert cause in refusal(adventure, tmp_path, UNPLAYABLE[cause])


def imported(folder, **changes):
    return adventure(folder, json.dumps({**EXPORT, **changes}), "a.json")


def test_an_export_becomes_a_stocked_dungeon(tmp_path):
    brought = imported(tmp_path)
    content, (level,) = content_with(brought), levels(brought)
    assert (content.adventure.title, content.adventure.story) == (EXPORT["title"], EXPORT["story"])
    assert (content.adventure.theme, content.delve.debt) == ("barrow", 150)
    assert [room.size for room in level.plan.rooms] == [(9, 9), (4, 9), (5, 9)]
    assert [door.state for door in level.layout.doors] == [DoorState.LOCKED, DoorState.SECRET]
    assert ["".join(level.plan.rows).count(tile) for tile in (Tile.WATER, Tile.PILLAR)] == [2, 1]
    assert reachable(level.layout) == level.plan.neighbours.keys()
    assert content.rooms[level.plan.rooms[1].kind].text.startswith("A crowbar on a hook.")
    assert "crowbar" in [each.item.kind for each in level.floor]
    assert any(band.stronghold and band.lair == 3 for band in level.bands.values())
    assert ending(brought)
    assert adventure(tmp_path, "\ufeff" + json.dumps(EXPORT, indent=1).replace("\n", "\r\n"), "B.JSON") == brought


def test_null_text_in_an_export_is_no_text(tmp_path):
    told = content_with(imported(tmp_path, title=None, story=None)).adventure
    assert (told.title, told.story) == ("A dungeon", "")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rects": []}, "It needs a room"),
        ({"rects": 3}, "not an export"),
        ({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 2}]}, "160 squares"),
        ({"rects": [{"x": 0, "y": 0, "w": 31, "h": 2}]}, "30 squares"),
        ({"water": [{"x": float("nan"), "y": 0}]}, "not a number"),
        ({"notes": EXPORT["notes"] * 1001}, "1000 doors, notes or columns"),
    ],
)
def test_an_export_is_refused_with_its_cause(tmp_path, changes, cause):
    assert cause in refusal(lambda: imported(tmp_path, **changes))
