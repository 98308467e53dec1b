"""Going into a dungeon, a lair or a wreck, and coming back to the hexes."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import RoomRestocked
from greenhack_tui.events.travel import SiteEntered, SiteLeft
from greenhack_tui.model.campaign import Visit
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Band, Level
from greenhack_tui.model.steps import Surface
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.boasts import deeds
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.campaign import creditor, leads, outdoor_maps
from greenhack_tui.referee.campaign.days import draw_water
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.inventory import looting, rearming
from greenhack_tui.rules.campaign import land, stores
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_DAYS_A_ROOM, _MOST_ROOMS = 20, 3
"""The days away for each further room of a level to be restocked, and the most rooms that are."""
_TORCHES = 6


def enter(table: Table, place: Place) -> None:
    assert place.site
    state = table.state
    visit, silver = state.coast.visits.get(place.id), leads.regrown(table, place)
    days = state.day - visit.day if visit else 0
    land.ease_off(table)
    stores.unload_treasure(table)
    if place.sort is not Sort.DUNGEON:
        _come_upon(table, place, days, silver)
        return
    draw_water(table)
    for tag, wanted in (("torch", _TORCHES), (supplies.FOOD, 2), (supplies.WATER, 1)):
        stores.draw_on(table, tag, wanted)
    table.emit(SiteEntered(place.site, days), seen=False)
    if days and not place.site.drawn:
        level_contents.restock(table, min(_MOST_ROOMS, 1 + days // _DAYS_A_ROOM), silver)
    delve_days.go_down(table)


def _come_upon(table: Table, place: Place, days: int, silver: int) -> None:
    assert place.site
    coast, haunt = table.state.coast, table.content.haunts[place.kind]
    fresh = (
        None
        if place.id in coast.visits
        else outdoor_maps.haunted(table, haunt, coast.world.terrain[place.at], place.id)
    )
    outdoor_maps.step_onto(table, place.site, fresh, days_away=days)
    table.emit(Noted("approached"))
    if silver:
        scatterer = outdoor_maps.scatterer_for(table, table.level)
        scatterer.used |= {each.at for each in table.level.features}
        band, members, hoard = outdoor_maps.tenants(scatterer, haunt, scatterer.treasure(silver))
        if holders := _holders(table.level):
            band, members = holders[0], ()
        table.emit(RoomRestocked(table.level.id, band, members, (), hoard), seen=False)
    meetings.look_for_company(table)


def _holders(level: Level) -> list[Band]:
    return [band for band in level.bands.values() if (band.stronghold or level.ground) and level.holds_out(band.id)]


def _is_held(table: Table) -> bool:
    """Whether a place is still held: a dungeon by the stronghold of its last level, and a haunt by its band."""
    return bool(_holders(deeds.world(table)[-1]))


def _is_cargo(item: Item) -> bool:
    """Whether the item is loaded without asking."""
    return bool(item.value) and not item.cursed


def _silver_left(table: Table) -> int:
    """The silver left in the place, not counting what is hidden, which no one talks of."""
    state, site = table.state, table.state.site
    undug = range(len(state.levels) + 1, len(site.tiers) + 1)
    hidden = {lying.item.id for level in state.levels.values() for lying in level.floor if lying.hidden}
    lying = sum(
        item.worth for level in state.levels.values() for item in deeds.out_there(level) if item.id not in hidden
    )
    return lying // COPPER_A_SILVER + sum(level_contents.silver_on(table.content, site, depth) for depth in undug)


def leave(table: Table) -> None:
    state, was_underground = table.state, underground(table)
    if not was_underground and not _is_held(table):
        stores.load_up(table, [each.item for each in table.level.floor if _is_cargo(each.item) and not each.discarded])
    delve_days.come_up(table)
    creditor.credit_the_seized(table)
    visit = Visit(state.day, _silver_left(table), _is_held(table)) if state.site.kept else None
    to = Situation.NAVAL if state.coast.battle else state.coast_phase
    table.emit(SiteLeft(to, visit, "surfaced" if was_underground else "moved-on"))
    if was_underground:
        stores.unload_treasure(table)
    rearming.rearm(table)


def linger(table: Table) -> bool:
    """Loots an outdoor map, and leaves it unless a feature or loot is left. Returns whether the party is leaving."""
    if not any(each.up for each in table.level.monsters.values()):
        looting.collect(table, lambda: looting.within_reach(table))
        left = [each.item for each in table.level.floor if not each.discarded and each.item.sound]
        if table.level.features or not all(map(_is_cargo, left)) or not stores.has_room_for(table, left):
            return False
    table.push(Surface())
    return True
