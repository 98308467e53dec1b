"""Offers to mend what is broken, and to hone what is chipped."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN, FREE
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.dungeon import time
from greenhack_tui.rules.inventory import gear
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table


def _takes_a_turn(table: Table, item: Item) -> bool:
    """Whether mending it takes a Turn. Underground it does, but for a first try that is made as a rest ends."""
    return underground(table) and not (table.state.march.rests_in_a_row and item.wear is Wear.BROKEN)


def _mend(table: Table, who: CreatureId, item: Item) -> None:
    slow = _takes_a_turn(table, item)
    gear.mend(table, who, item)
    rearming.rearm(table)
    if slow:
        time.pass_turn(table, "work")


def mend(table: Table) -> Offers:
    for who, item in (*gear.broken(table), *gear.to_hone(table)):
        check = gear.mending(table, item)
        detail = f"{table.name(check.who)}, MIND {check}."
        if not (item.sound or anyone_has(table, Perk.TINKER)):
            detail += " There is one try: fail, and it is ruined."
        if check.edge < 1:
            detail += " The right tools would give Advantage."
        yield Offer(
            f"mend {item.id}",
            f"{'Hone' if item.sound else 'Mend'} {table.name(who)}'s {table.kind(item).name}",
            partial(_mend, table, who, item),
            A_TURN if _takes_a_turn(table, item) else FREE,
            check.chance,
            detail,
            who=who,
            item=item.id,
            content=item.kind,
        )


def is_timely(table: Table) -> bool:
    """Whether the first thing offered can be tried at no cost in time, and with no penalty for weariness."""
    broken = gear.broken(table)
    return bool(broken) and not table.state.march.weary and not _takes_a_turn(table, broken[0][1])
