"""The camp, the nights and the debt."""

from attrs import evolve, frozen

from greenhack_tui.events.play import Event
from greenhack_tui.model.state import March, State
from greenhack_tui.model.terms import Situation


@frozen
class CampReached(Event):
    def apply(self, state: State) -> State:
        return evolve(state, phase=Situation.CAMP, march=March())


@frozen
class Slept(Event):
    until: int
    why: str

    def apply(self, state: State) -> State:
        return evolve(state, clock=self.until).with_march(
            rest_due=False, weary=False, turns_since_rest=0, repacking=False
        )


@frozen
class InterestAdded(Event):
    silver: int

    def apply(self, state: State) -> State:
        debt = state.debt
        return evolve(state, debt=evolve(debt, owed=debt.owed + self.silver, nights=debt.nights + 1))


@frozen
class DebtPaid(Event):
    silver: int

    def apply(self, state: State) -> State:
        debt = state.debt
        return evolve(state, debt=evolve(debt, owed=debt.owed - self.silver, paid=debt.paid + self.silver))


@frozen
class RansomAdded(Event):
    silver: int

    def apply(self, state: State) -> State:
        return evolve(state, debt=evolve(state.debt, owed=state.debt.owed + self.silver))


@frozen
class JournalSold(Event):
    """There is a buyer for only one account of a dungeon."""

    def apply(self, state: State) -> State:
        return evolve(state, journal_sold=True)
