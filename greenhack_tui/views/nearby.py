"""The features within reach, and what has been seen lying on floors."""

from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import Value
from greenhack_tui.rules.dungeon.features import at_hand
from greenhack_tui.rules.sight import known
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table
from greenhack_tui.views import things


class Nearby(Value):
    id: str
    name: str
    text: str
    blocks: bool
    sleeper: bool


class Found(Value):
    """Something on a floor that the party has seen."""

    thing: things.Thing
    depth: int
    at: Square


def nearby(table: Table) -> tuple[Nearby, ...]:
    near = at_hand(table) if table.state.situation is Situation.EXPLORING else []
    kinds = [table.content.features[each.kind] for each in near]
    return tuple(
        Nearby(each.id, kind.name, kind.text, kind.blocks, kind.sleeper) for each, kind in zip(near, kinds, strict=True)
    )


def left_behind(table: Table) -> tuple[Found, ...]:
    if not table.state.place:
        return ()
    found = [
        Found(things.thing(table, lying.item), level.depth, lying.at)
        for level in table.state.levels.values()
        for lying in level.floor
        if not lying.hidden and lying.at in (known(table) if on_map(table) and level is table.level else level.mapped)
        # A room may be on the map by hearsay.
        if (room := level.plan.room_at.get(lying.at)) is None or room.id in level.entered
    ]
    return tuple(sorted(found, key=lambda each: -each.thing.value))
