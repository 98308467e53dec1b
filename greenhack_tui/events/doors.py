"""Doors in a fight, and who stands where."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import DoorState
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import BandId, CreatureId
from greenhack_tui.model.values import evolve


def _swapped(state: State, one: CreatureId, other: CreatureId) -> State:
    here, there = state.creature(one).at, state.creature(other).at
    return state.with_creature(one, at=there).with_creature(other, at=here)


class MovedUp(Event):
    """`who` and `target` change places in the marching order."""

    who: CreatureId
    target: CreatureId

    def apply(self, state: State) -> State:
        exchange = {self.who: self.target, self.target: self.who}
        order = tuple(exchange.get(each, each) for each in state.order)
        return evolve(_swapped(state, self.who, self.target), order=order)


class PlacesTaken(Event):
    """Some of the party move before a fight. `front` is where the leader stood when the band was met."""

    why: str
    front: Square
    places: tuple[tuple[CreatureId, Square], ...]

    def apply(self, state: State) -> State:
        assert state.meeting
        state = evolve(state, meeting=evolve(state.meeting, front=self.front))
        for who, square in self.places:
            state = state.with_creature(who, at=square)
        return state


class PlacesSwapped(Event):
    who: CreatureId
    target: CreatureId

    def apply(self, state: State) -> State:
        return _swapped(state, self.who, self.target)


class DoorSlammed(Event):
    who: CreatureId
    at: Square
    why: str
    """`shut` or `spiked`."""
    spikes: int = 0

    def apply(self, state: State) -> State:
        return state.with_level(layout=state.level.layout.with_doors((self.at,), DoorState.SHUT, self.spikes))


class DoorBattered(Event):
    who: CreatureId
    at: Square
    spikes: int
    """How many still hold."""

    def apply(self, state: State) -> State:
        assert state.fight
        layout = state.level.layout.with_doors((self.at,), DoorState.SHUT, self.spikes)
        return state.with_fight(last_blow=state.fight.round).with_level(layout=layout)


class DoorBroken(Event):
    who: CreatureId
    at: Square

    def apply(self, state: State) -> State:
        layout = state.level.layout
        return state.with_level(layout=evolve(layout, doors=tuple(door for door in layout.doors if door.at != self.at)))


class BandRecovered(Event):
    """Those of a band who are still standing get all their HP back."""

    band: BandId

    def apply(self, state: State) -> State:
        for monster in state.level.members(self.band):
            if monster.up:
                state = state.with_creature(monster.id, hp=monster.max_hp)
        return state
