"""The conditions of a scene that are about a campaign's journey: weather, stores, animals, and what lies ahead."""

from collections.abc import Callable, Mapping

from greenhack_tui.model.campaign import Wind
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.story import Fate
from greenhack_tui.model.world import Place
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

STORM_COMING, ANY, RIDDEN = "storm-coming", "any", "ridden"
WEATHERS = (*Wind, STORM_COMING)
PLACES = ("country", "river", "shore")
_NO_INSTALMENT = 999
"""Days."""


def places(table: Table) -> set[str]:
    """Returns which of `PLACES` the party is at. The country is land outside a town, off any map."""
    coast = table.state.coast
    if coast.town or coast.at_sea or on_map(table):
        return set()
    on_a_river = coast.at in coast.world.downstream
    holds = {
        "country": not (on_a_river and coast.journey.afloat),
        "river": on_a_river,
        "shore": coast.world.on_the_shore(coast.at),
    }
    return {place for place in PLACES if holds[place]}


def animals(table: Table, name: str) -> list[str]:
    """Lists the party's animals of a kind, those that are `ridden`, or `any` that is not a vehicle."""
    kinds, coast = table.content.mounts, table.state.campaign
    return [
        each
        for each in (coast.mounts if coast else ())
        if each == name or (name == ANY and not kinds[each].hauled) or (name == RIDDEN and kinds[each].ridden)
    ]


def stores_of(table: Table, tag: str) -> int:
    """Counts the goods with a tag in the packs, the baggage and the hold. It is 0 outside a campaign."""
    return stores.provisions(table, tag) if table.state.campaign else 0


def fallen(table: Table) -> list[Character]:
    return [each for each in table.state.characters.values() if each.standing is Standing.DEAD and not each.hire]


def masters_slain(table: Table) -> list[str]:
    slain = [person for person, fate in table.state.story.fates.items() if fate is Fate.SLAIN]
    masters = {each.person for each in table.content.masters.values()} if slain else set()
    return [person for person in slain if person in masters]


def hexes_ahead(table: Table) -> int:
    """Returns how far off the journey's end is in a straight line, or 0 if the party is lost or bound nowhere."""
    coast = table.state.campaign
    if not coast or coast.journey.lost or not coast.journey.bound:
        return 0
    return hexes_apart(coast.at, coast.journey.bound)


def hexes_to_go(table: Table) -> int:
    """Returns the length of the rest of the journey by its route, or `hexes_ahead` if none is charted."""
    if not (straight := hexes_ahead(table)):
        return 0
    from greenhack_tui.rules.campaign.paths import legs_to

    journey = table.state.coast.journey
    assert journey.bound
    legs = legs_to(table, journey.bound, by_sea=journey.by_sea) or legs_to(table, journey.bound, by_sea=False)
    return len(legs) or straight


def days_to_pay(table: Table) -> int:
    """Returns the days until the next instalment falls due. It is negative for one that is late."""
    instalments = table.state.debt.instalments
    return instalments[0].day - table.state.day if instalments else _NO_INSTALMENT


def _journeys_end(table: Table) -> Place | None:
    coast = table.state.campaign
    return coast.world.place_at.get(coast.journey.bound) if coast and coast.journey.bound else None


def destination(table: Table) -> str:
    place = _journeys_end(table)
    return place.name if place and place.id in table.state.coast.known else "where you are going"


def _is_bound_for(table: Table, sort: str) -> bool:
    place = _journeys_end(table)
    return place is not None and place.sort == sort


def _has_weather(table: Table, name: str) -> bool:
    coast = table.state.campaign
    return coast is not None and (coast.weather.storm_tomorrow if name == STORM_COMING else coast.weather.wind == name)


CONDITIONS: Mapping[str, Callable[[Table, str], int]] = {
    "weather": _has_weather,
    "stores": stores_of,
    "mount": lambda table, name: len(animals(table, name)),
    "bound": _is_bound_for,
    "ahead": lambda table, name: hexes_ahead(table),
    "due": lambda table, name: days_to_pay(table),
    "hungry": lambda table, name: table.state.coast.journey.hungry if table.state.campaign else 0,
    "lost": lambda table, name: bool(table.state.campaign and table.state.coast.journey.lost),
    "fallen": lambda table, name: len(fallen(table)),
    "masters": lambda table, name: len(masters_slain(table)),
}
FACTS_IN_TEXT: Mapping[str, Callable[[Table], object]] = {
    "destination": destination,
    "ahead": hexes_to_go,
    "due": days_to_pay,
    "fallen": lambda table: next((each.name for each in reversed(fallen(table))), "the dead"),
    "slain": lambda table: next((table.content.people[each].name for each in masters_slain(table)[-1:]), "the dead"),
}
