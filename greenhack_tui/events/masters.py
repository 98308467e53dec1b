"""A dungeon's master, its prize and its twist."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Plan, Tile
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId, ItemId
from greenhack_tui.model.values import evolve


class MasterHeardOf(Event):
    person: str
    text: str


class MasterRumoured(Event):
    topic: str
    text: str
    why: str
    """Where it was learnt: on the `stairs`, in a `stronghold`, or from a `band`."""


class PrizeTaken(Event):
    item: Item
    why: str
    """`seized`, `given` or `stolen`."""


class PrizeMoved(Event):
    """The prize is put at the party's feet."""

    item: ItemId
    to: Square

    def apply(self, state: State) -> State:
        floor = (evolve(each, at=self.to) if each.item.id == self.item else each for each in state.level.floor)
        return state.with_level(floor=tuple(floor))


class FoesBloodied(Event):
    hp: tuple[tuple[CreatureId, int], ...]
    """What each has left."""

    def apply(self, state: State) -> State:
        for who, hp in self.hp:
            state = state.with_creature(who, hp=hp)
        return state


class FloorCovered(Event):
    squares: tuple[Square, ...]
    tile: Tile
    buried: tuple[ItemId, ...]
    """What must be searched for from here on."""

    def apply(self, state: State) -> State:
        level, rows = state.level, [list(row) for row in state.level.plan.rows]
        for x, y in self.squares:
            rows[y][x] = self.tile
        plan = Plan(tuple("".join(row) for row in rows), level.plan.rooms)
        layout = evolve(level.layout, plan=plan, oil=level.layout.oil.difference(self.squares))
        floor = tuple(evolve(each, hidden=True) if each.item.id in self.buried else each for each in level.floor)
        return state.with_level(layout=layout, floor=floor)


class TreasureBuried(Event):
    """What the party saw covered, in its own room."""

    items: tuple[Item, ...]
