"""A creditor's plot: its acts, the changes to the bond, and the place that it opens."""

from greenhack_tui.events.play import Event, fact
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place


@fact
class ActBegan(Event):
    act: int
    title: str
    text: str


@fact
class BondSold(Event):
    creditor: str

    def apply(self, state: State) -> State:
        return state.with_debt(creditor=self.creditor)


@fact
class InstalmentsMoved(Event):
    days: int
    why: str
    """`later` or `sooner`."""

    def apply(self, state: State) -> State:
        debt, days = state.debt, self.days if self.why == "later" else -self.days
        instalments = tuple(evolve(each, day=each.day + days) for each in debt.instalments)
        return state.with_debt(instalments=instalments, last_day=debt.last_day + days)


@fact
class PlaceAdded(Event):
    added: Place

    def apply(self, state: State) -> State:
        world = state.coast.world
        return state.with_coast(world=evolve(world, places=(*world.places, self.added)))
