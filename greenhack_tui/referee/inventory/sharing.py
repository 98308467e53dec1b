"""Spreads supplies and loads over the party, without touching hands or the tops of packs."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from greenhack_tui.events.inventory import ItemGiven
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.referee.inventory.repacking import RESTORED_AT_A_REST
from greenhack_tui.rules.dungeon.light import FIRE
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.table import Table

SHARED = ("torch", supplies.FOOD, supplies.WATER, "dressing")
"""The tags of the supplies that are spread over the heroes."""
_NEARLY_FULL = 1
"""The free slots at which a pack gives up even what its owner has laid out."""


class Handover(Value):
    giver: CreatureId
    item: Item
    taker: CreatureId


def _supply(table: Table, item: Item) -> str | None:
    if not item.sound or item.empty:
        return None
    return next((tag for tag in SHARED if tag in table.kind(item).tags), None)


def _surplus(table: Table, giver: Character, taker: Character, supply: str) -> int:
    """Counts how many more of a supply the giver has than the taker."""
    more, fewer = (sum(_supply(table, item) == supply for item in each.pack) for each in (giver, taker))
    return more - fewer


def _movable(table: Table, giver: Character, taker: Character) -> Iterator[Item]:
    """Yields what could pass between them, deepest first."""
    for item in reversed(giver.pack.stowed[RESTORED_AT_A_REST:]):
        if item.kit or item.holds or item.size > taker.pack.free_slots:
            continue
        if not (hands_and_pack.overloads(table, taker, item) or hands_and_pack.shuns(table, taker, item)):
            yield item


def _is_personal(table: Table, item: Item) -> bool:
    """Whether it matters who carries it: it is no common ware, or a fight or the dark may call for it."""
    kind = table.kind(item)
    if item.kind not in table.content.wares or FIRE in kind.tags:
        return True
    if kind.weapon or kind.armor or kind.spell or kind.bane or kind.use or kind.light:
        return True
    return "shield" in kind.tags or "urgent" in kind.tags or supplies.is_ammo(table, item)


def _next_supply(table: Table, party: Sequence[Character]) -> Handover | None:
    heroes = sorted((each for each in party if not each.hire), key=lambda each: each.pack.free_slots)
    found = [
        (surplus, Handover(giver.id, item, taker.id))
        for giver in heroes
        for taker in reversed(heroes)
        if taker is not giver
        for item in _movable(table, giver, taker)
        if (supply := _supply(table, item)) and (surplus := _surplus(table, giver, taker, supply)) > 1
    ]
    return max(found, key=lambda each: each[0])[1] if found else None


def _eases_the_load(table: Table, giver: Character, item: Item, taker: Character) -> bool:
    if taker.pack.free_slots - giver.pack.free_slots <= item.size:
        return False
    if item.kind in giver.layout and giver.pack.free_slots > _NEARLY_FULL:
        return False
    if supply := _supply(table, item):
        if taker.hire:
            return giver.pack.free_slots <= _NEARLY_FULL
        return _surplus(table, giver, taker, supply) > 0
    if item.value:
        # With nothing over it, treasure shows to whoever is met.
        return not taker.hire and any(not each.value for each in taker.pack.stowed)
    return not _is_personal(table, item)


def _next_load(table: Table, party: Sequence[Character]) -> Handover | None:
    pairs = sorted(permutations(party, 2), key=lambda pair: pair[0].pack.free_slots - pair[1].pack.free_slots)
    for giver, taker in pairs:
        if giver.hire:
            continue
        for item in _movable(table, giver, taker):
            if _eases_the_load(table, giver, item, taker):
                return Handover(giver.id, item, taker.id)
    return None


def plan(table: Table) -> list[Handover]:
    """Returns the handovers that even out first the supplies and then the free slots."""
    party = {each.id: each for each in table.party if each.up}
    moves: dict[str, Handover] = {}
    while move := _next_supply(table, list(party.values())) or _next_load(table, list(party.values())):
        giver, taker = party[move.giver], party[move.taker]
        party[giver.id] = evolve(giver, pack=giver.pack.without(move.item.id))
        party[taker.id] = evolve(taker, pack=hands_and_pack.in_order(taker.pack, [*taker.pack.stowed, move.item]))
        first = moves.pop(move.item.id, move)
        moves[move.item.id] = evolve(move, giver=first.giver)
    return [move for move in moves.values() if move.giver != move.taker]


def share(table: Table, moves: Sequence[Handover]) -> None:
    """Makes the handovers. What is received goes to the bottom of the pack."""
    for move in moves:
        table.emit(ItemGiven(move.giver, move.item, move.taker))
        pack = table.character(move.taker).pack
        hands_and_pack.arrange(table, move.taker, hands_and_pack.in_order(pack, [*pack.stowed[1:], move.item]))
