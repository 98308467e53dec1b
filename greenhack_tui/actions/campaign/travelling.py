"""Offers to go somewhere on the coast."""

from collections.abc import Callable, Iterator
from functools import partial

from greenhack_tui.actions.campaign import route_notes
from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes, all_true
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.hexes import HEADINGS, Hex, ring
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import journeys, leads, routes, shipping, sites
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.rules.campaign import hulls, land, paths, sea, stores
from greenhack_tui.rules.dungeon import light
from greenhack_tui.table.table import Table

_LONGEST_DETOUR = 2
"""The most extra hexes that a route may walk in order to go by ship."""


def _hexes(route: Route | None) -> frozenset[Hex]:
    return frozenset(leg.to for leg in route.legs) if route else frozenset()


def _going(table: Table, id: str, variant: str, label: str, route: Route, target: str | None = None) -> Offer:
    warnings = route_notes.warnings(table, route)
    return Offer(
        id,
        label,
        partial(journeys.set_out, table, route),
        Cost(nights=route.nights),
        route.quiet,
        route_notes.detail(table, route),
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
        label = f"{_verb(table, route)} to {place.name}"
        yield route, _going(table, f"journey {place.id} {mode}", mode, label, route, place.id)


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
    if bound and (route := routes.onward(table)):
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


def _one_hex(table: Table, heading: str, to: Hex) -> Offer:
    coast = table.state.coast
    aboard = coast.ship_here is not None and not paths.why_not_sail(table)
    legs = [paths.Leg(to, afloat) for afloat in ((True, False) if aboard else (False,))]
    if leg := next((leg for leg in legs if paths.seconds(table, coast.at, leg)), None):
        route = routes.reckoned(table, [leg])
        offer = _going(table, f"march {heading}", heading, f"{_verb(table, route)} {heading}", route)
        if to in coast.charted:
            return offer
        # What a hex that has not been seen will cost is not known.
        return evolve(offer, cost=FREE, chance=None, route=None, detail="It is not on the chart.")
    if to not in coast.world.terrain:
        refusal = "The chart ends there."
    else:
        refusal = "She cannot go there." if aboard else "That is the sea."
    return Offer(f"march {heading}", f"Go {heading}", lambda: None, refusal=refusal, variant=heading)


def march(table: Table) -> Offers:
    """Offers a move of one hex each way, charted or not. Unseen ground is tried on foot, or at sea by ship."""
    coast = table.state.coast
    if not coast.journey.lost:
        for heading, to in zip(HEADINGS, ring(coast.at), strict=True):
            yield _one_hex(table, heading, to)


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


def passage(table: Table) -> Offers:
    if not table.state.coast.journey.lost and (home := shipping.passage_home(table)):
        port, length = home
        in_port = table.state.coast.town is not None
        yield Offer(
            "passage",
            f"Take passage to {port.name}" if in_port else f"Signal for a ship to {port.name}",
            partial(shipping.take_passage, table, port, length),
            Cost(silver=shipping.fare(table, length), note=plural(length, "day") if in_port else f"d6+{length} days"),
            detail="Meals are included. A fare that you cannot pay goes on the debt.",
        )
