"""Advice in a campaign: in town, in the wilds and on the water."""

from collections.abc import Iterator
from itertools import islice

from greenhack_tui.actions.advice import memory
from greenhack_tui.actions.advice.picking import SAFE_TO_MEND, legal, of_variant
from greenhack_tui.actions.advice.purchases import purchases
from greenhack_tui.actions.campaign import route_notes, sighting, travelling
from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.campaign import Gait, Job
from greenhack_tui.model.content.campaign import Task
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import leads, routes, sightings
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.rules.campaign import land, sea, stores
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.table import Table

_A_LOAD = 2500
"""The most silver that one trip is reckoned to bring back."""
_THE_LAST_ACT = 6000
"""What ending the game counts for, in silver. It is less than a town that is needed."""
_WORTH_CARRYING_HOME = 300
"""The silver in treasure that is reason enough to go to a town."""
_COMFORTABLE = 200
"""The spare silver against which mounts and a boat are judged affordable."""
_A_PROMISE = 900
"""The silver that keeping one's word is reckoned at, once it cannot wait."""
_PRESSING = 8
"""The days before an instalment at which paying part of it is advised."""


def readiness(table: Table) -> int:
    """Returns the grade of danger that the party looks fit for, by the dungeons it has got the better of."""
    coast = table.state.coast
    beaten = [
        site.grade
        for key, visit in coast.visits.items()
        if (site := coast.world.place[key].site) and site.theme and visit.left * 2 < site.hoard
    ]
    return 1 + bool(beaten) + sum(beaten) // 5


def _needs_a_town(table: Table) -> bool:
    coast = table.state.coast
    loot = sum(item.worth for item in stores.treasure(table)) // COPPER_A_SILVER
    torches = len(light.spare_lights(table)) + sum(
        "torch" in table.kind(item).tags for item in coast.stored(*stores.travelling(table))
    )
    short = torches < 3 or not supplies.stock(table, supplies.FOOD) or len(table.heroes) < table.state.party_size
    short = short or not routes.has_skins(table)
    return not coast.town and (loot >= _WORTH_CARRYING_HOME or short or any(job.done for job in coast.jobs))


def _wage(table: Table, job: Job, place: Place, route: Route) -> int:
    """Returns what a job adds to going to its place by that route. It counts for more as its day nears."""
    kind = table.content.jobs[job.kind]
    task = Task.VISIT if job.stage else kind.task
    if task in (Task.HUNT, Task.SAIL) and not route.by_sea:
        return 0
    if task in (Task.FIND, Task.SURVEY) and not leads.is_lead(table, place):
        return 0
    if kind.ship:
        return 1000
    to_spare = job.due - table.state.day - route.nights
    is_pressing = kind.giver and to_spare >= 0 and (job.stage or kind.escort or kind.load or to_spare <= _PRESSING)
    return job.silver + (_A_PROMISE if is_pressing else 0)


def _asks_only_to_come(table: Table, job: Job) -> bool:
    return not job.done and (job.stage > 0 or table.content.jobs[job.kind].task in (Task.SEEK, Task.SAIL))


def _merit(table: Table, place: Place, route: Route) -> float:
    """Scores a place by the silver to be had for each day of the trip. Stranding the ship counts against it."""
    if memory.is_driven_from(table, place.id):
        return 0
    coast = table.state.coast
    stranding = coast.ship is not None and not route.by_sea and coast.ship.at not in coast.world.towns
    length = 4 + 2 * route.nights + (4 if stranding else 0) + 6 * route.lost
    wages = sum(_wage(table, job, place, route) for job in coast.jobs if job.place == place.id and not job.done)
    if place.site and place.site.drawn:
        return _THE_LAST_ACT / length if leads.is_lead(table, place) else 0
    if place.site and wages and any(_asks_only_to_come(table, job) for job in coast.jobs if job.place == place.id):
        return wages / length
    if place.site:
        worth = min(_A_LOAD, leads.worth(table, place)) if leads.is_lead(table, place) else 0
        return (worth + wages) / length / (1 << 2 * max(0, place.site.grade - readiness(table)))
    if place.sort is Sort.TOWN:
        return (wages + (10**4 if _needs_a_town(table) else 1)) / length
    return wages / length


