"""The order that packs are put back into: as last laid out, with loot underneath."""

from collections.abc import Sequence

from greenhack_tui.events.inventory import ItemGiven
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item, Pack
from greenhack_tui.referee.inventory.rearming import is_ready, mean_damage
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.table import Table

RESTORED_AT_A_REST = 2


def by_urgency(table: Table, hero: Character, items: Sequence[Item]) -> list[Item]:
    """Sorts items by how soon a fight may call for them: a spare weapon, a light, then anything else of use in one."""

    def depth(item: Item) -> tuple[int, float]:
        kind = table.kind(item)
        if is_ready(table, hero, item):
            return 0, -mean_damage(table, item)
        if kind.light and item == next(each for each in items if table.kind(each).light):
            return 1, item.worth
        if "urgent" in kind.tags or item.lent:
            return 2, item.worth
        return 4 if item.value or not item.sound else 3, item.worth

    return sorted(items, key=depth)


def tidied(table: Table, hero: Character) -> Pack:
    """The hero's pack as it was last laid out. What is new goes below, except a weapon when there is no other spare."""
    kept, stowed = [], list(hero.pack.stowed)
    for kind in hero.layout:
        if item := next((each for each in stowed if each.kind == kind), None):
            stowed.remove(item)
            kept.append(item)
    rest = by_urgency(table, hero, stowed)
    new_weapon = rest and is_ready(table, hero, rest[0])
    spare = rest[:1] if new_weapon and not any(is_ready(table, hero, each) for each in kept) else []
    return hands_and_pack.in_order(hero.pack, [*spare, *kept, *rest[len(spare) :]])


def restore_layouts(table: Table, *, asked: bool = False) -> None:
    """Puts whole packs back as they were laid out."""
    for who in [each.id for each in table.party if asked or each.orders.repack]:
        hands_and_pack.arrange(table, who, tidied(table, table.character(who)))
        _cover_the_loot(table, table.character(who))


def restore_tops(table: Table) -> None:
    """Digs out the first things of each layout, which is all that a rest has time for. Loot still buries the rest."""
    for who in [each.id for each in table.party if each.orders.repack]:
        pack = table.character(who).pack
        top = tidied(table, table.character(who)).stowed[:RESTORED_AT_A_REST]
        order = [*top, *(item for item in pack.stowed if item not in top)]
        hands_and_pack.arrange(table, who, hands_and_pack.in_order(pack, order))
        _cover_the_loot(table, table.character(who))


def _cover_the_loot(table: Table, porter: Character) -> None:
    """Gives a porter whose top item is treasure a supply from deep in a friend's pack, to lay over it."""
    if porter.pack.stowed and porter.pack.stowed[0].value:
        spare = [
            (each, item)
            for each in table.party
            for item in each.pack.stowed[1:]
            if table.kind(item).expedition and item.size <= porter.pack.free_slots
        ]
        if spare:
            owner, item = max(spare, key=lambda each: each[0].pack.slot_of(each[1]))
            table.emit(ItemGiven(owner.id, item, porter.id), seen=False)
