"""Offers when a band is met, and at a question."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Side
from greenhack_tui.referee import advance, fights, meetings
from greenhack_tui.rules import money, supplies
from greenhack_tui.table.checks import passes
from greenhack_tui.table.table import Table

_TAKING = "They go for good, and take what they guard."


def fight(table: Table) -> Offers:
    surprised = meetings.current(table).surprised
    first: dict[tuple[Side, ...], str] = {
        (Side.FOES,): "They are surprised: you go first.",
        (Side.PARTY,): "You are surprised: they go first.",
    }
    yield Offer(
        "fight", "Fight", partial(fights.open_fight, table), detail=first.get(surprised, "A d6 says who goes first.")
    )


def let_pass(table: Table) -> Offers:
    if meetings.is_peaceable(table):
        yield Offer("pass", "Part in peace", partial(meetings.part, table, "parted"), detail=_TAKING)


def pay(table: Table) -> Offers:
    if meetings.is_peaceable(table):
        return
    toll = meetings.toll(table)
    if toll is None:
        yield Offer("pay", "Pay them off", lambda: None, refusal="They want nothing that you could give.")
    elif toll.food:
        refusal = "The party has too little food." if len(supplies.stock(table, supplies.FOOD)) < toll.food else None
        price = f"{toll.food} ration{'s' * (toll.food > 1)}"
        yield Offer(
            "pay food",
            "Throw them food",
            partial(meetings.pay, table, toll),
            price,
            detail="They go for good.",
            refusal=refusal,
        )
    elif money.funds(table) < toll.silver * COPPER_A_SILVER and (
        treasure := meetings.cheapest_treasure(table, toll.silver)
    ):
        run, item = partial(meetings.pay, table, toll, treasure), treasure[1]
        yield Offer("pay treasure", f"Give them {table.kind(item).name}", run, f"{item.value} s", detail=_TAKING)
    else:
        refusal = (
            f"They want {toll.silver} s, and the party lacks it."
            if money.funds(table) < toll.silver * COPPER_A_SILVER
            else None
        )
        yield Offer(
            "pay silver",
            "Pay them off",
            partial(meetings.pay, table, toll),
            f"{toll.silver} s",
            detail=_TAKING,
            refusal=refusal,
        )


def back_off(table: Table) -> Offers:
    check = meetings.backing_off(table)

    def run() -> None:
        if check is None or passes(table, check):
            meetings.back_off(table)
        else:
            fights.open_fight(table)

    detail = f"{table.name(check.who)}, AGI {check}. Fail, and it is a fight." if check else "They will let you go."
    yield Offer("back-off", "Back off", run, "1 Turn", check.chance if check else None, detail)


def answer(table: Table) -> Offers:
    for option in advance.prompt(table).options:
        run = partial(advance.answer, table, option)
        yield Offer(f"answer {option.id}", option.label, run, chance=option.chance, detail=option.detail)
