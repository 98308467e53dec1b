"""Standing orders: what each hero does without being told."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.characters import OrdersGiven
from greenhack_tui.model.values import evolve
from greenhack_tui.table.table import Table

_ORDERS = {
    "command": ("Command with a leftover Soul action", "It is spent as the turn ends, on whoever needs it most."),
    "ripostes": ("make ripostes", "With a sword that can. A riposte breaks the weapon about one time in ten."),
    "mercy": ("take people alive", "Melee blows on people are not lethal, so that they can be ransomed or questioned."),
    "hang_back": ("hang back", "A suggested turn shoots, tends and talks, but does not close with a foe."),
    "size_up": ("size up whoever is met", "It is free, and tells how they fight and what they want and fear."),
    "repack": (
        "repack at each rest",
        "As you last laid it out, with loot underneath. Otherwise loot stays on top, where it shows.",
    ),
}


def _to_everyone(table: Table, name: str, on: bool) -> None:
    for hero in table.heroes:
        table.emit(OrdersGiven(hero.id, evolve(hero.orders, **{name: on})))


def order(table: Table) -> Offers:
    for name, (does, detail) in _ORDERS.items() if len(table.heroes) > 1 else ():
        given = sum(getattr(hero.orders, name) for hero in table.heroes)
        on = given < len(table.heroes)
        id, now = f"order * {name.replace('_', '-')} {'on' if on else 'off'}", f"now {given} of {len(table.heroes)}"
        yield Offer(id, f"Everyone: {does}", partial(_to_everyone, table, name, on), now, detail=detail)
    for hero in table.heroes:
        for name, (does, detail) in _ORDERS.items():
            now = getattr(hero.orders, name)
            yield Offer(
                f"order {hero.id} {name.replace('_', '-')} {'off' if now else 'on'}",
                f"{hero.name}: {does}",
                partial(table.emit, OrdersGiven(hero.id, evolve(hero.orders, **{name: not now}))),
                "now yes" if now else "now no",
                detail=detail,
                who=hero.id,
            )
