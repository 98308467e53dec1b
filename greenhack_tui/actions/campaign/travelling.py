"""Offers to go somewhere on the coast, and to choose how."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import partial
from itertools import groupby

from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, all_true, percent
from greenhack_tui.events.sea import PortageChanged, RigChanged
from greenhack_tui.events.travel import GallopBegan
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.dice import D6
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.hexes import HEADINGS, Hex, in_hexes, ring
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.camp import outfitting
from greenhack_tui.referee.campaign import (
    creditor,
    journeys,
    leads,
    routes,
    shipping,
    sightings,
    sites,
)
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.rules.campaign import hulls, land, paths, sea, stores
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table

_LONGEST_DETOUR = 2
"""The most extra hexes that a route may walk in order to go by ship."""
_HOW: Mapping[Gait, str] = {
    Gait.FOOT: "on foot",
    Gait.WAGON: "by wagon",
    Gait.HORSEBACK: "on horseback",
    Gait.RIDDEN_TO_DEATH: "riding the horses to death",
    Gait.BURDENED: "with a load to carry",
}


class Caution(StrEnum):
    """What the warning of a journey is about."""

    NO_ROOM = "no-room"
    STORM = "storm"
    PAYMENT_DUE = "payment-due"
    NO_FOOD = "no-food"
    NO_WATER = "no-water"


def _length(table: Table, route: Route) -> str:
    """Counts a route's hexes stretch by stretch, and says where the ship is joined or left."""
    stretches = [(afloat, len(list(legs))) for afloat, legs in groupby(route.legs, lambda leg: leg.afloat)]
    parts = [f"{count} {'by water' if afloat else _HOW[land.gait(table)]}" for afloat, count in stretches]
    if route.by_sea and not route.legs[0].afloat:
        parts[0] += " to the ship"
    left = (
        f" The ship is left {in_hexes(stretches[-1][1])} short." if route.by_sea and not route.legs[-1].afloat else ""
    )
    return f"Hexes: {', '.join(parts)}.{left}"


def _daily_wages(table: Table, route: Route) -> int:
    coast = table.state.coast
    wages = sum(hirelings.day_rate(table, each.hire.kind) for each in hirelings.hired(table) if each.hire)
    if coast.ship and (route.by_sea or coast.ship.at not in coast.world.towns):
        wages += sea.wages(table, coast.ship)
    return wages


def _detail(table: Table, route: Route) -> str:
    """Describes a route's length, supplies and risks."""
    coast, debt, today = table.state.coast, table.state.debt, table.state.day
    said = [_length(table, route)]
    if route.lost:
        said.append(f"Lost {percent(route.lost)}.")
    if route.nights:
        food, water = routes.food_lasts(table, route), routes.water_lasts(table, route)
        said.append(f"Food lasts {percent(food)}, water {percent(water)}.")
    if wages := _daily_wages(table, route) * route.nights:
        said.append(f"Wages {wages} s.")
    if route.inn:
        said.append(f"Inn {route.inn} s.")
    if debt.instalments and debt.due and today <= debt.instalments[0].day < today + route.nights:
        said.append("A payment falls due.")
    if coast.ship_here and not route.by_sea and not coast.town and not coast.journey.portage:
        said.append("The ship stays.")
    return " ".join(said)


def _warnings(table: Table, route: Route) -> list[tuple[Caution, str]]:
    """Lists what the party should know before it sets out, each with its sentence."""
    coast, warnings = table.state.coast, []
    if coast.town and (no_room := outfitting.no_room_warning(table)):
        warnings.append((Caution.NO_ROOM, no_room))
    if route.sea_days and not coast.at_sea and route.legs[0].afloat:
        if sea.is_stormy(table):
            odds = f"{plural(hulls.stays_upright(table) - 1, 'time')} in 10"
            warnings.append((Caution.STORM, f"A storm is blowing. Each day at sea in it, she capsizes {odds}."))
        if route.sea_days > 1 and coast.weather.storm_tomorrow:
            warnings.append((Caution.STORM, "A storm is coming tomorrow, and would find you at sea."))
    if creditor.could_pay_before(table, table.state.day + route.nights):
        due = table.state.debt.due
        warnings.append((Caution.PAYMENT_DUE, f"{due} s falls due on the way, and you could pay it here."))
    if route.meals and coast.town and not stores.provisions(table, supplies.FOOD):
        warnings.append((Caution.NO_FOOD, "The party has no food."))
    if nights := routes.thirsty_nights(table, route):
        span = "a night" if nights == 1 else f"{nights} nights"
        harm = "From the third night without, everyone loses 1 Strength a day."
        warnings.append((Caution.NO_WATER, f"The party has no water, and will find none for {span}. {harm}"))
    return warnings


def _hexes(route: Route | None) -> frozenset[Hex]:
    return frozenset(leg.to for leg in route.legs) if route else frozenset()


