"""Towns, jobs, and the campaign's creditor."""

from greenhack_tui.events.play import Event
from greenhack_tui.model.campaign import Job, Visit
from greenhack_tui.model.creatures import Fluency, Orders
from greenhack_tui.model.sites import SiteId
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Sort


class PlaceReached(Event):
    """A town or a shrine."""

    place: SiteId
    text: str
    why: Sort
    first: bool

    def apply(self, state: State) -> State:
        state = state.with_coast(visits={**state.coast.visits, self.place: Visit(state.day)})
        return evolve(state, phase=Situation.TOWN if self.why is Sort.TOWN else Situation.WILDS)


class TreasureSold(Event):
    """The sum of several sales."""

    count: int
    price: int


class JobTaken(Event):
    job: Job
    why: str = ""

    def apply(self, state: State) -> State:
        return state.with_coast(jobs=(*state.coast.jobs, self.job), taken=state.coast.taken | {self.job.id})


class JobDone(Event):
    job: Job

    def apply(self, state: State) -> State:
        return state.with_coast(
            jobs=tuple(evolve(each, done=True) if each == self.job else each for each in state.coast.jobs)
        )


class JobClosed(Event):
    job: Job
    why: str
    """`paid`, `rewarded`, or `lapsed`, after which it can be taken again."""

    def apply(self, state: State) -> State:
        taken = state.coast.taken - {self.job.id} if self.why == "lapsed" else state.coast.taken
        return state.with_coast(jobs=tuple(each for each in state.coast.jobs if each.id != self.job.id), taken=taken)


class InstalmentMet(Event):
    number: int

    def apply(self, state: State) -> State:
        return state.with_debt(instalments=state.debt.instalments[1:], hunted=False)


class InstalmentNear(Event):
    silver: int
    days: int


class InstalmentMissed(Event):
    silver: int
    fine: int
    day: int
    """On which the creditor will foreclose."""

    def apply(self, state: State) -> State:
        return state.owing(self.fine)


class TermsChanged(Event):
    """A plea for time is granted or refused. Its fee falls on the last instalment."""

    days: int
    fee: int
    why: str
    """`granted` or `refused`."""

    def apply(self, state: State) -> State:
        debt = state.debt
        instalments = tuple(
            evolve(each, day=each.day + self.days, balance=each.balance and each.balance + self.fee)
            for each in debt.instalments
        )
        return state.with_debt(
            instalments=instalments,
            owed=debt.owed + self.fee,
            last_day=debt.last_day + self.days,
            hunted=debt.hunted and not self.days,
            pleas=(*debt.pleas, state.day),
        )


class CollectorsSent(Event):
    def apply(self, state: State) -> State:
        return state.with_debt(hunted=True)


class CollectorsCame(Event):
    creditor: str
    until: int
    """The day before which they will not come again."""

    def apply(self, state: State) -> State:
        return state.with_debt(hunted=False, respite=self.until, calls=state.debt.calls + 1)


class ChargedToDebt(Event):
    silver: int
    why: str

    def apply(self, state: State) -> State:
        return state.owing(self.silver)


class PlayedOn(Event):
    def apply(self, state: State) -> State:
        return evolve(state, ending=None).with_debt(cleared=state.day, instalments=(), hunted=False)


class Promoted(Event):
    who: CreatureId
    skills: tuple[str, ...]

    def apply(self, state: State) -> State:
        pack = state.characters[self.who].pack
        for item in pack:
            pack = pack.replacing(evolve(item, kit=False))
        # A hireling has no language slots, and a hero needs enough for what they speak.
        slots = sum(state.characters[self.who].languages.values()) // Fluency.SPOKEN
        state = state.with_creature(
            self.who, hire=None, skills=self.skills, pack=pack, orders=Orders(), language_slots=slots
        )
        return evolve(state, order=tuple(sorted(state.order, key=lambda who: state.characters[who].hire is not None)))