def destinations(table: Table) -> list[Offer]:
    """Returns the best way to each place that there is a reason to go to, best first."""
    coast, best = table.state.coast, []
    if coast.journey.lost:
        return []
    for place in leads.known(table):
        if place.at == coast.at:
            continue
        if ways := [(_merit(table, place, route), offer) for route, offer in travelling.ways_to(table, place)]:
            best.append(max(ways, key=lambda way: way[0]))
    return [offer for merit, offer in sorted(best, key=lambda way: -way[0]) if merit]


def _is_worn(table: Table) -> bool:
    return any(each.hp < each.max_hp or each.strength_lost for each in table.heroes)


def _investments(table: Table) -> Iterator[tuple[str, str]]:
    """Yields (variant, content) for buying a mule, horses and a boat, once the party can spare the silver."""
    coast, spare = (
        table.state.coast,
        money.funds_in_silver(table) - table.state.debt.due_by(table.state.day + 15),
    )
    if spare > _COMFORTABLE // 4 and not any(each.hauls for each in land.mounts(table)):
        yield "buy", "mule"
    if (
        spare > _COMFORTABLE // 2
        and land.gait(table) is Gait.FOOT
        and not any(each.ridden for each in land.mounts(table))
    ):
        yield "buy-all", "riding-horse"
    if spare > 2 * _COMFORTABLE and not coast.ship:
        yield "buy", "boat"


def _can_pay_for(table: Table, offers: list[Offer]) -> bool:
    prices = ((offer.cost.silver or 0) * COPPER_A_SILVER + (offer.cost.copper or 0) for offer in offers)
    return sum(prices) <= money.funds(table)


def in_town(table: Table) -> Iterator[Offer]:
    state, payments = table.state, list(legal(table, "repay"))
    days_left = state.debt.instalments[0].day - state.day if state.debt.instalments else None
    yield from legal(table, "cash")
    yield from of_variant(payments, "all")
    yield from legal(table, "recruit", "pact", "mend")
    due = of_variant(payments, "due") if days_left is not None and days_left <= 2 * _PRESSING else []
    upkeep = [*legal(table, "outfit"), *of_variant(legal(table, "ship", "crew"), "repair", "enough")]
    # Paying frees the slots that coins took, so shopping before it would have to be done again.
    yield from (*due, *upkeep) if _can_pay_for(table, [*due, *upkeep]) else (*upkeep, *due)
    if not due and days_left is not None and days_left <= _PRESSING:
        yield from of_variant(payments, "most")
    wanted = set(_investments(table))
    yield from (offer for offer in legal(table, "mount", "ship") if (offer.variant, offer.content) in wanted)
    yield from purchases(table)
    if _is_worn(table) or (sea.is_stormy(table) and state.coast.at in state.coast.world.isle_at):
        yield from legal(table, "camp")
    if state.coast.journey.bound:
        yield from of_variant(legal(table, "journey"), "on")
    yield from destinations(table)
    yield from legal(table, "passage", "rumour", "camp")


def _is_worth_entering(table: Table, place: Place) -> bool:
    if not leads.is_lead(table, place) or memory.is_driven_from(table, place.id):
        return False
    return place.id not in table.state.coast.visits or not _needs_a_town(table)


def _upkeep(table: Table) -> Iterator[Offer]:
    yield from legal(table, "promote", "pact")
    yield from (offer for offer in legal(table, "mend") if offer.likelihood >= SAFE_TO_MEND)
    if any(each.hp * 3 <= each.max_hp * 2 for each in table.party):
        yield from legal(table, "rest")


def _finding_food(table: Table) -> Iterator[Offer]:
    """Yields scrounging or fishing, if a ration would end the party's fast and there is room for one."""
    if not table.state.coast.journey.hungry or stores.provisions(table, supplies.FOOD):
        return
    has_room = any(each.pack.free_slots > 0 for each in table.party) or stores.roomy(table, 1)
    if has_room and not routes.is_out_of_water(table):
        yield from legal(table, "scrounge")


