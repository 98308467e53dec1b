"""What becomes of the party and its cargo when its ship goes down, in a battle or a storm."""

from functools import partial

from greenhack_tui.events.sea import BattleEnded, ShipLost
from greenhack_tui.events.travel import CargoLost, MountLost, Transported
from greenhack_tui.model.campaign import BAGGAGE, HOLD
from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import charting
from greenhack_tui.rules.campaign import drowning, hulls, stores
from greenhack_tui.table.table import Table


def founder(table: Table) -> None:
    """Sinks the party's ship.

    Unless she was beached, her cargo and the animals go with her, and the party swims for the nearest land.
    """
    coast = table.state.coast
    beached = coast.battle is not None and coast.battle.beached
    ship = hulls.ship_of(table, Side.PARTY)
    table.emit(ShipLost(hulls.title(ship), "sunk"))
    if not beached:
        if lost := coast.stored(HOLD, BAGGAGE):
            table.emit(CargoLost(tuple(lost), "sunk"))
        for mount in coast.mounts:
            table.emit(MountLost(mount, "drowned"))
        drowning.swim(table, [each.id for each in table.party])
    stores.shed(table, HOLD)
    if coast.battle:
        table.emit(BattleEnded(), seen=False)
    if coast.at_sea and table.heroes:
        shore = min(sorted(coast.world.land), key=partial(hexes_apart, coast.at))
        table.emit(Transported(shore, hexes_apart(coast.at, shore) - 1, "washed-ashore"))
        charting.chart_the_way_back(table)
