import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.content.dungeons import Purpose
from greenhack_tui.model.content.gear import BULKY
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.adventure_levels import make_level
from greenhack_tui.referee.generation.level_contents import delve_site, restock
from greenhack_tui.referee.generation.room_dealing import hands
from greenhack_tui.table.table import Table
from tests.content_packs.test_content import kinds_in
from tests.playing import state_of

CONTENT = installed_content()
themes = pytest.mark.parametrize("theme", CONTENT.themes)


@cache
def delves(theme):
    seeds = islice((seed for seed in map(str, count()) if delve_site(CONTENT, seed).theme == theme), 12)
    return {
        seed: [make_level(CONTENT, seed, delve_site(CONTENT, seed), depth) for depth in (1, 2, 3)] for seed in seeds
    }


def levels_of(theme):
    return [level for delve in delves(theme).values() for level in delve]


def reachable(level, shunned):
    """Locks and obstacles can always be got past, so they count as open."""
    start = level.plan.landmarks[Tile.STAIRS_UP]
    return {square for square, _ in level.layout.flood(start, lambda square: None if square in shunned else 1)}


def check_level(level):
    plan, doors = level.plan, level.layout.doors
    traps = {trap.at for trap in level.traps}
    assert reachable(level, traps) | traps == set(plan.neighbours)

    secret = {door.at for door in doors if door.state is DoorState.SECRET}
    landmarks = {plan.landmarks[tile] for tile in [Tile.SPRING, *[Tile.STAIRS_DOWN] * (level.depth < 3)]}
    (stronghold,) = (level.room(band.lair) for band in level.bands.values() if band.stronghold)
    assert landmarks <= reachable(level, secret | traps | stronghold.squares)
    assert stronghold.squares & reachable(level, secret | traps)
    assert CONTENT.rooms[stronghold.kind].purpose is Purpose.STRONGHOLD and CONTENT.rooms[stronghold.kind].drawing
    assert traps
    assert level.layout.mouths or (secret and any(door.state is DoorState.LOCKED for door in doors))
    assert 7 <= len(plan.rooms) <= 8
    passages = set(plan.neighbours) - {at for room in plan.rooms for at in room.inside}
    doorways = [at for at in passages if at in plan.room_at]
    assert len(doorways) // 2 >= len(plan.rooms), "a tree has no loop"

    obstacles = {each.at for each in level.features if CONTENT.features[each.kind].blocks}
    assert len(obstacles) == 1 and obstacles == {door.at for door in doors if door.state is DoorState.BLOCKED}
    for at in obstacles:
        assert at not in plan.room_at
        assert any(distance(one, other) > 1 for one in plan.neighbours[at] for other in plan.neighbours[at])

    things = [*(monster.at for monster in level.monsters.values() if monster.up), *traps]
    things += [feature.at for feature in level.features]
    assert len(set(things)) == len(things)
    assert {*things, *(lying.at for lying in level.floor)} <= set(plan.neighbours)
    assert not traps & {lying.at for lying in level.floor}
    assert not plan.room_at[plan.landmarks[Tile.STAIRS_UP]].squares & set(things)
    lairs = [band.lair for band in level.bands.values() if band.lair is not None]
    assert len(set(lairs)) == len(lairs)
    assert all(each.holds for each in level.features if CONTENT.features[each.kind].treasure)


@settings(max_examples=120, deadline=None)
@given(st.text(min_size=1, max_size=8), st.integers(1, 3))
def test_every_level_is_connected_and_furnished(seed, depth):
    check_level(make_level(CONTENT, seed, delve_site(CONTENT, seed), depth))


@themes
def test_each_theme_makes_sound_levels(theme):
    for level in levels_of(theme):
        check_level(level)
        assert all(theme in (CONTENT.rooms[room.kind].themes or [theme]) for room in level.plan.rooms)
        assert all(theme in (CONTENT.features[each.kind].themes or [theme]) for each in level.features)
        assert {trap.kind for trap in level.traps} <= set(CONTENT.themes[theme].traps)