def _finding_water(table: Table, onward: list[Offer]) -> Iterator[Offer]:
    """Yields the way to a drink, for a party that is going without or would be weakened before it found one."""
    if not routes.is_out_of_water(table):
        return
    coast, ahead = table.state.coast, of_variant(onward, "on") or destinations(table)
    dry = routes.thirsty_nights(table, ahead[0].route) if ahead and ahead[0].route else land.STARVES_FROM
    if not coast.journey.hungry and dry < land.STARVES_FROM:
        return
    if routes.has_skins(table):
        yield from _filling_skins(table, onward, dry)
    elif coast.journey.hungry and coast.journey.hungry + dry >= land.STARVES_FROM:
        # Water that cannot be carried away would only be left and come back to. Towns sell skins.
        towns = {town.id for town in coast.world.towns.values()}
        yield from islice((offer for offer in destinations(table) if offer.target in towns), 1)


def _filling_skins(table: Table, onward: list[Offer], dry: int) -> Iterator[Offer]:
    """Yields the ways to fill empty skins that are better than going on for `dry` nights without."""
    coast = table.state.coast
    for offer in of_variant(onward, "water"):
        is_near = offer.route and offer.route.nights < (dry if coast.at_sea else 1)
        if is_near and route_notes.Caution.STORM not in offer.cautions:
            yield offer
    if not coast.at_sea:
        yield from legal(table, "scrounge")
        # Tomorrow's scrounging is a better hope than a voyage that is sure to weaken the party.
        if coast.ship_here and dry >= land.STARVES_FROM:
            yield from legal(table, "camp")


def _sheltering(table: Table, onward: list[Offer]) -> Iterator[Offer]:
    """Yields the way to sit out a storm: make for the shore, or camp beside the ship."""
    coast = table.state.coast
    if coast.at_sea:
        yield from of_variant(onward, "shelter")
    elif coast.ship_here:
        way = of_variant(onward, "on") or destinations(table)
        if not way or way[0].warning:
            yield from legal(table, "camp")


def _entering(table: Table, place: Place) -> Iterator[Offer]:
    """Yields the offer to enter a place, after a night's camp if the party needs one or has been in today."""
    state, coast = table.state, table.state.coast
    if (_is_worn(table) and not coast.journey.hungry) or (state.is_night and place.kind):
        yield from legal(table, "camp")
    if place.id not in coast.visits or coast.visits[place.id].day < state.day:
        yield from legal(table, "visit")
    else:
        yield from legal(table, "camp")


def in_the_wilds(table: Table) -> Iterator[Offer]:
    coast = table.state.coast
    yield from _upkeep(table)
    onward = list(islice(legal(table, "journey"), 3))
    is_rough = sea.is_stormy(table) or coast.weather.storm_tomorrow
    if is_rough and coast.at_sea:
        yield from _sheltering(table, onward)
    yield from _finding_water(table, onward)
    yield from _finding_food(table)
    yield from legal(table, "orient", "wander")
    if is_rough and not coast.at_sea:
        yield from _sheltering(table, onward)
    if coast.here and _is_worth_entering(table, coast.here):
        yield from _entering(table, coast.here)
    yield from of_variant(onward, "on")
    yield from legal(table, "dig")
    yield from destinations(table)
    yield from of_variant(onward, "ship", "shelter")
    yield from legal(table, "passage", "visit", "camp")


def at_a_sighting(table: Table) -> Iterator[Offer]:
    """Ranks a sighting's offers. What commits the party to nothing comes first, unless it is hunting this stranger."""
    if sightings.hunting(table):
        yield from legal(table, "engage")
    yield from legal(table, "sail-on", "hail", "deal", "evade", "tribute", "land", "engage")


def in_a_battle(table: Table) -> Iterator[Offer]:
    stranger = table.state.coast.stranger
    bold = (
        stranger is not None
        and stranger.ship is not None
        and bool(stranger.ship.kind)
        and (stranger.fleeing or sighting.outlook(table) is not Danger.DEADLY)
    )
    helm = list(legal(table, "helm"))
    yield from legal(table, "save", "douse")
    if bold:
        yield from legal(table, "board")
    yield from of_variant(helm, "close" if bold else "flee")
    yield from legal(table, "loose", "hold", "board")
    yield from helm
    yield from legal(table, "strike")
