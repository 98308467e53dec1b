"""Offers that change how the party travels: galloping, rowing or sailing, and carrying a boat."""

from functools import partial

from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.sea import PortageChanged, RigChanged
from greenhack_tui.events.travel import GallopBegan
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.dice import D6
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.rules.campaign import hulls, land, sea
from greenhack_tui.table.table import Table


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
