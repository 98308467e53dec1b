"""The party on the move across the hexes: one at a time, for days on end, or astray."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.boasts import BoastWarned
from greenhack_tui.events.dungeon import Described, Noted
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import StepReached
from greenhack_tui.events.sea import Capsized, StrangerGone, WeatherTold
from greenhack_tui.events.towns import InstalmentMissed, InstalmentNear
from greenhack_tui.events.travel import (
    BearingsRegained,
    Crossed,
    Fasted,
    GotLost,
    HexEntered,
    MountLost,
    SetOut,
    SiteLeft,
)
from greenhack_tui.model.campaign import Gait, Wind
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.hexes import ring
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import the
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import charting, creditor, days, sightings, towns, wilds
from greenhack_tui.referee.campaign.routes import Route
from greenhack_tui.referee.scenes import journey_decisions
from greenhack_tui.rules.campaign import bearings, land, paths, sea
from greenhack_tui.rules.campaign.paths import Leg
from greenhack_tui.table.table import Table

_NEWS: tuple[type[Event], ...] = (
    GotLost,
    BearingsRegained,
    Capsized,
    MountLost,
    InstalmentNear,
    InstalmentMissed,
    BoastWarned,
    Fasted,
    Died,
    StepReached,
)


def can_go(table: Table, leg: Leg) -> bool:
    """Whether the party can travel that leg today."""
    state = table.state
    cost = paths.seconds(table, state.coast.at, leg)
    return cost is not None and land.fits_the_day(state.clock, state.coast.journey.marched, cost)


def _enter(table: Table, leg: Leg) -> None:
    coast = table.state.coast
    world, cost = coast.world, paths.seconds(table, coast.at, leg)
    assert cost
    if leg.afloat or land.gait(table) is not Gait.RIDDEN_TO_DEATH:
        land.ease_off(table)
    days.draw_water(table)
    if coast.ship_here and not (leg.afloat or coast.journey.portage or coast.town):
        table.emit(Noted("ship-left"))
    table.emit(HexEntered(leg.to, cost, leg.afloat, leg.afloat or coast.journey.portage), seen=False)
    road = "road" if leg.to in world.paved and not leg.afloat else ""
    way = "river" if sea.water(table) is Water.RIVER else road
    same = (
        coast.journey.marched
        and world.terrain[leg.to] is world.terrain[coast.at]
        and leg.afloat == coast.journey.afloat
    )
    table.emit(Crossed(world.terrain[leg.to], way), seen=not same and leg.to not in world.towns)
    days.draw_water(table)
    charting.look_around(table)
    towns.arrive(table)
    if not (days.weather_the_day(table) or sightings.run_down_quarry(table)):
        wilds.keep_watch(table, night=False)


def step(table: Table, leg: Leg) -> None:
    """Travels one hex. A party that turns out to be lost goes nowhere yet."""
    if days.weather_the_day(table):
        return
    bearings.take_bearings(table)
    if not table.state.coast.journey.lost:
        _enter(table, leg)


def _stride(table: Table, move: Callable[[], None]) -> bool:
    """Makes one move of a longer journey. False if there is cause to stop, which has then been told."""
    mark = len(table.events)
    move()
    advance(table)
    if table.state.situation not in (Situation.WILDS, Situation.TOWN):
        return False
    for event, _ in table.events[mark:]:
        storm = (
            isinstance(event, WeatherTold) and event.why in ("warning", Wind.STORM) and table.state.coast.journey.by_sea
        )
        if storm or isinstance(event, SiteLeft | StrangerGone) or (isinstance(event, _NEWS) and event != Fasted(0)):
            return False
    return True


def follow(table: Table, route: Route) -> None:
    arrives = table.state.day + route.nights
    for leg in route.legs:
        while not can_go(table, leg):
            if paths.seconds(table, table.state.coast.at, leg) is None or not _stride(
                table, partial(days.make_camp, table)
            ):
                return
        if leg.afloat and leg is not route.legs[0] and sea.is_stormy(table) and not table.state.coast.at_sea:
            table.emit(Noted("storm-bound"))
            return
        if not _stride(table, partial(step, table, leg)):
            return
        if leg is not route.legs[-1] and creditor.could_pay_before(table, arrives + 1):
            table.emit(Noted("could-pay"))
            return
        if leg is not route.legs[-1] and journey_decisions.schedule(table):
            return
    if (place := table.state.coast.here) and place.site:
        table.emit(Described(f"You are at {place.name}.", "arrived"))


def set_out(table: Table, route: Route) -> None:
    coast, to = table.state.coast, route.legs[-1].to
    place = coast.world.place_at.get(to)
    name = place.name if place and place.id in coast.known else the(land.ground(table, to).name)
    if to != coast.journey.bound:
        journey_decisions.begin(table, route)
    table.emit(SetOut(to, name, "by-sea" if route.by_sea else "by-land"))
    follow(table, route)


def wander(table: Table) -> None:
    """Wanders while lost.

    The rest of a lost day, and its night. What cannot be gone through is gone along, to no purpose.
    """
    if not _stride(table, partial(_morning, table)):
        return
    while (heading := (coast := table.state.coast).journey.astray) is not None:
        leg = Leg(ring(coast.at)[heading], coast.at_sea)
        if not can_go(table, leg):
            _stride(table, partial(days.make_camp, table))
            return
        if not _stride(table, partial(_enter, table, leg)):
            return


def _morning(table: Table) -> None:
    table.emit(Noted("pressing-on"))
    if not days.weather_the_day(table):
        bearings.take_bearings(table)
