"""Hands and pack: the one way that things are reached, moved and let go of."""

from collections.abc import Sequence

from greenhack_tui.events.inventory import (
    ArmsChosen,
    ItemBroke,
    ItemDrawn,
    ItemDropped,
    ItemTaken,
    LightKindled,
    PackArranged,
    PackSearched,
)
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import HANDS, Item, Pack
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.rules.sight import flame_to_hand
from greenhack_tui.rules.supplies import can_burn, put_out
from greenhack_tui.table.table import Table


def underground(table: Table) -> bool:
    return table.state.phase is Situation.EXPLORING


def is_arm(table: Table, item: Item) -> bool:
    """A weapon proper, and in working order."""
    return item.sound and item.kind in table.content.weapons


def burdened(table: Table, hero: Character) -> bool:
    return any(table.kind(item).unwieldy for item in hero.pack.hands)


def fits(table: Table, pack: Pack, item: Item) -> bool:
    """Whether it can be stowed."""
    return item.size <= pack.free_slots and not table.kind(item).unwieldy


def has_room(table: Table, pack: Pack, item: Item) -> bool:
    return fits(table, pack, item) or item.size <= pack.free_hands


def belongs_in_hand(table: Table, pack: Pack, item: Item) -> bool:
    """Whether something newly come by is kept in hand rather than stowed."""
    if item.size > pack.free_hands:
        return False
    if item.lit or table.state.fight or not fits(table, pack, item):
        return True
    role = _role(table, item)
    return role in ("arm", "shield") and all(_role(table, held) != role for held in pack.hands)


def _role(table: Table, item: Item) -> str:
    kind = table.kind(item)
    if is_arm(table, item):
        return "arm"
    return "light" if kind.light else "shield" if "shield" in kind.tags and item.sound else "other"


def take(table: Table, who: CreatureId, item: Item) -> None:
    in_hand = belongs_in_hand(table, table.character(who).pack, item)
    table.emit(ItemTaken(who, item, in_hand))
    if item.lit and not in_hand:
        put_out(table, who, item)


def drop(table: Table, who: CreatureId, item: Item, why: str, at: Square | None = None) -> None:
    table.emit(ItemDropped(who, item, at or table.character(who).at, why))
    light = table.kind(item).light
    if light and light.fragile and item.sound and why in ("let-go", "thrown"):
        table.emit(ItemBroke(who, item))


def arrange(table: Table, who: CreatureId, pack: Pack) -> None:
    """The same things, laid out as in `pack`. A light that is put away goes out."""
    hands, stowed = (tuple(item.id for item in row) for row in (pack.hands, pack.stowed))
    if pack != table.character(who).pack:
        table.emit(PackArranged(who, hands, stowed, pack.armor.id if pack.armor else None))
    for item in pack.stowed:
        if item.lit:
            put_out(table, who, item)


def favour(table: Table, who: CreatureId) -> None:
    hero = table.character(who)
    if (held := tuple(item.id for item in hero.pack.hands if not table.kind(item).light)) != hero.favoured:
        table.emit(ArmsChosen(who, held))


def displaced_by(table: Table, pack: Pack, item: Item) -> list[Item]:
    """What must leave the hands to make room: first the useless, then its like, and a good light last."""

    def reluctance(held: Item) -> int:
        role = _role(table, held)
        if held.lit and not held.guttering:
            return 3
        return 0 if role == "other" or held.guttering else 1 if role == _role(table, item) else 2

    leaving: list[Item] = []
    for held in sorted(pack.hands, key=reluctance):
        if pack.free_hands + sum(each.size for each in leaving) < item.size:
            leaving.append(held)
    return leaving


def drawn(table: Table, pack: Pack, item: Item) -> tuple[Pack, list[Item]]:
    """The pack with `item` in hand and what it displaces in its place, and what has to go on the floor."""
    leaving = displaced_by(table, pack, item)
    room, put_away, let_fall = pack.free_slots + item.size, [], []
    for held in leaving:
        if held.size > room or held.lit or table.kind(held).unwieldy:
            let_fall.append(held)
        else:
            room -= held.size
            put_away.append(held)
    place = pack.stowed.index(item)
    hands = (*(held for held in pack.hands if held not in leaving), item)
    return Pack(hands, (*pack.stowed[:place], *put_away, *pack.stowed[place + 1 :]), pack.armor, pack.coins), let_fall


def draw(table: Table, who: CreatureId, item: Item) -> None:
    """Takes a stowed thing in hand. A light is lit at once, if there is a flame to light it from."""
    pack, let_fall = drawn(table, table.character(who).pack, item)
    for held in let_fall:
        drop(table, who, held, "let-go" if table.state.fight else "left")
    arrange(table, who, pack)
    table.emit(ItemDrawn(who, item))
    if underground(table) and can_burn(table, item) and flame_to_hand(table, who):
        table.emit(LightKindled(who, item))


def can_hold(item: Item) -> bool:
    return item.size <= HANDS


def search_chance(hero: Character, item: Item) -> float:
    """That the next Search pack gets down to it."""
    return round(TWO_D6.at_least(hero.pack.slot_of(item) - hero.searched), 6)


def search_pack(table: Table, who: CreatureId, item: Item) -> None:
    hero = table.character(who)
    rolled = table.roll_against(TWO_D6, hero.pack.slot_of(item), "pack-search", who, bonus=hero.searched)
    table.emit(PackSearched(who, rolled.total))
    if rolled.success:
        draw(table, who, item)


def reordered(pack: Pack, item: Item, slot: int) -> Pack:
    """The pack with `item` moved among the stowed things to as near `slot` as their sizes allow."""
    rest = pack.without(item.id)
    place, reached = 0, HANDS + 1
    moving_down = item in pack.stowed and slot > pack.slot_of(item)
    for other in rest.stowed:
        if reached < slot if moving_down else reached + other.size <= slot:
            place += 1
        reached += other.size
    return Pack(rest.hands, (*rest.stowed[:place], item, *rest.stowed[place:]), rest.armor, rest.coins)


def in_order(pack: Pack, stowed: Sequence[Item]) -> Pack:
    return Pack(pack.hands, tuple(stowed), pack.armor, pack.coins)