def _going(table: Table, id: str, variant: str, label: str, route: Route, target: str | None = None) -> Offer:
    warnings = _warnings(table, route)
    return Offer(
        id,
        label,
        partial(journeys.set_out, table, route),
        Cost(nights=route.nights),
        route.quiet,
        _detail(table, route),
        warning=" ".join(text for _, text in warnings),
        cautions=tuple(caution for caution, _ in warnings),
        variant=variant,
        target=target,
        route=route,
        area=partial(_hexes, route),
    )


def _ways(table: Table, to: Hex) -> Iterator[tuple[str, Route]]:
    """Yields the routes to a hex by land and by sea. A sea route that means much more walking is left out."""
    overland = routes.route(table, to, by_sea=False)
    afloat = routes.route(table, to, by_sea=True) if table.state.coast.ship else None
    if overland:
        yield "land", overland
    if afloat and not (overland and sum(not leg.afloat for leg in afloat.legs) > len(overland.legs) + _LONGEST_DETOUR):
        yield "sea", afloat


def _verb(table: Table, route: Route) -> str:
    riding = land.gait(table) in (Gait.HORSEBACK, Gait.RIDDEN_TO_DEATH)
    return "Sail" if route.by_sea else "Ride" if riding else "March"


def _why_no_way(table: Table, place: Place) -> str:
    coast = table.state.coast
    isle = coast.world.isle_at.get(place.at)
    if isle == coast.world.isle_at.get(coast.at) and not coast.at_sea:
        return "No charted way leads there."
    if isle and isle.far and coast.ship and not sea.kind_of(table, coast.ship).deep:
        return "It is over the open sea, which takes a longship or a knarr."
    return f"It is over the water. {paths.why_not_sail(table) or 'She has no charted way to a landing there.'}"


def ways_to(table: Table, place: Place) -> Iterator[tuple[Route, Offer]]:
    if place.at not in table.state.coast.charted:
        return
    for mode, route in _ways(table, place.at):
        yield (
            route,
            _going(
                table, f"journey {place.id} {mode}", mode, f"{_verb(table, route)} to {place.name}", route, place.id
            ),
        )


def _to_a_place(table: Table, place: Place) -> Offers:
    ways = [offer for _, offer in ways_to(table, place)]
    yield from ways
    if not ways:
        yield Offer(
            f"journey {place.id}",
            f"Go to {place.name}",
            lambda: None,
            refusal=_why_no_way(table, place),
            target=place.id,
        )


def journey(table: Table) -> Offers:
    coast = table.state.coast
    if coast.journey.lost:
        return
    bound = coast.journey.bound
    if bound and (
        route := routes.route(table, bound, by_sea=coast.journey.by_sea) or routes.route(table, bound, by_sea=False)
    ):
        place = coast.world.place_at.get(bound)
        where = f" to {place.name}" if place and place.id in coast.known else ""
        yield _going(table, "journey on", "on", f"Carry on{where}", route)
    if coast.at_sea and (route := routes.shelter(table)):
        yield _going(table, "journey shelter", "shelter", "Make for the nearest shore", route)
    if routes.is_out_of_water(table) and (route := routes.to_water(table)):
        yield _going(table, "journey water", "water", "Make for fresh water", route)
    if coast.ship and (route := routes.route(table, coast.ship.at, by_sea=False)):
        yield _going(table, "journey ship", "ship", f"Go back to {hulls.title(coast.ship)}", route)
    for place in leads.known(table):
        if place.at != coast.at:
            yield from _to_a_place(table, place)


def trek(table: Table) -> Offers:
    """Offers a journey to any hex that the player picks. The default is the nearest that there is a way to."""
    coast = table.state.coast
    if coast.journey.lost:
        return
    for mode in ("land", "sea"):
        plan = partial(routes.route, table, by_sea=mode == "sea")
        nearby = ring(coast.ship.at) if mode == "sea" and coast.ship else ring(coast.at)
        if near := next((at for at in nearby if at in coast.charted and plan(at)), None):
            yield _trek(table, mode, plan, near)


def _trek(table: Table, mode: str, plan: Callable[[Hex], Route | None], near: Hex) -> Offer:
    def planned(to: Hex) -> Route | None:
        return plan(to) if to in table.state.coast.world.terrain else None

    def go(to: Hex) -> None:
        if not (route := planned(to)):
            raise Refusal(f"There is no charted way to that hex by {mode}.")
        journeys.set_out(table, route)

    def fitted(to: Hex) -> Offer | None:
        route = planned(to)
        return _going(table, f"trek {mode}", mode, f"{_verb(table, route)} there", route) if route else None

    return Offer(
        f"trek {mode}",
        f"Go to a hex, by {mode}",
        go,
        params={"to": Param(Takes.SQUARE, near)},
        fitted=fitted,
        variant=mode,
    )


