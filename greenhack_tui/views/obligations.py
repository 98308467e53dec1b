"""What the party owes in a campaign: its instalments, the creditor's plot, and the jobs that it has taken."""

from greenhack_tui.model.values import Value
from greenhack_tui.referee.campaign import acts, creditor
from greenhack_tui.rules.boasts.forfeits import forfeits
from greenhack_tui.rules.campaign import plots
from greenhack_tui.rules.campaign.arrears import arrears
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped


class Payment(Value):
    day: int
    silver: int
    forfeits: NotPiped[int] = 0
    """What pending Boasts add to it. They are judged at the last payment."""

    @property
    def in_all(self) -> int:
        return self.silver + self.forfeits


class Bond(Value):
    instalments: tuple[Payment, ...]
    arrears: int
    last_chance: int | None


class Act(Value):
    """The act that the creditor's plot has reached."""

    act: int
    title: str
    text: str
    notes: tuple[str, ...]
    place: str
    """The id of the place that the last act has opened."""
    next_act_day: NotPiped[int | None] = None
    """The day of the instalment that brings the next act, until it is met."""


class TakenJob(Value):
    text: str
    silver: int
    due: int
    done: bool
    place: str
    giver: str = ""
    kind: str = ""


def act(table: Table) -> Act | None:
    if not (found := plots.act_of(table)):
        return None
    (number, act), place = found, plots.last_place(table)
    notes = tuple(plots.afoot(table))
    return Act(number, act.title, act.text, notes, place.id if place else "", acts.next_act_day(table))


def bond(table: Table) -> Bond:
    debt, payments, paid = table.state.debt, [], 0
    for each in debt.instalments:
        added = forfeits(table) if each is debt.instalments[-1] else 0
        payments.append(Payment(each.day, debt.due_by(each.day) - paid, added))
        paid += payments[-1].silver
    return Bond(tuple(payments), arrears(table), creditor.last_chance(table))


def jobs(table: Table) -> tuple[TakenJob, ...]:
    people = table.content.people
    return tuple(
        TakenJob(
            job.text,
            job.silver,
            job.due,
            job.done,
            job.place,
            people[job.giver].name if job.giver else "",
            job.kind,
        )
        for job in table.state.coast.jobs
    )
