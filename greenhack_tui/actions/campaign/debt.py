"""Offers that deal with a campaign's creditor."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.towns import PlayedOn
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import listed
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.campaign import creditor
from greenhack_tui.referee.ending import end_game
from greenhack_tui.rules.boasts.forfeits import forfeits
from greenhack_tui.rules.campaign import plots, sea
from greenhack_tui.rules.campaign.arrears import arrears
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table

_KEPT_BACK = 60
"""Silver kept out of a payment, for torches, food and a week's wages."""


def _silver_to_keep(table: Table) -> int:
    ship = table.state.coast.ship
    return _KEPT_BACK + 7 * (hirelings.wage_bill(table) + (sea.wages(table, ship) if ship else 0))


def _all_but_the_last(table: Table, silver: int) -> Offer:
    terms = table.content.campaign
    detail = (
        f"The last is paid in person. This begins the last act, with at most {terms.notice} days until it is due, "
        f"and takes off {terms.rebate} s for each day that you are early."
    )
    if added := forfeits(table):
        detail += f" Boasts not yet kept would add {added} s to it."
    run = partial(money.pay_debt, table, silver)
    return Offer("repay all", "Pay all but the last instalment", run, Cost(silver=silver), detail=detail, variant="all")


def _pay_off(table: Table, total: int) -> Offer:
    stakes = total - table.state.debt.owed
    detail = f"Pending Boasts are judged first, which adds {stakes} s." if stakes else ""
    idle = [each.name for each in boasting.pending(table) if each.boast and not each.boast.attempted]
    warning = f"{listed(idle)} would be found to shirk, and could never Boast again." if idle else ""
    run = partial(delve_days.pay_off, table)
    return Offer(
        "repay all", "Pay off the debt", run, Cost(silver=total), detail=detail, warning=warning, variant="all"
    )


def _part_payments(table: Table, silver: int, payable: int) -> Offers:
    behind, kept = arrears(table), _silver_to_keep(table)
    sums = {
        "due": (
            "Pay the arrears" if behind else "Pay the next instalment",
            min(payable, behind or table.state.debt.due),
        ),
        "most": (f"Pay all but {kept} s", silver - kept),
        "part": ("Pay every coin" if silver <= payable else "Pay all that is taken here", min(silver, payable)),
    }
    detail = "What is paid early counts toward the instalments to come, and cannot be robbed."
    for key, (label, part) in sums.items():
        if 0 < part <= min(silver, payable):
            run = partial(money.pay_debt, table, part)
            yield Offer(f"repay {key}", label, run, Cost(silver=part), detail=detail, variant=key)


def repay(table: Table) -> Offers:
    debt, total, silver = table.state.debt, boasting.payoff(table), money.funds_in_silver(table)
    if (debt.owed and not creditor.has_factor(table)) or (debt.cleared and not debt.owed):
        return
    payable = creditor.payable(table)
    if silver < total or debt.cleared:
        yield from _part_payments(table, silver, payable)
    elif not plots.plot_of(table):
        yield _pay_off(table, total)
    elif payable:
        yield _all_but_the_last(table, payable)
        yield from (each for each in _part_payments(table, silver, payable) if each.variant == "due")


def plead(table: Table) -> Offers:
    debt = table.state.debt
    if creditor.has_factor(table) and debt.instalments and debt.owed:
        check, days = creditor.pleading(table), table.content.campaign.every
        yield Offer(
            "plead",
            f"Ask for {days} more days",
            partial(creditor.plead, table),
            Cost(debt=debt.owed // creditor.FEE),
            check.chance,
            (
                f"{table.name(check.who)}, SOUL {check}. Every instalment moves back. "
                f"Refused, it costs {debt.owed // creditor.SNUB} s."
            ),
            creditor.why_not_plead(table),
            warning=f"More time adds {debt.owed // creditor.FEE} s to the last instalment.",
        )


def retire(table: Table) -> Offers:
    if table.state.debt.cleared:
        yield Offer("retire", "Settle down here", partial(end_game, table, Outcome.PAID), warning="This ends the game.")
    elif table.state.debt.owed and not creditor.has_factor(table):
        yield Offer(
            "retire",
            "Burn the bond, and take new names",
            partial(end_game, table, Outcome.FLED),
            detail="No collector comes here. It is not a win, but it is not the salt pans.",
            warning="This ends the game with the debt unpaid, and scores half of what you have.",
        )


def play_on(table: Table) -> Offers:
    state = table.state
    if state.campaign and state.ending and state.ending.outcome is Outcome.PAID and not state.debt.cleared:
        yield Offer(
            "play-on",
            "Play on, owing nothing",
            partial(table.emit, PlayedOn()),
            detail="You can settle down in any town.",
        )
