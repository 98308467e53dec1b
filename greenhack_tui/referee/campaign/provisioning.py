"""How much water a party needs for the trips that it may make next, and what it keeps in a ship's hold."""

from collections.abc import Mapping

from greenhack_tui.referee.campaign import days, leads, routes, rumours
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

IN_THE_HOLD: Mapping[str, int] = {supplies.WATER: 2, supplies.FOOD: 2}
"""For each tag, how many are kept there, besides what the party carries."""
_SAFE = 0.9
"""The chance that the water lasts."""
_AT_THE_PLACE, _MOST_SKINS = 2, 5
"""The nights that are allowed for at a trip's end; and the most that are worth their slots."""


@until_next_event
def skins_needed(table: Table) -> int:
    """Returns how many skins would last a march to any of the nearest leads or the journey's end, and back."""
    coast = table.state.coast
    ends = [place.at for place in leads.leads(table)[: rumours.LEADS]]
    nights = 0
    for at in (*ends, *filter(None, [coast.journey.bound])):
        if route := routes.route(table, at, by_sea=False):
            there_and_back = 0 if days.has_fresh_water(table, at) else 2 * route.dry[-1] + _AT_THE_PLACE
            nights = max(nights, there_and_back, *route.dry)
    return next((skins for skins in range(1, _MOST_SKINS) if routes.lasts(skins, nights) >= _SAFE), _MOST_SKINS)
