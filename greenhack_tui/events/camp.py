"""The camp, the nights and the debt."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import March, State
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve


class CampReached(Event):
    def apply(self, state: State) -> State:
        return evolve(state, phase=Situation.CAMP, march=March())


class Slept(Event):
    until: int
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, clock=self.until).with_march(
            rest_due=False, weary=False, turns_since_rest=0, repacking=False
        )


class InterestAdded(Event):
    silver: int

    def apply(self, state: State) -> State:
        debt = state.debt
        return state.with_debt(owed=debt.owed + self.silver, nights=debt.nights + 1)


class DebtPaid(Event):
    silver: int

    def apply(self, state: State) -> State:
        debt = state.debt
        return state.with_debt(owed=debt.owed - self.silver, paid=debt.paid + self.silver)


class RansomAdded(Event):
    silver: int

    def apply(self, state: State) -> State:
        return state.owing(self.silver)


class JournalSold(Event):
    """There is a buyer for only one account of a dungeon."""

    def apply(self, state: State) -> State:
        return evolve(state, journal_sold=True)


class GearPlaced(Event):
    """Tells where new gear has gone, when it works only if worn or held."""

    who: CreatureId
    item: Item
    why: str
    """`worn`; or left in the pack, `unworn` or `unheld`."""
