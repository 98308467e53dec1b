"""Standing orders: what each hero does without being told."""

from functools import partial
from itertools import pairwise
from typing import Any

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.characters import OrdersGiven
from greenhack_tui.events.doors import MovedUp
from greenhack_tui.model.creatures import Asking, Character
from greenhack_tui.model.values import evolve
from greenhack_tui.table.table import Table

_ORDERS = {
    "command": (
        "Command with a leftover Soul action",
        "It goes to whoever needs it most, unless it would use up luck.",
    ),
    "ripostes": ("make ripostes", "With a sword that can. A riposte breaks the weapon about one time in ten."),
    "mercy": ("take people alive", "Melee blows on people are not lethal, so that they can be ransomed or questioned."),
    "hang_back": ("hang back", "A suggested turn shoots, tends and talks, but does not close with a foe."),
    "size_up": ("size up whoever is met", "It is free, and tells how they fight and what they want and fear."),
    "repack": (
        "repack at each rest",
        "As you last laid it out, with loot underneath. Otherwise loot stays on top, where it shows.",
    ),
}
_ASK = "ask about a maneuver after a hit"
_ASK_DETAIL = (
    "When it matters, always or never. It matters if the foe would accept one that ends it, disarms a strong foe "
    "or counts toward a Boast."
)
_NEXT_ASKING = {
    Asking.WHEN_IT_MATTERS: Asking.ALWAYS,
    Asking.ALWAYS: Asking.NEVER,
    Asking.NEVER: Asking.WHEN_IT_MATTERS,
}
_ASKING_NOW = {Asking.WHEN_IT_MATTERS: "now if it matters", Asking.ALWAYS: "now always", Asking.NEVER: "now never"}


def _give(table: Table, heroes: list[Character], name: str, value: Any) -> None:
    for hero in heroes:
        table.emit(OrdersGiven(hero.id, evolve(hero.orders, **{name: value})))


def _for_everyone(table: Table) -> Offers:
    heroes = table.heroes
    for name, (does, detail) in _ORDERS.items():
        given = sum(getattr(hero.orders, name) for hero in heroes)
        on = given < len(heroes)
        variant, now = "on" if on else "off", Cost(note=f"now {given} of {len(heroes)}")
        id, run = f"order * {name.replace('_', '-')} {variant}", partial(_give, table, heroes, name, on)
        yield Offer(id, f"Everyone: {does}", run, now, detail=detail, content=name, variant=variant)
    asking = heroes[0].orders.maneuvers
    agreed = all(hero.orders.maneuvers is asking for hero in heroes)
    then, note = (_NEXT_ASKING[asking], _ASKING_NOW[asking]) if agreed else (Asking.WHEN_IT_MATTERS, "now mixed")
    run = partial(_give, table, heroes, "maneuvers", then)
    yield Offer(
        f"order * maneuvers {then}",
        f"Everyone: {_ASK}",
        run,
        Cost(note=note),
        detail=_ASK_DETAIL,
        content="maneuvers",
        variant=then,
    )


def _for_one(table: Table, hero: Character) -> Offers:
    for name, (does, detail) in _ORDERS.items():
        given = getattr(hero.orders, name)
        variant = "off" if given else "on"
        yield Offer(
            f"order {hero.id} {name.replace('_', '-')} {variant}",
            f"{hero.name}: {does}",
            partial(_give, table, [hero], name, not given),
            Cost(note="now yes" if given else "now no"),
            detail=detail,
            who=hero.id,
            content=name,
            variant=variant,
        )
    then = _NEXT_ASKING[hero.orders.maneuvers]
    yield Offer(
        f"order {hero.id} maneuvers {then}",
        f"{hero.name}: {_ASK}",
        partial(_give, table, [hero], "maneuvers", then),
        Cost(note=_ASKING_NOW[hero.orders.maneuvers]),
        detail=_ASK_DETAIL,
        who=hero.id,
        content="maneuvers",
        variant=then,
    )


def _marching(table: Table) -> Offers:
    """Offers to move each one place up the marching order. `lead` changes who is first."""
    names = ", ".join(each.name for each in table.party)
    for place, (ahead, each) in enumerate(pairwise(table.party[1:]), 3):
        yield Offer(
            f"order {each.id} forward",
            f"{each.name}: march ahead of {ahead.name}",
            partial(table.emit, MovedUp(each.id, ahead.id)),
            Cost(note=f"now {place} of {len(table.party)}"),
            detail=f"The order is {names}. It is how you stand when a band is met, and who acts next unless you say.",
            who=each.id,
            target=ahead.id,
            content="marching",
            variant="forward",
        )


def order(table: Table) -> Offers:
    if not table.state.fight:
        yield from _marching(table)
    if len(table.heroes) > 1:
        yield from _for_everyone(table)
    for hero in table.heroes:
        yield from _for_one(table, hero)
