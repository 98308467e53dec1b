"""Which of a campaign's offers most deserve the player's eye, best first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from greenhack_tui.actions.advice import memory
from greenhack_tui.actions.campaign import sighting, travelling
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.content.campaign import Task
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import leads, markets, sightings
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.rules.campaign import land, sea, stores
from greenhack_tui.rules.dungeon import light, rest
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.table import Table

Legal = Callable[..., Iterator[Offer]]
"""The legal offers of these kinds."""
SAFE_TO_MEND = 0.65
"""There is one try at mending. At worse odds than these it is better kept for a toolbox, a camp or a town."""
_A_LOAD = 2500
"""The most silver that one trip is reckoned to bring back."""
_WORTH_CARRYING_HOME, _COMFORTABLE, _PRESSING = 300, 200, 8
"""Silver, silver and days."""


def readiness(table: Table) -> int:
    """The grade of danger that the party looks fit for, by the dungeons it has got the better of."""
    coast = table.state.coast
    beaten = [
        site.grade
        for key, visit in coast.visits.items()
        if (site := coast.world.place[key].site) and site.theme and visit.left * 2 < site.hoard
    ]
    return 1 + bool(beaten) + sum(beaten) // 5


def _needs_a_town(table: Table) -> bool:
    coast = table.state.coast
    loot = sum(item.worth for item in markets.treasure(table)) // COPPER_A_SILVER
    torches = len(light.spare_lights(table)) + sum(
        "torch" in table.kind(item).tags for item in coast.stored(*stores.travelling(table))
    )
    short = torches < 3 or not supplies.stock(table, supplies.FOOD) or len(table.heroes) < table.state.party_size
    return not coast.town and (loot >= _WORTH_CARRYING_HOME or short or any(job.done for job in coast.jobs))


def _merit(table: Table, place: Place, route: Route) -> float:
    """What is to be had there for each day of getting to it and back. The ship is not left on a beach lightly."""
    if memory.is_driven_from(table, place.id):
        return 0
    coast = table.state.coast
    stranding = coast.ship is not None and not route.by_sea and coast.ship.at not in coast.world.towns
    length = 4 + 2 * route.nights + 4 * stranding + 6 * route.lost
    wages = sum(
        job.silver or 1000
        for job in coast.jobs
        if job.place == place.id
        and not job.done
        and (route.by_sea or table.content.jobs[job.kind].task is not Task.HUNT)
    )
    if place.site:
        worth = min(_A_LOAD, leads.worth(table, place)) * leads.is_lead(table, place)
        return (worth + wages) / length / (1 << 2 * max(0, place.site.grade - readiness(table)))
    return (wages + (place.sort is Sort.TOWN) * (10**4 if _needs_a_town(table) else 1)) / length


def destinations(table: Table) -> list[Offer]:
    """The best way to each place that there is a reason to go to."""
    coast, best = table.state.coast, []
    for place in () if coast.journey.lost else leads.known(table):
        ways = (
            [(_merit(table, place, route), offer) for route, offer in travelling.ways_to(table, place)]
            if place.at != coast.at
            else []
        )
        best += [max(ways, key=lambda way: way[0])] if ways else []
    return [offer for merit, offer in sorted(best, key=lambda way: -way[0]) if merit]


def _is_worn(table: Table) -> bool:
    return any(each.hp < each.max_hp or each.strength_lost for each in table.heroes)


def _named(offers: Iterable[Offer], *ids: str) -> list[Offer]:
    return [offer for offer in offers if offer.id in ids]


def _investments(table: Table) -> Iterator[str]:
    """A mule, horses and a boat, as the party comes to be able to spare the silver."""
    coast, spare = (
        table.state.coast,
        money.funds(table) // COPPER_A_SILVER - table.state.debt.due_by(table.state.day + 15),
    )
    if spare > _COMFORTABLE // 4 and not any(each.hauls for each in land.mounts(table)):
        yield "mount buy mule"
    if (
        spare > _COMFORTABLE // 2
        and land.gait(table) is Gait.FOOT
        and not any(each.ridden for each in land.mounts(table))
    ):
        yield "mount buy riding-horse all"
    if spare > 2 * _COMFORTABLE and not coast.ship:
        yield "ship buy boat"


def in_town(table: Table, legal: Legal) -> Iterator[Offer]:
    state, payments = table.state, list(legal("repay"))
    days_left = state.debt.instalments[0].day - state.day if state.debt.instalments else None
    yield from legal("cash")
    yield from _named(payments, "repay all")
    yield from legal("recruit", "pact", "mend", "outfit")
    yield from _named(legal("ship", "crew"), "ship repair", "crew enough")
    if days_left is not None and days_left <= 2 * _PRESSING:
        yield from _named(payments, "repay due") or _named(payments, "repay most") * (days_left <= _PRESSING)
    yield from _named(legal("mount", "ship"), *_investments(table))
    if _is_worn(table) or (sea.is_stormy(table) and state.coast.at in state.coast.world.isle_at):
        yield from legal("camp")
    yield from _named(legal("journey"), "journey on") if state.coast.journey.bound else ()
    yield from destinations(table)
    yield from legal("passage", "rumour", "camp")


def _is_worth_entering(table: Table, place: Place) -> bool:
    if not leads.is_lead(table, place) or memory.is_driven_from(table, place.id):
        return False
    return place.id not in table.state.coast.visits or not _needs_a_town(table)


def in_the_wilds(table: Table, legal: Legal) -> Iterator[Offer]:
    coast, place = table.state.coast, table.state.coast.here
    stormy = sea.is_stormy(table) or coast.weather.storm_tomorrow
    yield from legal("promote", "pact")
    yield from (offer for offer in legal("mend") if offer.likelihood >= SAFE_TO_MEND)
    yield from (legal("rest") if any(each.hp * 3 <= each.max_hp * 2 for each in table.party) else ())
    yield from legal("scrounge") if coast.journey.hungry and rest.lacking(table) else ()
    yield from legal("orient", "wander")
    onward = list(islice(legal("journey"), 3))
    if stormy and coast.at_sea:
        yield from _named(onward, "journey shelter")
    elif (
        stormy
        and coast.ship_here
        and (not (way := _named(onward, "journey on") or destinations(table)) or way[0].warning)
    ):
        yield from legal("camp")
    if place and _is_worth_entering(table, place):
        yield from (
            legal("camp")
            if (_is_worn(table) and not coast.journey.hungry) or (table.state.is_night and place.kind)
            else ()
        )
        yield from (
            legal("visit")
            if place.id not in coast.visits or coast.visits[place.id].day < table.state.day
            else legal("camp")
        )
    yield from _named(onward, "journey on")
    yield from legal("dig")
    yield from destinations(table)
    yield from _named(onward, "journey ship", "journey shelter")
    yield from legal("passage", "visit", "camp")


def at_a_sighting(table: Table, legal: Legal) -> Iterator[Offer]:
    """What commits the party to nothing comes first."""
    hunting = bool(sightings.hunting(table))
    yield from legal(
        *["engage"] * hunting, "sail-on", "hail", "deal", "evade", "tribute", "land", *["engage"] * (not hunting)
    )


def in_a_battle(table: Table, legal: Legal) -> Iterator[Offer]:
    stranger = table.state.coast.stranger
    bold = (
        stranger is not None
        and stranger.ship is not None
        and bool(stranger.ship.kind)
        and (stranger.fleeing or sighting.outlook(table) != "deadly")
    )
    helm = list(legal("helm"))
    offers = [
        *legal("save", "douse"),
        *(legal("board") if bold else ()),
        *_named(helm, "helm close" if bold else "helm flee"),
        *legal("loose", "hold", "board"),
        *helm,
        *legal("strike"),
    ]
    yield from {offer.id: offer for offer in offers}.values()
