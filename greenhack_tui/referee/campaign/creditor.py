"""The debt as a clock: instalments, fines, asking for time, and running."""

from itertools import accumulate

from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.events.plots import InstalmentsMoved
from greenhack_tui.events.towns import CollectorsSent, InstalmentMet, InstalmentMissed, InstalmentNear, TermsChanged
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.state import Debt, Instalment
from greenhack_tui.model.terms import Attribute, Difficulty, Outcome, Situation
from greenhack_tui.model.words import plural
from greenhack_tui.referee.campaign import lifestyles
from greenhack_tui.referee.ending import end_game
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.campaign import plots
from greenhack_tui.rules.campaign.arrears import arrears, days_moved
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.checks import Check, best, passes, test
from greenhack_tui.table.hooks import Influence
from greenhack_tui.table.table import Table

FINE, FEE, SNUB = 10, 8, 40
"""A late instalment, more time, and a plea refused each cost one part in so many: of the shortfall, or of the debt."""
WARNING_DAYS, PLEA_EVERY, PLEA_DC, WHEN_BEHIND = 5, 10, 10, 2
FINDS_YOU = 3
"""The party is not found on a d6 of this or more, each dawn that it is behind."""
COLLECTORS = "collectors"
"""Marks their band, in what has been tried on it."""


def first_debt(content: Content, seed: str, difficulty: Difficulty = Difficulty.NORMAL) -> Debt:
    terms = content.campaign
    payments = [content.delve.owed(each, difficulty) for each in terms.instalments]
    whole = sum(payments)
    instalments = tuple(
        Instalment(number, number * terms.every, whole - paid) for number, paid in enumerate(accumulate(payments), 1)
    )
    plot = content.plots[Chance(seed, "creditor").pick(list(content.plots))]
    return Debt(plot.creditor, whole, 0, instalments[-1].day, instalments=instalments, grace=terms.grace)


def last_chance(table: Table) -> int | None:
    """The last day on which the next instalment can be paid before the creditor forecloses."""
    instalments = table.state.debt.instalments
    return instalments[0].day + table.state.debt.grace if instalments else None


def has_factor(table: Table) -> bool:
    town = table.state.coast.town
    return town is not None and not table.content.markets[town.kind].free


def payable(table: Table) -> int:
    """The most that a factor will take. In a plot, the last instalment is paid only to the creditor's face."""
    debt = table.state.debt
    if not plots.plot_of(table):
        return debt.owed
    return debt.due_by(debt.instalments[-2].day) if len(debt.instalments) > 1 else 0


def move_instalments(table: Table, days: int) -> None:
    """Puts every instalment back, or brings forward those that are still to come."""
    if farthest := max(map(abs, days_moved(table, days)), default=0):
        table.emit(InstalmentsMoved(farthest, "later" if days > 0 else "sooner", earliest=table.state.day + 1))


def _foreclose(table: Table) -> None:
    plot = plots.plot_of(table)
    if table.state.coast.town and not has_factor(table):
        end_game(table, Outcome.FLED)
    else:
        end_game(table, Outcome.TIME_UP, plot.foreclosure if plot else "")


def could_pay_before(table: Table, day: int) -> bool:
    """Whether an instalment that would be late by that day can be met here and now."""
    debt = table.state.debt
    falls_due = bool(debt.due and payable(table)) and table.state.day <= debt.instalments[0].day < day
    return falls_due and has_factor(table) and money.wealth(table) >= debt.due * COPPER_A_SILVER


def review(table: Table) -> None:
    """Marks as met each instalment that payments and kept Boasts cover. The last is met only by settling up."""
    while len((debt := table.state.debt).instalments) > 1 and not debt.due:
        table.emit(InstalmentMet(debt.instalments[0].number))


def _collect_in_town(table: Table, day: int) -> None:
    """Pays the instalment that fell due yesterday, if the party is in town with the coins, so that it is not fined."""
    debt = table.state.debt
    in_town = table.state.phase is Situation.TOWN and has_factor(table)
    if (
        in_town
        and len(debt.instalments) > 1
        and debt.instalments[0].day == day - 1
        and debt.due
        and money.can_pay(table, debt.due)
    ):
        money.pay_debt(table, debt.due)


def at_dawn(table: Table, day: int) -> None:
    """Runs the debt's calendar for a new day: collects, forecloses, fines, warns or sends collectors."""
    _collect_in_town(table, day)
    review(table)
    debt, final = table.state.debt, last_chance(table)
    if final is None:
        return
    if day > final and debt.owed:
        _foreclose(table)
    elif day > final and plots.plot_of(table):
        end_game(table, Outcome.PAID)
    elif (short := debt.due_by(day - 1)) and any(each.day == day - 1 for each in debt.instalments):
        table.emit(InstalmentMissed(short, -(-short // FINE), final))
    elif debt.due and day + WARNING_DAYS in (debt.instalments[0].day, final):
        table.emit(InstalmentNear(debt.due, WARNING_DAYS))
    elif short and not debt.hunted and day >= debt.respite:
        if table.roll(D6, "collectors", seen=False) < FINDS_YOU:
            table.emit(CollectorsSent(), seen=False)


def pleading(table: Table) -> Check:
    """The Test to plead for time, which is harder each time, and when the party is already behind."""
    dc = (
        PLEA_DC
        + table.content.campaign.each_plea * len(table.state.debt.pleas)
        + (WHEN_BEHIND if arrears(table) else 0)
    )
    station = lifestyles.station(table)
    also = [Influence("station", Modifier((), bonus=station // 2))] if station else []
    return best(test(table, each.id, Attribute.SOUL, dc, "plea", tags=["lie"], also=also) for each in table.heroes)


def why_not_plead(table: Table) -> str | None:
    debt = table.state.debt
    if debt.pleas and (wait := debt.pleas[-1] + PLEA_EVERY - table.state.day) > 0:
        return f"No one will hear you again for {plural(wait, 'day')}."
    return None


def plead(table: Table) -> None:
    owed = table.state.debt.owed
    if passes(table, pleading(table)):
        table.emit(TermsChanged(table.content.campaign.every, owed // FEE, "granted"))
    else:
        table.emit(TermsChanged(0, owed // SNUB, "refused"))
    lifestyles.show_off(table)


def credit_the_seized(table: Table) -> None:
    """Takes half of what collectors have got away with off the debt."""
    level = table.level
    bands = [band.id for band in level.bands.values() if COLLECTORS in band.tried]
    seized = sum(
        item.worth
        for band in bands
        for each in level.members(band)
        if each.at_large
        for item in each.carries
        if item.value or item.coins.count
    )
    if silver := min(table.state.debt.owed, seized // COPPER_A_SILVER // 2):
        table.emit(DebtPaid(silver))
