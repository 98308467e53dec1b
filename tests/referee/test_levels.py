import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhack_tui.game import Game
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.packs.loading import installed_content
from greenhack_tui.referee.stocking import make_level
from tests.playing import state_of


def reachable(level, shunned):
    start = level.plan.landmarks[Tile.STAIRS_UP]
    return {square for square, _ in level.layout.flood(start, lambda square: None if square in shunned else 1)}


@settings(max_examples=120)
@given(st.text(min_size=1, max_size=8), st.integers(1, 3))
def test_every_level_is_connected_and_furnished(seed, depth):
    level = make_level(installed_content(), seed, depth)
    plan, doors = level.plan, level.layout.doors
    traps = {trap.at for trap in level.traps}
    assert reachable(level, traps) | traps == set(plan.neighbours)

    secret = {door.at for door in doors if door.state is DoorState.SECRET}
    landmarks = [Tile.SPRING, *[Tile.STAIRS_DOWN] * (depth < 3)]
    assert {plan.landmarks[tile] for tile in landmarks} <= reachable(level, secret | traps)
    assert secret and traps and any(door.state is DoorState.LOCKED for door in doors)
    assert 6 <= len(plan.rooms) <= 8
    assert len({door.passage for door in doors}) >= len(plan.rooms), "a tree has no loop"

    standing = [monster.at for monster in level.monsters.values() if monster.up]
    assert len(set(standing)) == len(standing)
    assert {*standing, *(lying.at for lying in level.floor)} <= set(plan.neighbours)
    assert not plan.room_at[plan.landmarks[Tile.STAIRS_UP]].squares & {*standing, *traps}


@pytest.mark.parametrize("seed", "abcdef")
def test_the_dungeon_holds_1_6_debts_half_of_it_on_the_last_level_and_most_as_goods(seed):
    levels = [make_level(installed_content(), seed, depth) for depth in (1, 2, 3)]
    items = [
        [*(lying.item for lying in level.floor), *(item for each in level.monsters.values() for item in each.carries)]
        for level in levels
    ]
    worth = [sum(item.worth for item in each) / COPPER_A_SILVER for each in items]
    goods = [item for each in items for item in each if item.value]
    assert sum(worth) == pytest.approx(1.6 * 1200, rel=0.01)
    assert worth[2] == pytest.approx(sum(worth) / 2, rel=0.01)
    assert sum(item.value for item in goods) > 0.75 * sum(worth)


def test_treasure_is_worth_about_60_a_slot():
    goods = [kind for kind in installed_content().treasures.values() if kind.price]
    assert sum(kind.price for kind in goods) / sum(kind.size for kind in goods) == pytest.approx(60, abs=4)


def test_one_seed_is_one_world_for_any_party():
    quick, alone = Game.open(None, "same", quick=True), Game.open(None, "same")
    for action in ("roll", "shop", "outfit", "descend"):
        alone.do(action)
    one, other = (state_of(game).level for game in (quick, alone))
    assert (one.plan, one.monsters, [at.item for at in one.floor]) == (
        other.plan,
        other.monsters,
        [at.item for at in other.floor],
    )


def test_a_game_does_not_depend_on_pythons_hash_seed(tmp_path):
    logs = []
    for hash_seed in ("1", "2"):
        folder, env = tmp_path / hash_seed, {**os.environ, "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-m", "greenhack_tui"]
        subprocess.run([*command, "sim", "--games", "1", "--saves", folder], env=env, check=True, capture_output=True)
        logs.append(subprocess.check_output([*command, "export", next(folder.glob("*.greenhack"))]))
    assert logs[0] == logs[1]
