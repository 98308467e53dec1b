"""What an offer says of a route: its length, supplies and wages, and what the party is warned of."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import groupby

from greenhack_tui.actions.offer import percent
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.hexes import in_hexes
from greenhack_tui.model.words import plural
from greenhack_tui.referee.camp import outfitting
from greenhack_tui.referee.campaign import creditor, routes
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.rules.campaign import hulls, land, sea, stores
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table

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
    text = f"Hexes: {', '.join(parts)}."
    if route.by_sea and not route.legs[-1].afloat:
        text += f" The ship is left {in_hexes(stretches[-1][1])} short."
    return text


def _daily_wages(table: Table, route: Route) -> int:
    coast = table.state.coast
    wages = sum(hirelings.day_rate(table, each.hire.kind) for each in hirelings.hired(table) if each.hire)
    if coast.ship and (route.by_sea or coast.ship.at not in coast.world.towns):
        wages += sea.wages(table, coast.ship)
    return wages


def detail(table: Table, route: Route) -> str:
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


def warnings(table: Table, route: Route) -> list[tuple[Caution, str]]:
    """Lists what the party should know before it sets out, each with its sentence."""
    coast, found = table.state.coast, []
    if coast.town and (no_room := outfitting.no_room_warning(table)):
        found.append((Caution.NO_ROOM, no_room))
    if route.sea_days and not coast.at_sea and route.legs[0].afloat:
        if sea.is_stormy(table):
            odds = f"{plural(hulls.stays_upright(table) - 1, 'time')} in 10"
            found.append((Caution.STORM, f"A storm is blowing. Each day at sea in it, she capsizes {odds}."))
        if route.sea_days > 1 and coast.weather.storm_tomorrow:
            found.append((Caution.STORM, "A storm is coming tomorrow, and would find you at sea."))
    if creditor.could_pay_before(table, table.state.day + route.nights):
        due = table.state.debt.due
        found.append((Caution.PAYMENT_DUE, f"{due} s falls due on the way, and you could pay it here."))
    if route.meals and coast.town and not stores.provisions(table, supplies.FOOD):
        found.append((Caution.NO_FOOD, "The party has no food."))
    if nights := routes.thirsty_nights(table, route):
        span = "a night" if nights == 1 else f"{nights} nights"
        harm = "From the third night without, everyone loses 1 Strength a day."
        found.append((Caution.NO_WATER, f"The party has no water, and will find none for {span}. {harm}"))
    return found
