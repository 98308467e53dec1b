"""The companion rules and the house rules."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Plan, Tile
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId, ItemId
from greenhack_tui.model.values import evolve


class StockSpent(Event):
    """An item loses a stock, or a light of fixed life loses a Turn."""

    item: Item
    left: int

    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, used=self.item.used + 1))


class ItemChipped(Event):
    who: CreatureId
    item: Item
    chips: tuple[int, int]
    why: str

    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, chips=self.chips))


class HoodMoved(Event):
    item: Item
    why: str

    def apply(self, state: State) -> State:
        return state.with_item(evolve(self.item, hooded=self.why == "down"))


class Rummaged(Event):
    who: CreatureId
    wanted: ItemId
    left: int
    why: str

    def apply(self, state: State) -> State:
        assert state.fight
        others = {who: each for who, each in state.fight.rummages.items() if who != self.who}
        return state.with_fight(rummages=others | ({self.who: (self.wanted, self.left)} if self.left else {}))


class Injured(Event):
    """A character's Wounds and Stun change, by harm or by treatment. HP only mirror them."""

    who: CreatureId
    wounds: int
    stun: int
    hp: int
    why: str

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, wounds=self.wounds, stun=self.stun, hp=self.hp)


class MadeFodder(Event):
    who: CreatureId
    hp: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, hp=self.hp, max_hp=self.hp)


class Worked(Event):
    clock: str
    filled: int
    segments: int
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, works={**state.works, self.clock: self.filled})


class Breached(Event):
    """Whatever was there, wall, door or fall of rock, is now rubble."""

    at: Square

    def apply(self, state: State) -> State:
        level, (x, y) = state.level, self.at
        rows = list(level.plan.rows)
        rows[y] = rows[y][:x] + Tile.RUBBLE + rows[y][x + 1 :]
        doors = tuple(door for door in level.layout.doors if door.at != self.at)
        return state.with_level(
            layout=evolve(level.layout, plan=Plan(tuple(rows), level.plan.rooms), doors=doors),
            features=tuple(each for each in level.features if each.at != self.at),
        )


class Drank(Event):
    who: CreatureId
    drinks: int

    def apply(self, state: State) -> State:
        return state.with_creature(self.who, drinks=self.drinks, drank_at=state.clock)


class LifestyleChosen(Event):
    lifestyle: str

    def apply(self, state: State) -> State:
        return state.with_coast(living=self.lifestyle)


class StationKept(Event):
    lifestyle: str

    def apply(self, state: State) -> State:
        return state.with_coast(station=self.lifestyle)


class PassingChanged(Event):
    lifestyle: str
    stock: int
    why: str
    """`bought`, `worn` or `gone`."""

    def apply(self, state: State) -> State:
        return state.with_coast(passing=None if self.why == "gone" else (self.lifestyle, self.stock))


class Retained(Event):
    retainer: str
    until: int
    why: str
    """`hired`; or `left`, with no day."""

    def apply(self, state: State) -> State:
        others = {kind: day for kind, day in state.coast.retainers.items() if kind != self.retainer}
        return state.with_coast(retainers=others | ({self.retainer: self.until} if self.until else {}))


class LoadChanged(Event):
    why: str

    def apply(self, state: State) -> State:
        return state.with_journey(laden=self.why == "double")


class EveningChosen(Event):
    why: str

    def apply(self, state: State) -> State:
        return state.with_journey(evening=self.why)


class GameTaken(Event):
    game: str
    rations: int
