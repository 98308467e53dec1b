"""An adventure's keyed corridors: their text, and their scenes."""

from functools import lru_cache

from greenhack_tui.events.adventures import CorridorEntered, CorridorSceneCued
from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.content.adventure import Floor
from greenhack_tui.model.drawing import corridors_in
from greenhack_tui.model.grid import Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.story import Due
from greenhack_tui.referee.scenes import roles
from greenhack_tui.rules.sight import in_darkness
from greenhack_tui.table.table import Table


@lru_cache(maxsize=4)
def _numbers(floor: Same[Floor], depth: int) -> dict[Square, str]:
    return corridors_in(floor.value, depth)


def arrive(table: Table) -> None:
    """Tells of the corridor that the leader is in, once there is light to see it, and cues each of its scenes once."""
    floors, level = table.content.floors_of(table.state.site), table.level
    if not floors or not (floor := floors[level.depth - 1]).corridors:
        return
    if not (number := _numbers(Same(floor), level.depth).get(table.leader.at)):
        return
    corridor, id = floor.corridors[number], f"{level.id}/corridor-{number}"
    if id not in table.state.story.begun and not in_darkness(table):
        table.emit(CorridorEntered(id, corridor.name, corridor.text))
    for key in corridor.scenes:
        if (
            f"{id}/{key}" not in table.state.story.begun
            and roles.cast_for(table, table.content.scenes[key]) is not None
        ):
            table.emit(CorridorSceneCued(f"{id}/{key}"), seen=False)
            table.emit(SceneScheduled(Due(key, table.state.clock)), seen=False)
