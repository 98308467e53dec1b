"""Advice on the hall, refits and fine arms: only what is plainly sound, and only to a party that is well ahead."""

from collections.abc import Iterator, Sequence

from greenhack_tui.actions.advice.picking import legal
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.content.purchases import Purchase, Work
from greenhack_tui.model.content.scenes import Choice
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.rules.campaign import holdings, plots
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.table.table import Table

_FLOAT = 150
"""Silver that is kept for wages and stores."""


def improvement(new: ItemKind, own: Sequence[ItemKind]) -> float | None:
    """Returns how much better its armor or melee damage is than the best of `own`; or None if it has neither."""
    if new.armor:
        return new.armor - max((each.armor for each in own), default=0)
    if not (new.weapon and new.weapon.damage) or new.weapon.ranged:
        return None
    melee = [each.weapon.damage.mean for each in own if each.weapon and each.weapon.damage and not each.weapon.ranged]
    return new.weapon.damage.mean - max(melee, default=0)


def _gain(table: Table, hero: Character, item: str) -> float:
    """Returns the improvement that an item would be for a hero who may use it."""
    new = table.content.items[item]
    if hands_and_pack.shuns(table, hero, Item("", item, new.size)):
        return 0
    return improvement(new, [table.kind(each) for each in hero.pack]) or 0


def _spare(table: Table) -> int:
    """Returns the silver that is left after the next instalment. In the last act, all of it may be needed."""
    debt = table.state.debt
    if not debt.instalments or plots.last_place(table):
        return 0
    due = debt.due_by(max(debt.instalments[0].day, table.state.day + table.content.campaign.every))
    return money.funds_in_silver(table) - due - _FLOAT


def _profit(table: Table, room: Purchase) -> int:
    """Returns what a room would earn by the last instalment, less its price."""
    return room.income * (table.state.debt.instalments[-1].day - table.state.day - room.days) - room.price


def return_on(table: Table, choice: Choice) -> int:
    """Returns the silver that a scene's choice is said to bring later, at its surest.

    It is 0 if the price would leave too little for the next instalment.
    """
    if not (choice.silver and choice.then.later and choice.detail) or choice.silver > _spare(table):
        return 0
    sure = (each for each in table.content.scenes[choice.then.later].choices if not (each.test or each.save))
    return max([0, *(each.then.silver - each.then.debt for each in sure)])


def _is_sound(table: Table, bought: Purchase, spare: int) -> bool:
    if bought.work is Work.ARMS:
        return not holdings.orders(table) and any(_gain(table, hero, bought.item) > 0 for hero in table.heroes)
    if bought.work is Work.HALL:
        rooms = (each for each in table.content.purchases.values() if bought.price + each.price <= spare)
        return any(_profit(table, each) > bought.price for each in rooms)
    return bought.refit.steady > 0 if bought.refit else _profit(table, bought) > 0


def purchases(table: Table) -> Iterator[Offer]:
    """Yields the collecting of an order by whoever gains most by it, and then the cheapest sound purchase."""
    kinds = table.content.purchases

    def gain(offer: Offer) -> float:
        return _gain(table, table.character(offer.who or ""), kinds[offer.content].item)

    yield from sorted(legal(table, "collect"), key=gain, reverse=True)[:1]
    if (spare := _spare(table)) > 0:
        within = (each for each in legal(table, "commission", "build", "refit") if kinds[each.content].price <= spare)
        sound = [each for each in within if _is_sound(table, kinds[each.content], spare)]
        yield from sorted(sound, key=lambda each: kinds[each.content].price)[:1]
