"""A creditor's plot: its acts, the changes to the bond, and the place that it opens."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place


class ActBegan(Event):
    act: int
    title: str
    text: str


class BondSold(Event):
    creditor: str

    def apply(self, state: State) -> State:
        return state.with_debt(creditor=self.creditor)


class InstalmentsMoved(Event):
    days: int
    why: str
    """`later` or `sooner`."""
    earliest: int = 0
    """No instalment is brought before this day, and one that is already before it stays."""

    def _moved(self, day: int) -> int:
        if self.why == "later":
            return day + self.days
        return min(day, max(day - self.days, self.earliest))

    def apply(self, state: State) -> State:
        instalments = tuple(evolve(each, day=self._moved(each.day)) for each in state.debt.instalments)
        return state.with_debt(instalments=instalments, last_day=self._moved(state.debt.last_day))


class PlaceAdded(Event):
    added: Place

    def apply(self, state: State) -> State:
        world = state.coast.world
        return state.with_coast(world=evolve(world, places=(*world.places, self.added)))