def march(table: Table) -> Offers:
    """Offers a move of one hex each way, charted or not. Unseen ground is tried on foot, or at sea by ship."""
    coast = table.state.coast
    if coast.journey.lost:
        return
    for heading, to in zip(HEADINGS, ring(coast.at), strict=True):
        aboard = coast.ship_here is not None and not paths.why_not_sail(table)
        legs = [paths.Leg(to, afloat) for afloat in ((True, False) if aboard else (False,))]
        leg = next((leg for leg in legs if paths.seconds(table, coast.at, leg)), None)
        if leg:
            route = routes.reckoned(table, [leg])
            offer = _going(table, f"march {heading}", heading, f"{_verb(table, route)} {heading}", route)
            # What a hex that has not been seen will cost is not known.
            yield (
                offer
                if to in coast.charted
                else evolve(offer, cost=FREE, chance=None, route=None, detail="It is not on the chart.")
            )
        else:
            refusal = (
                "The chart ends there."
                if to not in coast.world.terrain
                else "She cannot go there."
                if aboard
                else "That is the sea."
            )
            yield Offer(f"march {heading}", f"Go {heading}", lambda: None, refusal=refusal, variant=heading)


def wander(table: Table) -> Offers:
    if table.state.coast.journey.lost:
        detail = "You go in one random direction all day, and stop when you see a landmark."
        yield Offer(
            "wander",
            "Press on, and look for a landmark",
            partial(journeys.wander, table),
            Cost(note="a day"),
            detail=detail,
        )


def visit(table: Table) -> Offers:
    place = table.state.coast.here
    if not place or not place.site:
        return
    below = place.sort is Sort.DUNGEON
    torches = light.spare_lights(table) or stores.provisions(table, "torch")
    cramped = [f"{each.name} has more coins than room." for each in table.party if each.pack.free_slots < 0]
    warnings = {"The party has no light.": below and not torches, "It is night.": not below and table.state.is_dark}
    yield Offer(
        "visit",
        f"Go down into {place.name}" if below else f"Approach {place.name}",
        partial(sites.enter, table, place),
        detail=" ".join([leads.about(table, place), *cramped[:1]]),
        warning=all_true(warnings),
    )


def gait(table: Table) -> Offers:
    now = land.gait(table)
    if table.state.coast.journey.galloping:
        warning = "The horses will be good for nothing." if table.state.coast.journey.galloped else ""
        yield Offer("gait easy", "Ease off", partial(land.ease_off, table), warning=warning, variant="easy")
    elif now is Gait.HORSEBACK and not table.state.coast.at_sea:
        detail = (
            "6 hexes a day. The odds shown are that a horse lives through one day; "
            "those that do are useless at the journey's end."
        )
        yield Offer(
            "gait death",
            "Ride the horses to death",
            partial(table.emit, GallopBegan()),
            FREE,
            D6.at_least(land.HORSE_LIVES),
            detail,
            variant="death",
        )


def rig(table: Table) -> Offers:
    coast = table.state.coast
    if (ship := coast.ship_here) and (kind := sea.kind_of(table, ship)).sails and kind.oars:
        if coast.journey.rowing:
            yield Offer(
                "rig sails",
                "Raise the sail",
                partial(table.emit, RigChanged("sails")),
                detail="A following wind adds up to 3 hexes a day.",
                variant="sails",
            )
        else:
            detail = (
                "The wind is no help, but she is hard to see: "
                f"+{sightings.SAILS_DOWN} to slipping away from other ships."
            )
            yield Offer(
                "rig oars",
                "Drop the sail, and row",
                partial(table.emit, RigChanged("oars")),
                detail=detail,
                variant="oars",
            )


def portage(table: Table) -> Offers:
    coast = table.state.coast
    if not (ship := coast.ship_here) or coast.at_sea or not sea.kind_of(table, ship).carried:
        return
    if coast.journey.portage:
        yield Offer(
            "portage down",
            f"Set {hulls.title(ship)} down",
            partial(table.emit, PortageChanged("set-down")),
            variant="down",
        )
    else:
        run = partial(table.emit, PortageChanged("lifted"))
        yield Offer(
            "portage up",
            f"Carry {hulls.title(ship)}",
            run,
            detail="She goes overland with the party, at one hex a day.",
            variant="up",
        )


def passage(table: Table) -> Offers:
    if not table.state.coast.journey.lost and (home := shipping.passage_home(table)):
        port, length = home
        in_port = table.state.coast.town is not None
        yield Offer(
            "passage",
            f"Take passage to {port.name}" if in_port else f"Signal for a ship to {port.name}",
            partial(shipping.take_passage, table, port, length),
            Cost(silver=shipping.fare(table, length), note=f"{'' if in_port else 'd6+'}{length} days"),
            detail="Meals are included. A fare that you cannot pay goes on the debt.",
        )
