"""Generated lairs have ground that a fight can use."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.grid import around, distance
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.level_contents import delve_site, generate_level

A_MOVE = 5


def is_well_furnished(level, band):
    """Whether a brazier, pit, pool or spill is within a move of each door, and one is within ten feet of the band."""
    room, plan = level.room(band.lair), level.plan
    usable = [
        at for at in room.inside if at in level.layout.oil or plan.tiles[at] in (Tile.BRAZIER, Tile.PIT, Tile.WATER)
    ]
    doors = [at for at in room.squares if at in plan.neighbours and not room.holds(at)]
    near_band = any(distance(at, each.at) <= 2 for at in usable for each in level.members(band.id))
    return near_band and all(any(distance(at, door) <= A_MOVE + 1 for at in usable) for door in doors)


@pytest.mark.parametrize("theme", installed_content().themes)
def test_four_lairs_in_five_have_ground_to_use(theme):
    content = installed_content()
    levels = [
        generate_level(content, seed, evolve(delve_site(content, seed), theme=theme), depth)
        for seed in "abcde"
        for depth in (1, 2, 3)
    ]
    lairs = [
        is_well_furnished(level, band)
        for level in levels
        for band in level.bands.values()
        if band.lair is not None and level.holds_out(band.id)
    ]
    assert sum(lairs) >= 0.8 * len(lairs) > 0
    for level in levels:
        assert all(level.plan.tiles[at] == Tile.FLOOR for at in level.layout.oil)
        assert level.layout.oil.isdisjoint(near for at in level.plan.braziers for near in around(at))
