"""Oil, fire, braziers and thrown lights."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.ground import Fire
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve


def _with_oil(state: State, oil: frozenset[Square]) -> State:
    layout = state.level.layout
    return state if oil == layout.oil else state.with_level(layout=evolve(layout, oil=oil))


def _fires_but(state: State, squares: tuple[Square, ...]) -> tuple[Fire, ...]:
    assert state.fight
    return tuple(fire for fire in state.fight.fires if fire.at not in squares)


class FlaskEmptied(Event):
    who: CreatureId
    item: Item
    why: str
    """`poured` or `thrown`."""

    def apply(self, state: State) -> State:
        assert state.fight
        return state.with_fight(poured=(*state.fight.poured, self.item.id))


class OilSpilled(Event):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> State:
        return _with_oil(state, state.level.layout.oil.union(self.squares))


class FireSpread(Event):
    squares: tuple[Square, ...]
    last_round: int
    why: str
    """`oil` or `coals`."""

    def apply(self, state: State) -> State:
        lit = (Fire(at, self.last_round) for at in self.squares)
        state = state.with_fight(fires=(*_fires_but(state, self.squares), *lit))
        return _with_oil(state, state.level.layout.oil.difference(self.squares))


class FireWentOut(Event):
    squares: tuple[Square, ...]
    why: str
    """`spent` or `quenched`."""

    def apply(self, state: State) -> State:
        return state.with_fight(fires=_fires_but(state, self.squares))


class LightTossed(Event):
    who: CreatureId
    item: Item


class LightKicked(Event):
    who: CreatureId
    item: Item
    to: Square

    def apply(self, state: State) -> State:
        floor = (evolve(each, at=self.to) if each.item.id == self.item.id else each for each in state.level.floor)
        return state.with_level(floor=tuple(floor))
