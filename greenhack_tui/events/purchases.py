"""Buying a hall, its rooms, refits and fine arms."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.campaign import Holding
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import evolve


def _changed(state: State, key: str, holding: Holding) -> State:
    return state.with_coast(holdings={**state.coast.holdings, key: holding})


class Purchased(Event):
    key: str
    text: str
    silver: int
    day: int
    """On which it will be ready."""
    why: str
    """`bought` or `ordered`."""

    def apply(self, state: State) -> State:
        assert state.coast.town
        return _changed(state, self.key, Holding(state.coast.town.id, self.day, self.day))


class PurchaseFinished(Event):
    key: str
    text: str
    why: str
    """`built` or `forged`."""

    def apply(self, state: State) -> State:
        return _changed(state, self.key, evolve(state.coast.holdings[self.key], finished=True))


class OrderCollected(Event):
    key: str

    def apply(self, state: State) -> State:
        return _changed(state, self.key, evolve(state.coast.holdings[self.key], collected=True))


class IncomeDrawn(Event):
    key: str
    text: str
    silver: int

    def apply(self, state: State) -> State:
        return _changed(state, self.key, evolve(state.coast.holdings[self.key], drawn=state.day))


class ShipRefitted(Event):
    key: str
    text: str
    silver: int

    def apply(self, state: State) -> State:
        assert state.coast.ship
        return state.with_ship(Side.PARTY, refits=(*state.coast.ship.refits, self.key))


class StashCarted(Event):
    count: int
