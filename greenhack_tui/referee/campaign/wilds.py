"""Encounter rolls on a journey, and what they bring on land."""

from collections.abc import Sequence

from greenhack_tui.events.dungeon import FeatureSeen
from greenhack_tui.events.encounters import CompanyDrawn
from greenhack_tui.events.travel import HoursSpent, WatchKept
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import D6, Dice
from greenhack_tui.model.places import Band, Level
from greenhack_tui.model.sites import Site
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS
from greenhack_tui.model.words import the
from greenhack_tui.referee.campaign import outdoor_maps, sightings
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.rules.campaign import land, sea
from greenhack_tui.table.table import Table

QUIET_ROLL = 2
ROAD = "road"
_SMALL_HOURS = 4 * HOUR_SECONDS
_WAYSIDE = Dice(4, 20)
"""Silver, in something found by the way."""


def watch_now(table: Table, *, night: bool) -> int:
    return 2 * (table.state.day - 1) + night


def is_kept(table: Table, *, night: bool) -> bool:
    return table.state.coast.journey.watch >= watch_now(table, night=night)


def keep_watch(table: Table, *, night: bool) -> bool:
    """Rolls for an encounter, every twelve hours on land and once a day afloat. Whether something came of it."""
    coast, water = table.state.coast, sea.water(table)
    if coast.town or is_kept(table, night=night) or (water and night):
        return False
    table.emit(WatchKept(watch_now(table, night=night)), seen=False)
    if table.roll_for(D6, QUIET_ROLL, "night-encounter" if night else "travel-encounter"):
        return False
    if water:
        return sightings.roll(table, water)
    if night:
        table.emit(HoursSpent(min(_SMALL_HOURS, -table.state.clock % DAY_SECONDS // 2), "watching"), seen=False)
    return _meet(table, night=night)


def _meet(table: Table, *, night: bool) -> bool:
    coast = table.state.coast
    meets = table.content.terrains[ROAD].table if coast.at in coast.world.paved else land.ground(table, coast.at).table
    meet = meets[table.roll(Dice(1, len(meets)), "encounter-table", seen=False) - 1]
    # A party in camp comes upon nothing, so what it meets must come to it.
    while night and meet.feature and not all(each.feature for each in meets):
        meet = meets[table.roll(Dice(1, len(meets)), "encounter-table", seen=False) - 1]
    level = outdoor_maps.open_ground(table, coast.world.terrain[coast.at], campfire=night)
    leader = (night and meet.by_night) or meet.leader
    scatterer = outdoor_maps.scatterer_for(table, level, [leader])
    if meet.feature:
        silver = table.roll(_WAYSIDE, "wayside", seen=False) * table.content.features[meet.feature].treasure
        near = (outdoor_maps.ARRIVAL[0] + 4, outdoor_maps.ARRIVAL[1])
        outdoor_maps.step_onto(
            table,
            _site(table),
            outdoor_maps.with_feature(level, scatterer, meet.feature, scatterer.treasure(silver), near),
        )
        table.emit(FeatureSeen(meet.feature))
    else:
        fall_in_with(table, level, *scatterer.muster.band(scatterer.muster.within(meet.budget), None))
    return True


def _site(table: Table) -> Site:
    coast = table.state.coast
    return outdoor_maps.passing(f"outside {coast.town.name}" if coast.town else the(land.ground(table, coast.at).name))


def fall_in_with(table: Table, level: Level, band: Band, members: Sequence[Monster]) -> None:
    """Meets a band in the open. Surprise and distance are as underground."""
    outdoor_maps.step_onto(table, _site(table), outdoor_maps.with_band(level, band, members))
    table.emit(CompanyDrawn(), seen=False)
    meetings.look_for_company(table)
