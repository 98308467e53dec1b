"""Sight, landmarks and becoming lost."""

from collections.abc import Iterable

from greenhack_tui.events.travel import BearingsTaken, Charted, GotLost
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Hex, hexes_apart, within
from greenhack_tui.rules.campaign import sea
from greenhack_tui.rules.campaign.land import ground
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

FARTHEST = 4
LOST_IN_A_STORM = 4
"""In six."""
EARTH_KEEPS = 5
"""On a d6, the Earth's gift undoes a roll to become lost."""


def in_sight(table: Table, at: Hex) -> list[Hex]:
    """The hexes seen from `at`. A storm hides everything; woods and fens hide all but mountains."""
    world = table.state.coast.world
    if sea.is_stormy(table):
        return [at]
    nearest = 2 if ground(table, at).hemmed else 1
    around = (to for to in within(at, FARTHEST) if to in world.terrain)
    return [to for to in around if to == at or max(nearest, hexes_apart(at, to)) <= ground(table, to).seen_from]


def sees_landmark(table: Table, at: Hex) -> bool:
    """Whether a landmark is in sight.

    From the sea, any land is one; and from the shore, whatever grows on it, the sea is.
    """
    world = table.state.coast.world
    if at in world.sea:
        return any(to in world.land for to in in_sight(table, at))
    return world.on_the_shore(at) or any(
        ground(table, to).landmark or to in world.paved or to in world.downstream or to in world.towns
        for to in in_sight(table, at)
    )


def lost_in_six(table: Table, at: Hex) -> int:
    """The chance in six of getting lost in a morning spent at that hex."""
    at_sea = at in table.state.coast.world.sea
    if at_sea and sea.is_stormy(table):
        chance = LOST_IN_A_STORM
    elif sees_landmark(table, at) or (at_sea and sea.has_navigator(table)):
        return 0
    else:
        chance = ground(table, at).lost
    return chance - bool(supplies.stock(table, "compass"))


@until_next_event
def lost_chance(table: Table, at: Hex) -> float:
    spared = D6.at_least(EARTH_KEEPS) if anyone_has(table, Perk.WAY_OUT) else 0
    return lost_in_six(table, at) / 6 * (1 - spared)


def take_bearings(table: Table) -> None:
    """Rolls for getting lost, once a day before the party moves. A lost party keeps one random heading all day."""
    coast = table.state.coast
    if coast.journey.bearings == table.state.day:
        return
    lost = coast.journey.lost
    if not lost and (chance := lost_in_six(table, coast.at)) and not table.roll_for(D6, chance + 1, "lost"):
        lost = not (anyone_has(table, Perk.WAY_OUT) and table.roll_for(D6, EARTH_KEEPS, "earth-knows"))
        if lost:
            table.emit(GotLost())
    table.emit(BearingsTaken(table.roll(D6, "astray", seen=False) - 1 if lost else None), seen=False)


def chart(table: Table, hexes: Iterable[Hex]) -> None:
    coast = table.state.coast
    if new := (set(hexes) & coast.world.terrain.keys()) - coast.charted:
        table.emit(Charted(tuple(sorted(new))), seen=False)
