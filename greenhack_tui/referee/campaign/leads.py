"""The places that the party knows of, what they are said to hold, and which are worth a trip."""

from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.rules.campaign import plots, sea
from greenhack_tui.table.table import Table

_WORTH_A_TRIP = 150
_RESETTLED, _DAYS_TO_REFILL, _REFILLS_TO = 10, 250, 0.4
"""Days away before any treasure comes back; for all of it to, at the rate it does; and the share at which it stops."""


def danger(table: Table, place: Place) -> str:
    return table.content.campaign.grades[place.site.grade - 1].danger if place.site else ""


def regrown(table: Table, place: Place) -> int:
    """The silver that has come back since the party left."""
    visit = table.state.coast.visits.get(place.id)
    if not visit or not place.site or place.site.drawn or (days := table.state.day - visit.day) < _RESETTLED:
        return 0
    return max(0, min(place.site.hoard * days // _DAYS_TO_REFILL, round(place.site.hoard * _REFILLS_TO) - visit.left))


def worth(table: Table, place: Place) -> int:
    """The silver that a place is rumoured to hold, to the nearest fifty."""
    visit = table.state.coast.visits.get(place.id)
    silver = 0 if not place.site else visit.left + regrown(table, place) if visit else place.site.hoard
    return round(silver / 50) * 50


def is_lead(table: Table, place: Place) -> bool:
    """Whether a place is worth a trip: for its silver, or if it is the last act's, to end the game there."""
    if place.site and place.site.drawn:
        return plots.can_end(table)
    return place.site is not None and worth(table, place) >= max(_WORTH_A_TRIP, place.site.hoard // 4)


def known(table: Table) -> list[Place]:
    coast = table.state.coast
    return [coast.world.place[each] for each in coast.known]


def leads(table: Table) -> list[Place]:
    """The known places that are worth a trip, nearest first."""
    found = [place for place in known(table) if is_lead(table, place)]
    return sorted(found, key=lambda place: hexes_apart(table.state.coast.at, place.at))


def about(table: Table, place: Place) -> str:
    """The description of a place, as rumour gives it."""
    content, isle = table.content, table.state.coast.world.isle_at.get(place.at)
    where = f" It is on {isle.name}, {'beyond the open sea' if isle.far else 'a boat ride out'}." if isle else ""
    if place.sort is Sort.TOWN:
        return f"{capitalized(content.markets[place.kind].name)}.{where}"
    if not place.site:
        return f"Pacts with {content.gods[place.god].name} are made there, and rites can be had.{where}"
    levels = len(place.site.tiers)
    what = content.haunts[place.kind].text if place.kind else f"{plural(levels, 'level')}."
    if place.site.drawn:
        what = content.dungeons[place.site.drawn].text
    return f"{what} {prospects(table, place)}{where}"


def prospects(table: Table, place: Place) -> str:
    silver = f"loot about {worth(table, place)} s" if worth(table, place) else "nothing left"
    return f"Danger {danger(table, place)}, {silver}." if place.site else ""


def within_reach(table: Table, place: Place) -> bool:
    """Whether the party can get there with the ship it has. There is always a passage back to the mainland."""
    coast = table.state.coast
    isle, here = coast.world.isle_at.get(place.at), coast.world.isle_at.get(coast.at)
    if not isle or isle == here:
        return True
    if not coast.ship:
        return False
    kind = sea.kind_of(table, coast.ship)
    return (kind.deep or not isle.far) and (kind.beached or any(at in coast.world.towns for at in isle.hexes))
