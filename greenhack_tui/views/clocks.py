"""What is running down, in brief: light, food, water and the time to the next rest."""

from enum import StrEnum

from greenhack_tui.events.play import Change
from greenhack_tui.model.terms import TURNS_AN_HOUR, Pace
from greenhack_tui.model.values import Value
from greenhack_tui.rules.conditions import is_aglow
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.inventory import gear, supplies
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import on_map, outdoors
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


class Lighting(StrEnum):
    LIT = "lit"
    GUTTERING = "guttering"
    DARK = "dark"


class Clocks(Value):
    pace: Pace
    light: Lighting
    spare_lights: int
    food: int
    water: int
    turns_to_rest: int
    """0 when a rest is due."""
    weary: bool
    to_mend: int
    """Broken things that can be mended."""


@cached_despite(Change.SQUARES)
def clocks(table: Table) -> Clocks:
    march = table.state.march
    burning = [item for who, item, _ in flames(table) if who or table.state.fight] if on_map(table) else []
    if any(not item.guttering for item in burning) or is_aglow(table) or outdoors(table):
        lighting = Lighting.LIT
    else:
        lighting = Lighting.GUTTERING if burning else Lighting.DARK
    return Clocks(
        march.pace,
        lighting,
        len(light.spare_lights(table)),
        len(supplies.stock(table, supplies.FOOD)),
        len(supplies.stock(table, supplies.WATER)),
        0 if march.rest_due else TURNS_AN_HOUR - march.turns_since_rest,
        march.weary,
        len(gear.broken(table)),
    )
