"""Every generated level has two ways on, with different risks, and each build has its own shape."""

from functools import cache

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.content.dungeons import Build, Growth, Masonry
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.level_contents import delve_site, generate_level
from greenhack_tui.referee.generation.level_network import generate_network, steps_from
from greenhack_tui.referee.generation.seeded_random import Chance

CONTENT = installed_content()


@cache
def levels_of(theme, depth):
    seeds = [f"{theme}-{n}" for n in range(8)]
    return [generate_level(CONTENT, seed, evolve(delve_site(CONTENT, seed), theme=theme), depth) for seed in seeds]


def doors(level, *states):
    return {door.at for door in level.layout.doors if door.state in states}


def squeezes(level):
    plan = level.plan
    return {at for at in plan.neighbours if plan.tiles[at] == Tile.RUBBLE and at not in plan.room_at}


def reaches_the_stairs(level, shunned):
    marks = level.plan.landmarks
    flood = level.layout.flood(marks[Tile.STAIRS_UP], lambda at: None if at in shunned else 1)
    return any(at == marks[Tile.STAIRS_DOWN] for at, _ in flood)


@pytest.mark.parametrize("theme", CONTENT.themes)
def test_the_stairs_are_reached_through_the_stronghold_or_over_an_obstacle_and_by_no_free_way(theme):
    for level in (*levels_of(theme, 1), *levels_of(theme, 2)):
        (stronghold,) = (level.room(band.lair) for band in level.bands.values() if band.stronghold)
        shut = doors(level, DoorState.SECRET, DoorState.LOCKED) | (squeezes(level) if level.layout.mouths else set())
        obstacles = doors(level, DoorState.BLOCKED)
        assert reaches_the_stairs(level, shut | obstacles)
        assert reaches_the_stairs(level, shut | stronghold.squares)
        assert not reaches_the_stairs(level, shut | obstacles | stronghold.squares)


@pytest.mark.parametrize(
    "masonry",
    [
        *(theme.masonry for theme in CONTENT.themes.values()),
        *(Masonry(plots, growth, 6) for plots in ((2, 4), (4, 2), (5, 5)) for growth in Growth),
        Masonry((2, 4), Growth.CHAIN, 1, build=Build.TOWER),
    ],
)
def test_no_one_room_is_on_every_way_to_the_stairs_or_the_stronghold_and_the_vault_is_on_none(masonry):
    for seed in range(60):
        net = generate_network(Chance(str(seed), "net"), masonry)
        ways = [link for link in net.links if link != net.secret and link not in net.locked]
        for plot in net.plots[1:]:
            without = steps_from(net.plots[0], [link for link in ways if plot not in link])
            assert {net.last, net.stronghold} - {plot} <= without.keys()
        assert sum(net.vault in link for link in net.links) == 1
        roles = [net.plots[0], net.last, net.stronghold, net.vault, net.spring, net.well]
        assert len(set(roles)) == len(roles)


def test_caves_have_mouths_and_squeezes_and_no_doors():
    for level in levels_of("caves", 1):
        assert doors(level, *DoorState) == doors(level, DoorState.BLOCKED)
        assert len(squeezes(level)) >= 2
        assert all(room.squares.intersection(level.layout.mouths) for room in level.plan.rooms)


def test_a_tower_has_a_well_in_its_middle_room():
    for level in levels_of("tower", 1):
        (well,) = level.layout.shafts
        room = level.plan.room_at[well]
        assert sum(level.plan.tiles[at] == Tile.PIT for at in room.inside) == 9
        assert all(abs(each.middle[axis] - well[axis]) <= 12 for each in level.plan.rooms for axis in (0, 1))


def test_a_wreck_is_long_with_hatches_and_only_its_lowest_deck_is_flooded():
    def wet(level):
        return sum(level.plan.tiles[at] == Tile.WATER for at in level.plan.neighbours) / len(level.plan.neighbours)

    for level in levels_of("wreck", 2):
        assert len(level.plan.rows[0]) > 2.5 * len(level.plan.rows)
        assert [level.plan.tiles[at] for at in level.layout.shafts] == [Tile.PIT, Tile.PIT]
    assert max(map(wet, levels_of("wreck", 2))) < 0.35 < min(map(wet, levels_of("wreck", 3)))


def test_no_two_themes_have_the_same_stone():
    assert len({theme.stone for theme in CONTENT.themes.values()}) == len(CONTENT.themes)