@themes
def test_no_room_comes_twice_in_a_delve_unless_there_are_too_few_of_its_kind(theme):
    suited = [room for room in CONTENT.rooms.values() if theme in (room.themes or [theme])]
    pools = Counter(room.purpose for room in suited)
    for delve in delves(theme).values():
        met = Counter(room.kind for level in delve for room in level.plan.rooms)
        assert not [kind for kind, times in met.items() if times > 1 and pools[CONTENT.rooms[kind].purpose] >= 3]


def test_every_monster_of_a_theme_and_40_set_pieces_turn_up():
    levels = [level for theme in CONTENT.themes for level in levels_of(theme)]
    people = [CONTENT.people[each.person] for each in CONTENT.masters.values()]
    masters = {kind for each in people for kind in (each.monster, *each.guards)}
    met = {monster.kind for level in levels for monster in level.monsters.values()}
    assert met | masters == masters.union(*map(kinds_in, CONTENT.themes.values()))
    drawn = {key for key, room in CONTENT.rooms.items() if room.drawing}
    sites = [(seed, delve_site(CONTENT, seed)) for seed in map(str, range(600))]
    dealt = [hand for seed, site in sites for hand in hands(CONTENT, site, seed)]
    assert drawn <= {key for hand in dealt for key in (*hand.special.values(), *hand.set_pieces)}
    outdoors = {
        each.feature
        for each in (*CONTENT.haunts.values(), *(meet for kind in CONTENT.terrains.values() for meet in kind.table))
    }
    in_rooms = {CONTENT.rooms[key].feature for key in drawn}
    assert {key for key, each in CONTENT.features.items() if not each.blocks} - outdoors <= in_rooms
    obstacles = {key for key, each in CONTENT.features.items() if each.blocks}
    assert len(obstacles & {each.kind for level in levels for each in level.features}) >= 0.9 * len(obstacles)


@themes
def test_the_dungeon_holds_its_multiple_of_the_debt_most_on_the_last_level_and_most_as_goods(theme):
    for levels in delves(theme).values():
        items = [
            [
                *(lying.item for lying in level.floor),
                *(item for each in level.monsters.values() for item in each.carries),
                *(item for each in level.features for item in each.holds),
            ]
            for level in levels
        ]
        worth = [sum(item.worth for item in each) / COPPER_A_SILVER for each in items]
        assert sum(worth) == pytest.approx(CONTENT.delve.hoard * CONTENT.delve.debt, rel=0.01)
        held = CONTENT.delve.prize_share + CONTENT.delve.master_share
        assert worth[2] == pytest.approx(sum(worth) * (held + (1 - held) / 2), rel=0.01)
        assert sum(item.value for each in items for item in each) > 0.7 * sum(worth)


@themes
def test_new_tenants_keep_off_traps_and_features_and_out_of_a_sleepers_room(theme):
    for seed, levels in delves(theme).items():
        sleepers = {level.id: {level.bands[f.sleeper].lair for f in level.features if f.sleeper} for level in levels}
        visited = {level.id: evolve(level, entered=frozenset(room.id for room in level.plan.rooms)) for level in levels}
        table = Table(State(seed=seed, site=delve_site(CONTENT, seed), levels=visited), CONTENT)
        restock(table, 1)
        for before, level in zip(levels, table.state.levels.values(), strict=True):
            (new,) = (band for band in level.bands.values() if band.id not in before.bands)
            assert new.lair not in sleepers[level.id]
            assert not {each.at for each in level.members(new.id)} & {
                each.at for each in (*level.traps, *level.features)
            }


def test_treasure_is_worth_about_50_a_slot():
    goods = [kind for kind in installed_content().treasures.values() if kind.price and BULKY not in kind.tags]
    assert sum(kind.price for kind in goods) / sum(kind.size for kind in goods) == pytest.approx(50, abs=4)


@themes
def test_a_delve_holds_two_packs_worth_of_bulky_goods_and_none_twice(theme):
    for delve in delves(theme).values():
        lying = [each.item for level in delve for each in level.floor]
        held = [item for level in delve for each in level.features for item in each.holds]
        bulky = [item for item in (*lying, *held) if BULKY in CONTENT.items[item.kind].tags]
        assert sum(item.size for item in bulky) >= 24 and len({item.kind for item in bulky}) == len(bulky)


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
