"""Breaking through doors, falls of rock and walls, by hardness and thickness."""

from greenhack_tui.events.companion import Breached
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import Value
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.dungeon.time import make_noise, pass_turn
from greenhack_tui.rules.sight import in_darkness, survey
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table


class Barrier(Value):
    name: str
    hardness: int
    inches: float

    @property
    def wounds(self) -> int:
        """The wounds that a breach takes: one an inch to five, a sixth to a foot, and one for each foot after."""
        return max(1, int(self.inches)) if self.inches <= 5 else 5 + -int(-self.inches // 12)

    def difficulty(self, tool: int) -> int:
        """The DC to wound it: less by 5 for each halving under an inch; doubled without a tool that is harder."""
        thin = sum(self.inches <= 0.5**halvings for halvings in range(1, 5))
        return max(5, self.hardness - 5 * thin) * (1 if tool > self.hardness else 2)


DOOR, RUBBLE, WALL = Barrier("door", 8, 3), Barrier("fall of rock", 10, 24), Barrier("wall", 20, 36)


def barrier_at(table: Table, at: Square) -> Barrier | None:
    """Returns what could be broken through on a square. The rock at the level's edge cannot be."""
    level = table.level
    door, rows = level.layout.door_at.get(at), level.plan.rows
    if door and door.state is DoorState.LOCKED:
        return DOOR
    if door and door.state is DoorState.BLOCKED:
        ways = (way for each in level.features if each.at == at for way in table.content.features[each.kind].approaches)
        return RUBBLE if any("dig" in way.rolls for way in ways) else None
    inner = 0 < at[0] < len(rows[0]) - 1 and 0 < at[1] < len(rows) - 1
    return WALL if inner and (level.plan.tiles[at] == Tile.WALL or (door and door.state is DoorState.SECRET)) else None


def clock(table: Table, at: Square) -> str:
    return f"{table.state.site.id}/{table.level.id}/{at[0]},{at[1]}"


def means(table: Table, barrier: Barrier) -> tuple[Check, Item | None]:
    """The Test, and the weapon that stands in for a tool, if one must."""
    tool = max([0, *(table.kind(item).hardness for each in table.party for item in each.pack if item.sound)])
    weapon = None if tool else long_jobs.makeshift(table)
    return long_jobs.job(table, Attribute.STRENGTH, barrier.difficulty(tool), "breach", "dig", weapon), weapon


def breach(table: Table, at: Square, barrier: Barrier) -> None:
    """Works at a barrier, Turn after Turn, until it can be climbed through or there is cause to stop. It is loud."""
    while True:
        check, weapon = means(table, barrier)
        through = long_jobs.fill(
            table, clock(table, at), max(1, barrier.wounds - 1), long_jobs.successes(table, check, weapon), "breach"
        )
        if through:
            table.emit(Breached(at))
            survey(table)
        pass_turn(table, "work")
        make_noise(table)
        march = table.state.march
        worn = weapon is not None and all(weapon not in each.pack for each in table.party)
        if through or worn or march.company or march.rest_due or in_darkness(table):
            return
